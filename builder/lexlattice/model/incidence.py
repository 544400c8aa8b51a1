"""A formal context with its linguistic reading."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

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
