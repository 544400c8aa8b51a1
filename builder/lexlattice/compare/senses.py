"""A taxonomy seen through its words, each of which may have several senses."""

from collections.abc import Iterable, Sequence
from itertools import chain

from scipy.sparse import csr_array

from lexlattice.compare import matrices
from lexlattice.compare.comparison import word_key
from lexlattice.model.hierarchy import Hierarchy
from lexlattice.model.taxonomy import Link, Taxonomy


class Senses:
    """An index over a taxonomy. Build it once to score many taxonomies against one reference.

    With `of` as `nouns` or `verbs`, senses of another part of speech are left out.
    """

    def __init__(self, taxonomy: Taxonomy, of: str = "concepts") -> None:
        parts = ("", of.removesuffix("s"))
        self.terms = sorted(
            (t for t in taxonomy.terms if of == "concepts" or t.part_of_speech in parts),
            key=lambda term: term.id,
        )
        self.senses: dict[str, list[int]] = {}
        for i, term in enumerate(self.terms):
            for word in dict.fromkeys(map(word_key, term.labels or (term.id,))):
                self.senses.setdefault(word, []).append(i)
        self._position = position = {term.id: i for i, term in enumerate(self.terms)}
        self._links: list[list[Link]] = [[] for _ in self.terms]
        for link in taxonomy.links:
            if link.status != "discarded" and link.child in position and link.parent in position:
                self._links[position[link.child]].append(link)
        self.hierarchy = Hierarchy(
            {i: [position[link.parent] for link in links] for i, links in enumerate(self._links)}
        )

    def label(self, term: int) -> str:
        return self.terms[term].label

    def best_parent(self, word: str) -> tuple[str, float] | None:
        """The preferred label and score of the best-scored parent. A tie goes to the first id."""
        links = [link for sense in self.senses.get(word, ()) for link in self._links[sense]]
        if not links:
            return None
        best = min(links, key=lambda link: (-link.score, link.parent))
        return word_key(self.label(self._position[best.parent])), best.score

    def sense_matrix(self, words: Sequence[str]) -> csr_array:
        """Words by terms."""
        return self._matrix(self.senses.get(word, ()) for word in words)

    def terms_above(self, terms: csr_array, steps: int | None = None) -> csr_array:
        """For each row of terms, the terms from one to `steps` links above any of them."""
        rows = (matrices.row(terms, i) for i in range(terms.shape[0]))
        parents = ([p for term in row for p in self.hierarchy.parents[term]] for row in rows)
        further = steps and steps - 1
        return self._matrix(
            [*row, *self.hierarchy.ancestors(*row, steps=further)] for row in parents
        )

    def ancestors(self, words: Sequence[str], steps: int | None = None) -> csr_array:
        """Words by words: true where the column is above the row, in some sense of each."""
        senses = self.sense_matrix(words)
        return matrices.without_diagonal(self.terms_above(senses, steps) @ senses.T)

    def edges(self, words: Sequence[str]) -> csr_array:
        """Words by words: the nearest ancestors, passing over terms that no listed word names."""
        senses = [self.senses.get(word, ()) for word in words]
        is_named = set(chain.from_iterable(senses)).__contains__
        nearest = self._matrix(
            chain.from_iterable(self.hierarchy.nearest_above(term, is_named) for term in row)
            for row in senses
        )
        return matrices.without_diagonal(nearest @ self._matrix(senses).T)

    def _matrix(self, rows: Iterable[Iterable[int]]) -> csr_array:
        return matrices.from_rows([list(row) for row in rows], len(self.terms))
