"""An Excel or OpenDocument workbook as lines of cells."""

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
from lexlattice.readers.tables.grids import ods_grids, refuse_large, xlsx_grid
from lexlattice.readers.tables.lines import MAX_TABLE_BYTES, Line, Sheet, trimmed

_DAMAGED = (BadZipFile, zlib.error, EOFError, RuntimeError)  # calamine words the error


def read_workbook(path: Path) -> dict[str, Sheet]:
    data = read_bytes(path, MAX_TABLE_BYTES)
    with suppress(*_DAMAGED), ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_TABLE_BYTES:
            raise InputError(path, f"it unpacks to over the limit of {MAX_TABLE_BYTES >> 20} MB")
        grids = []
        for name in archive.namelist():
            if name.startswith("xl/worksheets/"):
                grids.append(xlsx_grid(archive.read(name)))
            elif name == "content.xml":
                grids += ods_grids(archive.read(name))
        refuse_large(grids, path)
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        return {
            about.name: Sheet(path, lines)
            for about in book.sheets_metadata
            if about.typ == SheetTypeEnum.WorkSheet and (lines := _lines(book, about.name))
        }
    except PasswordError:
        raise InputError(path, "the workbook has a password: save a copy without one") from None
    except CalamineError as error:
        raise InputError(path, f"it is not a whole workbook, or is too large ({error})") from None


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
    filled = ((number, row) for number, row in enumerate(rows, 1) if row.count("") < len(row))
    lines = (Line(number, trimmed(list(map(_text, row)))) for number, row in filled)
    return [line for line in lines if line.cells]


def _text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()  # Excel makes a boolean of the word "true"
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else repr(value)
    if isinstance(value, date | time | timedelta):
        return str(value).removesuffix(" 00:00:00")
    return value.value if isinstance(value, CellError) else str(value)
