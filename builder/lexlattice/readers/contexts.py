"""A formal context as a lexicon, with every row and column kept so that it has the same lattice."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lexlattice.model.frame import Detail, Frame, parse_frame, project
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.readers.reading import Notes
from lexlattice.readers.spellings import usual_spellings
from lexlattice.readers.written_frames import faithful_detail


class CrossTable(NamedTuple):
    attributes: Sequence[str]
    rows: Sequence[tuple[str, Sequence[int]]]
    """Each object's name, and the positions of its attributes."""
    verbs: bool = False
    """Whether the file says that its objects are verbs."""


def context_lexicon(tables: Sequence[CrossTable], notes: Notes) -> Lexicon:
    """Tables are joined by the names of their objects and attributes."""
    entries: dict[Entry, None] = {}
    frames: dict[str, Frame] = {}
    for table in tables:
        names = [name for name, _ in table.rows]
        if table.verbs:
            names = list(map(usual_spellings(names, notes, verbs=True).__getitem__, names))
        attributes = distinct_names(table.attributes, notes)
        frames |= {attribute: parse_frame(attribute) for attribute in attributes}
        for name, (_, positions) in zip(distinct_names(names, notes), table.rows, strict=True):
            marked = [Entry(name, frames[attributes[at]], attributes[at]) for at in positions]
            entries |= dict.fromkeys(marked or [Entry(name, None)])
    detail = _column_detail(list(frames.values()))
    used = {entry.spelling for entry in entries}
    unused = (
        name if detail == "source" else str(frames[name]) for name in frames if name not in used
    )
    return Lexicon(list(entries), detail, unused_frames=tuple(unused), keeps_frameless=True)


def _column_detail(frames: list[Frame]) -> Detail:
    """A level at which each column is one frame, and no two are the same."""
    detail = faithful_detail(frames)
    whole = all(project(frame, detail) == (frame,) for frame in frames)
    return detail if whole and len(set(frames)) == len(frames) else "source"


def distinct_names(names: Iterable[str], notes: Notes) -> list[str]:
    """A name that comes again is numbered: merging two rows would change the lattice."""
    names = list(names)
    taken, last_number = set(names), dict[str, int]()
    for index, name in enumerate(names):
        if name not in last_number:
            last_number[name] = 1
            continue
        while names[index] in taken:
            last_number[name] += 1
            names[index] = f"{name} ({last_number[name]})"
        taken.add(names[index])
        notes.add("Repeated names, numbered to keep them apart", names[index])
    return names
