"""Cross tables: a row a verb, a column a frame, and a mark where the verb has the frame."""

from collections.abc import Sequence

from lexlattice.model.errors import InputError
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.words import normalise
from lexlattice.readers.contexts import CrossTable, context_lexicon
from lexlattice.readers.reading import Notes
from lexlattice.readers.tables.columns import heading, names_of
from lexlattice.readers.tables.rows import skip_titles, without_total
from lexlattice.readers.tables.sheet import HEADER_WITHIN, Line, Sheet

_YES = {"x", "×", "1", "1.0", "+", "✓", "✔", "*", "y", "yes", "oui", "true", "vrai"}
_NO = {"", ".", "0", "0.0", "-", "–", "—", "n", "no", "non", "false", "faux"}
_MARKS = _YES | _NO
_BOOKKEEPING = {"", "id", "no", "num", "index", "total", *names_of("count")}


def is_cross(sheet: Sheet) -> bool:
    """Whether marks outnumber the other cells, one name a row aside."""
    start = _header_index(sheet)
    body = sheet.lines[start + 1 : start + 200]
    cells = [cell.lower() for line in body for cell in line.cells if cell]
    marks = sum(cell in _MARKS for cell in cells)
    header = sheet.lines[start]
    return marks > max(0, len(cells) - marks - len(body)) or (marks > 0 and _has_corner(header))


def lexicon_of(sheets: Sequence[Sheet], notes: Notes) -> Lexicon:
    return context_lexicon([_cross_table(sheet, notes) for sheet in sheets], notes)


def _has_corner(header: Line) -> bool:
    return any(heading(cell) in names_of("verb") for cell in header.cells)


def _header_index(sheet: Sheet) -> int:
    """The first of the lines with the most cells that are not marks."""
    lines = sheet.lines[:HEADER_WITHIN]
    return max(
        range(len(lines)), key=lambda i: sum(c.lower() not in _MARKS for c in lines[i].cells[1:])
    )


def _cross_table(sheet: Sheet, notes: Notes) -> CrossTable:
    start = _header_index(sheet)
    header, body = sheet.lines[start], sheet.lines[start + 1 :]
    if not body or {cell.lower() for cell in header.cells[1:]} <= _MARKS:
        cause = "a cross table needs a header that names the frames, and rows under it"
        raise InputError(sheet.path, cause, header.number)
    skip_titles(sheet.lines[:start], notes)
    body = without_total(body, notes)
    width = max(len(line.cells) for line in (header, *body))
    values = [{line.cell(index).lower() for line in body} for index in range(width)]
    names = _name_column(header, values)
    columns: dict[int, str] = {}
    for index in range(width):
        name = normalise(header.cell(index))
        if index == names or (not name and values[index] == {""}):
            continue
        if _is_remark(name, values[index]):
            notes.add("Columns that hold no marks, and are not used", name or f"column {index + 1}")
        elif not name:
            raise InputError(sheet.path, f"column {index + 1} has marks but no name", header.number)
        else:
            columns[index] = name
    rows = [_row(sheet, line, names, columns) for line in body]
    return CrossTable(list(columns.values()), rows, verbs=_has_corner(header))


def _name_column(header: Line, values: list[set[str]]) -> int:
    named = (i for i, cell in enumerate(header.cells) if heading(cell) in names_of("verb"))
    worded = (i for i, cells in enumerate(values) if any(c[:1].isalpha() for c in cells - _MARKS))
    return next((i for i in named if values[i] - _MARKS), next(worded, 0))


def _is_remark(name: str, values: set[str]) -> bool:
    """Whether a column is a gloss or an id, and not a column of marks with a slip in it."""
    if values <= _MARKS:
        return False
    numeric = any(value[:1].isdecimal() for value in values - _MARKS)
    return heading(name) in _BOOKKEEPING or not (numeric or values & _YES)


def _row(sheet: Sheet, line: Line, names: int, columns: dict[int, str]) -> tuple[str, list[int]]:
    name = normalise(line.cell(names))
    if not name:
        raise InputError(sheet.path, "the row has no verb", line.number)
    marked = []
    for position, (index, column) in enumerate(columns.items()):
        mark = line.cell(index).lower()
        if mark in _YES:
            marked.append(position)
        elif mark not in _NO:
            cause = f"{line.cell(index)[:40]!r} under {column} is not a mark: write X or 1, or 0"
            raise InputError(sheet.path, cause, line.number)
    return name, marked
