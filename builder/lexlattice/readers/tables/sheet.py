"""A CSV, TSV or xlsx file as lines of cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO
from pathlib import Path

from lexlattice.model.cells import unguard
from lexlattice.model.errors import InputError
from lexlattice.model.files import decode, read_bytes, suffix_of
from lexlattice.readers.tables.columns import is_header
from lexlattice.readers.tables.lines import (
    HEADER_WITHIN,
    MAX_TABLE_BYTES,
    WORKBOOK_SUFFIXES,
    Line,
    Sheet,
    trimmed,
)

_SEPARATORS = "\t;,|"
_DECLARED_SEPARATOR = re.compile(r'"?sep=([^\n"])"?\n')
_SPACED = re.compile(r'"[^"]*"( +("[^"]*"|[-+.\w]+))+|[^\s,;|]+( +[01]){2,}')
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)


def read_sheet(path: Path, separators: str = _SEPARATORS) -> Sheet:
    """Of a workbook, the first sheet with a known header, or else the longest."""
    sheets = read_sheets(path, separators)
    if len(sheets) == 1:
        return sheets.popitem()[1]
    headed = (
        title
        for title, sheet in sheets.items()
        if any(is_header(line.cells) for line in sheet.lines[:HEADER_WITHIN])
    )
    chosen = next(headed, None) or max(sheets, key=lambda title: len(sheets[title].lines))
    notes = tuple(("Sheets that are not read", title) for title in sheets if title != chosen)
    return Sheet(path, sheets[chosen].lines, notes)


def read_sheets(path: Path, separators: str = _SEPARATORS) -> dict[str, Sheet]:
    """Each sheet that is not empty, by its title. A text file is one sheet, with no title."""
    if suffix_of(path) in WORKBOOK_SUFFIXES:
        from lexlattice.readers.tables.workbook import read_workbook

        sheets = read_workbook(path)
    else:
        data = read_bytes(path, MAX_TABLE_BYTES)
        text = decode(data, path)
        lines = _delimited(text, path, separators)
        sheets = {"": Sheet(path, lines, _encoding_notes(data, text))} if lines else {}
    if not sheets:
        raise InputError(path, "the file is empty", 1)
    return sheets


def _encoding_notes(data: bytes, text: str) -> tuple[tuple[str, str], ...]:
    """Polish or Russian from Excel passes for Windows-1252, and only its reader can tell."""
    single_bytes = not text.isascii() and len(text) == len(data) - data.count(b"\r\n")
    if not single_bytes or not (found := re.search(r"\w{0,20}[^\W\0-\x7f]\w{0,20}", text)):
        return ()
    return (("Read as Windows-1252: if this word looks wrong, save the file as UTF-8", found[0]),)


def _delimited(text: str, path: Path, separators: str) -> list[Line]:
    if text.startswith("```"):
        text = _FENCE.sub("", text)
    if declared := _DECLARED_SEPARATOR.match(text):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        sample = text[:65_536].split("\n")[:200]
        separator = max(separators, key=lambda candidate: _fitness(sample, candidate))
        if separators == _SEPARATORS and _is_spaced(sample):
            separator = " "
    if separator == "\t":
        return _tabbed(text, path)
    try:
        return list(_lines(text, path, separator, csv.QUOTE_MINIMAL))
    except InputError:
        tight = re.sub(f'" +(?=[{re.escape(separator)}\n]|$)', '"', text)
        return list(_lines(tight, path, separator, csv.QUOTE_MINIMAL))


def _is_spaced(sample: list[str]) -> bool:
    """As R writes by default: quoted words or marks, with only spaces between them."""
    lines = [line.strip() for line in sample[:-1] if line.strip()]
    return len(lines) > 1 and all(map(_SPACED.fullmatch, lines[1:]))


def _tabbed(text: str, path: Path) -> list[Line]:
    """TSV need not quote its quotes. Two such may pair up, and make one cell of many rows."""
    if '"' in text:
        with suppress(InputError):
            lines = list(_lines(text, path, "\t", csv.QUOTE_MINIMAL))
            if not any("\n" in cell and "\t" in cell for line in lines for cell in line.cells):
                return lines
    return list(_lines(text, path, "\t", csv.QUOTE_NONE))


def _fitness(sample: list[str], separator: str) -> tuple[bool, int]:
    """Frames hold commas, so counting separators is not enough: a known header comes first."""
    rows = list(csv.reader(sample, delimiter=separator, skipinitialspace=True))
    widths = Counter(len(row) for row in rows if len(row) > 1)
    # A tab is never part of a cell, so lines that hold one need not agree in width.
    agreeing = widths.total() if separator == "\t" else max(widths.values(), default=0)
    return any(map(is_header, rows[:HEADER_WITHIN])), agreeing


def _lines(text: str, path: Path, separator: str, quoting: int) -> Iterator[Line]:
    reader = csv.reader(
        StringIO(text),
        delimiter=separator,
        quoting=quoting,  # type: ignore[arg-type]
        skipinitialspace=True,
        strict=True,
    )
    number, guarded = 1, re.search(r"'[=+\-@\t\n]", text)
    try:
        for row in reader:
            if cells := trimmed(row):
                yield Line(number, list(map(unguard, cells)) if guarded else cells)
            number = reader.line_num + 1
    except csv.Error as error:
        cause = f"a quoted cell is not closed properly, or the file is cut short ({error})"
        if "limit" in str(error):
            cause = f"a cell is over the limit of {csv.field_size_limit():,} characters"
        raise InputError(path, cause, number) from None
