"""What changed since a release, or between two taxonomies."""

from collections import Counter
from dataclasses import dataclass, replace

from lexlattice import kinds
from lexlattice.model.decision import Decision
from lexlattice.model.errors import NotFoundError, UsageError
from lexlattice.model.table import Table
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.project.lineage import first_id, has_terms, releases_of, term_draft
from lexlattice.project.results import Result
from lexlattice.project.workspace import PathLike, Workspace
from lexlattice.review import facts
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


@dataclass(frozen=True)
class SinceRelease(Result):
    name: str
    since: str
    by_text: int
    by_review: int
    counts: Table
    changes: Table


def diff(
    project: Workspace,
    before: str,
    after: str | None = None,
    *,
    since: str | None = None,
    output: PathLike | None = None,
) -> Difference | SinceRelease:
    """With one name, what the text and what review changed `since` a release, by default the last.

    With two, the words that were added, removed, moved or regrouped. `output` takes the changes
    as a table.
    """
    if after is not None and since is not None:
        raise UsageError("Name two datasets, or one and `since`.")
    result = _since(project, before, since) if after is None else _between(project, before, after)
    if output:
        from lexlattice.export.tables import write_table

        write_table(result.changes, project.output_path(output))
    return result


def _between(project: Workspace, before: str, after: str) -> Difference:
    found = changes(project.read(before, Taxonomy).value, project.read(after, Taxonomy).value)
    counts = Counter[str](change.change for change in found)
    added, removed, moved, regrouped = (
        counts[c] for c in ("added", "removed", "moved", "regrouped")
    )
    return Difference(before, after, added, removed, moved, regrouped, Table(Change._fields, found))


def _since(project: Workspace, name: str, version: str | None) -> SinceRelease:
    with project.reading():
        project.dataset(name, *kinds.where(has_terms))
        releases, log = releases_of(project, name), project.decision_log(name)
    if not releases:
        raise NotFoundError(
            f"{name!r} has no release. Make one with `release`, or name a second dataset."
        )
    release = next((one for one in reversed(releases) if version in (None, one.version)), None)
    if not release:
        known = ", ".join(one.version for one in releases)
        raise NotFoundError(f"{name!r} has no release {version!r}. It has: {known}.")
    now, then = (term_draft(project, name, some) for some in (log, _as_of(log, release.created)))
    present, unreviewed = (facts.facts(d.value(), first_id(d.edited)) for d in (now, then))
    released = {facts.Fact(*fact): value for fact, value in release.unpacked()["facts"]}
    first = first_id(now.edited)
    found = facts.changes(released, present, unreviewed, lambda i: first(now.edited.current(i)))
    by = Counter(change.by for change in found)
    counts = [(*sort, n) for sort, n in Counter((c.by, c.about, c.change) for c in found).items()]
    tables = Table(("by", "about", "change", "count"), counts), Table(facts.Change._fields, found)
    return SinceRelease(name, release.version, by["text"], by["review"], *tables)


def _as_of(log: list[Decision], time: str) -> list[Decision]:
    """With every `keep`, since a later release replaces those of an earlier one."""
    return [
        replace(decision, withdrawn="") if decision.withdrawn > time else decision
        for decision in log
        if decision.decided <= time or decision.about == "keep"
    ]
