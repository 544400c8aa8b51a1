"""A stored lattice as a hierarchy."""

import numpy as np

from lexlattice.export.diagrams.concepts import DrawableConcepts
from lexlattice.model.classes import VerbClass
from lexlattice.model.concept_graph import ConceptGraph


class DrawableLattice(DrawableConcepts):
    noun = "concept"

    def __init__(self, graph: ConceptGraph) -> None:
        super().__init__([f"{id:016x}" for id in graph.ids.tolist()], graph.edges, graph.incidence)
        self.graph, self.log_stability = graph, graph.log_stability
        finite = graph.log_stability[np.isfinite(graph.log_stability)]
        self.ranking = "most stable" if np.all(np.diff(finite) < 1e-6) else "best ranked"

    def intent(self, concept: int) -> frozenset[str]:
        return frozenset(self.graph.intent(concept))

    def stability(self, concept: int) -> tuple[float, float]:
        return float(self.graph.stability[concept]), float(self.graph.stability_upper[concept])

    def as_class(self, concept: int) -> VerbClass:
        intent, features = self.graph.intent(concept), self.incidence.features
        return VerbClass(
            id=self.ids[concept],
            label="",
            rank=concept + 1,
            verbs=tuple(self.extent(concept)),
            frames=tuple(name for name in intent if name not in features),
            features=tuple(name for name in intent if name in features),
            stability=float(self.graph.stability[concept]),
            log_stability=float(self.graph.log_stability[concept]),
        )

    def _narrowest_with(self, word: str) -> int | None:
        concept = int(self.graph.object_concepts[list(self.incidence.rows).index(word)])
        return concept if concept >= 0 else super()._narrowest_with(word)

    def _broadest_with(self, attribute: str) -> int | None:
        concept = int(self.graph.attribute_concepts[self.incidence.attributes.index(attribute)])
        return concept if concept >= 0 else super()._broadest_with(attribute)
