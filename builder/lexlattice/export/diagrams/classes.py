"""Chosen classes as a hierarchy."""

from dataclasses import replace

import numpy as np

from lexlattice.export.diagrams.concepts import DrawableConcepts
from lexlattice.model.classes import ClassSet, VerbClass


class DrawableClasses(DrawableConcepts):
    noun, ranking = "class", "best ranked, with the classes above them"

    def __init__(self, chosen: ClassSet) -> None:
        self.classes = sorted(chosen.classes, key=lambda verb_class: verb_class.rank)
        number = {verb_class.id: i for i, verb_class in enumerate(self.classes)}
        edges = [(number[lower], number[upper]) for lower, upper in chosen.edges]
        super().__init__(list(number), edges, chosen.incidence)
        self.log_stability = np.array([verb_class.log_stability for verb_class in self.classes])

    def intent(self, concept: int) -> frozenset[str]:
        return frozenset((*self.classes[concept].frames, *self.classes[concept].features))

    def as_class(self, concept: int) -> VerbClass:
        return replace(self.classes[concept], verbs=tuple(self.extent(concept)))

    def _best(self, limit: int) -> list[int]:
        shown: dict[int, None] = {}
        for best in range(limit):
            shown |= dict.fromkeys([best, *self.above(best)])
        return list(shown)[:limit]

    def stability(self, concept: int) -> tuple[float, float]:
        return self.classes[concept].stability, self.classes[concept].stability
