"""Verb-frame tables in long form, and class-verb tables."""

import re
from typing import get_args

from lexlattice.model.frame import parse_frame
from lexlattice.model.lexicon import Entry, Lexicon, Status
from lexlattice.model.words import normalise
from lexlattice.readers.reading import Notes
from lexlattice.readers.spellings import usual_spellings
from lexlattice.readers.tables.rows import Row
from lexlattice.readers.written_frames import faithful_detail, note_labels

OPTIONAL = (
    *("status", "occurrences", "probability", "confidence", "evidence"),
    *("features", "spelling", "examples", "example", "sense", "class"),
)
_ANY_BREAK = re.compile("[,;\n]")
_UNSPLIT = "Cells read as one frame. For a list, head the column frames and separate by semicolons"


def lexicon_of(rows: list[Row], notes: Notes) -> Lexicon:
    unused = tuple(normalise(row["frame"]) for row in rows if is_unused_frame(row))
    rows = [row for row in rows if not is_unused_frame(row)] or rows
    words = [(row, word) for row in rows for word in _words(row)]
    verbs = "object" not in rows[0].positions
    spellings = usual_spellings((word for _, word in words), notes, verbs=verbs)
    classes = usual_spellings((normalise(row["class"]) for row in rows if row["class"]), notes)
    entries: dict[Entry, Row] = {}
    keeps_frameless = False
    for row, word in words:
        for entry in _entries(row, spellings[word], classes):
            if entry.frame is None and not entry.features:
                if "class" in row.positions and "frame" not in row.positions:
                    raise row.error("the class is missing")
                notes.add("Verbs on a row with no frame", entry.verb)
                keeps_frameless |= "spelling" in row.positions or not verbs
            if entries.setdefault(entry, row) is not row:
                notes.add("Repeated rows", f"{row.path.name} line {row.line}")
    frames = list(dict.fromkeys(entry.frame for entry in entries if entry.frame))
    note_labels(frames, notes)
    if len(entries) == len(spellings):  # a row a verb
        for frame in frames:
            if _ANY_BREAK.search(frame.label):
                notes.add(_UNSPLIT, frame.label)
    return Lexicon(
        list(entries),
        faithful_detail(frames),
        unused_frames=unused,
        keeps_frameless=keeps_frameless,
    )


def is_unused_frame(row: Row) -> bool:
    """`export` writes a column that no object has as a row with no verb."""
    return "spelling" in row.positions and not row["verb"] and bool(row["frame"] and row["status"])


def _words(row: Row) -> tuple[str, ...]:
    if "members" in row.positions:
        if not (members := row.items("members", _ANY_BREAK)):
            raise row.error("the class has no member")
        return members
    return (row.word("object" if "object" in row.positions else "verb"),)


def _entries(row: Row, verb: str, classes: dict[str, str]) -> list[Entry]:
    written = row.items("frames") or (normalise(row["frame"] or row["attribute"]),)
    features = row.items("features")
    if row["class"]:
        features += (f"class:{classes[row.word('class')]}",)
    entries = [Entry(verb, parse_frame(t) if t else None, t, "", features) for t in written]
    return entries if len(row.positions) == 2 else [_detailed(entry, row) for entry in entries]


def _detailed(entry: Entry, row: Row) -> Entry:
    return entry._replace(
        spelling=normalise(row["spelling"]) or entry.spelling,
        sense=row["sense"],
        examples=row.examples(),
        status=row.choice("status", get_args(Status), "attested"),
        occurrences=row.count("occurrences"),
        probability=row.number("probability"),
        confidence=row.number("confidence"),
        evidence=row["evidence"],
    )
