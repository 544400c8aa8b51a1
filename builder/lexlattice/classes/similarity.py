"""Which verbs are alike, in syntax and in meaning."""

from collections.abc import Callable

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import svds

from lexlattice.classes.products import BLOCK_CELLS, Product
from lexlattice.fca.kernels import in_slices

NEIGHBOURS = 35
"""The ties that each verb makes."""
UNRELATED = 0.01
"""The similarity in meaning of verbs about which nothing is known."""
FIELD = 45
"""The verbs in a semantic field, besides its centre."""
PEERS = 10
"""The verbs used most like a verb that count as its synonyms."""
DIMENSIONS = 100
"""Of the space that sums up the words which go with each verb."""
COMPLEMENTS = 0.3
"""The share of complements, against words, in how alike two verbs are in use."""
BASE, SYNTAX, SLOTS = 2.6, 3.0, 2.0
"""In the log odds that two verbs belong together: a constant, and the weights of two cosines."""

Similarity = Callable[[np.ndarray], np.ndarray]
"""From some verbs to their similarities with every verb."""


def weighted(properties: sparse.csr_array) -> sparse.csr_array:
    """Rows of length 1, in which rare properties weigh more (inverse document frequency)."""
    holders = np.maximum(properties.sum(axis=0), 1)
    return _unit_rows(properties * np.log((properties.shape[0] + 1) / holders))


def meanings(translations: sparse.csr_array, vectors: np.ndarray | None) -> sparse.csr_array:
    """Each verb as its synonyms: the verbs that share its translations, or else those used like it.

    So two verbs can be alike with no translation in common. Peers in use would only blur the
    meaning of a verb that has translations.
    """
    rows = weighted(translations)
    synonyms = rows @ rows.T
    if vectors is not None:
        peers = nearest(in_use(vectors), np.arange(len(vectors)), len(vectors), PEERS + 1)
        synonyms += peers * (translations.sum(axis=1) == 0)[:, None]
    return _unit_rows(synonyms)


def usage_vectors(words: sparse.csr_array, complements: sparse.csr_array) -> np.ndarray:
    """From counts, a row for each verb. Products of rows tell how alike verbs are in use."""
    rows = associations(words)
    if min(rows.shape) > 2 * DIMENSIONS:
        left, scales, _ = svds(rows, DIMENSIONS, return_singular_vectors="u", rng=0)
    else:
        left, scales, _ = np.linalg.svd(rows.toarray(), full_matrices=False)
    lexical = left * scales * (rows.sum(axis=1) > 0)[:, None]
    roots, seen = _unit_rows(complements.sqrt()).toarray(), complements.sum(axis=1) > 0
    syntactic = (roots - roots.sum(axis=0) / max(1, seen.sum())).round(6) * seen[:, None]
    parts = [
        part * share**0.5 / np.linalg.norm(part, axis=1, keepdims=True).clip(1e-3)
        for part, share in ((lexical, 1 - COMPLEMENTS), (syntactic, COMPLEMENTS))
    ]
    return np.hstack(parts, dtype=np.float32)


def in_use(vectors: np.ndarray) -> Similarity:
    return lambda verbs: (vectors[verbs] @ vectors.T).clip(0).round(4)


def fields(meaning: sparse.csr_array, centres: np.ndarray) -> sparse.csr_array:
    """For each centre, 1 for the verbs that are nearest to it in meaning, itself included."""
    size = min(FIELD, meaning.shape[0] // 10)
    return nearest(_cosines(meaning), centres, meaning.shape[0], size + 1).sign()


def ties(
    syntax: sparse.csr_array, slots: sparse.csr_array, meaning: sparse.csr_array
) -> sparse.csr_array:
    """Each verb's ties to those most likely to belong with it. A verb's ties add up to 1."""
    in_syntax, in_slots, in_meaning = map(_cosines, (syntax, slots, meaning))

    def odds(verbs: np.ndarray) -> np.ndarray:
        alike = in_syntax(verbs)
        block = np.exp(BASE + SYNTAX * alike + SLOTS * in_slots(verbs))
        return block * alike * (in_meaning(verbs) + UNRELATED)

    made = _neighbours(odds, syntax.shape[0])
    # Probabilities level off, so close synonyms do not drown the rest of their family.
    made.data = (made.data / (1 + made.data)) ** 3
    return _mutual(made)


def ties_in_use(vectors: np.ndarray) -> sparse.csr_array:
    """As `ties`, where the frames come from the corpus too and so add nothing to it."""
    return _mutual(_neighbours(in_use(vectors), len(vectors)).power(3))


def _neighbours(similarity: Similarity, count: int) -> sparse.csr_array:
    # Among equals, each verb prefers different ones, and the same ones in every run.
    jitter = 1 + np.random.default_rng(0).random(2 * count, np.float32) / 100
    jitters = np.lib.stride_tricks.sliding_window_view(jitter, count)

    def with_others(verbs: np.ndarray) -> np.ndarray:
        block = similarity(verbs) * jitters[verbs]
        block[np.arange(len(verbs)), verbs] = 0
        return block

    return nearest(with_others, np.arange(count), count, NEIGHBOURS)


def _mutual(made: sparse.csr_array) -> sparse.csr_array:
    made = _shares(made)
    return _shares(made + made.T)


def associations(counts: sparse.csr_array, prior: float = 0) -> sparse.csr_array:
    """Positive pointwise mutual information, smoothed so that rare contexts do not dominate.

    `prior` is added to the observed and the expected count.
    """
    cells, of_verb, of_context = counts.tocoo(), counts.sum(axis=1), counts.sum(axis=0) ** 0.75
    expected = of_verb[cells.row] * of_context[cells.col] / max(1, of_context.sum())
    lift = (cells.data + prior) / (expected + prior)
    found = _unit_rows(sparse.coo_array((np.log(np.maximum(lift, 1)), cells.coords), counts.shape))
    found.eliminate_zeros()
    return found


def _cosines(rows: sparse.csr_array) -> Similarity:
    return Product(rows, rows.T.tocsr())


def nearest(similarity: Similarity, verbs: np.ndarray, width: int, count: int) -> sparse.csr_array:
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
