"""Tables that hold running text, such as a document a row."""

from lexlattice.readers.tables.columns import has_columns, is_header, is_named
from lexlattice.readers.tables.cross import marked_columns
from lexlattice.readers.tables.lines import Sheet

_SAMPLE = 200


def prose_columns(sheet: Sheet) -> tuple[int, list[int]]:
    """The index of the header, or -1 if there is none, and the columns that hold sentences."""
    start = sheet.widest()
    header, body = sheet.lines[start], sheet.lines[start + 1 : start + _SAMPLE]
    if any(map(_is_sentence, header.cells)):
        start, body = -1, sheet.lines[:_SAMPLE]
    columns = []
    for index, name in enumerate(header.cells):
        cells = [cell for line in body if (cell := line.cell(index))]
        if is_named(name, "text") or 2 * sum(map(_is_sentence, cells)) > len(cells):
            columns.append(index)
    return start, columns


def is_prose(sheet: Sheet) -> bool:
    """Whether its sentences are its matter, and not the examples of a lexicon or a context."""
    start, columns = prose_columns(sheet)
    if not columns:
        return False
    header = sheet.lines[start].cells if start >= 0 else []
    if is_header(header) or has_columns(header, ["verb"]) or has_columns(header, ["frame"]):
        return False
    return has_columns(header, ["text"]) or marked_columns(sheet) < 2


def _is_sentence(cell: str) -> bool:
    return cell.count(" ") >= 5 or (len(cell) > 15 and "。" in cell)
