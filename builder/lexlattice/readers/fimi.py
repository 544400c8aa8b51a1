"""FIMI itemsets: an object a line, as the numbers of its attributes."""

from itertools import filterfalse

from lexlattice.model.errors import InputError
from lexlattice.model.files import read_text
from lexlattice.model.frame import Frame
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.readers.reading import Job


def read(job: Job) -> Lexicon:
    """An object is named by its line number. An empty line among the others has no attribute."""
    entries: list[Entry] = []
    frames: dict[str, Frame] = {}
    for path in job.files:
        text = read_text(path).rstrip()
        if not text:
            raise InputError(path, "the file is empty", 1)
        prefix = f"{path.name} " if len(job.files) > 1 else ""
        for number, line in enumerate(text.split("\n"), 1):
            name, items = f"{prefix}{number}", dict.fromkeys(line.split())
            for item in filterfalse(frames.__contains__, items):
                if not item.isdecimal():
                    cause = f"expected numbers separated by spaces, found {line[:40]!r}"
                    raise InputError(path, cause, number)
                frames[item] = Frame(label=item)
            if not items:
                job.notes.add("Empty lines, read as objects with no attribute", name)
            entries += [Entry(name, frames[item]) for item in items] or [Entry(name, None)]
    return Lexicon(entries, keeps_frameless=True)
