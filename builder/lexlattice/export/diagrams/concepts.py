"""Hasse diagrams of concepts: a lattice, or the classes chosen from one.

Labels are reduced within the part that is drawn, so the usual reading holds in any part: a
concept has every attribute written at or above it, and every word written at or below it.
"""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import reduce
from operator import and_

import numpy as np
from numpy.typing import ArrayLike

from lexlattice.export.diagrams.diagram import Diagram, Edge, Node
from lexlattice.export.diagrams.hierarchy import Hierarchy
from lexlattice.model.classes import ClassSet, VerbClass
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.errors import NotFoundError
from lexlattice.model.incidence import Incidence
from lexlattice.model.wording import counted, folded, matching

# A label is cut short after this many attributes or words; a part is a glimpse, so it has fewer.
_WHOLE_LABEL, _PARTIAL_LABEL = (40, 40), (4, 4)


class ConceptHierarchy(Hierarchy):
    noun: str
    ranking: str
    log_stability: np.ndarray

    def __init__(self, ids: Sequence[str], edges: ArrayLike, incidence: Incidence) -> None:
        super().__init__(ids, edges)
        self.incidence = incidence
        self._words = np.array(sorted(incidence.rows, key=folded), dtype=object)
        self._columns: dict[str, int] = defaultdict(int)  # a bit for each word
        for position, word in enumerate(self._words):
            for attribute in incidence.rows[word]:
                self._columns[attribute] |= 1 << position

    @abstractmethod
    def intent(self, concept: int) -> frozenset[str]: ...

    @abstractmethod
    def stability(self, concept: int) -> tuple[float, float]:
        """A lower and an upper bound, which are equal where the stability is exact."""

    @abstractmethod
    def as_class(self, concept: int) -> VerbClass: ...

    def as_classes(self, concepts: Iterable[int]) -> list[VerbClass]:
        return [self.as_class(concept) for concept in concepts]

    def stability_text(self, concept: int, digits: int = 2) -> str:
        bounds = (f"{bound:.{digits}f}" for bound in self.stability(concept))
        return " to ".join(dict.fromkeys(bounds))

    def _extent_bits(self, intent: Iterable[str]) -> int:
        return reduce(and_, (self._columns[name] for name in intent), (1 << len(self._words)) - 1)

    def extent(self, concept: int) -> list[str]:
        packed = self._extent_bits(self.intent(concept)).to_bytes(
            len(self._words) // 8 + 1, "little"
        )
        bits = np.unpackbits(np.frombuffer(packed, np.uint8), bitorder="little")
        return self._words[np.flatnonzero(bits)].tolist()

    def coverage(self, concepts: Iterable[int]) -> list[float]:
        """The share of words in the first concept, the first two, and so on.

        A concept with no attribute says nothing about its words, so it covers none.
        """
        covered, shares = 0, [0.0]
        for concept in concepts:
            if shares[-1] < 1 and (intent := self.intent(concept)):
                covered |= self._extent_bits(intent)
            shares.append(covered.bit_count() / max(len(self._words), 1))
        return shares[1:]

    def holding(self, word: str) -> list[int]:
        row = self.incidence.rows[word]
        return [concept for concept in range(len(self)) if self.intent(concept) <= row]

    def find(self, name: str) -> int:
        """By id; or the narrowest concept with a word; or the broadest with an attribute."""
        if name in self.numbers:
            return self.numbers[name]
        found = None
        if word := matching(name, self.incidence.rows):
            found = self._narrowest_with(word)
        elif attribute := matching(name, self.incidence.attributes):
            found = self._broadest_with(attribute)
        if found is None:
            raise NotFoundError(f"No {self.noun} here has the word, frame or id “{name}”.")
        return found

    def _narrowest_with(self, word: str) -> int | None:
        return min(self.holding(word), key=self._size, default=None)

    def _broadest_with(self, attribute: str) -> int | None:
        holding = (concept for concept in range(len(self)) if attribute in self.intent(concept))
        return max(holding, key=self._size, default=None)

    def _size(self, concept: int) -> int:
        return self._extent_bits(self.intent(concept)).bit_count()

    def diagram(self, shown: Sequence[int], focus: int | None, full: bool = False) -> Diagram:
        intents = [self.intent(concept) for concept in shown]
        extents = [frozenset(self.extent(concept)) for concept in shown]
        edges = self._edges(shown, intents)
        own_attributes, own_words = list(intents), list(extents)
        for lower, upper, _ in () if full else edges:
            own_attributes[lower] -= intents[upper]
            own_words[upper] -= extents[lower]
        most = _WHOLE_LABEL if len(shown) == len(self) else _PARTIAL_LABEL
        if most is _PARTIAL_LABEL and not full and frozenset() in extents:
            own_attributes[extents.index(frozenset())] = frozenset(["every attribute"])
        members = set(shown)
        nodes = [
            Node(
                self.ids[concept],
                headings=_listed(attributes, None if full else most[0]),
                words=_listed(words, None if full else most[1]),
                notes=self._notes(concept, len(extent), members),
                size=len(extent),
                shade=1 - 3 / (3 + self.log_stability[concept]) if extent else 0,
                focused=concept == focus,
            )
            for concept, attributes, words, extent in zip(
                shown, own_attributes, own_words, extents, strict=True
            )
        ]
        caption = self._caption(len(shown), focus, full, any(edge.dashed for edge in edges))
        return Diagram(nodes, edges, caption)

    def _edges(self, shown: Sequence[int], intents: list[frozenset[str]]) -> list[Edge]:
        """The covers among `shown`, dashed where they pass over concepts that are left out."""
        if len(shown) == len(self):
            place = {concept: i for i, concept in enumerate(shown)}
            return [Edge(place[c], place[upper]) for c in shown for upper in self.uppers[c]]
        above = [{j for j, other in enumerate(intents) if other < own} for own in intents]
        return [
            Edge(i, j, dashed=shown[j] not in self.uppers[shown[i]])
            for i, uppers in enumerate(above)
            for j in sorted(uppers.difference(*(above[k] for k in uppers)))
        ]

    def _notes(self, concept: int, size: int, shown: set[int]) -> list[str]:
        above, below = self.hidden_neighbours(concept, shown)
        hidden = [f"+{n:,} {side}" for n, side in ((above, "above"), (below, "below")) if n]
        figures = f"{counted(size, self.incidence.of[:-1])} · {self.stability_text(concept)}"
        return [figures, " · ".join(hidden)] if hidden else [figures]

    def _caption(self, count: int, focus: int | None, full: bool, dashed: bool) -> str:
        total, of = counted(len(self), self.noun), self.incidence.of
        if count == len(self):
            sentences = [f"The whole hierarchy: {total}."]
        else:
            part = self.ranking if focus is None else "nearest to the one outlined"
            sentences = [f"{count:,} of {total}: the {part}. {len(self) - count:,} are left out."]
        if not full:
            sentences.append(
                f"A {self.noun} has the attributes (bold) at or above it "
                f"and the {of} at or below it."
            )
        sentences.append(f"The figures are its {of} and its stability; darker is more stable.")
        if dashed:
            sentences.append("A dashed line passes over some that are left out.")
        return " ".join(sentences)


class LatticeHierarchy(ConceptHierarchy):
    noun, ranking = "concept", "most stable"

    def __init__(self, graph: ConceptGraph) -> None:
        super().__init__([f"{id:016x}" for id in graph.ids.tolist()], graph.edges, graph.incidence)
        self.graph, self.log_stability = graph, graph.log_stability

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


class ClassHierarchy(ConceptHierarchy):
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
            shown |= dict.fromkeys([best, *self.uppers.outwards(best)])
        return list(shown)[:limit]

    def stability(self, concept: int) -> tuple[float, float]:
        return self.classes[concept].stability, self.classes[concept].stability


def _listed(names: Collection[str], most: int | None) -> list[str]:
    ordered = sorted(names)
    if most is None or len(ordered) <= most + 1:
        return sorted(ordered, key=folded)
    shortest = sorted(
        sorted(ordered, key=len)[:most], key=folded
    )  # short words tend to be the familiar ones
    return [*shortest, f"+{len(ordered) - most:,} more"]
