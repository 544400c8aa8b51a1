"""An Excel or OpenDocument workbook as lines of cells."""

import re
import zlib
from contextlib import suppress
from datetime import date, time, timedelta
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
)

from lexlattice.model.errors import InputError
from lexlattice.model.files import read_bytes
from lexlattice.readers.tables.columns import is_header
from lexlattice.readers.tables.sheet import HEADER_WITHIN, MAX_TABLE_BYTES, Line, Sheet, trimmed

_DAMAGED = (BadZipFile, zlib.error, EOFError, RuntimeError)  # calamine words the error
_MAX_CELLS = 20_000_000
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,7})"[^<>/]*>')


def read_workbook(path: Path) -> Sheet:
    """The first sheet with a known header, or else the longest."""
    data = read_bytes(path, MAX_TABLE_BYTES)
    with suppress(*_DAMAGED), ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_TABLE_BYTES:
            raise InputError(path, f"it unpacks to over the limit of {MAX_TABLE_BYTES >> 20} MB")
        for name in archive.namelist():
            if name.startswith("xl/worksheets/"):
                _check_grid(path, archive.read(name))
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        sheets = {
            about.name: lines
            for about in book.sheets_metadata
            if about.typ == SheetTypeEnum.WorkSheet and (lines := _lines(book, about.name))
        }
    except PasswordError:
        raise InputError(path, "the workbook has a password: save a copy without one") from None
    except CalamineError as error:
        raise InputError(path, f"it is not a whole workbook, or is too large ({error})") from None
    headed = (
        title
        for title, lines in sheets.items()
        if any(is_header(line.cells) for line in lines[:HEADER_WITHIN])
    )
    chosen = next(headed, None) or max(sheets, key=lambda title: len(sheets[title]), default="")
    notes = tuple(("Sheets that are not read", title) for title in sheets if title != chosen)
    return Sheet(path, sheets.get(chosen, []), notes)


def _check_grid(path: Path, xml: bytes) -> None:
    """calamine allocates every cell up to the last filled one, and aborts if it cannot."""
    row, column = 0, b""
    for cell in _FILLED_CELL.finditer(xml):
        row = max(row, int(cell[2]))
        if (len(cell[1]), cell[1]) > (len(column), column):
            column = cell[1]
    if row * sum((letter - 64) * 26**at for at, letter in enumerate(column[::-1])) > _MAX_CELLS:
        cause = f"a sheet reaches row {row:,} and column {column.decode()}, which is too large"
        raise InputError(path, f"{cause} ({_MAX_CELLS:,} cells at most). Delete any stray cell")


def _lines(book: CalamineWorkbook, title: str) -> list[Line]:
    try:
        sheet = book.get_sheet_by_name(title, load_merged_cells=True)
        merged = sheet.merged_cell_ranges
    except MergedCellsNotSupported:  # OpenDocument
        sheet, merged = book.get_sheet_by_name(title, load_merged_cells=False), []
    rows: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    for (top, left), (bottom, _) in merged:
        for row in rows[top + 1 : bottom + 1]:  # a cell that spans rows is in each of them
            row[left : left + 1] = rows[top][left : left + 1]
    texts = (trimmed(list(map(_text, row))) for row in rows)
    return [Line(number, cells) for number, cells in enumerate(texts, 1) if cells]


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()  # Excel makes a boolean of the word "true"
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else repr(value)
    if isinstance(value, date | time | timedelta):
        return str(value).removesuffix(" 00:00:00")
    return value.value if isinstance(value, CellError) else str(value)
