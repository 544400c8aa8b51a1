"""Burmeister contexts: `B`, a name, two sizes, the objects, the attributes, then rows of X and ."""

from pathlib import Path

from lexlattice.model.errors import InputError
from lexlattice.model.files import read_text
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.words import normalise
from lexlattice.readers.contexts import CrossTable, context_lexicon
from lexlattice.readers.reading import Job

_Line = tuple[int, str]


def read(job: Job) -> Lexicon:
    return context_lexicon([_context(path) for path in job.files], job.notes)


def _context(path: Path) -> CrossTable:
    numbered = enumerate(map(normalise, read_text(path).split("\n")), 1)
    lines = [(number, text) for number, text in numbered if text]
    if not lines:
        raise InputError(path, "the file is empty", 1)
    if lines[0][1].upper() != "B":
        raise InputError(path, "a .cxt file starts with a line that holds only B", lines[0][0])
    objects, attributes, body = _sized(path, lines)
    names = [text for _, text in body[: objects + attributes]]
    grid = body[objects + attributes :] if attributes else [(0, "")] * objects
    rows = [_marked(path, line, attributes) for line in grid]
    return CrossTable(names[objects:], list(zip(names[:objects], rows, strict=True)))


def _sized(path: Path, lines: list[_Line]) -> tuple[int, int, list[_Line]]:
    """The two sizes and the lines after them. The name before them is optional."""
    errors = []
    for start in (1, 2):
        sizes = [text for _, text in lines[start : start + 2]]
        if len(sizes) == 2 and all(size.isdecimal() and len(size) < 12 for size in sizes):
            objects, attributes = map(int, sizes)
            body = lines[start + 2 :]
            expected = objects + attributes + (objects if attributes else 0)
            if len(body) == expected:
                return objects, attributes, body
            cause = (
                f"{objects:,} objects and {attributes:,} attributes take {expected:,} lines of "
                f"names and marks, but there are {len(body):,}"
            )
            cut = ": is the file cut short?" if len(body) < expected else ""
            errors.append(InputError(path, cause + cut, lines[-1][0]))
    cause = "expected the numbers of objects and attributes"
    raise errors[0] if errors else InputError(path, cause, lines[0][0] + 2)


def _marked(path: Path, line: _Line, width: int) -> list[int]:
    number, marks = line[0], line[1].replace(" ", "")
    if len(marks) != width or marks.strip("Xx1.0"):
        raise InputError(path, f"expected {width} marks, each X or ., found {marks[:40]!r}", number)
    return [position for position, mark in enumerate(marks) if mark in "Xx1"]
