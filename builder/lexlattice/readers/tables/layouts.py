"""Layouts that people give a spreadsheet, rewritten as those that the readers take."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress, pairwise
from operator import not_

from lexlattice.model.errors import InputError
from lexlattice.readers.reading import Notes
from lexlattice.readers.spellings import usual_spellings
from lexlattice.readers.tables.columns import (
    BOOKKEEPING,
    has_columns,
    heading,
    is_header,
    is_named,
    names_of,
)
from lexlattice.readers.tables.lines import HEADER_WITHIN, MAX_CELLS, Line, Sheet, trimmed
from lexlattice.readers.tables.marks import mark
from lexlattice.readers.tables.rows import Row, header_index, named_rows, without_total

_FEWEST_COUNT_COLUMNS = 3
_COUNT = re.compile(r"(\d{1,15}(\.0)?)?")


def with_corner(sheet: Sheet, notes: Notes) -> Sheet:
    """R gives the column of row names no cell in the header, which is then one short."""
    start = sheet.widest()
    header, body = sheet.lines[start - 1], sheet.lines[start:]
    width = len(header.cells)
    if not start or width < 2 or any(len(line.cells) != width + 1 for line in body):
        return sheet
    names = {line.cells[0] for line in body} - {""}
    if is_header(header.cells) or is_named(header.cells[0], "verb", "object", "term", "id"):
        short = all(map(str.isdecimal, names)) and not is_named(header.cells[0], "id")
    else:  # a title is followed by a header, which has no numbers or marks
        data = sum(mark(cell) is not None or cell[0].isdecimal() for cell in body[0].cells if cell)
        short = data > (width == 2)
    if not (short and header.cells[0]) or len(names) < len(body):
        return sheet
    notes.add("Tables whose header is one cell short, read with row names", sheet.path.name)
    cornered = Line(header.number, ["", *header.cells])
    return replace(sheet, lines=[*sheet.lines[: start - 1], cornered, *body])


def in_wide_form(sheet: Sheet, notes: Notes) -> Sheet:
    """Rows of object, attribute and value become a row an object and a column an attribute."""
    columns = ("object", "attribute", "value")
    if header_index(sheet, columns) is None:
        return sheet
    long = named_rows(sheet, columns, (), notes)
    spelt = usual_spellings((row.word(c) for row in long for c in columns[:2]), notes)
    rows: dict[str, tuple[int, dict[str, list[str]]]] = {}
    attributes: dict[str, None] = {}
    for row in long:
        name, attribute = spelt[row.word("object")], spelt[row.word("attribute")]
        attributes[attribute] = None
        rows.setdefault(name, (row.line, {}))[1].setdefault(attribute, []).append(row["value"])
    if len(rows) * len(attributes) > MAX_CELLS:
        raise InputError(sheet.path, f"objects by attributes are over the limit of {MAX_CELLS:,}")
    lines = [
        Line(
            number, trimmed([name, *(";".join(dict.fromkeys(own.get(a, ()))) for a in attributes)])
        )
        for name, (number, own) in rows.items()
    ]
    return replace(sheet, lines=[Line(0, ["", *attributes]), *lines])


def without_denied(rows: list[Row], header: Line, notes: Notes) -> list[Row]:
    """Leave out the pairs that a further column says no to.

    That column is named `value` or the like, or else the table lists every possible pair.
    """
    first, second, *_ = positions = rows[0].positions
    if len(header.cells) < 3 or "status" in positions or "noun" in positions:
        return rows
    pairs = {(row[first], row[second]) for row in rows}
    sides = [len(set(side)) for side in zip(*pairs, strict=True)]
    complete = min(sides) > 1 and len(pairs) == sides[0] * sides[1]
    for index, name in enumerate(header.cells):
        unread = index not in positions.values() or index == positions.get("occurrences")
        if is_named(name, "value") or (complete and unread and not is_named(name, "id") and name):
            cells = [row.cells[index] if index < len(row.cells) else "" for row in rows]
            said = [
                False if c == "-1" else bool(c.isdecimal() and c.strip("0")) or mark(c)
                for c in cells
            ]
            if set(said) == {True, False}:
                notes.discard("Columns that are not used", name)
                for row in compress(rows, map(not_, said)):
                    notes.add(f"Rows that say no under {name}, left out", f"line {row.line}")
                return list(compress(rows, said))
    return rows


def in_long_form(sheet: Sheet) -> Sheet:
    """Columns `frame 1`, `frame 2` become a list, and `level 1`, `level 2` children and parents."""
    for index, header in enumerate(sheet.lines[:HEADER_WITHIN]):
        titles, table = sheet.lines[:index], sheet.lines[index:]
        if has_columns(header.cells, ["verb"]) and (columns := _numbered(header, "frame")):
            return replace(sheet, lines=[*titles, *_gathered(table, columns)])
        if columns := _numbered(header, "level"):
            return replace(sheet, lines=[*titles, *_links(sheet, table, columns)])
    return sheet


def _numbered(header: Line, column: str) -> list[int]:
    """Where a column's name comes several times with a number, in the order of the numbers."""
    names = (re.fullmatch(r"(\D+)(\d{0,3})", heading(cell)) for cell in header.cells)
    found = sorted(
        (int(name[2] or 0), index)
        for index, name in enumerate(names)
        if name and name[1] in names_of(column)
    )
    return [index for _, index in found] if len(found) > 1 and found[-1][0] else []


def _gathered(table: Sequence[Line], columns: list[int]) -> Iterator[Line]:
    for line in table:
        frames = "frames" if line is table[0] else "\n".join(map(line.cell, columns))
        others = (cell for i, cell in enumerate(line.cells) if i not in columns)
        yield Line(line.number, [frames.strip(), *others])


def _links(sheet: Sheet, table: Sequence[Line], columns: list[int]) -> Iterator[Line]:
    """Empty cells on the left stand for those of the row above, as in an outline."""
    yield Line(table[0].number, ["child", "parent"])
    path: list[str] = []
    seen = set()
    for line in table[1:]:
        cells = list(map(line.cell, columns))
        depth = next((i for i, cell in enumerate(cells) if cell), 0)
        if depth > len(path):
            raise InputError(sheet.path, "the term has none on the level above", line.number)
        path = [*path[:depth], *filter(None, cells)]
        for parent, child in pairwise(["", *path]):
            if (child, parent) not in seen:
                seen.add((child, parent))
                yield Line(line.number, [child, parent])


def counts_as_marks(sheet: Sheet, notes: Notes) -> Sheet:
    """A sparse matrix of counts becomes a cross table."""
    start = sheet.widest()
    header, body = sheet.lines[start], sheet.lines[start + 1 :]
    names = next((i for i, cell in enumerate(header.cells) if has_columns([cell], ["verb"])), 0)
    columns = {
        index
        for index, name in enumerate(header.cells)
        if index != names
        and heading(name) not in BOOKKEEPING
        and not _COUNT.fullmatch(name)
        and all(_COUNT.fullmatch(line.cell(index)) for line in body)
    }
    others = [name for index, name in enumerate(header.cells) if index not in columns]
    if len(columns) < _FEWEST_COUNT_COLUMNS or is_header(others):
        return sheet
    counts = [n for line in body for index in columns if (n := _count(line.cell(index)))]
    # A few numbers among ones are slips, and columns with no gaps are measures of some kind.
    if 2 * counts.count(1) >= len(counts) or len(counts) > 0.9 * len(columns) * len(body):
        return sheet
    notes.add("Tables of counts, in which any count above 0 is read as a mark", sheet.path.name)
    marked = (
        Line(number, [str(min(_count(c), 1)) if i in columns else c for i, c in enumerate(cells)])
        for number, cells in without_total(body, notes)
    )
    return replace(sheet, lines=[*sheet.lines[: start + 1], *marked])


def _count(cell: str) -> int:
    return int(cell.partition(".")[0] or 0)


def fill_down(rows: list[Row], column: str, notes: Notes) -> None:
    """Where a word is written only on the first of its rows, give it to the others."""
    words = [row[column] for row in rows]
    if words.count("") < 2 or not words[0] or any(a and a == b for a, b in pairwise(words)):
        return
    for above, row in pairwise(rows):
        if not row[column]:
            row.fill(column, above[column])
            notes.add(f"Rows with no {column}, given that of the row above", f"line {row.line}")
