"""Cross tables: a row a verb, a column a frame, and a mark where the verb has the frame."""

from dataclasses import replace

from lexlattice.model.errors import InputError
from lexlattice.model.frame import parse_frame
from lexlattice.model.words import normalise
from lexlattice.readers.contexts import CrossTable
from lexlattice.readers.reading import Notes
from lexlattice.readers.tables.columns import BOOKKEEPING, heading, names_of
from lexlattice.readers.tables.lines import HEADER_WITHIN, Line, Sheet
from lexlattice.readers.tables.marks import mark
from lexlattice.readers.tables.rows import body_under

_SAMPLE = 200
_TO_NUMBER = "To have them numbered, see `load(format='cross')`"


def is_cross(sheet: Sheet) -> bool:
    """Whether marks outnumber the other cells, one name a row aside, or stand beside verbs."""
    header, body = _split(sheet)
    marks = [mark(cell) is not None for line in body[:_SAMPLE] for cell in line.cells if cell]
    others = marks.count(False) - len(body[:_SAMPLE])
    return any(marks) and (sum(marks) > others or _names_verbs(header))


def marked_columns(sheet: Sheet) -> int:
    """How many columns hold marks and nothing else, counts aside."""
    header, body = _split(sheet)
    columns = (
        {mark(line.cell(index)) for line in body[:_SAMPLE]}
        for index, name in enumerate(header.cells)
        if heading(name) not in BOOKKEEPING
    )
    return sum(True in marks and None not in marks for marks in columns)


def _names_verbs(header: Line) -> bool:
    return any(heading(cell) in names_of("verb") for cell in header.cells)


def _split(sheet: Sheet) -> tuple[Line, list[Line]]:
    """The header is the first of the lines with the most cells that are not marks."""
    words = [[mark(c) for c in line.cells[1:]].count(None) for line in sheet.lines[:HEADER_WITHIN]]
    start = words.index(max(words))
    return sheet.lines[start], sheet.lines[start + 1 :]


def with_numbers(sheet: Sheet, notes: Notes) -> Sheet:
    """Attributes and objects that have no names are numbered."""
    header, body = _split(sheet)
    if header.cells[0] and None not in map(mark, header.cells[1:]):
        named = mark(header.cells[0]) is None
        width = max(len(line.cells) for line in sheet.lines) - named
        names = [*[""] * named, *(f"attribute {n}" for n in range(1, width + 1))]
        header, body = Line(header.number, names), [header, *body]
        notes.add("Cross tables with no header, whose attributes are numbered", sheet.path.name)
        sheet = replace(sheet, lines=[header, *body])
    if body and all(mark(cell) is not None for line in body for cell in line.cells):
        rows = (Line(line.number, [f"object {n}", *line.cells]) for n, line in enumerate(body, 1))
        notes.add("Cross tables with no names, whose objects are numbered", sheet.path.name)
        sheet = replace(sheet, lines=[Line(header.number, ["", *header.cells]), *rows])
    return sheet


def cross_table(sheet: Sheet, notes: Notes) -> CrossTable:
    header, body = _split(sheet)
    if not body or None not in map(mark, header.cells[1:]):
        cause = "a cross table needs a header that names the frames, and rows under it"
        raise InputError(sheet.path, f"{cause}. {_TO_NUMBER}", header.number)
    body = body_under(sheet, len(sheet.lines) - len(body) - 1, notes) or body
    width = max(len(line.cells) for line in (header, *body))
    values = [{line.cell(index) for line in body} for index in range(width)]
    names = _name_column(header, values)
    if names is None:
        cause = f"the cross table has no column of verbs. {_TO_NUMBER}"
        raise InputError(sheet.path, cause, header.number)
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
    table = CrossTable(list(columns.values()), rows, verbs=_names_verbs(header))
    if heading(header.cell(names)) in (*names_of("frame"), *names_of("frames")) or (
        all(parse_frame(name).slots for name, _ in rows) and not table.verbs
    ):
        notes.add("Cross tables read with a row a frame and a column a verb", sheet.path.name)
        return _transposed(table)
    return table


def _transposed(table: CrossTable) -> CrossTable:
    rows: list[tuple[str, list[int]]] = [(name, []) for name in table.attributes]
    for index, (_, positions) in enumerate(table.rows):
        for position in positions:
            rows[position][1].append(index)
    return CrossTable([name for name, _ in table.rows], rows, verbs=True)


def _name_column(header: Line, values: list[set[str]]) -> int | None:
    """The column headed `verb`, or else the first of words, or else the first of numbers."""
    texts = {i: [cell for cell in cells if mark(cell) is None] for i, cells in enumerate(values)}
    candidates = [index for index in texts if texts[index]]

    def rank(index: int) -> tuple[bool, bool]:
        named = heading(header.cell(index)) in names_of("verb")
        return named, any(cell[0].isalpha() for cell in texts[index])

    return max(candidates, key=rank, default=None)


def _is_remark(name: str, values: set[str]) -> bool:
    """Whether a column is a gloss or an id, and not a column of marks with a slip in it."""
    texts = [value for value in values if mark(value) is None]
    marklike = any(map(mark, values)) or any(text[0].isdecimal() for text in texts)
    return bool(texts) and (heading(name) in BOOKKEEPING or not marklike)


def _row(sheet: Sheet, line: Line, names: int, columns: dict[int, str]) -> tuple[str, list[int]]:
    name = normalise(line.cell(names))
    if not name:
        raise InputError(sheet.path, "the row has no verb", line.number)
    marked = []
    for position, (index, column) in enumerate(columns.items()):
        said = mark(line.cell(index))
        if said:
            marked.append(position)
        elif said is None:
            cause = f"{line.cell(index)[:40]!r} under {column} is not a mark: write X or 1, or 0"
            advice = "For categories and numbers, see `load(format='values')`"
            raise InputError(sheet.path, f"{cause}. {advice}", line.number)
    return name, marked
