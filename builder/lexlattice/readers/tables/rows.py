"""The rows of a table, with cells found by the name of their column."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import TypeVar

from lexlattice.model.errors import InputError
from lexlattice.model.words import normalise
from lexlattice.readers.reading import Notes
from lexlattice.readers.tables.columns import KINDS, has_columns, heading, is_named, names_of
from lexlattice.readers.tables.lines import HEADER_WITHIN, Line, Sheet
from lexlattice.readers.tables.sheet import read_sheet

Choice = TypeVar("Choice", bound=str)

_GROUPED = re.compile(r"[1-9]\d{0,2}([,.' ])\d{3}(\1\d{3})*")
_THREE_ZEROS = re.compile(r"\d+[.,]000")
_DIGITS = re.compile(r"[\d\s.,]+")
_LIST_BREAK = re.compile(r"(?<!\s);|;(?!\s)|\n")  # between spaces, it is French punctuation
_LINE_BREAK = re.compile("\n")
_MAX_COUNT = 10**15
_TOTAL_OF = re.compile(r"(\D+?)[\s:=(]*(\d[\d\s.,]*[^\W\d]*\)?)?")
_AMOUNT = re.compile(r"[\d\s.,%]+|\d+ \w+")
_MEANINGS = (*dict.fromkeys(chain(*KINDS.values())), "term", "id", "count", "remark")
_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|NOM\?|REF!|VALUE!|VALEUR!|WERT!|BEZUG!|N/A|NV|DIV/0!)")


@dataclass(slots=True)
class Row:
    """A column that the table lacks reads as empty."""

    path: Path
    line: int
    cells: list[str]
    positions: Mapping[str, int]

    def __getitem__(self, column: str) -> str:
        position = self.positions.get(column)
        return "" if position is None or position >= len(self.cells) else self.cells[position]

    def fill(self, column: str, text: str) -> None:
        position = self.positions[column]
        self.cells = [*self.cells, *[""] * (position + 1 - len(self.cells))]
        self.cells[position] = text

    def error(self, cause: str) -> InputError:
        return InputError(self.path, cause, self.line)

    def word(self, column: str) -> str:
        """The cell as a normalised word. It may not be empty."""
        word = normalise(self[column])
        if not word:
            raise self.error(f"the {column} is missing")
        if word[0] == "#" and _SPREADSHEET_ERROR.fullmatch(word):
            raise self.error(f"the {column} is the spreadsheet error {word}")
        return word

    def items(self, column: str, breaks: re.Pattern[str] = _LIST_BREAK) -> tuple[str, ...]:
        """A list, separated by semicolons or lines."""
        text = self[column]
        return tuple(filter(None, map(normalise, breaks.split(text)))) if text else ()

    def examples(self) -> tuple[str, ...]:
        """Under a heading in the singular, a semicolon is part of the sentence."""
        return self.items("examples") + self.items("example", _LINE_BREAK)

    def choice(self, column: str, choices: Sequence[Choice], default: Choice) -> Choice:
        typed = heading(self[column]) if self[column] else default
        for choice in choices:
            if choice == typed:
                return choice
        raise self.error(f"the {column} {self[column]!r} is not one of {', '.join(choices)}")

    def number(self, column: str) -> float | None:
        """A decimal number, written with a point or a comma, or a percentage."""
        text = self[column].replace(",", ".")
        if not text:
            return None
        try:
            value = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
        except ValueError:
            value = math.nan
        if not math.isfinite(value):
            raise self.error(f"the {column} {self[column][:40]!r} is not a number")
        return value

    def count(self, column: str) -> int | None:
        """A whole number. As it is whole, 1,200 and 1.200 mean twelve hundred."""
        text = self[column]
        if text.isdecimal() and len(text) <= 15:
            return int(text)
        text = normalise(text)
        grouped = _GROUPED.fullmatch(text)
        value = float(text.replace(grouped[1], "")) if grouped else self.number(column)
        if value is not None and not (value.is_integer() and 0 <= value < _MAX_COUNT):
            raise self.error(f"the {column} {text[:40]!r} is not a whole number from 0 to 10^15")
        return None if value is None else int(value)


def read_table(path: Path, required: Sequence[str], optional: Sequence[str] = ()) -> list[Row]:
    """The rows under the first line that names every required column, in any order and case."""
    return rows_of(read_sheet(path), required, optional)


def rows_of(sheet: Sheet, required: Sequence[str], optional: Sequence[str] = ()) -> list[Row]:
    return named_rows(sheet, required, optional, Notes())


def header_index(sheet: Sheet, required: Iterable[str]) -> int | None:
    lines = enumerate(sheet.lines[:HEADER_WITHIN])
    return next((index for index, line in lines if has_columns(line.cells, required)), None)


def named_rows(
    sheet: Sheet, required: Sequence[str], optional: Sequence[str], notes: Notes
) -> list[Row]:
    index = header_index(sheet, required)
    if index is None:
        cause = f"no header line names the columns {', '.join(required)}"
        raise InputError(sheet.path, cause, sheet.lines[0].number)
    header = sheet.lines[index]
    positions = column_positions(sheet.path, header, [*required, *optional])
    for position, name in enumerate(header.cells):
        if name and position not in positions.values():
            notes.add("Columns that are not used", name)
    body = body_under(sheet, index, notes, totals=False)
    if not body:
        raise InputError(sheet.path, "there is no row under the header", header.number)
    return positioned_rows(sheet.path, body, positions, len(header.cells), notes)


def skip_titles(lines: Sequence[Line], notes: Notes) -> None:
    for line in lines:
        notes.add("Lines above the table", " ".join(filter(None, line.cells))[:60])


def body_under(sheet: Sheet, index: int, notes: Notes, totals: bool = True) -> list[Line]:
    """The lines under a header, less further headers and, if `totals`, a row of them."""
    skip_titles(sheet.lines[:index], notes)
    header, body = sheet.lines[index], []
    for line in sheet.lines[index + 1 :]:
        if not repeats_header(line, header):
            body.append(line)
        elif line.cells != header.cells:
            notes.add("Further header rows", f"line {line.number}")
    return without_total(body, notes) if body and totals else body


def repeats_header(line: Line, header: Line) -> bool:
    """Whether it names the same columns again: in another case or, right below, in other words."""
    if len(line.cells) != len(header.cells):
        return False
    pairs = zip(line.cells, header.cells, strict=True)
    if line.number <= header.number + 2:
        return all(a.lower() == b.lower() or heading(a) in _synonyms(b) for a, b in pairs)
    return all(a.lower() == b.lower() for a, b in pairs)


@lru_cache(1024)
def _synonyms(name: str) -> set[str]:
    return {other for column in _MEANINGS if is_named(name, column) for other in names_of(column)}


def total_word(line: Line) -> str | None:
    """The cell that says Total, in a line that has nothing else but amounts."""
    words = [cell for cell in line.cells if cell and not _AMOUNT.fullmatch(cell)]
    found = _TOTAL_OF.fullmatch(words[0]) if len(words) == 1 else None
    return words[0] if found and is_named(found[1], "total") else None


def without_total(lines: list[Line], notes: Notes) -> list[Line]:
    """The lines, less a last one that holds only the word Total and numbers."""
    while len(lines) > 1 and (word := total_word(lines[-1])):
        # In a cross table, "total" with only 0 and 1 is the verb.
        if word.isalpha() and set(lines[-1].cells) <= {word, "", "0", "1"}:
            break
        notes.add("Totals under the table", f"line {lines[-1].number}")
        lines = lines[:-1]
    return lines


def positioned_rows(
    path: Path, lines: list[Line], positions: Mapping[str, int], width: int, notes: Notes
) -> list[Row]:
    for line in lines:
        if len(line.cells) > width:
            cause = (
                f"the row has {len(line.cells)} cells and the table {width} columns: name every "
                "column, and put a cell that holds the separator in double quotes"
            )
            raise InputError(path, cause, line.number)
    if not _ends_in_numbered_label(lines, positions):
        lines = without_total(lines, notes)
    rows = [Row(path, *line, positions) for line in lines]
    _refuse_ambiguous_counts(rows)
    return rows


def _ends_in_numbered_label(lines: list[Line], positions: Mapping[str, int]) -> bool:
    """Where classes or frames are numbers, `12,sum` is the verb "sum", and no total."""
    return any(
        all(_DIGITS.fullmatch(line.cell(positions[column])) for line in lines[-2:])
        for column in positions.keys() & {"class", "frame", "attribute"}
    )


def _refuse_ambiguous_counts(rows: list[Row]) -> None:
    for column in rows[0].positions.keys() & {"count", "occurrences"}:
        if all(_THREE_ZEROS.fullmatch(row[column]) for row in rows):
            raise rows[0].error(
                f"every count ends like {rows[0][column]}, which may be decimals or thousands: "
                "write counts as plain whole numbers"
            )


def column_positions(path: Path, header: Line, columns: Sequence[str]) -> dict[str, int]:
    headings = [heading(cell) for cell in header.cells]
    positions: dict[str, int] = {}
    for column in columns:
        name = next((name for name in names_of(column) if name in headings), None)
        if name and headings.count(name) > 1:
            raise InputError(path, f"two columns are named {name}", header.number)
        if name and headings.index(name) not in positions.values():
            positions[column] = headings.index(name)
    return positions
