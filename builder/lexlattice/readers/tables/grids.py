"""How far a workbook's sheets reach. calamine allocates every cell up to the last filled one."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from lexlattice.model.errors import InputError
from lexlattice.readers.tables.lines import MAX_CELLS

_MAX_PADDING = 2_000_000
"""The most cells that may lie in empty or repeated rows and columns, which take no room on disk."""

_XLSX_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,3})(\d{1,7})["'][^<>/]*>""")
_ODS_TAG = re.compile(rb"<table:(table-row|(?:covered-)?table-cell)(?=[\s/>])([^<>]*)>")
_ODS_REPEATS = re.compile(rb"""-repeated=["'](\d{1,18})""")


class Grid(NamedTuple):
    rows: int
    columns: int
    used: int
    """The cells at which a row and a column that hold something cross."""


def refuse_large(grids: Sequence[Grid], path: Path) -> None:
    cells = sum(grid.rows * grid.columns for grid in grids)
    if cells > min(MAX_CELLS, _MAX_PADDING + sum(grid.used for grid in grids)):
        rows, columns, _ = max(grids, key=lambda grid: grid.rows * grid.columns)
        cause = f"a sheet reaches row {rows:,} and column {_letters(columns)}, over the limit"
        raise InputError(path, f"{cause}: delete any stray cell, or save the table as CSV")


def xlsx_grid(xml: bytes) -> Grid:
    rows, columns = set(), set()
    for cell in _XLSX_CELL.finditer(xml):
        columns.add(cell[1])
        rows.add(cell[2])
    numbers = (sum((c - 64) * 26**at for at, c in enumerate(name[::-1])) for name in columns)
    return Grid(max(map(int, rows), default=0), max(numbers, default=0), len(rows) * len(columns))


def ods_grids(xml: bytes) -> Iterator[Grid]:
    for sheet in re.split(rb"<table:table[\s>]", xml)[1:]:
        row = column = 0
        rows, columns = {0}, {0}
        for tag in _ODS_TAG.finditer(sheet):
            repeats = int(found[1]) if (found := _ODS_REPEATS.search(tag[2])) else 1
            if tag[1] == b"table-row":
                row, column = row + repeats, 0
                continue
            column += repeats
            if b"value" in tag[2] or b"formula" in tag[2]:
                rows.add(row)
                columns.add(column)
        yield Grid(max(rows), max(columns), (len(rows) - 1) * (len(columns) - 1))


def _letters(column: int) -> str:
    return _letters((column - 1) // 26) + chr(65 + (column - 1) % 26) if column else ""
