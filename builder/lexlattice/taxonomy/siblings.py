"""A term tends to share its parent with those that are listed, spelt or used like it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from scipy.sparse import csr_array, diags_array

from lexlattice.model.corpus import Corpus
from lexlattice.model.taxonomy import Term
from lexlattice.terms.lookup import TermLookup

_ENDING, _SHORTEST_WORD = 4, 6
_LARGEST_GROUP = 60
"""A trait that more terms share says nothing, and would make the work quadratic."""
_LEAST_VOTE = 0.12
_PRIOR_VOTES = {"listed with": 1, "spelt like": 1, "used like": 3, "found beside": 2}
"""Each likeness, and the weight of neighbours that it takes to be half believed."""


class Vote(NamedTuple):
    child: str
    parent: str
    likeness: str
    share: float


class Siblings:
    LIKENESSES = tuple(_PRIOR_VOTES)

    def __init__(self, corpus: Corpus, terms: Mapping[str, Term], lookup: TermLookup) -> None:
        self._ids = list(terms)
        self._row = {id_: row for row, id_ in enumerate(terms)}
        self._lookup = lookup
        self._exact = cache(self._exact_term)
        listed = self._matrix(
            (child, self._row[other])
            for child, phrase in self._about(corpus.conjuncts, "phrase", "other")
            if (other := self._exact(phrase))
        )
        listed.resize(len(terms), len(terms))
        labels = {id_: term.label.lower() for id_, term in terms.items()}
        uses = [corpus.phrase_pairs.select(range(3)), corpus.pairs.select(range(3))]
        self._alike = {
            "listed with": (listed + listed.T).sign(),
            "spelt like": self._sharing((id_, t) for id_ in terms for t in _traits(labels[id_])),
            "found beside": self._sharing(
                (id_, text)
                for id_, term in terms.items()
                for text in (term.source, *term.examples)
                if text
            ),
            "used like": self._sharing(
                (child, f"{verb}\t{relation}")
                for child, verb, relation in self._about(
                    pa.concat_tables(uses), "noun", "verb", "relation"
                )
            ),
        }

    def votes(self, above: Mapping[str, Sequence[str]]) -> Iterator[Vote]:
        """`above` gives the placed terms, each with its parent and perhaps some more ancestors."""
        parents = self._matrix((c, self._row[p]) for c, ps in above.items() for p in ps)
        parents.resize(len(self._ids), len(self._ids))
        placed = np.minimum(parents.sum(axis=1), 1)
        for likeness, alike in self._alike.items():
            shares = (
                diags_array(1 / (alike @ placed + _PRIOR_VOTES[likeness])) @ alike @ parents
            ).tocoo()
            kept = (shares.data >= _LEAST_VOTE) & (shares.row != shares.col)
            for child, parent, share in zip(
                *(a[kept].tolist() for a in (*shares.coords, shares.data)), strict=True
            ):
                yield Vote(self._ids[child], self._ids[parent], likeness, share)

    def like(self, term: str, likeness: str) -> list[str]:
        """The likest first."""
        alike, row = self._alike[likeness], self._row[term]
        span = slice(*alike.indptr[row : row + 2])
        order = np.lexsort((alike.indices[span], -alike.data[span]))
        return [self._ids[other] for other in alike.indices[span][order]]

    def _exact_term(self, phrase: str) -> str | None:
        found = self._lookup.find(phrase)
        return found.term_id if found and found.exact and found.term_id in self._row else None

    def _about(self, table: pa.Table, phrase: str, *columns: str) -> Iterator[tuple[str, ...]]:
        """The rows whose phrase is a term."""
        encoded = table[phrase].combine_chunks().dictionary_encode()
        terms = pa.array(map(self._exact, encoded.dictionary.to_pylist()), pa.string())
        rows = table.select(columns).add_column(0, "term", terms.take(encoded.indices)).drop_null()
        return zip(*(column.to_pylist() for column in rows.columns), strict=True)

    def _matrix(self, cells: Iterable[tuple[str, int]]) -> csr_array:
        pairs = np.array([(self._row[id_], c) for id_, c in cells], np.intp).reshape(-1, 2)
        shape = len(self._ids), pairs[:, 1].max(initial=0) + 1
        return csr_array((np.ones(len(pairs), np.float32), pairs.T), shape).sign()

    def _sharing(self, traits: Iterable[tuple[str, ...]]) -> csr_array:
        """Terms by terms. The more terms have a trait, the less it counts."""
        number: dict[str, int] = defaultdict(lambda: len(number))
        has = self._matrix((id_, number[trait]) for id_, trait in traits)
        sizes = has.sum(axis=0)
        shared = has @ diags_array((sizes <= _LARGEST_GROUP) / np.sqrt(sizes + 1)) @ has.T
        shared -= diags_array(shared.diagonal())
        shared.eliminate_zeros()
        return csr_array(shared)


def _traits(label: str) -> Iterator[str]:
    """*-itis* and *-cyte*, and the first word of *foramen ovale*."""
    first, *rest = label.split()
    if rest:
        yield f"{first} "
    elif len(label) >= _SHORTEST_WORD:
        yield f"-{label[-_ENDING:]}"
