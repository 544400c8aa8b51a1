"""A valency lexicon: loaded, acquired from a corpus, or completed by rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain
from typing import Literal, NamedTuple

from lexlattice.model.abridged import abridged
from lexlattice.model.frame import Detail, Frame, project

Status = Literal["attested", "acquired", "tentative", "proposed", "accepted", "discarded"]
"""Where an entry comes from.

attested: a source lexicon. acquired: a corpus. tentative: a corpus, on little evidence.
proposed: an association rule. accepted: a linguist's decision.
discarded: a candidate that the method or a linguist turned down. It is kept for review, and is
not one of the verb's frames.
"""
SUREST_FIRST: tuple[Status, ...] = (
    "attested", "accepted", "acquired", "tentative", "proposed", "discarded",
)  # fmt: skip


class Entry(NamedTuple):
    """One frame of one verb. A source record with several frames gives several entries."""

    verb: str
    frame: Frame | None
    spelling: str = ""
    """The frame as the source writes it."""
    sense: str = ""
    """The source's record, row or class, which ties its entries together."""
    features: tuple[str, ...] = ()
    """Attributes other than frames, as `kind:name`, held by one entry of the sense.

    Among the kinds are LADL's `table` and `column`, and VerbNet's top-level `class`.
    """
    examples: tuple[str, ...] = ()
    status: Status = "attested"
    occurrences: int | None = None
    probability: float | None = None
    confidence: float | None = None
    evidence: str = ""
    """Why a method gave this entry, such as the rule that proposed it."""
    violations: str = ""
    """The numbers of an acquired entry's tableau, as `frames` encodes them."""

    def frame_names(self, detail: Detail) -> tuple[str, ...]:
        if self.frame is None:
            return ()
        if detail == "source":
            return (self.spelling or str(self.frame),)
        return _names(self.frame, detail)


class Filler(NamedTuple):
    """A noun, or a class of nouns, that is typical of one slot of a verb."""

    verb: str
    slot: str
    """Its function, with any preposition: `OBJ`, `A-OBJ[à]`."""
    label: str
    occurrences: int
    probability: float
    """Its share of the slot's nouns."""
    strength: float
    """How many times commoner it is here than with verbs at large, as a power of two."""
    nouns: tuple[str, ...] = ()
    """For a class, the commonest of its nouns in this slot. Empty for a noun."""


@dataclass(frozen=True)
class Lexicon:
    entries: Sequence[Entry]
    detail: Detail = "function"
    """The level of detail used unless another is asked for."""
    language: str = ""
    credits: tuple[str, ...] = ()
    unused_frames: tuple[str, ...] = ()
    """Columns of a cross table that no row has. They still belong to its formal context."""
    keeps_frameless: bool = False
    """Whether verbs with no frame belong to its formal context, as in a cross table."""
    fillers: Sequence[Filler] = ()
    """For each verb and slot, the most typical first."""

    __repr__ = abridged

    @cached_property
    def features(self) -> frozenset[str]:
        return frozenset(chain.from_iterable(entry.features for entry in self.entries))

    def frames_by_verb(self, detail: Detail | None = None) -> dict[str, set[str]]:
        frames: dict[str, set[str]] = {}
        for entry in self.entries:
            names = () if entry.status == "discarded" else entry.frame_names(detail or self.detail)
            if names or self.keeps_frameless:
                frames.setdefault(entry.verb, set()).update(names)
        return frames

    def best_entries(self, detail: Detail | None = None) -> dict[tuple[str, str], Entry]:
        """For each (verb, frame), the surest of the entries that give it."""
        best: dict[tuple[str, str], Entry] = {}
        for entry in self.entries:
            if entry.status != "discarded":
                for name in entry.frame_names(detail or self.detail):
                    known = best.setdefault((entry.verb, name), entry)
                    if known.status != "attested" and _doubt(entry) < _doubt(known):
                        best[entry.verb, name] = entry
        return best

    def features_by_verb(self, *kinds: str) -> dict[str, set[str]]:
        """Features of the given kinds, or of every kind."""
        wanted = {name for name in self.features if not kinds or kind_of(name) in kinds}
        features: dict[str, set[str]] = {}
        for entry in self.entries:
            if entry.features and (chosen := wanted.intersection(entry.features)):
                features.setdefault(entry.verb, set()).update(chosen)
        return features


def kind_of(feature: str) -> str:
    return feature.partition(":")[0]


def _doubt(entry: Entry) -> tuple[int, float]:
    return SUREST_FIRST.index(entry.status), -(entry.confidence or 0.0)


@cache
def _names(frame: Frame, detail: Detail) -> tuple[str, ...]:
    return tuple(map(str, project(frame, detail)))
