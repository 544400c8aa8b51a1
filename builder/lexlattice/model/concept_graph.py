"""A concept lattice as it is stored: flat arrays, with concepts in rank order, best first."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lexlattice.model.incidence import Incidence


@dataclass(frozen=True)
class ConceptGraph:
    incidence: Incidence
    ids: NDArray[np.uint64]
    """A hash of each intent. It prints as 16 hexadecimal digits."""
    intent_offsets: NDArray[np.int64]
    intent_attributes: NDArray[np.int32]
    """Concept i's intent is at [intent_offsets[i], intent_offsets[i + 1]), as attribute indices."""
    extent_sizes: NDArray[np.int64]
    stability: NDArray[np.float64]
    """Exact where it equals `stability_upper`, and otherwise a lower bound."""
    stability_upper: NDArray[np.float64]
    log_stability: NDArray[np.float64]
    edges: NDArray[np.int32]
    """(n, 2): lower concept, upper concept."""
    object_concepts: NDArray[np.int32]
    attribute_concepts: NDArray[np.int32]
    """Reduced labels: the concept of each word and attribute, or -1 where it was left out."""

    def __len__(self) -> int:
        return len(self.ids)

    def concept_id(self, concept: int) -> str:
        return f"{int(self.ids[concept]):016x}"

    def find(self, ids: Sequence[str]) -> NDArray[np.intp]:
        """The positions of the concepts with these printed ids, or -1."""
        order = np.argsort(self.ids)
        wanted = np.array([int(id_, 16) for id_ in ids], np.uint64)
        found = order.take(np.searchsorted(self.ids, wanted, sorter=order), mode="clip")
        return np.where(self.ids[found] == wanted, found, -1)

    def intent(self, concept: int) -> tuple[str, ...]:
        start, stop = self.intent_offsets[concept : concept + 2]
        return tuple(self.incidence.attributes[j] for j in self.intent_attributes[start:stop])

    def extent(self, concept: int) -> tuple[str, ...]:
        intent = frozenset(self.intent(concept))
        return tuple(word for word, row in self.incidence.rows.items() if intent <= row)
