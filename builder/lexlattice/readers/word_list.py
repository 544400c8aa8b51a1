"""Word lists: a word or a term on each line, or a column of a table."""

import re
from pathlib import Path

from lexlattice.model.errors import InputError
from lexlattice.model.files import suffix_of
from lexlattice.model.words import normalise
from lexlattice.readers.tables.columns import has_columns, heading, names_of
from lexlattice.readers.tables.lines import Line, Sheet
from lexlattice.readers.tables.sheet import read_sheet


def read_words(path: Path) -> list[str]:
    """Each word once, in the file's order. Lines that start with `#` are comments."""
    lines = _uncommented(read_sheet(path) if suffix_of(path) == ".csv" else read_sheet(path, "\t"))
    if lines and _is_unsplit_header(lines[0]):
        lines = _uncommented(read_sheet(path))
    start, column = _first_word(lines)
    words = dict.fromkeys(normalise(line.cell(column)) for line in lines[start:])
    words.pop("", None)
    if not words:
        raise InputError(path, "it holds no word", 1)
    return list(words)


def _uncommented(sheet: Sheet) -> list[Line]:
    return [line for line in sheet.lines if not line.cells[0].startswith("#")]


def _is_unsplit_header(line: Line) -> bool:
    """As in a CSV file saved as `.txt`: `term;count`, but not the term `word, spoken`."""
    names = re.split(r"[;,](?=\S)", line.cells[0])
    return len(line.cells) == 1 < len(names) and has_columns(names, ["term"])


def _first_word(lines: list[Line]) -> tuple[int, int]:
    """The line and column where the words start."""
    if all(len(line.cells) == 1 for line in lines):
        # "word" and "noun" are also words, so a lone one is a header only if it is "term".
        return int(bool(lines) and heading(lines[0].cells[0]) in ("term", "terms")), 0
    start = next(index for index, line in enumerate(lines) if len(line.cells) > 1)
    headings = list(map(heading, lines[start].cells))
    named = [index for index, name in enumerate(headings) if name in names_of("term")]
    if named and not any(name.isdecimal() for name in headings):
        return start + 1, named[0]
    return 0, int(all(line.cells[0].isdecimal() for line in lines))
