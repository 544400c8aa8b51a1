"""Hasse diagrams of concepts: a lattice, or the classes chosen from one.

Labels are reduced within the part that is drawn, so the usual reading holds in any part: a
concept has every attribute written at or above it, and every word written at or below it.
"""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import reduce
from operator import and_

import numpy as np
from numpy.typing import ArrayLike

from lexlattice.export.diagrams.diagram import Diagram, Edge, Node
from lexlattice.export.diagrams.drawable import Drawable
from lexlattice.model.classes import VerbClass
from lexlattice.model.errors import NotFoundError
from lexlattice.model.incidence import Incidence
from lexlattice.model.wording import counted, folded, matching

# A label is cut short after this many attributes or words; a part is a glimpse, so it has fewer.
_WHOLE_LABEL, _PARTIAL_LABEL = (40, 40), (4, 4)


class DrawableConcepts(Drawable):
    log_stability: np.ndarray

    def __init__(self, ids: Sequence[str], edges: ArrayLike, incidence: Incidence) -> None:
        super().__init__(ids, edges)
        self.incidence = incidence
        self.words = np.array(sorted(incidence.rows, key=folded), dtype=object)
        self._columns: dict[str, int] = defaultdict(int)  # a bit for each word
        for position, word in enumerate(self.words):
            for attribute in incidence.rows[word]:
                self._columns[attribute] |= 1 << position

    @abstractmethod
    def intent(self, concept: int) -> frozenset[str]: ...

    @abstractmethod
    def stability(self, concept: int) -> tuple[float, float]:
        """A lower and an upper bound, which are equal where the stability is exact."""

    @abstractmethod
    def as_class(self, concept: int) -> VerbClass: ...

    def stability_text(self, concept: int, digits: int = 2) -> str:
        bounds = (f"{bound:.{digits}f}" for bound in self.stability(concept))
        return " to ".join(dict.fromkeys(bounds))

    def extent_bits(self, intent: Iterable[str]) -> int:
        return reduce(and_, (self._columns[name] for name in intent), (1 << len(self.words)) - 1)

    def extent(self, concept: int) -> list[str]:
        extent = self.extent_bits(self.intent(concept))
        packed = extent.to_bytes(len(self.words) // 8 + 1, "little")
        bits = np.unpackbits(np.frombuffer(packed, np.uint8), bitorder="little")
        return self.words[np.flatnonzero(bits)].tolist()

    def coverage(self, concepts: Iterable[int]) -> list[float]:
        """The share of words in the first concept, the first two, and so on.

        A concept with no attribute says nothing about its words, so it covers none.
        """
        covered, shares = 0, [0.0]
        for concept in concepts:
            if shares[-1] < 1 and (intent := self.intent(concept)):
                covered |= self.extent_bits(intent)
            shares.append(covered.bit_count() / max(len(self.words), 1))
        return shares[1:]

    def holding(self, word: str) -> list[int]:
        """The concepts that have a word, narrowest first."""
        row = self.incidence.rows[word]
        return sorted((c for c in range(len(self)) if self.intent(c) <= row), key=self._size)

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
        return next(iter(self.holding(word)), None)

    def _broadest_with(self, attribute: str) -> int | None:
        holding = (concept for concept in range(len(self)) if attribute in self.intent(concept))
        return max(holding, key=self._size, default=None)

    def _size(self, concept: int) -> int:
        return self.extent_bits(self.intent(concept)).bit_count()

    def diagram(self, shown: Sequence[int], focus: int | None, full: bool = False) -> Diagram:
        intents = [self.intent(concept) for concept in shown]
        extents = [frozenset(self.extent(concept)) for concept in shown]
        edges = self._edges(shown, intents)
        own_attributes, own_words = list(intents), list(extents)
        for lower, upper, *_ in () if full else edges:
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
        figures = f"{counted(size, self.incidence.members[:-1])} · {self.stability_text(concept)}"
        return [figures, " · ".join(hidden)] if hidden else [figures]

    def _caption(self, count: int, focus: int | None, full: bool, dashed: bool) -> str:
        of, sentences = self.incidence.members, [self._scope(count, focus)]
        if not full:
            sentences.append(
                f"A {self.noun} has the attributes (bold) at or above it "
                f"and the {of} at or below it."
            )
        sentences.append(f"The figures are its {of} and its stability; darker is more stable.")
        if dashed:
            sentences.append("A dashed line passes over some that are left out.")
        return " ".join(sentences)


def _listed(names: Collection[str], most: int | None) -> list[str]:
    """A long list keeps its shortest names, which tend to be the familiar ones."""
    if most is None or len(names) <= most + 1:
        return sorted(sorted(names), key=folded)
    shortest = sorted(sorted(names), key=len)[:most]
    return [*_listed(shortest, None), f"+{len(names) - most:,} more"]
