"""What a corpus says for each candidate parent: how general it is, and how well it fits a child.

Every signal is a property of counts. None names a noun or a verb.
"""

from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array

from lexlattice.languages.taxonomy import taxonomy_words
from lexlattice.taxonomy.contexts.counts import Counts, Floats, Indices, where
from lexlattice.taxonomy.contexts.space import Space, unit_rows
from lexlattice.taxonomy.contexts.verb_signals import VerbSignals

Signals = dict[str, Floats]
"""Each is (children, candidates), or (candidates,) if the child plays no part."""

_NEIGHBOURS, _CLOSE_NEIGHBOURS = 100, 20
_PRIOR_OCCURRENCES, _PRIOR_WORDS = 20, 5
_BROAD_DIMENSIONS = 50
_ENDING = 3


def log_ranks(scores: Floats) -> Floats:
    """0 for the highest score of each row. Ties share the worst of their ranks."""
    ascending = np.sort(scores, axis=1)
    lower = [np.searchsorted(row, values) for row, values in zip(ascending, scores, strict=True)]
    return np.log(scores.shape[1] - np.array(lower), dtype=np.float32)


class CorpusSignals:
    def __init__(self, space: Space, candidates: Indices, pool: Indices) -> None:
        """Neighbours are drawn from the words of `pool`."""
        self._space, self._candidates, self._pool = space, candidates, pool
        self._counts = counts = space.counts
        self._relations = {"conjuncts": counts.coordination}
        if counts.of == "nouns":
            self._relations |= {"hyponyms": counts.hyponyms, "complements": _of(counts)}
        self._verbs = VerbSignals(counts, candidates) if counts.of == "verbs" else None
        self._pool_likeness = np.sqrt(space.cosine(pool, candidates))
        # Words that end alike are often derived alike: kindness, sadness; sailor, tailor.
        self._endings = np.unique([w[-_ENDING:] for w in counts.words], return_inverse=True)[1]
        shape = self._endings.max() + 1, len(pool)
        members = csr_array(
            (np.ones(len(pool), np.float32), (self._endings[pool], range(len(pool)))), shape
        )
        excess = members @ (self._pool_likeness - self._pool_likeness.mean(axis=0))
        self._by_ending = excess / (members.sum(axis=1)[:, None] + _PRIOR_WORDS)
        self._centres = {
            name: unit_rows(matrix[:, candidates].log1p().T @ space.vectors)
            for name, matrix in self._relations.items()
        }

    def of(self, children: Indices) -> Signals:
        space, candidates = self._space, self._candidates
        vectors = space.vectors[children]
        neighbours, _ = space.neighbours(children, self._pool, _NEIGHBOURS)
        closeness = np.maximum(vectors @ space.vectors[candidates].T, 0)
        likeness = np.sqrt(space.cosine(children, candidates))
        broad = unit_rows(space.vectors[:, -_BROAD_DIMENSIONS:])
        signals = {
            "likeness": likeness,
            "likeness rank": log_ranks(likeness),
            "broad closeness": broad[children] @ broad[candidates].T,
            "likeness to its rhymes": self._by_ending[self._endings[children]],
            "closeness": closeness,
            "closeness squared": closeness**2,
            "inclusion": np.sqrt(space.inclusion(children, candidates)),
            # Cimiano's smoothing: a word borrows the contexts of the words most like it.
            "likeness to neighbours": neighbours @ self._pool_likeness,
        }
        for name, matrix in self._relations.items():
            signals[f"among its {name}"] = matrix[children][:, candidates].log1p().toarray()
            signals[f"like its {name}"] = vectors @ self._centres[name].T
        if self._verbs:
            signals |= self._verbs.of(children)
        return signals | self.generality

    @cached_property
    def generality(self) -> Signals:
        counts = self._counts
        types = {f"{name} contexts": block.types() for name, block in counts.blocks.items()}
        types |= {name: (matrix > 0).sum(axis=0) for name, matrix in self._relations.items()}
        signals = {
            name: np.log1p(n) for name, n in {"frequency": counts.frequency, **types}.items()
        }
        if self._verbs:
            signals |= self._verbs.generality()
        else:
            signals |= {name: _rate(n, counts.frequency) for name, n in _uses(counts).items()}
        signals = {name: values[self._candidates] for name, values in signals.items()}
        crowding = self._space.neighbours(self._candidates, self._pool, _CLOSE_NEIGHBOURS)[1]
        return signals | {"crowding": crowding}


def _of(counts: Counts) -> csr_array:
    """Complements by nouns, for the commonest preposition: a *feeling* of *sorrow*."""
    links = counts.corpus.links
    named = pa.array(["coordination", "apposition", "compound", "possessive", "copula"])
    links = links.filter(pc.invert(pc.is_in(links["relation"], named)))
    relations = links.group_by("relation").aggregate([("count", "sum")])
    commonest = relations.sort_by([("count_sum", "descending"), ("relation", "ascending")])
    chosen = where(links, "relation", *commonest["relation"][:1].to_pylist())
    return counts.between(chosen, "other", "noun")


def _uses(counts: Counts) -> dict[str, Floats]:
    """General nouns range over kinds: *any* such *substance*, *some other* *act*."""
    language = taxonomy_words(counts.corpus.language)
    determiners = counts.contexts(counts.corpus.determiners, "noun", "determiner", "number")
    uses = {
        name: determiners.occurrences(partners=marks)
        + counts.blocks["adjective"].occurrences(partners=marks)
        for name, marks in language.marks.items()
    }
    uses["plural"] = determiners.occurrences(relations=["plural"])
    uses["bare"] = determiners.occurrences(partners=[""])
    for name, prepositions in language.prepositions.items():
        uses[name] = counts.blocks["verb"].occurrences(relations=prepositions)
    return uses


def _rate(times: Floats, frequency: Floats) -> Floats:
    """The log of a word's rate over the usual rate, drawn towards 0 for a rare word."""
    usual = (times.sum() + 1) / (frequency.sum() + 1)
    return np.log((times / usual + _PRIOR_OCCURRENCES) / (frequency + _PRIOR_OCCURRENCES))
