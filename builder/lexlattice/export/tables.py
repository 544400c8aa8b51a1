"""Tables as TSV, CSV and Excel files, in which text stays text."""

import csv
import math
from collections.abc import Iterator, Mapping
from datetime import datetime
from io import BytesIO
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import IO

from lexlattice.export.files import atomic_write
from lexlattice.model.cells import guard
from lexlattice.model.errors import LimitError, UsageError
from lexlattice.model.table import Table, cell_text

_DELIMITERS = {".tsv": "\t", ".csv": ","}
TABLE_SUFFIXES = (*_DELIMITERS, ".xlsx")

_EXCEL_ROWS, _EXCEL_COLUMNS, _EXCEL_CHARACTERS = 1_048_576, 16_384, 32_767


def write_table(table: Table, path: str | PathLike[str]) -> None:
    """Write a header and the rows, in the format that the file's extension names."""
    suffix = Path(path).suffix.lower()
    if suffix not in TABLE_SUFFIXES:
        raise UsageError(f"{path}: a table's name must end in {', '.join(TABLE_SUFFIXES)}.")
    if suffix == ".xlsx":
        workbook = _workbook(table)
        with atomic_write(path, "wb") as stream:
            stream.write(workbook)
    else:
        with atomic_write(path) as stream:
            write_delimited(table, stream, _DELIMITERS[suffix])


def write_delimited(table: Table, stream: IO[str], delimiter: str = "\t") -> None:
    """Write to an open text stream. `model.cells.unguard` restores each cell's text."""
    plain = csv.writer(stream, delimiter=delimiter, lineterminator="\n")
    quoted = csv.writer(stream, delimiter=delimiter, lineterminator="\n", quoting=csv.QUOTE_ALL)
    for row in _rows(table):
        cells = [guard(cell) if isinstance(cell, str) else cell for cell in row]
        # The csv module leaves a carriage return bare unless it is part of the line terminator.
        breaks = any("\r" in cell for cell in cells if isinstance(cell, str))
        (quoted if breaks else plain).writerow(cells)


def _rows(table: Table) -> Iterator[list[object]]:
    for row in chain([table.columns], table.rows):
        yield [cell_text(v) if isinstance(v, list | tuple | Mapping) else v for v in row]


def _workbook(table: Table) -> bytes:
    from xlsxwriter import Workbook

    if len(table) >= _EXCEL_ROWS or len(table.columns) > _EXCEL_COLUMNS:
        raise LimitError(
            f"{len(table):,} rows of {len(table.columns):,} columns do not fit in an Excel sheet. "
            "Write .tsv or .csv instead."
        )
    buffer = BytesIO()
    book = Workbook(buffer, {"in_memory": True})
    book.set_properties({"created": datetime(2000, 1, 1)})  # the default is the present time
    sheet = book.add_worksheet()
    sheet.freeze_panes(1, 0)
    sheet.set_row(0, None, book.add_format({"bold": True}))
    for i, row in enumerate(_rows(table)):
        for j, value in enumerate(row):
            if isinstance(value, bool):
                sheet.write_boolean(i, j, value)
            elif isinstance(value, int | float) and math.isfinite(value) and abs(value) < 1e15:
                sheet.write_number(i, j, value)
            elif value is not None and sheet.write_string(i, j, str(value)) < 0:
                raise LimitError(
                    f"Row {i + 1} has a cell of more than {_EXCEL_CHARACTERS:,} characters, "
                    "which Excel cannot hold. Write .tsv or .csv instead."
                )
    sheet.autofit(400)
    book.close()
    return buffer.getvalue()
