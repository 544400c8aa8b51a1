"""The LADL table of tables: what holds for every row of each table."""

import os
import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from lexlattice.model.errors import InputError
from lexlattice.model.words import normalise
from lexlattice.readers.reading import Job
from lexlattice.readers.tables.lines import Line
from lexlattice.readers.tables.sheet import read_sheet

FORMULAS, TABLE_OF_TABLES = "formules-definitoires.csv", "tdt-verbes.csv"


@dataclass
class Definitions:
    constructions: dict[str, str] = field(default_factory=dict)
    constants: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """The properties that every row of a table has."""
    properties: set[str] = field(default_factory=set)
    """The name of every documented property."""


def table_id(name: str) -> str:
    return name.partition(".")[0].upper().removeprefix("V_")


def under(path: Path, column: str) -> tuple[list[str], list[Line]]:
    """The header that has this column, and the lines under it."""
    lines = read_sheet(path).lines
    for index, line in enumerate(lines):
        if column in (header := [normalise(cell) for cell in line.cells]):
            return header, lines[index + 1 :]
    raise InputError(path, f"no header line has the column {column}", 1)


def read_definitions(job: Job) -> Definitions:
    """Looks among the tables, then in a folder `tdt-verbes` beside theirs."""
    definitions = Definitions()
    folder = job.files[0].parent
    places = (folder, folder / "tdt-verbes", Path(os.path.normpath(folder / "../tdt-verbes")))
    for name, add in ((TABLE_OF_TABLES, _add_table_of_tables), (FORMULAS, _add_formulas)):
        if path := next((place / name for place in places if (place / name).is_file()), None):
            add(path, definitions)
            job.files.append(path)
    return definitions


def _add_table_of_tables(path: Path, definitions: Definitions) -> None:
    header, lines = under(path, "table")
    for line in lines:
        name = normalise(line.cell(header.index("table")))
        definitions.properties.add(name)
        for table, cell in zip(header, line.cells, strict=False):
            if cell == "+":
                definitions.constants[table_id(table)].append(name)


def _add_formulas(path: Path, definitions: Definitions) -> None:
    header, lines = under(path, "Table")
    for line in lines:
        if table := table_id(line.cell(header.index("Table"))):
            construction, asserted, denied = (normalise(line.cell(index)) for index in range(3))
            definitions.constructions[table] = construction.removeprefix("(").removesuffix(")")
            # Where the two files disagree, the formula is the definition.
            kept = [name for name in definitions.constants[table] if f"non ({name})" not in denied]
            prepositions = re.findall(r"\((Prép\d =: [^()]+)\)", asserted)
            definitions.constants[table] = kept + prepositions
            definitions.properties.update(prepositions)
