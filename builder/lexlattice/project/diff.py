"""What changes between two taxonomies."""

from collections import Counter
from dataclasses import dataclass

from lexlattice.model.table import Table
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.project.results import Result
from lexlattice.project.workspace import PathLike, Workspace
from lexlattice.taxonomy.changes import Change, changes


@dataclass(frozen=True)
class Difference(Result):
    before: str
    after: str
    added: int
    removed: int
    moved: int
    regrouped: int
    changes: Table


def diff(
    project: Workspace, before: str, after: str, *, output: PathLike | None = None
) -> Difference:
    """The words that were added, removed, moved or regrouped. `output` takes them as a table."""
    found = changes(project.read(before, Taxonomy).value, project.read(after, Taxonomy).value)
    table, counts = Table(Change._fields, found), Counter(change.change for change in found)
    if output:
        from lexlattice.export.tables import write_table

        write_table(table, project.output_path(output))
    return Difference(
        before,
        after,
        counts["added"],
        counts["removed"],
        counts["moved"],
        counts["regrouped"],
        table,
    )
