"""Parent precision, and precision and recall of edges, ancestors and semantic cotopies.

Taxonomic precision and recall are those of Dellschaft and Staab (2006), "On How to Perform a Gold
Standard Based Evaluation of Ontology Learning", with the common semantic cotopy.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from lexlattice.compare import matrices
from lexlattice.compare.comparison import (
    Comparison,
    Scores,
    beside_baselines,
    ratio,
    with_f1,
    word_key,
)
from lexlattice.compare.senses import Senses
from lexlattice.model.alignment import Match, Relation
from lexlattice.model.errors import UsageError
from lexlattice.model.table import Table
from lexlattice.model.taxonomy import Taxonomy

PARENT_STEPS = 3


class _Order(NamedTuple):
    """A hierarchy over the scored words."""

    edges: csr_array
    ancestors: csr_array
    best_parents: Sequence[str]
    """Empty for an unplaced word."""

    def shuffled(self, random: np.random.Generator, words: Sequence[str]) -> _Order:
        """The same shape, with the words dealt out at random."""
        places = random.permutation(len(words))
        moved = {words[place]: word for place, word in zip(places, words, strict=True)}
        parents = [self.best_parents[place] for place in places]
        return _Order(
            self.edges[places][:, places],
            self.ancestors[places][:, places],
            [moved.get(parent, parent) for parent in parents],
        )


class TaxonomyScorer:
    """A reference, narrowed to the words to score. Words that it lacks are left out."""

    def __init__(self, reference: Senses, words: Iterable[str]) -> None:
        self.reference = reference
        self.words = sorted(reference.senses.keys() & map(word_key, words))
        if not self.words:
            raise UsageError("The reference has none of these terms.")
        self.edges, self.ancestors = reference.edges(self.words), reference.ancestors(self.words)
        self._near = reference.terms_above(reference.sense_matrix(self.words), PARENT_STEPS)

    def score(self, taxonomy: Taxonomy) -> Scores:
        """Every measure, with `largest family` and `cyclic`, and without baselines."""
        senses = Senses(taxonomy)
        order = self.order(senses)
        shape = {"largest family": _largest_family(order), "cyclic": bool(senses.hierarchy.cycle())}
        return self.measures(order) | shape

    def right_parents(self, parents: Sequence[str]) -> np.ndarray:
        """For each of `words`: is that parent, in some sense, at most three steps above it?"""
        others = [p if p != word else "" for word, p in zip(self.words, parents, strict=True)]
        return matrices.row_sizes(self._near * self.reference.sense_matrix(others)) > 0

    def order(self, senses: Senses) -> _Order:
        parents = [(senses.best_parent(word) or ("",))[0] for word in self.words]
        return _Order(senses.edges(self.words), senses.ancestors(self.words), parents)

    def one_parent_for_all(self) -> _Order:
        """Every word under the one that is right most often."""
        root = int(self.reference.ancestors(self.words, PARENT_STEPS).sum(axis=0).argmax())
        rows = [() if i == root else (root,) for i in range(len(self.words))]
        star = matrices.from_rows(rows, len(self.words))
        return _Order(star, star, [self.words[root]] * len(self.words))

    def measures(self, order: _Order) -> Scores:
        cotopies, expected = order.ancestors + order.ancestors.T, self.ancestors + self.ancestors.T
        return {
            "parent precision": float(self.right_parents(order.best_parents).mean()),
            **_pair_scores("edge", order.edges, self.edges),
            **_pair_scores("ancestor", order.ancestors, self.ancestors),
            **with_f1(
                "taxonomic",
                _taxonomic_precision(cotopies, expected),
                _taxonomic_precision(expected, cotopies),
            ),
        }


def compare_taxonomies(
    taxonomy: Taxonomy, reference: Taxonomy, words: Iterable[str] | None = None, seed: int = 0
) -> Comparison:
    """Score `words`, or all the words in both. A listed word with no place counts as wrong."""
    ours, theirs = Senses(taxonomy, reference.of), Senses(reference, taxonomy.of)
    scorer = TaxonomyScorer(theirs, ours.senses if words is None else words)
    order, trivial = scorer.order(ours), scorer.one_parent_for_all()
    shared = len(ours.senses.keys() & theirs.senses.keys())
    coverage = {
        "lexical precision": ratio(shared, len(ours.senses)),
        "lexical recall": ratio(shared, len(theirs.senses)),
    }
    scores = beside_baselines(
        scorer.measures(order) | coverage,
        scorer.measures(trivial) | coverage,
        lambda random: scorer.measures(order.shuffled(random, scorer.words)) | coverage,
        seed,
    )
    counts = {
        "terms": len(ours.senses),
        "reference terms": len(theirs.senses),
        "scored terms": len(scorer.words),
        "unplaced terms": order.best_parents.count(""),
        "largest family": _largest_family(order),
    }
    notes = [
        f"Trivial: every term is under '{trivial.best_parents[0]}'. "
        "Shuffled: the same hierarchy, with its terms swapped at random."
    ]
    if ours.hierarchy.cycle():
        notes.append("The taxonomy has a cycle.")
    differences = _differences(scorer, order)
    return Comparison(scores, counts, *differences, tuple(notes), _alignment(ours, scorer, order))


def _largest_family(order: _Order) -> int:
    """The most words that have one best parent."""
    return max(Counter(filter(None, order.best_parents)).values(), default=0)


def _pair_scores(name: str, found: csr_array, expected: csr_array) -> Scores:
    right = (found * expected).nnz
    return with_f1(name, ratio(right, found.nnz), ratio(right, expected.nnz))


def _taxonomic_precision(cotopies: csr_array, expected: csr_array) -> float:
    """The mean share of a word's cotopy that is expected. An empty one must be so on both sides."""
    sizes, right = matrices.row_sizes(cotopies), matrices.row_sizes(cotopies * expected)
    shares = np.where(sizes > 0, right / np.maximum(sizes, 1), matrices.row_sizes(expected) == 0)
    return float(shares.mean())


def _differences(scorer: TaxonomyScorer, order: _Order) -> tuple[Table, Table, Table]:
    """Agreements, misses and inventions. An edge holds if the other side has it at any distance."""
    words = scorer.words

    def listed(edges: csr_array, column: str, other_side: csr_array) -> Table:
        rows = [
            (words[i], words[j], [words[k] for k in matrices.row(other_side, i)])
            for i, j in matrices.pairs(edges)
        ]
        return Table(("child", "parent", column), rows)

    return (
        listed(order.edges * scorer.ancestors, "reference parents", scorer.edges),
        listed(scorer.edges > order.ancestors, "parents given", order.edges),
        listed(order.edges > scorer.ancestors, "reference parents", scorer.edges),
    )


def _alignment(ours: Senses, scorer: TaxonomyScorer, order: _Order) -> list[Match]:
    """Each term, with the reference's senses of its words that share the most ancestors with it.

    Where senses tie, each is only a `relatedMatch`, and they share the score.
    """
    theirs, words = scorer.reference, scorer.words
    senses = theirs.sense_matrix(words)
    word_of, sense_of = senses.nonzero()
    each_sense = matrices.from_rows(sense_of[:, None].tolist(), len(theirs.terms))
    above = theirs.terms_above(each_sense) @ senses.T
    support = matrices.row_sizes(above * order.ancestors[word_of]).tolist()
    candidates: dict[int, dict[int, int]] = {}
    for word, sense, shared in zip(word_of.tolist(), sense_of.tolist(), support, strict=True):
        for term in ours.senses.get(words[word], ()):
            candidates.setdefault(term, {})[sense] = shared
    matches = []
    for term, options in sorted(candidates.items()):
        most = max(options.values())
        best = sorted(sense for sense, shared in options.items() if shared == most)
        source, label = ours.terms[term].id, ours.label(term)
        relation: Relation = "closeMatch" if len(best) == 1 else "relatedMatch"
        matches += [
            Match(source, relation, theirs.terms[s].id, label, theirs.label(s), 1 / len(best))
            for s in best
        ]
    return matches
