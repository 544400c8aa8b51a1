"""Words as vectors of weighted contexts: likeness, neighbours and shared contexts."""

from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array, diags_array, eye_array, hstack
from scipy.special import softmax

from lexlattice.taxonomy.contexts.counts import Counts, Floats, Indices
from lexlattice.taxonomy.contexts.weighting import Weighting, weighted

_DIMENSIONS = 200
_UNSEEN_CONTEXTS = 100
_HALF_TRUSTED = 15
_SHARPNESS = 8
"""How fast a neighbour's say falls with its cosine."""


def scaled_rows(matrix: csr_array, totals: Floats) -> csr_array:
    return diags_array((1 / np.maximum(totals, 1e-9)).astype(np.float32)) @ matrix


def _padded_sums(matrix: csr_array) -> Floats:
    """Row sums plus some unshared contexts, or two rare words could be alike by one accident."""
    return matrix.sum(axis=1) + _UNSEEN_CONTEXTS * matrix.sum() / max(1, matrix.nnz)


def padded_unit_rows(matrix: csr_array) -> csr_array:
    return scaled_rows(matrix, np.sqrt(_padded_sums(matrix.power(2))))


def _trust(contexts: Floats) -> Floats:
    return contexts**2 / (contexts**2 + _HALF_TRUSTED**2)


def unit_rows(vectors: Floats) -> Floats:
    lengths: Floats = np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors / lengths.clip(1e-9)


def best_columns(scores: Floats, count: int) -> Indices:
    """For each row, the columns of its highest scores, best first."""
    count = min(count, scores.shape[1])
    best = np.sort(np.argpartition(-scores, count - 1, axis=1)[:, :count], axis=1)
    order = np.argsort(-np.take_along_axis(scores, best, 1), axis=1, kind="stable")
    return np.take_along_axis(best, order, 1)


class Space:
    def __init__(self, counts: Counts, weighting: Weighting = "ppmi") -> None:
        self.counts = counts
        size = len(counts.words)
        # With itself as a conjunct, a word shares a context with each word that it is listed with.
        conjuncts = counts.coordination + 2 * eye_array(size, dtype=np.float32)
        matrix = hstack([*(block.counts for block in counts.blocks.values()), conjuncts], "csr")
        shared = np.flatnonzero(np.bincount(matrix.indices, minlength=matrix.shape[1]) > 1)
        names = [
            pc.binary_join_element_wise(kind, block.names, "\t")
            for kind, block in counts.blocks.items()
        ]
        names.append(pa.array([f"conjunct\t{word}\t" for word in counts.words], pa.string()))
        self._names = pa.concat_arrays(names).take(shared)
        self._seen = matrix[:, shared]
        self.weights = weighted(self._seen, weighting)
        self._has = self.weights.sign()
        self.known = _trust(self._has.sum(axis=1))
        """From 0 to 1 for each word: whether it has enough contexts to be judged by them."""
        self._unit = padded_unit_rows(self.weights)
        self._shares = scaled_rows(self.weights, _padded_sums(self.weights))

    @cached_property
    def vectors(self) -> Floats:
        """Unit vectors from a seeded, randomised SVD (Halko, Martinsson and Tropp 2011)."""
        size = self._unit.shape[0]
        basis = np.random.default_rng(0).standard_normal((size, min(size, _DIMENSIONS + 20)))
        basis = basis.astype(np.float32)
        for _ in range(3):
            basis = np.linalg.qr(self._unit @ (self._unit.T @ basis))[0]
        projected = self._unit.T @ basis
        squares, rotation = np.linalg.eigh(projected.T @ projected)
        kept = slice(-_DIMENSIONS, None)
        vectors = basis @ rotation[:, kept] * np.maximum(squares[kept], 0) ** 0.25
        return unit_rows(vectors) * (np.diff(self.weights.indptr) > 0)[:, None]

    @cached_property
    def _telling(self) -> csr_array:
        """A reader is better served by a context that recurs than by a rare accident."""
        return (self.weights * self._seen.log1p()).sorted_indices()

    def cosine(self, rows: Indices, columns: Indices) -> Floats:
        return (self._unit[rows] @ self._unit[columns].T).toarray()

    def inclusion(self, rows: Indices, columns: Indices) -> Floats:
        """The share of the row's weight that lies in contexts of the column (Weeds precision)."""
        return (self._shares[rows] @ self._has[columns].T).toarray()

    def support(self, rows: Indices, columns: Indices) -> Floats:
        """From 0 to 1: whether they share enough contexts for their likeness to be trusted."""
        return _trust((self._has[rows] @ self._has[columns].T).toarray())

    def neighbours(self, rows: Indices, among: Indices, count: int) -> tuple[csr_array, Floats]:
        """Weights over `among` that sum to 1 for each row, and the neighbours' mean cosine."""
        cosines = self.vectors[rows] @ self.vectors[among].T
        cosines[rows[:, None] == among] = -1
        nearest = best_columns(cosines, count)
        cosines = np.take_along_axis(cosines, nearest, 1)
        weights = softmax(_SHARPNESS * cosines, axis=1)
        offsets = np.arange(len(rows) + 1) * nearest.shape[1]
        matrix = csr_array((weights.ravel(), nearest.ravel(), offsets), (len(rows), len(among)))
        return matrix, cosines.mean(axis=1)

    def shared_contexts(self, first: int, second: int, count: int) -> tuple[list[list[str]], int]:
        """The most telling contexts of both words, as (kind, partner, relation), and how many."""
        ends, weights = self._telling.indptr, self._telling.data
        one, other = (slice(ends[word], ends[word + 1]) for word in (first, second))
        columns = self._telling.indices
        shared, i, j = np.intersect1d(columns[one], columns[other], True, return_indices=True)
        telling = np.argsort(-np.minimum(weights[one][i], weights[other][j]), kind="stable")
        names = self._names.take(shared[telling[:count]]).to_pylist()
        return [name.split("\t") for name in names], len(shared)
