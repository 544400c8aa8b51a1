"""A corpus's counts as formal attributes, each on an ordinal scale of strength."""

from collections.abc import Iterable

import numpy as np
from scipy import sparse

from lexlattice.classes import similarity
from lexlattice.classes.labels import THEME
from lexlattice.classes.products import Product
from lexlattice.classes.properties import Properties
from lexlattice.classes.usage import Usage

FACTORS = (2, 4, 8)
"""How many times commoner a complement is with a verb than with verbs at large."""
OVERLAPS = (0.1, 0.2)
"""The share of its nouns that a slot has in common with the object."""
THEME_VERBS = (8, 16, 30)
"""A theme holds for this many verbs, those most strongly associated with its contexts."""
SEEDS, CONTEXTS = 6, 30
"""A theme is the `CONTEXTS` most typical of a verb and its nearest, `SEEDS` in all."""

_FEWEST_OCCURRENCES = 3
_COMPLEMENTS = 0.35
"""Their weight in a theme, against that of words."""


def habits(usage: Usage) -> Properties:
    """`often:PP[vers] ×4`, and `alternation:object ~ subject 20%`."""
    counts = usage.complements.matrix
    cells = counts.tocoo()
    expected = counts.sum(axis=1)[cells.row] * counts.sum(axis=0)[cells.col] / max(counts.sum(), 1)
    lift = cells.data / expected * (cells.data >= _FEWEST_OCCURRENCES)
    lifts = sparse.csr_array((lift, cells.coords), counts.shape)
    # The strongest step comes first, so that it names a property that several steps share.
    first, *others = (
        *(_at_least(lifts, x, usage.complements.names, f"often:{{}} ×{x}") for x in FACTORS[::-1]),
        *(
            _at_least(
                usage.shared.matrix, x, usage.shared.names, f"alternation:object ~ {{}} {x:.0%}"
            )
            for x in OVERLAPS[::-1]
        ),
    )
    return sum(others, first).clarified()


def themes(usage: Usage, vectors: np.ndarray, centres: np.ndarray) -> Properties:
    """`theme:object: cri, soupir; adverb: fort (top 8)`. The name lists every context."""
    names = usage.words.names + tuple(f"takes: {name}" for name in usage.complements.names)
    weights = sparse.hstack(
        [
            similarity.associations(usage.words.matrix),
            _COMPLEMENTS * similarity.associations(usage.complements.matrix, prior=1),
        ],
        format="csr",
    )
    seeds = similarity.nearest(similarity.in_use(vectors), centres, len(vectors), SEEDS).sign()
    typical = (seeds @ weights) * (seeds @ weights.sign())
    best = [_largest(typical, row) for row in range(len(centres))]
    contexts = sparse.csr_array(
        (np.ones(sum(map(len, best))), np.concatenate(best), np.cumsum([0, *map(len, best)])),
        typical.shape,
    )
    strength, rows = Product(contexts, weights.T.tocsr()), np.arange(len(best))
    spelt = [_spelt(names[column] for column in columns) for columns in best]
    first, *others = (
        Properties(
            tuple(f"{THEME}{name} (top {size})" for name in spelt),
            similarity.nearest(strength, rows, len(vectors), size).sign().T.tocsr(),
        )
        for size in THEME_VERBS
    )
    return sum(others, first).clarified()


def _at_least(
    values: sparse.csr_array, least: float, names: Iterable[str], form: str
) -> Properties:
    return Properties(tuple(map(form.format, names)), (values >= least).astype(np.float32))


def _largest(matrix: sparse.csr_array, row: int) -> np.ndarray:
    cells = slice(*matrix.indptr[row : row + 2])
    columns = matrix.indices[cells]
    return columns[np.lexsort((columns, -matrix.data[cells].round(5)))[:CONTEXTS]]


def _spelt(contexts: Iterable[str]) -> str:
    """Grouped by relation, the largest group first."""
    groups: dict[str, list[str]] = {}
    for context in contexts:
        relation, _, word = context.partition(": ")
        groups.setdefault(relation, []).append(word)
    largest_first = sorted(groups.items(), key=lambda group: -len(group[1]))
    return "; ".join(f"{relation}: {', '.join(words)}" for relation, words in largest_first)
