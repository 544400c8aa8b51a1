"""A dataset scored against a reference."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lexlattice import kinds, readers
from lexlattice.compare.comparison import Comparison
from lexlattice.export.rdf.mappings import write_mappings
from lexlattice.export.rdf.names import Naming
from lexlattice.export.rdf.syntaxes import SYNTAXES
from lexlattice.export.tables import TABLE_SUFFIXES, write_table
from lexlattice.kinds._base import Reference
from lexlattice.model import progress
from lexlattice.model.alignment import Match
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import NotFoundError, UsageError
from lexlattice.model.files import source_of, user_path
from lexlattice.model.frame import Detail, check_detail
from lexlattice.model.table import Table
from lexlattice.project import lineage
from lexlattice.project.results import Result
from lexlattice.project.workspace import PathLike, Stored, Workspace
from lexlattice.readers.word_list import read_words

_VERBENET_CAVEAT = (
    "Verbenet was built partly from the LADL tables, so it is no independent test of classes "
    "that draw on those tables."
)


@dataclass(frozen=True)
class Compared(Result):
    name: str
    reference: str
    counts: Mapping[str, int]
    scores: Table
    """Columns: measure, value, trivial, shuffled. The first measure is the main one."""
    agreements: Table
    misses: Table
    inventions: Table
    notes: tuple[str, ...]
    alignment: Table = field(repr=False)

    def score(self, measure: str, of: str = "value") -> float:
        """One figure, such as `class match`. `of` may also be `trivial` or `shuffled`."""
        scores = {row["measure"]: float(row[of]) for row in self.scores if row[of] is not None}
        if measure not in scores:
            raise NotFoundError(f"There is no measure {measure!r}, only: {', '.join(scores)}.")
        return scores[measure]


def compare(
    project: Workspace,
    name: str,
    reference: PathLike,
    *,
    words: PathLike | Iterable[str] | None = None,
    detail: Detail | None = None,
    output: PathLike | None = None,
    mappings: PathLike | None = None,
    base: str | None = None,
    seed: int = 0,
) -> Compared:
    """Score a dataset against another, a file or folder, or `verbenet`.

    `words` is a list, or a file with one a line. `output` gets the differences as one table, and
    `mappings` gets the alignment as SKOS.
    """
    kind = kinds.named(project.dataset(name, *_compared_kinds()).kind)
    theirs, notes = read_reference(project, reference, kind.of_word_list)
    their_kind = kinds.named(theirs.dataset.kind)
    if detail and not (kind.has_detail and their_kind.has_detail):
        raise UsageError("A level of detail applies only where two lexicons are compared.")
    check_detail(detail)
    inputs: list[PathLike] = [source.path for source in theirs.dataset.sources]
    if isinstance(words, str | os.PathLike):
        inputs.append(words := user_path(words))
        words = read_words(words)
    listed = None if words is None else set(words)
    table_path = checked_output(project, output, TABLE_SUFFIXES, inputs)
    rdf_path = checked_output(project, mappings, SYNTAXES, inputs)
    ours = project.read(name)
    with progress.task(f"Comparing {name} with {theirs.dataset.name}"):
        found = kind.compared(ours.value, Reference(their_kind, theirs.value, listed, detail, seed))
    if rdf_path:
        if not found.alignment:
            raise UsageError("Mappings link classes or terms, and this comparison aligns none.")
        our_side, their_side = _side(project, ours, base), _side(project, theirs, None)
        write_mappings(found.alignment, rdf_path, our_side, their_side, base)
    if table_path:
        write_table(_differences(found), table_path)
    return Compared(
        name,
        theirs.dataset.name,
        {**found.counts, **({} if listed is None else {"listed words": len(listed)})},
        found.scores,
        found.agreements,
        found.misses,
        found.inventions,
        (*_caveats(found, ours.dataset, theirs.dataset), *found.notes, *notes),
        Table(Match._fields, found.alignment),
    )


def _compared_kinds() -> tuple[str, ...]:
    return kinds.where(lambda kind: kind.is_compared)


def _side(project: Workspace, stored: Stored[Any], base: str | None) -> tuple[Dataset, Naming]:
    """Terms go by the IRIs that they were released with."""
    dataset, kind = stored.dataset, kinds.of(stored.value)
    is_lasting = dataset.key and lineage.has_terms(kind)
    lasting = lineage.names(project, dataset.name, base) if is_lasting else None
    return dataset, lambda names: kind.naming(lasting or names, stored.value)


def read_reference(
    project: Workspace,
    reference: PathLike,
    of_words: Callable[[Iterable[str]], object] | None = None,
) -> tuple[Stored[Any], tuple[str, ...]]:
    """The reference, and what its reader had to say. A dataset comes before a file of its name."""
    datasets = project.datasets()
    if isinstance(reference, str) and reference in datasets:
        project.dataset(reference, *_compared_kinds())
        return project.read(reference), ()
    path = user_path(reference)
    name = path.absolute().name
    if not path.exists():
        if str(reference).lower() != "verbenet":
            known = ", ".join(datasets)
            raise NotFoundError(f"'{reference}' is no file, and no dataset. There are: {known}.")
        path = readers.verbenet_folder()
    if of_words and path.suffix.lower() in (".txt", *TABLE_SUFFIXES):
        listed = of_words(read_words(path))
        sources = (source_of(path, "words"),)
        return Stored(Dataset(name, kinds.of(listed).name, "load", sources=sources), listed), ()
    reading = readers.read([path])
    value = reading.value
    dataset = Dataset(
        name,
        kinds.of(value).name,
        "load",
        sources=reading.sources,
        credits=getattr(value, "credits", ()),
        language=value.language,
    )
    return Stored(dataset, value), reading.notes


def checked_output(
    project: Workspace, path: PathLike | None, suffixes: Iterable[str], inputs: list[PathLike]
) -> Path | None:
    if path is None:
        return None
    if Path(path).suffix.lower() not in suffixes:
        raise UsageError(f"{path}: the name must end in {', '.join(suffixes)}.")
    return project.output_path(path, inputs)


def _differences(found: Comparison) -> Table:
    tables = {"agreement": found.agreements, "miss": found.misses, "invention": found.inventions}
    return Table.from_records(
        {"outcome": outcome, **row} for outcome, table in tables.items() for row in table
    )


def _caveats(found: Comparison, ours: Dataset, theirs: Dataset) -> list[str]:
    caveats = []
    if "class match" in found.scores.column("measure") and "Verbenet" in " ".join(theirs.credits):
        caveats.append(_VERBENET_CAVEAT)
    if ours.parameters.get("background") == theirs.name:
        caveats.append(f"{theirs.name} was its background, so this is no independent test.")
    if len({side.language[:2].lower() for side in (ours, theirs)} - {""}) > 1:
        caveats.append(f"The languages differ: {ours.language} and {theirs.language}.")
    return caveats
