"""The paper's choice of classes: the best-ranked concepts that are large enough."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lexlattice.classes.class_set import Chosen
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.errors import UsageError
from lexlattice.model.incidence import Incidence

_PAPER_SHARE, _PAPER_COUNT = "15%", 500
_FEWEST_BY_DEFAULT = 20  # 15% of a small lattice would be one or two classes


@dataclass(frozen=True)
class Selection:
    """A limit that is None takes the paper's value for the context."""

    top: int | str | None = None
    """A count, or a share of all concepts such as `15%`."""
    min_stability: float | None = None
    min_verbs: int | None = None
    min_frames: int | None = None
    min_tables: int | None = None

    def __post_init__(self) -> None:
        if self.top is not None:
            _count(self.top, 1)
        if not 0 <= (self.min_stability or 0) <= 1:
            raise UsageError("`min_stability` is from 0 to 1. For a percentile, pass `top='15%'`.")

    def choose(self, lattice: ConceptGraph) -> NDArray[np.intp]:
        """The positions of the chosen concepts, best first."""
        incidence = lattice.incidence
        is_frame = [name not in incidence.features for name in incidence.attributes]
        is_table = [incidence.is_table(name) for name in incidence.attributes]
        both = any(is_table) and any(is_frame)
        min_frames = _or(self.min_frames, 2 if both else int(any(is_frame)))
        eligible = np.flatnonzero(
            (lattice.extent_sizes >= max(1, _or(self.min_verbs, 1)))
            & (np.diff(lattice.intent_offsets) > 0)
            & (_held(lattice, is_frame) >= min_frames)
            & (_held(lattice, is_table) >= _or(self.min_tables, int(both)))
            & (lattice.stability >= _or(self.min_stability, 0))
        )
        if self.top is not None:
            return eligible[: _count(self.top, len(lattice))]
        if self.min_stability is not None:
            return eligible
        share = max(_FEWEST_BY_DEFAULT, _count(_PAPER_SHARE, len(lattice)))
        return eligible[: _PAPER_COUNT if both else min(share, _PAPER_COUNT)]

    def most(self, concepts: int) -> int | None:
        """How many classes a method that chooses its own may give, if that was said."""
        return None if self.top is None else _count(self.top, concepts)

    def allows(self, incidence: Incidence, concept: Chosen) -> bool:
        """Whether a concept that such a method chose meets the limits that were given."""
        return (
            concept.stability >= _or(self.min_stability, 0)
            and len(set(concept.intent) - incidence.features) >= _or(self.min_frames, 0)
            and sum(map(incidence.is_table, concept.intent)) >= _or(self.min_tables, 0)
        )


def _or(given: float | None, default: float) -> float:
    return default if given is None else given


def _held(lattice: ConceptGraph, counts: list[bool]) -> NDArray[np.int64]:
    """How many of the marked attributes each concept has."""
    running = np.concatenate([[0], np.cumsum(np.array(counts, bool)[lattice.intent_attributes])])
    return np.diff(running[lattice.intent_offsets])


def _count(top: int | str, concepts: int) -> int:
    text = str(top).strip()
    try:
        if text.endswith("%") and 0 < (percent := float(text[:-1].replace(",", "."))) <= 100:
            return max(1, math.floor(concepts * percent / 100 + 0.5))
        if int(text) > 0:
            return int(text)
    except ValueError:
        pass
    raise UsageError(f"`top` takes a count such as 500, or a share such as 15%, not {text!r}.")
