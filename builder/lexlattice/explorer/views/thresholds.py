"""The stability slider: what keeping only the most stable classes or concepts would give."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexlattice.explorer.views.hierarchies import lattice_of, members_of
from lexlattice.explorer.views.snapshot import Snapshot, remembered
from lexlattice.export.diagrams.concepts import DrawableConcepts
from lexlattice.model.dataset import Dataset
from lexlattice.model.wording import folded

_MOST_STEPS = 500
_MOST_WORDS_SOUGHT = 10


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

        incidence = hierarchy.incidence
        number = {name: i for i, name in enumerate(incidence.attributes)}
        pairs = ((c, number[name]) for c in range(len(order)) for name in hierarchy.intent(c))
        held: NDArray[Any] = np.fromiter(pairs, np.dtype((np.int32, 2)))
        self._owners, self._attributes = held.T
        self._folded_attributes = [folded(name) for name in incidence.attributes]
        self._folded_words = {word: folded(word) for word in incidence.rows}

    def kept(self, top: int | None, typed: str) -> list[int]:
        """Best first; under a threshold, nearest to it first. `typed` names words or attributes."""
        everything = top is None or top >= len(self.hierarchy)
        members = np.arange(len(self.hierarchy)) if everything else self._by_stability[:top][::-1]
        if parts := folded(typed).split():
            found = np.logical_and.reduce([self._mentioning(part) for part in parts])
            members = members[(found | self._mentioning(folded(typed)))[members]]
        return members.tolist()

    def _mentioning(self, typed: str) -> NDArray[np.bool_]:
        """Which have the word; or, if it is none, a word that starts so or an attribute with it."""
        starting = [word for word, key in self._folded_words.items() if key.startswith(typed)]
        exact = [word for word in starting if self._folded_words[word] == typed]
        found = self._with_any([not exact and typed in name for name in self._folded_attributes])
        incidence = self.hierarchy.incidence
        for word in exact or starting[:_MOST_WORDS_SOUGHT]:
            found |= ~self._with_any(
                [name not in incidence.rows[word] for name in incidence.attributes]
            )
        return found

    def _with_any(self, attributes: list[bool]) -> NDArray[np.bool_]:
        found = np.zeros(len(self.hierarchy), bool)
        found[self._owners[np.array(attributes, np.bool_)[self._attributes]]] = True
        return found


@remembered
def class_thresholds(snapshot: Snapshot, dataset: Dataset) -> Thresholds:
    return Thresholds(members_of(snapshot, dataset))


@remembered
def concept_thresholds(snapshot: Snapshot, dataset: Dataset) -> Thresholds:
    return Thresholds(lattice_of(snapshot, dataset))
