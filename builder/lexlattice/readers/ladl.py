"""The LADL (Lexique-Grammaire) verb tables: a file a table, a row a sense, a column a property."""

import re
from collections.abc import Iterator
from pathlib import Path

from lexlattice.model.errors import InputError
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.model.words import normalise
from lexlattice.readers.ladl_constructions import Constructions, is_construction, parse
from lexlattice.readers.ladl_definitions import (
    FORMULAS,
    Definitions,
    read_definitions,
    table_id,
    under,
)
from lexlattice.readers.reading import Job, Notes
from lexlattice.readers.slots import translations
from lexlattice.readers.tables.lines import Line

CREDIT = "Lexique-Grammaire verb tables, by Maurice Gross and the LADL"

_VERB, _CLITICS = "<ENT>V", "<ENT>Ppv"
_NOT_SET = {"-", "~", "?", ""}
_LEXICAL = re.compile(r"Prép\d|thèmeN\d|autre Loc\d")
"""Columns whose cells name a preposition or a theme, which makes a property of each."""


def read(job: Job) -> Lexicon:
    tables = list(job.files)
    definitions = read_definitions(job)
    entries = [entry for path in tables for entry in _table_entries(path, definitions, job.notes)]
    return Lexicon(entries, language="fr", credits=(CREDIT,))


def _table_entries(path: Path, definitions: Definitions, notes: Notes) -> Iterator[Entry]:
    table = table_id(path.name)
    header, lines = under(path, _VERB)
    columns = [(at, name) for at, name in enumerate(header) if not name.startswith("<")]
    constants = [name for name in definitions.constants[table] if name not in header]
    _note_unknown(table, [*(name for _, name in columns), *constants], definitions, notes)
    constructions = Constructions(definitions.constructions.get(table, ""))
    features = {name: f"column:{name}" for name in (*header, *constants)}
    # Cells of text come last, and may be empty.
    least = 1 + max(at for at, name in enumerate(header) if name == _VERB or "=:" in name)
    for line in lines:
        if not least <= len(line.cells) <= len(header):
            cause = f"the row has {len(line.cells)} cells and the header {len(header)}"
            raise InputError(path, f"{cause}: is the file cut short?", line.number)
        cells = dict(zip(header, line.cells, strict=False))
        verb = normalise(cells[_VERB]).partition(" ")[0].lower()
        if not verb:
            raise InputError(path, f"the row has no verb under {_VERB}", line.number)
        sense = f"{table}.{cells.get('<ID>') or line.number}"
        properties = dict.fromkeys([*constants, *_properties(line, columns, notes)])
        own = (f"table:{table}", *(features.get(name) or f"column:{name}" for name in properties))
        if (english := cells.get("<ENGLISH>", "")) not in _NOT_SET and english != "<E>":
            own += tuple(dict.fromkeys(translations("en", normalise(english))))
        example = normalise(cells.get("<OPT>", ""))
        examples = (example,) if example else ()
        frames = constructions.frames(properties, normalise(cells.get(_CLITICS, "")))
        if not frames:
            yield Entry(verb, None, "", sense, own, examples)
        for frame, spelling, evidence in frames:
            yield Entry(verb, frame, spelling, sense, own, examples, evidence=evidence)
            own = examples = ()


def _note_unknown(table: str, names: list[str], definitions: Definitions, notes: Notes) -> None:
    defining = definitions.constructions.get(table)
    if defining is None:
        notes.add(f"Tables with no defining frame, as no tdt-verbes/{FORMULAS} gives one", table)
    for name in names:
        if definitions.properties and name not in definitions.properties:
            notes.add("Columns that the table of tables does not list, kept as they are", name)
    for name in filter(None, [defining, *filter(is_construction, names)]):
        if parse(name) is None:
            notes.add("Constructions that cannot be mapped to a frame", name)


def _properties(line: Line, columns: list[tuple[int, str]], notes: Notes) -> Iterator[str]:
    cells = line.cells
    for at, name in columns:
        cell = cells[at] if at < len(cells) else ""
        if cell == "+":
            yield name
        elif cell in _NOT_SET:
            continue
        elif _LEXICAL.fullmatch(name):
            values = normalise(cell).split("+")
            yield from (f"{name} =: {v}" for v in values if v != "<E>" or name.startswith("Prép"))
        elif cell != "<E>":
            notes.add("Columns with text in place of + or -, whose text is not kept", name)
