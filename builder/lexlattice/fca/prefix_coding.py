"""Sets listed by a depth-first walk, each stored as what it adds to its parent."""

import numpy as np

from lexlattice.fca.bits import at
from lexlattice.fca.kernels import kernel
from lexlattice.fca.sets import Sets, offsets_of

_SHORT = 256
"""Longer sets are not sorted by insertion."""


def decode_tree(
    sizes: np.ndarray, inherited: np.ndarray, counts: np.ndarray, added: np.ndarray, meanings: Sets
) -> Sets:
    """Set i has the first `inherited[i]` codes of the set before it, and `counts[i]` from `added`.

    Each code stands for the members in `meanings`, which come to `sizes[i]` in all.
    """
    offsets = offsets_of(sizes)
    members = np.empty(offsets[-1], np.int32)
    coded = tuple(np.ascontiguousarray(array, np.int32) for array in (inherited, counts, added))
    last_of_length = np.zeros(len(meanings) + 1, np.int64)
    _decode(*coded, meanings.offsets, meanings.members, last_of_length, offsets, members)
    for i in np.flatnonzero(sizes > _SHORT).tolist():
        members[offsets[i] : offsets[i + 1]].sort()
    return Sets(offsets, members, meanings.universe)


@kernel
def _decode(
    inherited: np.ndarray,
    counts: np.ndarray,
    added: np.ndarray,
    meaning_offsets: np.ndarray,
    meanings: np.ndarray,
    last_of_length: np.ndarray,
    offsets: np.ndarray,
    out: np.ndarray,
) -> None:
    codes = at(added, 0)
    for i in range(len(counts)):
        parent = last_of_length[inherited[i]]
        members, source = at(out, offsets[i]), at(out, offsets[parent])
        size = offsets[parent + 1] - offsets[parent] if inherited[i] else 0
        for k in range(size):
            members[k] = source[k]
        for c in range(counts[i]):
            for place in range(meaning_offsets[codes[c]], meaning_offsets[codes[c] + 1]):
                k = size
                while 0 < k <= _SHORT and members[k - 1] > meanings[place]:
                    members[k] = members[k - 1]
                    k -= 1
                members[k] = meanings[place]
                size += 1
        last_of_length[inherited[i] + counts[i]] = i
        codes = at(codes, counts[i])
