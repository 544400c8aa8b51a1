"""A valency lexicon: loaded, acquired from a corpus, or completed by rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from lexlattice.model.frame import Detail, Frame, project

Status = Literal["attested", "acquired", "tentative", "proposed", "accepted", "discarded"]
"""Where an entry comes from.

attested: a source lexicon. acquired: a corpus. tentative: a corpus, on little evidence.
proposed: an association rule. accepted: a linguist's decision.
discarded: a candidate that the method or a linguist turned down. It is kept for review, and is
not one of the verb's frames.
"""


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

    The kinds are `table` and `column` (LADL), and `class` (top level) and `subclass` (VerbNet).
    """
    examples: tuple[str, ...] = ()
    status: Status = "attested"
    occurrences: int | None = None
    probability: float | None = None
    confidence: float | None = None
    evidence: str = ""
    """Why a method gave this entry, such as the rule that proposed it."""

    def frame_names(self, detail: Detail) -> tuple[str, ...]:
        if self.frame is None:
            return ()
        if detail == "source":
            return (self.spelling or str(self.frame),)
        return tuple(map(str, project(self.frame, detail)))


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

    def frames_by_verb(self, detail: Detail | None = None) -> dict[str, set[str]]:
        frames: dict[str, set[str]] = {}
        for entry in self.entries:
            names = () if entry.status == "discarded" else entry.frame_names(detail or self.detail)
            if names or self.keeps_frameless:
                frames.setdefault(entry.verb, set()).update(names)
        return frames

    def features_by_verb(self, *kinds: str) -> dict[str, set[str]]:
        """Features of the given kinds, or of every kind."""
        prefixes = tuple(f"{kind}:" for kind in kinds) or ""
        features: dict[str, set[str]] = {}
        for entry in self.entries:
            if chosen := [name for name in entry.features if name.startswith(prefixes)]:
                features.setdefault(entry.verb, set()).update(chosen)
        return features
