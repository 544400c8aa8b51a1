"""Diagrams of taxonomies."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from math import log1p

from lexlattice.export.diagrams.diagram import Diagram, Edge, Node
from lexlattice.export.diagrams.drawable import Drawable
from lexlattice.model.errors import NotFoundError
from lexlattice.model.hierarchy import Hierarchy
from lexlattice.model.taxonomy import Link, Taxonomy
from lexlattice.model.wording import matching

_WIDEST_UPRIGHT = 14
_CHILDREN_SHOWN = 4
_MOST_SYNONYMS = 20
_UNCONFIRMED = ("tentative", "proposed")


class DrawableTerms(Drawable):
    """Terms come heaviest first: by how many lie beneath them, then by frequency."""

    noun, ranking, legible_part = "term", "largest families", 60

    def __init__(self, taxonomy: Taxonomy) -> None:
        self._of = taxonomy.of
        kept = [link for link in taxonomy.links if link.status != "discarded"]
        weight = _weights(kept)
        self.terms = sorted(
            taxonomy.terms, key=lambda term: (-weight[term.id], -(term.occurrences or 0), term.id)
        )
        number = {term.id: i for i, term in enumerate(self.terms)}
        self.links = {(number[link.child], number[link.parent]): link for link in kept}
        super().__init__(list(number), list(self.links))
        self.labelled: dict[str, list[int]] = {}
        for i, term in enumerate(self.terms):
            for label in term.labels:
                self.labelled.setdefault(label, []).append(i)
        children = {child for child, _ in self.links}
        self.roots = [i for i in range(len(self)) if i not in children]

    def label(self, term: int) -> str:
        return self.terms[term].label

    def parents(self, term: int) -> list[int]:
        """Best scored first."""
        return sorted(self.uppers[term], key=lambda parent: -self.links[term, parent].score)

    def category(self, term: int) -> str:
        return (
            "verb" if self._of == "verbs" or self.terms[term].part_of_speech == "verb" else "noun"
        )

    def path_from_root(self, term: int) -> list[int]:
        """Down to `term`, by each term's best parent."""
        path = {term: None}
        while above := [parent for parent in self.parents(term) if parent not in path]:
            path[term := above[0]] = None
        return list(reversed(path))

    def _best(self, limit: int) -> list[int]:
        families = ([term, *self.lowers[term][:_CHILDREN_SHOWN]] for term in range(limit))
        return list(dict.fromkeys(chain.from_iterable(families)))[:limit]

    def find(self, name: str) -> int:
        if name in self.numbers:
            return self.numbers[name]
        if label := matching(name, self.labelled):
            return self.labelled[label][0]
        raise NotFoundError(f"This taxonomy has no term “{name}”.")

    def diagram(self, shown: Sequence[int], focus: int | None, full: bool = False) -> Diagram:
        place = {term: i for i, term in enumerate(shown)}
        edges = [
            Edge(place[term], place[parent], self.links[term, parent].status in _UNCONFIRMED)
            for term in shown
            for parent in self.uppers[term]
            if parent in place
        ]
        most = log1p(max((self.terms[term].occurrences or 0 for term in shown), default=0))
        members = set(shown)
        nodes = []
        for term in shown:
            labels = self.terms[term].labels or (self.ids[term],)
            if len(labels) > _MOST_SYNONYMS and not full:
                labels = (*labels[:_MOST_SYNONYMS], f"+{len(labels) - _MOST_SYNONYMS:,} more")
            below = self.hidden_neighbours(term, members)[1]
            frequency = log1p(self.terms[term].occurrences or 0) / most if most else 0
            notes = [f"+{below:,} narrower"] if below else []
            nodes.append(
                Node(self.ids[term], (), labels, notes, shade=frequency**4, focused=term == focus)
            )
        leaves = len(shown) - len({edge.upper for edge in edges})
        sideways = leaves > _WIDEST_UPRIGHT
        caption = self._caption(len(shown), focus, sideways, bool(most), edges)
        return Diagram(nodes, edges, caption, sideways)

    def _caption(
        self, count: int, focus: int | None, sideways: bool, shaded: bool, edges: list[Edge]
    ) -> str:
        sentences = [self._scope(count, focus)]
        sentences.append(f"Broader terms are {'to the left' if sideways else 'higher'}.")
        sentences.append("Words in one box are equivalent.")
        if shaded:
            sentences.append("Darker is more frequent.")
        if any(edge.dashed for edge in edges):
            sentences.append("A dashed link is tentative or proposed.")
        return " ".join(sentences)


def _weights(links: Sequence[Link]) -> Counter[str]:
    """The number of paths down from each term, so that a parent outweighs its children."""
    hierarchy = Hierarchy.of((link.child, link.parent) for link in links)
    order = hierarchy.top_down()
    if len(order) < len(hierarchy.parents):  # a reference thesaurus may have a cycle
        return Counter(link.parent for link in links)
    weight: Counter[str] = Counter()
    for term in reversed(order):
        weight[term] = sum(1 + weight[child] for child in hierarchy.children[term])
    return weight
