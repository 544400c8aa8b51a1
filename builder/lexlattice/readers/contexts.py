"""A formal context as a lexicon, with every row and column kept so that it has the same lattice."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lexlattice.model.frame import Frame, parse_frame
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.readers.letter_case import usual_case
from lexlattice.readers.reading import Notes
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
    declared: dict[Frame, None] = {}
    for table in tables:
        names = [name for name, _ in table.rows]
        if table.verbs:
            names = list(map(usual_case(names, notes, verbs=True).__getitem__, names))
        attributes = _distinct(table.attributes, notes)
        frames = _frames(attributes)
        declared |= dict.fromkeys(frames)
        for name, (_, positions) in zip(_distinct(names, notes), table.rows, strict=True):
            marked = [Entry(name, frames[at], attributes[at]) for at in positions]
            entries |= dict.fromkeys(marked or [Entry(name, None)])
    used = {entry.spelling for entry in entries}
    used_frames = set(map(parse_frame, used)) | {Frame(label=spelling) for spelling in used}
    return Lexicon(
        list(entries),
        detail=faithful_detail(list(declared)),
        unused_frames=tuple(str(frame) for frame in declared if frame not in used_frames),
        keeps_frameless=True,
    )


def _frames(attributes: Sequence[str]) -> list[Frame]:
    """Two spellings of one frame are still two columns, so then all stay labels."""
    frames = list(map(parse_frame, attributes))
    return frames if len(set(frames)) == len(frames) else [Frame(label=a) for a in attributes]


def _distinct(names: Iterable[str], notes: Notes) -> list[str]:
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
