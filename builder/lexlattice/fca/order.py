"""The inclusion order of a family of sets, transitively reduced."""

from typing import Any

import numpy as np

from lexlattice.fca.bits import at, lowest_bit
from lexlattice.fca.kernels import in_slices, inner, kernel
from lexlattice.fca.sets import Sets, intersect_into


def inclusion_covers(sets: Any) -> np.ndarray:
    """(n, 2), sorted: subset, superset, with no set strictly between them.

    `sets` is a `Sets`, or a dense or sparse matrix with a set in each row. The whole order, which
    can be quadratic in size, is never held.
    """
    sets = _as_sets(sets)
    order = np.argsort(sets.sizes, kind="stable").astype(np.int32)
    sets = sets.take(order)
    holders, larger = sets.transposed().bitsets, np.searchsorted(sets.sizes, sets.sizes, "right")

    def cover(start: int, stop: int) -> np.ndarray:
        scratch, runs = np.empty((2, holders.shape[1]), np.int64), []
        out = np.empty((2 * len(sets), 2), np.int32)
        while start < stop:
            start, count = _cover(
                sets.offsets, sets.members, holders, larger, start, stop, scratch, out
            )
            runs.append(order[out[:count]])
        return np.concatenate(runs)

    pairs = np.concatenate([np.empty((0, 2), np.int32), *in_slices(cover, len(sets), 1024)])
    return pairs[np.lexsort(pairs.T[::-1])]


def equal_sets(sets: Any) -> np.ndarray:
    """For each set, the index of the first one that equals it."""
    sets = _as_sets(sets)
    return sets.find(sets)


def _as_sets(sets: Any) -> Sets:
    return sets if isinstance(sets, Sets) else Sets.from_matrix(sets)


@kernel
def _cover(
    offsets: np.ndarray,
    members: np.ndarray,
    holders: np.ndarray,
    larger: np.ndarray,
    start: int,
    stop: int,
    scratch: np.ndarray,
    out: np.ndarray,
) -> tuple[int, int]:
    """The smallest superset left is a cover, and strikes out its own supersets.

    Sets are in ascending size, and `larger[i]` is the first that is larger than set i. Returns the
    set to go on from, and how many pairs were written.
    """
    bits, places = at(scratch, 0), at(scratch, scratch.shape[1])
    count = 0
    while start < stop and count + len(larger) <= len(out):
        size = offsets[start + 1] - offsets[start]
        words = intersect_into(
            holders, len(larger), at(members, offsets[start]), size, bits, places
        )
        for w in range(words):
            bits[w] &= _from_bit(larger[start] - 64 * places[w])
            while bits[w]:
                cover = 64 * places[w] + lowest_bit(bits[w])
                bits[w] &= bits[w] - 1
                out[count, 0], out[count, 1] = start, cover
                count += 1
                for v in range(w, words):
                    above, k = bits[v] & _from_bit(larger[cover] - 64 * places[v]), offsets[cover]
                    while above and k < offsets[cover + 1]:
                        above &= holders[members[k], places[v]]
                        k += 1
                    bits[v] ^= above
        start += 1
    return start, count


@inner
def _from_bit(first: int) -> int:
    """A word with the bits from `first` on, which may lie outside the word."""
    return 0 if first > 63 else -1 << max(first, 0)
