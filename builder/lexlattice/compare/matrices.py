"""Relations as sparse boolean matrices."""

from collections.abc import Collection, Sequence
from itertools import chain

import numpy as np
from scipy.sparse import csr_array, eye_array


def from_rows(rows: Sequence[Collection[int]], width: int) -> csr_array:
    """Row i is true at the columns that `rows[i]` lists."""
    offsets = np.cumsum([0, *map(len, rows)])
    columns = np.fromiter(chain.from_iterable(rows), np.int64, offsets[-1])
    matrix = csr_array((np.ones(len(columns), bool), columns, offsets), shape=(len(rows), width))
    matrix.sum_duplicates()
    return matrix


def row_sizes(matrix: csr_array) -> np.ndarray:
    return np.diff(csr_array(matrix).indptr)


def row(matrix: csr_array, index: int) -> list[int]:
    return sorted(matrix.indices[matrix.indptr[index] : matrix.indptr[index + 1]].tolist())


def pairs(matrix: csr_array) -> list[tuple[int, int]]:
    rows, columns = matrix.nonzero()
    return sorted(zip(rows.tolist(), columns.tolist(), strict=True))


def without_diagonal(matrix: csr_array) -> csr_array:
    return csr_array(matrix > eye_array(matrix.shape[0], dtype=np.bool_, format="csr"))
