"""A taxonomy seen through its words, each of which may have several senses."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
from scipy.sparse import csr_array, diags_array, eye_array
from scipy.sparse.csgraph import connected_components

from lexlattice.compare import matrices
from lexlattice.compare.comparison import word_key
from lexlattice.model.taxonomy import Link, Taxonomy


class Hierarchy:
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
        parents = [[position[link.parent] for link in links] for links in self._links]
        self._parents = matrices.from_rows(parents, len(self.terms))

    def label(self, term: int) -> str:
        return self.terms[term].label

    def best_parent(self, word: str) -> tuple[str, float] | None:
        """The preferred label and score of the best-scored parent. A tie goes to the first id."""
        links = [link for sense in self.senses.get(word, ()) for link in self._links[sense]]
        if not links:
            return None
        best = min(links, key=lambda link: (-link.score, link.parent))
        return word_key(self.label(self._position[best.parent])), best.score

    def has_cycle(self) -> bool:
        components = connected_components(self._parents, connection="strong")[0]
        return bool(components < len(self.terms) or self._parents.diagonal().any())

    def sense_matrix(self, words: Sequence[str]) -> csr_array:
        """Words by terms."""
        return matrices.from_rows([self.senses.get(word, ()) for word in words], len(self.terms))

    def terms_above(self, terms: csr_array, steps: int | None = None) -> csr_array:
        """For each row of terms, the terms from one to `steps` links above them."""
        nothing = csr_array(terms.shape, dtype=bool)
        return sum(islice(_levels(terms @ self._parents, self._parents), steps), nothing)

    def ancestors(self, words: Sequence[str], steps: int | None = None) -> csr_array:
        """Words by words: true where the column is above the row, in some sense of each."""
        senses = self.sense_matrix(words)
        return _without_diagonal(self.terms_above(senses, steps) @ senses.T)

    def edges(self, words: Sequence[str]) -> csr_array:
        """Words by words: the nearest ancestors, passing over terms that no listed word names."""
        senses = self.sense_matrix(words)
        unnamed = diags_array(senses.sum(axis=0) == 0, dtype=bool, format="csr")
        levels = _levels(senses @ self._parents, unnamed @ self._parents)
        return _without_diagonal(sum(levels, csr_array(senses.shape, dtype=bool)) @ senses.T)


def _levels(frontier: csr_array, step: csr_array) -> Iterator[csr_array]:
    """A breadth-first search from every row at once."""
    seen = frontier
    while frontier.nnz:
        yield frontier
        frontier = (frontier @ step) > seen
        seen = seen + frontier


def _without_diagonal(matrix: csr_array) -> csr_array:
    return csr_array(matrix > eye_array(matrix.shape[0], dtype=np.bool_, format="csr"))
