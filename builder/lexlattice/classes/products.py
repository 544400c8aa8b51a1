"""Products of sparse matrices that are themselves mostly full, where SciPy's are slow."""

import numpy as np
from scipy import sparse

from lexlattice.fca.kernels import kernel

BLOCK_CELLS = 200_000
"""Products are taken in blocks of about this size, which stay in the processor's cache."""

Compressed = tuple[np.ndarray, np.ndarray, np.ndarray]


def compressed(matrix: sparse.csr_array) -> Compressed:
    """Offsets, columns and values, always of the same types, so that a kernel compiles once."""
    return (
        matrix.indptr.astype(np.int64, copy=False),
        # An unsigned index needs no check for wrapping round.
        matrix.indices.astype(np.uint32, copy=False),
        matrix.data.astype(np.float32, copy=False),
    )


class Product:
    def __init__(self, left: sparse.csr_array, right: sparse.csr_array) -> None:
        self._left, self._right, self._width = compressed(left), compressed(right), right.shape[1]

    def __call__(self, rows: np.ndarray) -> np.ndarray:
        """Those rows of `left @ right`."""
        block = np.zeros((len(rows), self._width), np.float32)
        _multiply(self._left, self._right, rows, block)
        return block


@kernel
def _multiply(left: Compressed, right: Compressed, rows: np.ndarray, block: np.ndarray) -> None:
    (left_offsets, inner, factors), (offsets, columns, values) = left, right
    for place in range(len(rows)):
        sums = block[place]
        for cell in range(left_offsets[rows[place]], left_offsets[rows[place] + 1]):
            factor = factors[cell]
            for other in range(
                np.uint64(offsets[inner[cell]]), np.uint64(offsets[inner[cell] + 1])
            ):
                sums[columns[other]] += factor * values[other]
