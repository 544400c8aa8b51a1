"""Files into the graph."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from lexlattice import kinds, readers
from lexlattice.model.errors import InputError
from lexlattice.model.table import Table
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.project.results import Result
from lexlattice.project.workspace import PathLike, Workspace, as_paths

if TYPE_CHECKING:
    import pandas


@dataclass(frozen=True)
class Loaded(Result):
    """The counts that do not apply to the kind are None."""

    name: str
    kind: str
    format: str
    language: str
    notes: tuple[str, ...]
    verbs: int | None = None
    frames: int | None = None
    entries: int | None = None
    features: dict[str, int] | None = None
    """How many distinct features there are of each kind."""
    terms: int | None = None
    edges: int | None = None
    relations: int | None = None
    pairs: int | None = None


def load(
    project: Workspace,
    name: str,
    *paths: PathLike | Iterable[PathLike] | Table | pandas.DataFrame,
    format: str | None = None,
    lang: str = "",
    replace: bool = False,
) -> Loaded:
    """Load a lexicon, pair table, formal context or reference ontology from files or folders.

    One data frame, or a query's table, is read as a spreadsheet with the same columns would be.
    """
    project.check_name(name, replace)
    reading = _read(paths, format, full_language_tag(lang))
    if isinstance(value := reading.value, Taxonomy):  # until a stored ontology serves as a taxonomy
        plain = Taxonomy(value.terms, value.links, value.of, value.language, value.credits)
        reading = readers.Reading(plain, reading.format, reading.sources, reading.notes)
    summary = kinds.of(reading.value).summary(reading.value)
    counts = {key: summary[key] for key in summary if key in Loaded.__dataclass_fields__}
    dataset = project.publish(
        name,
        reading.value,
        command="load",
        parameters={"format": reading.format},
        sources=reading.sources,
        summary=counts,
        replace=replace,
    )
    return Loaded(name, dataset.kind, reading.format, dataset.language, (*reading.notes,), **counts)


def full_language_tag(typed: str) -> str:
    """`es` for Spanish. Unlike a parser's language, it keeps a region or script: `pt-BR`."""
    if not typed:
        return ""
    from lexlattice.languages.identify import language_tag

    return "-".join([language_tag(typed), *re.split("[-_]", typed.strip())[1:]])


def _read(given: tuple[Any, ...], format: str | None, lang: str) -> readers.Reading:
    if len(given) != 1 or not hasattr(given[0], "columns"):
        return readers.read(as_paths(given), format, lang)
    from lexlattice.export.tables import write_table

    table = given[0] if isinstance(given[0], Table) else Table.from_pandas(given[0])
    with TemporaryDirectory(prefix="lexlattice-") as folder:
        write_table(table, path := Path(folder, "table.tsv"))
        try:
            return replace(readers.read([path], format, lang), sources=())
        except InputError as error:
            raise InputError("the table", error.cause, error.line) from None
