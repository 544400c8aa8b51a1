"""A lexicon as distinct (verb, frame) pairs, at one level of detail."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from lexlattice.model.frame import Detail
from lexlattice.model.lexicon import SUREST_FIRST, Entry, Lexicon, Status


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
    features: dict[tuple[str, str], tuple[str, ...]] = {}
    grouped: dict[tuple[str, str, str], list[Entry]] = {}
    names: dict[tuple[int, str], tuple[str, ...]] = {}  # by identity: hashing a frame is slow
    for entry in entries:
        sense, form = (entry.verb, entry.sense), (id(entry.frame), entry.spelling)
        if entry.features:
            features[sense] = _distinct((*features.get(sense, ()), *entry.features))
        if form not in names:
            names[form] = entry.frame_names(detail or lexicon.detail)
        for name in names[form]:
            grouped.setdefault((entry.verb, name, ""), []).append(entry)
        if not entry.frame and sense not in framed:
            grouped.setdefault((entry.verb, "", entry.spelling), []).append(entry)
    pairs = []
    for (verb, frame, _), same in sorted(grouped.items()):
        held = {features.get((verb, entry.sense), ()) for entry in same}
        pairs.append(merged(same, frame, held.pop() if len(held) == 1 else _distinct(chain(*held))))
    return pairs


def merged(entries: list[Entry], frame: str = "", features: tuple[str, ...] = ()) -> Pair:
    """Entries of one verb, as one."""
    if len(entries) == 1:
        e = entries[0]
        texts = (e.evidence,) if e.evidence else (), features, (e.spelling,) if e.spelling else ()
        figures = e.occurrences, e.probability, e.confidence
        return Pair(e.verb, frame, e.status, *figures, *texts, e.examples)
    status = min((entry.status for entry in entries), key=SUREST_FIRST.index)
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
        tuple(dict.fromkeys(chain(*sorted(entry.examples for entry in firm)))),
    )


def _distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(texts) - {""}))
