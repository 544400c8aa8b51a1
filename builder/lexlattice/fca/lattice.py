"""A concept lattice, or a part of one, with its Hasse graph and stability."""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from typing import Any

import numpy as np

from lexlattice.fca import indices
from lexlattice.fca.concepts import Concepts
from lexlattice.fca.stability import Stability
from lexlattice.model.errors import NotFoundError


class Lattice(Concepts):
    """`edges` is (n, 2): lower concept, upper concept, with none of these concepts between them."""

    def __init__(
        self, concepts: Concepts, edges: np.ndarray, stability: Callable[[], Stability]
    ) -> None:
        super().__init__(
            concepts.context, concepts.extent_sizes, concepts.intent_sizes, lambda: concepts.intents
        )
        self.edges = edges
        self._stability = stability

    @cached_property
    def bounds(self) -> Stability:
        return self._stability()

    @property
    def stability(self) -> np.ndarray:
        """Intensional stability, or its lower bound where that is below `stability_upper`."""
        return self.bounds.lower

    @property
    def stability_upper(self) -> np.ndarray:
        return self.bounds.upper

    @property
    def log_stability(self) -> np.ndarray:
        """-log2(1 - stability), which tells apart stabilities that round to 1."""
        return self.bounds.logarithm

    @property
    def exact(self) -> bool:
        """Whether every stability is known, and not just bounded."""
        return bool(self.bounds.exact.all())

    @cached_property
    def object_concepts(self) -> np.ndarray:
        """For each object, the lowest concept that has it, or -1 if that one was left out."""
        return self.intents.find(self.context.rows)

    @cached_property
    def attribute_concepts(self) -> np.ndarray:
        """For each attribute, the highest concept that has it, or -1 if that one was left out."""
        return self.intents.find(self.context.attribute_intents)

    def find(self, attributes: Iterable[Hashable]) -> int:
        """The index of the highest concept that has all these attributes."""
        intent = self.context.closures(self.context.attribute_sets([attributes]))
        index = int(self.intents.find(intent)[0])
        if index < 0:
            raise NotFoundError("That concept is not in this part of the lattice.")
        return index

    def probability(self, log: bool = False) -> np.ndarray:
        """The chance that each intent would be closed if attributes were independent.

        `log=True` gives its natural logarithm, which does not underflow.
        """
        logarithm = indices.log_probability(self.context.columns, self.intents)
        return logarithm if log else np.exp(logarithm)

    def separation(self) -> np.ndarray:
        """The share of the crosses in each concept's rows and columns that lie in both."""
        context = self.context
        return indices.separation(context.rows, context.columns, self.intents, self.extent_sizes)

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"bounds": self.bounds, "_stability": None}

    def _measures(self) -> dict[str, np.ndarray]:
        measures = {"stability": self.stability, "log_stability": self.log_stability}
        if not self.exact:
            measures["stability_upper"] = self.stability_upper
        return super()._measures() | measures

    def _repr_html_(self) -> str | None:
        return self.context.html_of(self)

    def __repr__(self) -> str:
        objects, attributes = self.context.shape
        return (
            f"<Lattice: {len(self):,} concepts, {len(self.edges):,} edges, "
            f"of {objects:,} objects x {attributes:,} attributes>"
        )
