"""The closure operator, for many sets of attributes at once."""

import numpy as np

from lexlattice.fca.bits import at, lowest_bit
from lexlattice.fca.kernels import in_slices, kernel
from lexlattice.fca.sets import Sets, intersect_into


def closures(rows: Sets, columns: Sets, sets: Sets) -> Sets:
    bitsets = columns.bitsets

    def close(start: int, stop: int) -> Sets:
        sizes = np.empty(stop - start, np.int64)
        out = np.empty((stop - start) * len(columns), np.int32)
        scratch = np.empty((2, bitsets.shape[1]), np.int64)
        offsets = sets.offsets[start : stop + 1]
        _close(rows.offsets, rows.members, bitsets, offsets, sets.members, scratch, sizes, out)
        return Sets.from_sizes(sizes, out[: sizes.sum()].copy(), len(columns))

    size = 1 + (1 << 20) // (1 + len(columns))
    return Sets.joined([sets.take([]), *in_slices(close, len(sets), size)])


@kernel
def _close(
    row_offsets: np.ndarray,
    row_attributes: np.ndarray,
    bitsets: np.ndarray,
    offsets: np.ndarray,
    attributes: np.ndarray,
    scratch: np.ndarray,
    sizes: np.ndarray,
    out: np.ndarray,
) -> None:
    """Only the attributes of an extent's first object need testing."""
    bits, places = at(scratch, 0), at(scratch, scratch.shape[1])
    written = 0
    for i in range(len(sizes)):
        chosen, count = at(attributes, offsets[i]), offsets[i + 1] - offsets[i]
        words = intersect_into(bitsets, len(row_offsets) - 1, chosen, count, bits, places)
        start = written
        if words == 0:
            for attribute in range(len(bitsets)):
                out[start + attribute] = attribute
            written += len(bitsets)
        else:
            row = 64 * places[0] + lowest_bit(bits[0])
            for k in range(row_offsets[row], row_offsets[row + 1]):
                column, w = at(bitsets, row_attributes[k] * bitsets.shape[1]), 0
                while w < words and bits[w] & ~column[places[w]] == 0:
                    w += 1
                if w == words:
                    out[written] = row_attributes[k]
                    written += 1
        sizes[i] = written - start
