"""A lexicon as distinct (verb, frame) pairs, at one level of detail."""

from collections.abc import Iterable
from typing import NamedTuple

from lexlattice.model.frame import Detail
from lexlattice.model.lexicon import Entry, Lexicon, Status

FIRMEST_FIRST: tuple[Status, ...] = ("attested", "accepted", "acquired", "tentative", "proposed")


class Pair(NamedTuple):
    """What the firmest entries for a pair say together. The frame is empty where there is none."""

    verb: str
    frame: str
    status: Status
    occurrences: int | None
    probability: float | None
    confidence: float | None
    evidence: tuple[str, ...]
    features: tuple[str, ...]
    spelling: tuple[str, ...]
    examples: tuple[str, ...]


def lexicon_pairs(lexicon: Lexicon, detail: Detail | None = None) -> list[Pair]:
    """Sorted pairs. A sense that has no frame gives a pair with an empty one."""
    entries = [entry for entry in lexicon.entries if entry.status != "discarded"]
    framed = {(entry.verb, entry.sense) for entry in entries if entry.frame}
    features: dict[tuple[str, str], set[str]] = {}
    grouped: dict[tuple[str, str, str], list[Entry]] = {}
    for entry in entries:
        features.setdefault((entry.verb, entry.sense), set()).update(entry.features)
        for name in entry.frame_names(detail or lexicon.detail):
            grouped.setdefault((entry.verb, name, ""), []).append(entry)
        if not entry.frame and (entry.verb, entry.sense) not in framed:
            grouped.setdefault((entry.verb, "", entry.spelling), []).append(entry)
    return [
        merged(same, frame, _distinct(f for e in same for f in features[verb, e.sense]))
        for (verb, frame, _), same in sorted(grouped.items())
    ]


def merged(entries: list[Entry], frame: str = "", features: tuple[str, ...] = ()) -> Pair:
    """Entries of one verb, as one."""
    status = min((entry.status for entry in entries), key=FIRMEST_FIRST.index)
    firm = [entry for entry in entries if entry.status == status]
    occurrences = [e.occurrences for e in firm if e.occurrences is not None]
    probabilities = sorted(e.probability for e in firm if e.probability is not None)
    return Pair(
        entries[0].verb,
        frame,
        status,
        sum(occurrences) if occurrences else None,
        min(1.0, sum(probabilities)) if probabilities else None,
        max((e.confidence for e in firm if e.confidence is not None), default=None),
        _distinct(entry.evidence for entry in firm),
        features,
        _distinct(entry.spelling for entry in firm),
        _distinct(example for entry in firm for example in entry.examples),
    )


def _distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(texts) - {""}))
