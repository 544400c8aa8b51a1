"""Word lists: a word or a term on each line, or a column of a table."""

import re
from collections.abc import Sequence
from pathlib import Path

from lexlattice.model.errors import InputError
from lexlattice.model.files import suffix_of
from lexlattice.model.words import normalise
from lexlattice.readers.tables.columns import heading, is_named, names_of
from lexlattice.readers.tables.lines import HEADER_WITHIN, Line, Sheet
from lexlattice.readers.tables.rows import repeats_header, total_word
from lexlattice.readers.tables.sheet import read_sheet

_CODE = re.compile(r"[-+]?[\d\s.,%]+|[A-Za-z]{1,12}[-_:]?\d+|\w+://\S+")
_NUMBERED = re.compile(r"\d+ ?[,;|] ?\D.*|.*\D[,;|] ?[\d.]+")


def read_words(path: Path) -> list[str]:
    """Each word once, in the file's order. Lines that start with `#` are comments."""
    lines = _uncommented(read_sheet(path) if suffix_of(path) == ".csv" else read_sheet(path, "\t"))
    if _is_unsplit(lines):
        lines = _uncommented(read_sheet(path))
    body, column = _body(lines)
    words = dict.fromkeys(normalise(line.cell(column)) for line in _without_totals(body, column))
    words.pop("", None)
    if not words:
        raise InputError(path, "it holds no word", 1)
    return list(words)


def _uncommented(sheet: Sheet) -> list[Line]:
    return [line for line in sheet.lines if not line.cells[0].startswith("#")]


def _is_unsplit(lines: list[Line]) -> bool:
    """As a CSV file saved as `.txt`: `id,label` or `7,pear`, but not the term `word, spoken`."""
    if 2 * sum(len(line.cells) > 1 for line in lines) > len(lines):
        return False
    texts = [line.cells[0] for line in lines]
    for text in texts[:HEADER_WITHIN]:
        names = re.split(r"[;,|]", text)
        known = sum(is_named(name, "term", "id", "count", "score", "remark") for name in names)
        tight = len(names) > 1 and not re.search(r"[;,] ", text)
        if known > 1 or (tight and any(is_named(name, "term", "id") for name in names)):
            return True
    return len(texts) > 1 and _mostly(_NUMBERED, texts, 0.6)


def _body(lines: list[Line]) -> tuple[list[Line], int]:
    """The lines that hold words, and their column."""
    if all(len(line.cells) == 1 for line in lines):
        # "word" and "noun" are also words, so a lone one is a header only if it is "term".
        headed = lines and heading(lines[0].cells[0]) in ("term", "terms", "label")
        header = heading(lines[0].cells[0]) if headed else None
        return [line for line in lines if heading(line.cells[0]) != header], 0
    start = next(index for index, line in enumerate(lines) if len(line.cells) > 1)
    for index in range(start, min(len(lines), start + HEADER_WITHIN)):
        if _named_column(lines[index]) is not None and not _has_code(lines[index]):
            start = index
            break
        if _has_code(lines[index]):
            break
    first, below = lines[start], lines[start + 1 :]
    width = max(len(line.cells) for line in lines[start:])
    coded = [at for at in range(width) if _mostly(_CODE, [line.cell(at) for line in below])]
    worded = (at for at in range(width) if at not in coded and any(x.cell(at) for x in lines))
    named = None if _has_code(first) else _named_column(first)
    column = next(worded, 0) if named is None else named

    def heads_codes(line: Line) -> bool:
        return not _has_code(line) and any(line.cell(at) for at in coded if at != column)

    if named is None and not heads_codes(first):
        return lines, column
    below = [line for line in below if not repeats_header(line, first)]
    return below[len(below) > 2 and heads_codes(below[0]) :], column


def _named_column(line: Line) -> int | None:
    headings = list(map(heading, line.cells))
    return next((headings.index(name) for name in names_of("term") if name in headings), None)


def _has_code(line: Line) -> bool:
    return any(map(_CODE.fullmatch, line.cells))


def _mostly(pattern: re.Pattern[str], cells: Sequence[str], share: float = 0.5) -> bool:
    return bool(cells) and sum(bool(pattern.fullmatch(c)) for c in cells) >= share * len(cells)


def _without_totals(lines: list[Line], column: int) -> list[Line]:
    """`total` and `sum` are words too, so more than the word must show that a row is none."""
    kept: list[Line] = []
    since = 0
    for line in lines:
        word = total_word(line) if kept else None
        if word and (
            word != line.cell(column)
            or not word.isalpha()
            or _adds_up(line, kept[since:])
            or (line is lines[-1] and not word.islower() and kept[-1].cell(column).islower())
        ):
            since = len(kept)
        else:
            kept.append(line)
    return kept


def _adds_up(total: Line, above: list[Line]) -> bool:
    return len(above) > 1 and any(
        int(cell) == sum(int(x.cell(at)) for x in above if x.cell(at).isdecimal())
        for at, cell in enumerate(total.cells)
        if cell.isdecimal()
    )
