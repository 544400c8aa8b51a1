"""Tables of values: a row an object, a column a feature, and in each cell a category or number."""

from collections import Counter
from collections.abc import Sequence

from lexlattice.model.errors import InputError
from lexlattice.model.frame import parse_frame
from lexlattice.model.words import normalise
from lexlattice.readers.contexts import CrossTable
from lexlattice.readers.reading import Notes, Scales
from lexlattice.readers.tables.columns import is_named
from lexlattice.readers.tables.lines import Line, Sheet
from lexlattice.readers.tables.marks import mark
from lexlattice.readers.tables.rows import body_under
from lexlattice.readers.tables.scaling import OffScale, content_of, is_missing, scaled

_SAMPLE = 1000


def holds_values(sheet: Sheet) -> bool:
    """Whether it has a header, a row for each name, and more than marks with a slip among them."""
    header, body, named = _split(sheet, Notes())
    body = body[:_SAMPLE]
    columns = [[line.cell(index) for line in body] for index in range(len(header.cells))]
    if len(columns) < 3 or not len(set(columns[named])) == len(body) > 1:
        return False
    found: Counter[str] = Counter()
    for index, (name, cells) in enumerate(zip(header.cells, columns, strict=True)):
        if index == named or is_named(name, "class", "count"):
            continue
        is_data = name and (name in cells or name[0].isdecimal() or mark(name) is not None)
        if is_data or parse_frame(name).slots or parse_frame(cells[0]).slots:
            return False
        found[_role(name, cells)] += 1
    valued = found["categories"] + found["numbers"]
    slipped = found["slip"] or (found["odd numbers"] and not found["categories"])
    return valued > 0 and 4 * valued >= found["marks"] and not slipped


def _role(name: str, cells: Sequence[str]) -> str:
    content, filled = content_of(name, cells), [cell for cell in cells if not is_missing(cell)]
    others = sum(mark(cell) is None for cell in filled)
    if content == "numbers" and others < max(2, len(filled) / 4):
        return "odd numbers"
    if content == "categories" and any(map(mark, filled)) and 2 * others <= len(filled):
        return "slip"
    return "remarks" if content == "categories" and len(set(filled)) == len(filled) else content


def _split(sheet: Sheet, notes: Notes) -> tuple[Line, list[Line], int]:
    """The header, the rows, and the column of names: that of verbs, or else the first of words."""
    start = sheet.widest()
    header, body = sheet.lines[start], body_under(sheet, start, notes)

    def fitness(index: int) -> tuple[bool, bool]:
        cells = [line.cell(index) for line in body[:_SAMPLE]]
        worded = content_of("", cells) in ("categories", "remarks")
        return is_named(header.cell(index), "verb"), worded and 2 * len(set(cells)) > len(cells)

    return header, body, max(range(len(header.cells)), key=fitness)


def scaled_table(sheet: Sheet, scales: Scales, notes: Notes) -> CrossTable:
    header, body, named = _split(sheet, notes)
    if not body:
        raise InputError(sheet.path, "there is no row under the header", header.number)
    for line in body:
        if len(line.cells) > len(header.cells) or not line.cell(named):
            cause = "has more cells than the header" if line.cell(named) else "has no name"
            raise InputError(sheet.path, f"the row {cause}", line.number)
    columns: dict[str, list[str]] = {}
    for index, name in enumerate(map(normalise, header.cells)):
        cells = [normalise(line.cell(index)) for line in body]
        if name in columns:
            raise InputError(sheet.path, f"two columns are named {name}", header.number)
        if index != named and name:
            columns[name] = cells
        elif index != named and any(cells):
            notes.add("Columns that are not used", f"column {index + 1}")
    try:
        given = scaled(columns, scales)
    except OffScale as error:
        raise InputError(sheet.path, str(error), body[error.row].number) from None
    attributes: list[str] = []
    rows = [(normalise(line.cell(named)), list[int]()) for line in body]
    for name, own in given.items():
        if own is None:
            notes.add("Columns of remarks, not used unless `scale` names them", name)
        elif name not in own:
            notes.add("Columns scaled into attributes", f"{name} into {len(own)}")
        for attribute, holders in (own or {}).items():
            for row in holders:
                rows[row][1].append(len(attributes))
            attributes.append(attribute)
    return CrossTable(attributes, rows, verbs=is_named(header.cell(named), "verb"))
