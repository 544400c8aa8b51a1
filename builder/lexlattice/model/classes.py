"""Verb classes: chosen concepts, with their own subsumption order."""

from collections.abc import Sequence
from dataclasses import dataclass

from lexlattice.model.abridged import abridged
from lexlattice.model.incidence import Incidence


@dataclass(frozen=True)
class VerbClass:
    """Exactly the verbs that have all of `frames` and all of `features`."""

    id: str
    """Derived from the frames and features, so equal classes have equal ids in every run."""
    label: str
    rank: int
    """From 1, best first."""
    verbs: tuple[str, ...]
    frames: tuple[str, ...]
    features: tuple[str, ...]
    stability: float
    log_stability: float
    """-log2(1 - stability), which does not tie where stability rounds to 1."""

    __repr__ = abridged


@dataclass(frozen=True)
class ClassSet:
    classes: Sequence[VerbClass]
    edges: Sequence[tuple[str, str]]
    """(subclass id, superclass id), transitively reduced."""
    incidence: Incidence
    """The whole context that the classes were drawn from."""

    __repr__ = abridged
