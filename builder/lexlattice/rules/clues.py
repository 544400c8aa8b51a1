"""What is known of a verb besides the frames that are being completed."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from lexlattice.model.frame import Detail
from lexlattice.model.lexicon import Lexicon

ALSO = "elsewhere:"
"""Marks a frame that another lexicon gives."""

_SENSES = (2, 3, 4, 6, 9)
_SHARES = (0.01, 0.03, 0.1, 0.3)


@dataclass
class Clues:
    """Sets of features by verb, for the verbs that teach and for those to complete alike."""

    features: dict[str, set[str]] = field(default_factory=dict)

    def of(self, verb: str) -> set[str]:
        return self.features.get(verb, set())

    def add(self, verb: str, features: Iterable[str]) -> None:
        self.features.setdefault(verb, set()).update(features)

    def add_features(self, lexicon: Lexicon) -> None:
        """Its tables, columns and so on, and how many senses it gives each verb."""
        senses: dict[str, set[str]] = {}
        for entry in lexicon.entries:
            if entry.features:
                self.add(entry.verb, entry.features)
            if entry.sense:
                senses.setdefault(entry.verb, set()).add(entry.sense)
        for verb, found in senses.items():
            self.add(verb, (f"senses:{least} or more" for least in _SENSES if len(found) >= least))

    def add_frames(self, lexicon: Lexicon, detail: Detail) -> None:
        """Its frames and, if it comes from a corpus, how often each was seen."""
        for verb, frames in lexicon.frames_by_verb(detail).items():
            self.add(verb, (ALSO + frame for frame in frames))
        for entry in lexicon.entries:
            if entry.probability:
                shares = [share for share in _SHARES if entry.probability >= share]
                names = entry.frame_names(detail)
                self.add(entry.verb, (f"seen:{n} in {s:.0%}" for n in names for s in shares))
