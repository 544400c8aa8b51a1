"""An Excel workbook as lines of cells."""

import warnings
from datetime import date, time, timedelta
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from lexlattice.model.errors import InputError
from lexlattice.model.files import read_bytes
from lexlattice.readers.tables.columns import is_header
from lexlattice.readers.tables.sheet import HEADER_WITHIN, MAX_TABLE_BYTES, Line, Sheet, trimmed


def read_workbook(path: Path) -> Sheet:
    """The first sheet with a known header, or else the longest."""
    data = BytesIO(read_bytes(path, MAX_TABLE_BYTES))
    try:
        if sum(member.file_size for member in ZipFile(data).infolist()) > MAX_TABLE_BYTES:
            raise InputError(path, f"it unpacks to over the limit of {MAX_TABLE_BYTES >> 20} MB")
        with warnings.catch_warnings(action="ignore"):  # they concern styles and extensions
            book = load_workbook(data, read_only=True, data_only=True)
            sheets = {sheet.title: lines for sheet in book.worksheets if (lines := _lines(sheet))}
    except (InputError, MemoryError):
        raise
    except Exception as error:  # openpyxl has no error class of its own for a damaged file
        raise InputError(path, f"it is not a whole xlsx workbook ({error})") from None
    headed = (
        title
        for title, lines in sheets.items()
        if any(is_header(line.cells) for line in lines[:HEADER_WITHIN])
    )
    chosen = next(headed, None) or max(sheets, key=lambda title: len(sheets[title]), default="")
    return Sheet(path, sheets.get(chosen, []), tuple(title for title in sheets if title != chosen))


def _lines(sheet: Any) -> list[Line]:
    sheet.reset_dimensions()  # the stated ones may be wrong, or cover the whole grid
    rows = (trimmed([_text(value) for value in row]) for row in sheet.iter_rows(values_only=True))
    return [Line(number, cells) for number, cells in enumerate(rows, 1) if cells]


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()  # Excel makes a boolean of the word "true"
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else repr(value)
    if isinstance(value, date | time | timedelta):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else str(unescape(str(value)))
