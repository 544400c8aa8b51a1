"""The stability slider: what keeping only the most stable classes or concepts would give."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lexlattice.explorer.views.filters import Filter
from lexlattice.explorer.views.hierarchies import lattice_of, members_of
from lexlattice.explorer.views.snapshot import Snapshot, remembered
from lexlattice.export.diagrams.concepts import DrawableConcepts
from lexlattice.model.classes import ClassSet
from lexlattice.model.dataset import Dataset
from lexlattice.model.hierarchy import Hierarchy

_MOST_STEPS = 500


class Step(NamedTuple):
    top: int
    stability: float
    """That of the least stable one kept."""
    coverage: float


class Thresholds:
    def __init__(self, hierarchy: DrawableConcepts) -> None:
        self.hierarchy = hierarchy
        merit = hierarchy.log_stability.copy()
        # The concept of no word is perfectly stable, and of no use.
        perfect = np.flatnonzero(np.isinf(merit)).tolist()
        merit[[concept for concept in perfect if not hierarchy.extent(concept)]] = -1
        order = self._by_stability = np.argsort(-merit, kind="stable")
        coverage = hierarchy.coverage(order.tolist())
        tops: Sequence[int] = range(1, len(order) + 1)
        if len(order) > _MOST_STEPS:  # coverage changes fastest among the first few
            tops = np.unique(np.geomspace(1, len(order), _MOST_STEPS).round()).astype(int).tolist()
        least = np.minimum.accumulate([hierarchy.stability(concept)[0] for concept in order])
        self.steps = [Step(n, least[n - 1], coverage[n - 1]) for n in tops]

        self._intents = [hierarchy.intent(concept) for concept in range(len(order))]
        self._extents = [hierarchy.extent_bits(intent) for intent in self._intents]
        self._filter = Filter(hierarchy.words.tolist(), hierarchy.incidence.attributes)

    def kept(self, top: int | None, typed: str) -> list[int]:
        """Best first; under a threshold, nearest to it first. `typed` names words or attributes."""
        everything = top is None or top >= len(self.hierarchy)
        members = [*range(len(self._intents))] if everything else self._most_stable(top)[::-1]
        for words, attributes in self._filter.conditions(typed):
            bits = sum(1 << word for word in words)
            members = [
                member
                for member in members
                if self._extents[member] & bits or not attributes.isdisjoint(self._intents[member])
            ]
        return members

    def as_classes(self, top: int) -> ClassSet:
        """Those that the threshold keeps, to export."""
        drawn, kept = self.hierarchy, set(self._most_stable(top))
        above = Hierarchy({m: drawn.hierarchy.nearest_above(m, kept.__contains__) for m in kept})
        classes = map(drawn.as_class, sorted(kept))
        return ClassSet(
            [replace(each, label=each.label or f"Concept {each.rank}") for each in classes],
            [(drawn.ids[m], drawn.ids[p]) for m in sorted(kept) for p in above.direct_parents(m)],
            drawn.incidence,
        )

    def _most_stable(self, top: int | None) -> list[int]:
        return self._by_stability[:top].tolist()


@remembered
def class_thresholds(snapshot: Snapshot, dataset: Dataset) -> Thresholds:
    return Thresholds(members_of(snapshot, dataset))


@remembered
def concept_thresholds(snapshot: Snapshot, dataset: Dataset) -> Thresholds:
    return Thresholds(lattice_of(snapshot, dataset))
