"""Which verbs are alike, in syntax and in meaning."""

from collections.abc import Callable

import numpy as np
from scipy import sparse

from lexlattice.classes.products import BLOCK_CELLS, Product
from lexlattice.fca.kernels import in_slices

NEIGHBOURS = 35
"""The ties that each verb makes."""
UNRELATED = 0.01
"""The similarity in meaning of verbs about which nothing is known."""
FIELD = 45
"""The verbs in a semantic field, besides its centre."""
PEERS = 10
"""The verbs with the most similar nouns that count as a verb's synonyms."""
BASE, SYNTAX, SLOTS = 2.6, 3.0, 2.0
"""In the log odds that two verbs belong together: a constant, and the weights of two cosines."""

Similarity = Callable[[np.ndarray], np.ndarray]
"""From some verbs to their similarities with every verb."""


def weighted(properties: sparse.csr_array) -> sparse.csr_array:
    """Rows of length 1, in which rare properties weigh more (inverse document frequency)."""
    holders = np.maximum(properties.sum(axis=0), 1)
    return _unit_rows(properties * np.log((properties.shape[0] + 1) / holders))


def meanings(translations: sparse.csr_array, nouns: sparse.csr_array) -> sparse.csr_array:
    """Each verb as its synonyms: the verbs that share its translations, or its typical nouns.

    So two verbs can be alike with no translation in common.
    """
    rows = weighted(translations)
    synonyms = rows @ rows.T
    if nouns.nnz:
        verbs = np.arange(nouns.shape[0])
        synonyms += _nearest(_cosines(_associations(nouns)), verbs, len(verbs), PEERS + 1)
    return _unit_rows(synonyms)


def fields(meaning: sparse.csr_array, centres: np.ndarray) -> sparse.csr_array:
    """For each centre, 1 for the verbs that are nearest to it in meaning, itself included."""
    size = min(FIELD, meaning.shape[0] // 10)
    return _nearest(_cosines(meaning), centres, meaning.shape[0], size + 1).sign()


def ties(
    syntax: sparse.csr_array, slots: sparse.csr_array, meaning: sparse.csr_array
) -> sparse.csr_array:
    """Each verb's ties to those most likely to belong with it. A verb's ties add up to 1."""
    in_syntax, in_slots, in_meaning = map(_cosines, (syntax, slots, meaning))
    count = syntax.shape[0]
    # Among equals, each verb prefers different ones, and the same ones in every run.
    jitter = 1 + np.random.default_rng(0).random(2 * count, np.float32) / 100
    jitters = np.lib.stride_tricks.sliding_window_view(jitter, count)

    def odds(verbs: np.ndarray) -> np.ndarray:
        alike = in_syntax(verbs)
        block = np.exp(BASE + SYNTAX * alike + SLOTS * in_slots(verbs))
        block *= alike * (in_meaning(verbs) + UNRELATED) * jitters[verbs]
        block[np.arange(len(verbs)), verbs] = 0
        return block

    made = _nearest(odds, np.arange(count), count, NEIGHBOURS)
    # Probabilities level off, so close synonyms do not drown the rest of their family.
    made.data = (made.data / (1 + made.data)) ** 3
    made = _shares(made)
    return _shares(made + made.T)


def _associations(counts: sparse.csr_array) -> sparse.csr_array:
    """Positive pointwise mutual information, smoothed so that rare nouns do not dominate."""
    cells, of_verb, of_noun = counts.tocoo(), counts.sum(axis=1), counts.sum(axis=0) ** 0.75
    lift = cells.data * of_noun.sum() / (of_verb[cells.row] * of_noun[cells.col])
    return _unit_rows(sparse.coo_array((np.log(np.maximum(lift, 1)), cells.coords), counts.shape))


def _cosines(rows: sparse.csr_array) -> Similarity:
    return Product(rows, rows.T.tocsr())


def _nearest(similarity: Similarity, verbs: np.ndarray, width: int, count: int) -> sparse.csr_array:
    """For each of `verbs`, its `count` greatest similarities, less any that equal the next."""

    def of_block(start: int, stop: int) -> sparse.csr_array:
        block = similarity(verbs[start:stop])
        # Sorting is quicker than partitioning when most cells are 0.
        cut = np.sort(block, axis=1)[:, [-count - 1]] if count < width else 0
        kept = np.flatnonzero(block > cut * (1 + 1e-6))
        return sparse.csr_array((block.ravel()[kept], np.divmod(kept, width)), block.shape)

    blocks = in_slices(of_block, len(verbs), max(1, BLOCK_CELLS // width))
    return sparse.vstack([sparse.csr_array((0, width), dtype=np.float32), *blocks], format="csr")


def _unit_rows(matrix: sparse.sparray) -> sparse.csr_array:
    return _divided(matrix, np.sqrt(matrix.power(2).sum(axis=1)))


def _shares(matrix: sparse.sparray) -> sparse.csr_array:
    return _divided(matrix, matrix.sum(axis=1))


def _divided(matrix: sparse.sparray, by_row: np.ndarray) -> sparse.csr_array:
    return sparse.csr_array(matrix / np.where(by_row > 0, by_row, 1)[:, None], dtype=np.float32)
