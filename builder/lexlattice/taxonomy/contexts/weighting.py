"""How much a context says about a word (the choices of Cimiano, Hotho and Staab, and logDice)."""

from collections.abc import Callable
from typing import Literal

import numpy as np
from scipy.sparse import csr_array

from lexlattice.taxonomy.contexts.counts import Floats

Weighting = Literal["ppmi", "logdice", "probability"]


def _ppmi(pairs: Floats, words: Floats, contexts: Floats, all_contexts: Floats) -> Floats:
    # The power keeps rare contexts from dominating (Levy, Goldberg and Dagan 2015).
    return np.log(pairs / words * (all_contexts**0.75).sum() / contexts**0.75)


WEIGHTINGS: dict[str, Callable[[Floats, Floats, Floats, Floats], Floats]] = {
    "ppmi": _ppmi,
    "logdice": lambda pairs, words, contexts, _: 14 + np.log2(2 * pairs / (words + contexts)),
    "probability": lambda pairs, words, contexts, _: pairs / contexts,
}


def weighted(counts: csr_array, weighting: Weighting) -> csr_array:
    """Positive weights from damped counts, so that one stock phrase does not define a word."""
    matrix = counts.log1p()
    words, contexts = np.repeat(matrix.sum(axis=1), np.diff(matrix.indptr)), matrix.sum(axis=0)
    weights = WEIGHTINGS[weighting](matrix.data, words, contexts[matrix.indices], contexts)
    matrix.data = np.maximum(weights, 0).astype(np.float32)
    matrix.eliminate_zeros()
    return matrix
