"""Orders as bit matrices: inclusion among sets, transitive closure and transitive reduction.

The closure and the reduction are Goralčíková and Koubek's ("A reduct-and-closure algorithm for
graphs", 1979), with each node's descendants held as a bitset.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from lexlattice.fca.bits import add_bit, at, has_bit, lowest_bit, unpacked, words_for
from lexlattice.fca.kernels import in_slices, inner, kernel
from lexlattice.fca.sets import Sets, intersect_into
from lexlattice.model.errors import UsageError


@dataclass(frozen=True, eq=False)
class Relation:
    """A directed graph on `range(len(self))`. Bit j of `bits[i]` is the arc from i to j."""

    bits: np.ndarray

    @staticmethod
    def from_pairs(size: int, pairs: Any) -> "Relation":
        sources, targets = np.asarray(pairs, np.int64).reshape(-1, 2).T
        if (
            len(sources)
            and not 0
            <= min(sources.min(), targets.min())
            <= max(sources.max(), targets.max())
            < size
        ):
            raise UsageError(f"The pairs must be of nodes from 0 to {size - 1}.")
        bits = np.zeros((size, words_for(size)), np.int64)
        np.bitwise_or.at(bits, (sources, targets >> 6), 1 << (targets & 63))
        return Relation(bits)

    def __len__(self) -> int:
        return len(self.bits)

    def matrix(self) -> np.ndarray:
        """(n, n) booleans."""
        return unpacked(self.bits, len(self))

    def pairs(self) -> np.ndarray:
        """(arcs, 2) int32, sorted."""
        sources, words = np.nonzero(self.bits)
        word, bit = np.nonzero(unpacked(self.bits[sources, words][:, None], 64))
        return np.column_stack([sources[word], 64 * words[word] + bit]).astype(np.int32)

    def closed(self) -> "Relation":
        """An arc wherever there is a path. The graph must have no cycle."""
        return self._closed_and_reduced()[0]

    def reduced(self) -> "Relation":
        """Only the arcs that no longer path implies. The graph must have no cycle."""
        return self._closed_and_reduced()[1]

    def _closed_and_reduced(self) -> tuple["Relation", "Relation"]:
        closed, reduced = np.zeros_like(self.bits), np.zeros_like(self.bits)
        if not _close_and_reduce(self.bits, np.zeros((2, len(self)), np.int64), closed, reduced):
            raise UsageError("The graph has a cycle, so it is not an order.")
        return Relation(closed), Relation(reduced)


def strict_inclusion(sets: Any) -> Relation:
    """An arc from each set to its proper supersets. `sets` is a `Sets`, or a matrix of rows."""
    sets = _as_sets(sets)
    holders = sets.transposed().bitsets
    bits = np.zeros((len(sets), words_for(len(sets))), np.int64)

    def compare(start: int, stop: int) -> None:
        scratch = np.empty((2, bits.shape[1]), np.int64)
        _include(sets.offsets, sets.members, holders, start, stop, scratch, bits)

    in_slices(compare, len(sets), 1024)
    return Relation(bits)


def inclusion_covers(sets: Any) -> np.ndarray:
    """(n, 2), sorted: subset, superset, with no set strictly between them.

    It never holds the whole order, so it suits far more sets than `strict_inclusion` does.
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


def transitive_reduction(size: int, pairs: Any) -> np.ndarray:
    """The (source, target) pairs of an acyclic graph that no longer path implies, sorted."""
    return Relation.from_pairs(size, pairs).reduced().pairs()


def equal_sets(sets: Any) -> np.ndarray:
    """For each set, the index of the first one that equals it."""
    sets = _as_sets(sets)
    return sets.find(sets)


def _as_sets(sets: Any) -> Sets:
    return sets if isinstance(sets, Sets) else Sets.from_matrix(sets)


@kernel
def _include(
    offsets: np.ndarray,
    members: np.ndarray,
    holders: np.ndarray,
    start: int,
    stop: int,
    scratch: np.ndarray,
    bits: np.ndarray,
) -> None:
    words, places = at(scratch, 0), at(scratch, scratch.shape[1])
    for i in range(start, stop):
        size = offsets[i + 1] - offsets[i]
        for w in range(
            intersect_into(holders, len(bits), at(members, offsets[i]), size, words, places)
        ):
            while words[w]:
                other = 64 * places[w] + lowest_bit(words[w])
                words[w] &= words[w] - 1
                if offsets[other + 1] - offsets[other] > size:
                    add_bit(at(bits, i * bits.shape[1]), other)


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


@kernel
def _close_and_reduce(
    arcs: np.ndarray, scratch: np.ndarray, closed: np.ndarray, reduced: np.ndarray
) -> bool:
    """Sort the nodes topologically (Kahn), then visit them last first. False on a cycle."""
    size, width = arcs.shape
    entering, order = at(scratch, 0), at(scratch, size)
    for node in range(size):
        for w in range(width):
            word = arcs[node, w]
            while word:
                entering[64 * w + lowest_bit(word)] += 1
                word &= word - 1
    ordered = 0
    for node in range(size):
        if entering[node] == 0:
            order[ordered] = node
            ordered += 1
    for place in range(size):
        if place == ordered:
            return False
        for w in range(width):
            word = arcs[order[place], w]
            while word:
                target = 64 * w + lowest_bit(word)
                word &= word - 1
                entering[target] -= 1
                if entering[target] == 0:
                    order[ordered] = target
                    ordered += 1
    for place in range(size - 1, -1, -1):
        node = order[place]
        implied = at(closed, node * width)
        for w in range(width):
            word = arcs[node, w]
            while word:
                target = 64 * w + lowest_bit(word)
                word &= word - 1
                if not has_bit(implied, target):
                    further = at(closed, target * width)
                    for v in range(width):
                        implied[v] |= further[v]
        for w in range(width):
            reduced[node, w] = arcs[node, w] & ~implied[w]
            implied[w] |= arcs[node, w]
    return True
