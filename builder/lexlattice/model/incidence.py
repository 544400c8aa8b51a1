"""A formal context with its linguistic reading."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self

from lexlattice.model.abridged import abridged
from lexlattice.model.frame import parse_frame
from lexlattice.model.lexicon import Status


@dataclass(frozen=True)
class Incidence:
    """Which word has which attribute. Words and attributes are sorted."""

    rows: Mapping[str, frozenset[str]]
    attributes: tuple[str, ...]
    features: frozenset[str] = frozenset()
    """The attributes that are not frames: table ids, columns, co-occurring words."""
    of: Literal["verbs", "nouns"] = "verbs"
    statuses: Mapping[tuple[str, str], Status] = field(default_factory=dict)
    """The status of each (word, frame) that is not attested."""

    __repr__ = abridged

    @property
    def category(self) -> str:
        """`verb` or `noun`."""
        return self.of.removesuffix("s")

    @cached_property
    def members(self) -> str:
        """What to call its objects. Any formal context is stored as verbs, whatever they are."""
        linguistic = self.features or any(parse_frame(name).slots for name in self.attributes)
        return self.of if linguistic else "objects"

    def is_table(self, attribute: str) -> bool:
        """Whether it is the id of a LADL table."""
        return attribute in self.features and attribute.startswith("table:")

    def without(self, features: frozenset[str]) -> Self:
        return replace(
            self,
            rows={word: row - features for word, row in self.rows.items()},
            attributes=tuple(name for name in self.attributes if name not in features),
            features=self.features - features,
        )
