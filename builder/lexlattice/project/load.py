"""Files into the graph."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from lexlattice import kinds, readers
from lexlattice.model.errors import InputError, UsageError
from lexlattice.model.table import Table
from lexlattice.model.words import normalise
from lexlattice.project.results import Result
from lexlattice.project.workspace import PathLike, Workspace, as_paths
from lexlattice.readers.contexts import CrossTable, context_lexicon
from lexlattice.readers.reading import Notes, scales_of

if TYPE_CHECKING:
    import pandas

    from lexlattice import fca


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
    *paths: PathLike | Iterable[PathLike] | Table | pandas.DataFrame | fca.Context,
    format: str | None = None,
    lang: str = "",
    scale: readers.Scale = None,
    replace: bool = False,
) -> Loaded:
    """Load a lexicon, pair table, formal context or reference ontology from files or folders.

    One data frame, or a query's table, is read as a spreadsheet with the same columns would be. A
    `Context` is stored whole. `scale` says how a table's categories and numbers become attributes.
    """
    project.check_name(name, replace)
    reading = _read(paths, format, full_language_tag(lang), scale)
    summary = kinds.of(reading.value).summary(reading.value)
    counts = {key: summary[key] for key in summary if key in Loaded.__dataclass_fields__}
    dataset = project.publish(
        name,
        reading.value,
        command="load",
        parameters={"format": reading.format}
        | ({"scale": dict(scales_of(scale))} if scale else {}),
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


def _read(
    given: tuple[Any, ...], format: str | None, lang: str, scale: readers.Scale
) -> readers.Reading:
    if len(given) == 1 and hasattr(given[0], "attribute_intents"):  # the engine is slow to import
        return _read_context(given[0], lang)
    if len(given) != 1 or not hasattr(given[0], "columns"):
        return readers.read(as_paths(given), format, lang, scale)
    from lexlattice.export.tables import write_table

    table = given[0] if isinstance(given[0], Table) else Table.from_pandas(given[0])
    with TemporaryDirectory(prefix="lexlattice-") as folder:
        write_table(table, path := Path(folder, "table.tsv"))
        try:
            return replace(readers.read([path], format, lang, scale), sources=())
        except InputError as error:
            raise InputError("the table", error.cause, error.line) from None


def _read_context(context: fca.Context, lang: str) -> readers.Reading:
    held = context.rows.all_labelled(tuple(range(len(context.attributes))))
    rows = [(normalise(str(name)), own) for name, own in zip(context.objects, held, strict=True)]
    table = CrossTable([normalise(str(name)) for name in context.attributes], rows)
    if not rows or not all([*table.attributes, *(name for name, _ in rows)]):
        raise UsageError("To be stored, a context needs objects, and labels that are not empty.")
    lexicon = context_lexicon([table], notes := Notes())
    return readers.Reading(replace(lexicon, language=lang), "cross", (), tuple(notes))
