"""Verb-frame tables in long form, and class-verb tables."""

from typing import get_args

from lexlattice.model.frame import parse_frame
from lexlattice.model.lexicon import Entry, Lexicon, Status
from lexlattice.model.words import normalise
from lexlattice.readers.letter_case import usual_case
from lexlattice.readers.reading import Notes
from lexlattice.readers.tables.rows import Row
from lexlattice.readers.written_frames import faithful_detail, note_labels

OPTIONAL = (
    *("status", "occurrences", "probability", "confidence", "evidence"),
    *("features", "spelling", "examples", "sense", "class"),
)


def lexicon_of(rows: list[Row], notes: Notes) -> Lexicon:
    words = [row.word("object" if "object" in row.positions else "verb") for row in rows]
    spellings = usual_case(words, notes, verbs="verb" in rows[0].positions)
    entries: dict[Entry, None] = {}
    for row, word in zip(rows, words, strict=True):
        for entry in _entries(row, spellings[word]):
            if entry.frame is None and not entry.features:
                if "class" in row.positions and "frame" not in row.positions:
                    raise row.error("the class is missing")
                notes.add("Verbs on a row with no frame", entry.verb)
            if entry in entries:
                notes.add("Repeated rows", f"{row.path.name} line {row.line}")
            entries[entry] = None
    frames = [entry.frame for entry in entries if entry.frame]
    note_labels(frames, notes)
    return Lexicon(list(entries), detail=faithful_detail(frames))


def _entries(row: Row, verb: str) -> list[Entry]:
    written = row.items("frames") or (normalise(row["frame"] or row["attribute"]),)
    features = row.items("features") + ((f"class:{row.word('class')}",) if row["class"] else ())
    return [
        Entry(
            verb,
            parse_frame(text) if text else None,
            spelling=normalise(row["spelling"]) or text,
            sense=row["sense"],
            features=features,
            examples=row.items("examples"),
            status=row.choice("status", get_args(Status), "attested"),
            occurrences=row.count("occurrences"),
            probability=row.number("probability"),
            confidence=row.number("confidence"),
            evidence=row["evidence"],
        )
        for text in written
    ]
