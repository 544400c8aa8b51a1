"""Telling what a table holds, from its header or else from its cells."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import filterfalse
from textwrap import shorten
from typing import Any

from lexlattice.model.errors import InputError
from lexlattice.model.files import suffix_of
from lexlattice.model.frame import FUNCTIONS, parse_frame
from lexlattice.readers.contexts import context_lexicon
from lexlattice.readers.reading import Job, Notes, Scales, Value
from lexlattice.readers.tables import cross, frames, hierarchy, layouts, pairs, values
from lexlattice.readers.tables.columns import COLUMN_NAMES, KINDS, has_columns, heading, names_of
from lexlattice.readers.tables.lines import Line, Sheet
from lexlattice.readers.tables.marks import mark
from lexlattice.readers.tables.rows import (
    Row,
    column_positions,
    header_index,
    named_rows,
    positioned_rows,
    skip_titles,
)
from lexlattice.readers.tables.sheet import read_sheet

_FORMAT_OF_KIND = {"frame lists": "frames", "incidences": "frames", "class lists": "classes"}
# For each format: its reader, its optional columns, and its columns where there is no header.
_READERS: dict[str, tuple[Callable[[list[Row], Notes], Value], Sequence[str], Sequence[str]]] = {
    "frames": (frames.lexicon_of, frames.OPTIONAL, ("verb", "frame", "occurrences")),
    "classes": (frames.lexicon_of, (), ("class", "verb")),
    "pairs": (pairs.corpus_of, pairs.OPTIONAL, ("verb", "noun", "count", "relation")),
    "hierarchy": (hierarchy.taxonomy_of, hierarchy.OPTIONAL, ("child", "parent", "score")),
}
_LIKE_CROSS = ("classes", "class lists", "pairs")
_NUMBER = re.compile(r"[-+]?\d[\d.,\s]*(e[-+]?\d+)?", re.IGNORECASE)
_CODE = re.compile(r".*[:_\d]|.*[A-Z]{2}")  # as in NP V NP, subj_obj or f1
_SPLIT_FRAME = "a frame is split over columns: put it in double quotes, and give one frame a row"
_SLOT_COLUMNS = (
    "the table has a column for each argument. For a lexicon, join them in one column named frame. "
    "For a verb's nouns, give it the columns verb, noun and relation"
)
_ADVICE = (
    "head its columns verb, frame (or class, verb; verb, noun, count; child, parent), "
    "or name its kind with `load(format=...)`"
)


def read(job: Job) -> Value:
    contents: list[Any] = []
    formats: dict[str, str] = {}
    for path in job.files:
        sheet = read_sheet(path)
        for remark, case in sheet.notes:
            job.notes.add(remark, case)
        format, content = _content(sheet, job.format, job.scales, job.notes)
        formats.setdefault(format, path.name)
        contents += content
    if formats.keys() == {"cross", "values"}:
        del formats["cross"]
    if len(formats) > 1:
        listed = ", ".join(f"{name} is {format}" for format, name in formats.items())
        raise InputError(job.files[0], f"the tables differ ({listed}): read one kind at a time")
    (job.format,) = formats
    reader = _READERS[job.format][0] if job.format in _READERS else context_lexicon
    return reader(contents, job.notes)


def _content(sheet: Sheet, wanted: str, scales: Scales, notes: Notes) -> tuple[str, Sequence[Any]]:
    sheet = layouts.with_corner(sheet, notes)
    if wanted in ("table", "cross", "values"):
        wide = layouts.in_wide_form(sheet, notes)
        if wide is not sheet and wanted == "table":  # one odd cell among marks is a slip
            said = [mark(cell) for line in wide.lines[1:] for cell in line.cells[1:] if cell]
            wanted = "values" if said.count(None) > max(1, len(said) / 50) else "cross"
        sheet = wide
    if wanted == "values":
        return "values", [values.scaled_table(sheet, scales, notes)]
    if wanted == "cross":
        sheet = cross.with_numbers(sheet, notes)
    if wanted in ("table", "cross"):
        sheet = layouts.counts_as_marks(sheet, notes)
    marked = wanted == "cross" or (wanted == "table" and cross.marked_columns(sheet) > 1)
    if not marked:
        sheet = layouts.in_long_form(sheet)
    headers = {
        kind: index
        for kind, columns in KINDS.items()
        if wanted in ("table", _FORMAT_OF_KIND.get(kind, kind))
        and (index := header_index(sheet, columns)) is not None
    }
    kind = min(headers, key=headers.__getitem__, default="")
    known = kind and _is_surely(sheet, kind, headers[kind])
    if wanted == "table" and not known and values.holds_values(sheet):
        return "values", [values.scaled_table(sheet, scales, notes)]
    # A cross table may have a column named object or class.
    if kind and not (marked and kind in _LIKE_CROSS):
        format = _FORMAT_OF_KIND.get(kind, kind)
        header = sheet.lines[headers[kind]]
        if (wanted, kind) == ("table", "pairs") and has_columns(header.cells, ["subject"]):
            raise InputError(sheet.path, _SLOT_COLUMNS, header.number)
        rows = named_rows(sheet, KINDS[kind], _READERS[format][1], notes)
        if kind == "frames":
            _refuse_split_frames(rows)
        if format != "hierarchy":
            layouts.fill_down(
                [*filterfalse(frames.is_unused_frame, rows)] or rows, KINDS[kind][0], notes
            )
        return format, layouts.without_denied(rows, header, notes)
    if wanted == "cross" or (wanted == "table" and cross.is_cross(sheet)):
        return "cross", [cross.cross_table(sheet, notes)]
    return _headerless(sheet, wanted, notes)


def _is_surely(sheet: Sheet, kind: str, index: int) -> bool:
    """A column named valency holds frames, unless it holds the number of arguments."""
    header, *body = sheet.lines[index : index + 50]
    at = column_positions(sheet.path, header, ["frame"]).get("frame") if kind == "frames" else None
    if at is None or heading(header.cells[at]) == "frame":
        return True
    return not all(re.fullmatch(r"[\d?-]?", line.cell(at)) for line in body)


def _headerless(sheet: Sheet, wanted: str, notes: Notes) -> tuple[str, list[Row]]:
    widths = Counter(len(line.cells) for line in sheet.lines if len(line.cells) > 1)
    if not widths:
        raise InputError(sheet.path, f"the table has one column: {_ADVICE}", sheet.lines[0].number)
    width = min(widths, key=lambda width: (-widths[width], width))
    start = next(i for i, line in enumerate(sheet.lines) if len(line.cells) >= width)
    first, headed = sheet.lines[start], _is_unknown_header(sheet.lines[start:])
    skip_titles(sheet.lines[: start + headed], notes)
    lines = sheet.lines[start + headed :]
    columns = [[line.cell(index) for line in lines[:1000]] for index in range(width)]
    numbered = int(width > 2 and _mostly(_NUMBER.fullmatch, columns[0]))
    format = wanted if wanted != "table" else _guess(sheet, columns[numbered:])
    # Under a header that is not understood, only frames say surely what they are.
    doubted = _names_columns(lines[0]) or (
        headed and not any(_mostly(_is_frame, c) for c in columns)
    )
    if format is None or (wanted == "table" and doubted):
        cause = f"cannot tell what the table holds from {_quoted(first)}: {_ADVICE}"
        raise InputError(sheet.path, cause, first.number)
    names = list(_READERS[format][2])
    if format == "frames" and _mostly(_is_frame, columns[numbered]):
        names[:2] = "frame", "verb"
    names = names[: width - numbered]
    if format == "frames" and len(names) > 2 and _mostly(_is_frame, columns[numbered + 2]):
        raise InputError(sheet.path, _SPLIT_FRAME, lines[0].number)
    if headed:  # then any further column may be anything
        counted = width > numbered + 2 and _mostly(_NUMBER.fullmatch, columns[numbered + 2])
        names = names[: 2 + counted]
        for name in first.cells[numbered + len(names) :]:
            notes.add("Columns that are not used", name)
    remark = f"Tables with no known header, read as {', '.join(names)}"
    notes.add(remark, f"{sheet.path.name}, from {_quoted(lines[0])}")
    positions = {name: index for index, name in enumerate(names, numbered)}
    width = len(first.cells) if headed else numbered + len(names)
    return format, positioned_rows(sheet.path, lines, positions, width, notes)


def _quoted(line: Line) -> str:
    return repr(shorten(" | ".join(line.cells), 80, placeholder=" ..."))


def _refuse_split_frames(rows: list[Row]) -> None:
    """In `give,SUJ:NP,OBJ:NP`, the end of the frame may fill a column that was left empty."""
    after = rows[0].positions["frame"] + 1
    for row in rows:
        if after < len(row.cells) and _is_complement(row.cells[after]) and "," not in row["frame"]:
            raise row.error(_SPLIT_FRAME)


def _is_complement(cell: str) -> bool:
    slots = parse_frame(cell).slots if ":" in cell else ()
    return len(slots) == 1 and slots[0].function in FUNCTIONS and slots[0].function != "SUJ"


def _guess(sheet: Sheet, columns: list[list[str]]) -> str | None:
    first, second, *rest = columns
    if suffix_of(sheet.path) == ".taxo":
        return "hierarchy"
    if _mostly(_is_frame, first) or _mostly(_is_frame, second):
        return "frames"
    if _mostly(_NUMBER.fullmatch, first) or _mostly(_NUMBER.fullmatch, second):
        return None
    chained = not set(first).isdisjoint(second)
    if not chained and _mostly(_CODE.match, second):
        return "frames"
    if rest and _mostly(str.isdecimal, rest[0]):
        return "pairs"
    return "hierarchy" if chained else None


def _is_frame(cell: str) -> bool:
    return ":" in cell and not parse_frame(cell).label


def _mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def _names_columns(line: Line) -> bool:
    names = COLUMN_NAMES.union(names_of("count"))
    return sum(heading(cell) in names for cell in line.cells) * 2 >= len(line.cells)


def _is_unknown_header(lines: Sequence[Line]) -> bool:
    """Whether the first line is unlike those below it.

    It has a plain word above frames or numbers, or capitals throughout above a column with none.
    """
    first, below = lines[0].cells, lines[1:50]
    columns = [[line.cell(index) for line in below] for index in range(len(first))]
    capitalised = len(below) > 2 and all(cell[:1].isupper() for cell in first)
    return bool(below) and any(
        cell.replace(" ", "").isalpha()
        and (
            (not cell.isupper() and all(map(_is_frame, column)))
            or (len(below) > 2 and all(map(_NUMBER.fullmatch, column)))
            or (capitalised and not _is_code_row(first) and all(c[:1].islower() for c in column))
        )
        for cell, column in zip(first, columns, strict=True)
    )


def _is_code_row(cells: Sequence[str]) -> bool:
    return any(_CODE.match(cell) for cell in cells)
