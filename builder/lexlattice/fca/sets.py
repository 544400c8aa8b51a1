"""A family of sets of small integers, in two flat arrays (compressed sparse rows)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from lexlattice.fca.bits import add_bit, at, fill, lowest_bit, popcount, words_for
from lexlattice.fca.kernels import in_slices, inner, kernel
from lexlattice.model.errors import UsageError


def offsets_of(sizes: Any) -> np.ndarray:
    """Where each of a run of lists starts, and where the last one ends."""
    offsets = np.zeros(len(sizes) + 1, np.int64)
    np.cumsum(sizes, out=offsets[1:])
    return offsets


@dataclass(frozen=True, eq=False)
class Sets:
    """Set i is `members[offsets[i]:offsets[i + 1]]`, ascending, within `range(universe)`."""

    offsets: np.ndarray
    """int64"""
    members: np.ndarray
    """int32"""
    universe: int

    @staticmethod
    def from_sizes(sizes: Any, members: Any, universe: int) -> Sets:
        return Sets(offsets_of(sizes), np.ascontiguousarray(members, np.int32), universe)

    @staticmethod
    def from_matrix(matrix: Any) -> Sets:
        """The places of the positive cells in each row of a dense or scipy sparse matrix."""
        sparse = hasattr(matrix, "tocsr")
        try:
            matrix = matrix.tocsr(copy=True) if sparse else np.asarray(matrix)
        except ValueError as error:
            raise UsageError("The rows of the matrix differ in length.") from error
        if matrix.ndim != 2 or matrix.dtype.kind not in "biuf":
            raise UsageError("The matrix must have two dimensions and hold booleans or numbers.")
        if matrix.dtype.kind == "f" and np.isnan(matrix.data if sparse else matrix).any():
            raise UsageError("The matrix has missing values (NaN). Replace them by 0 or 1.")
        if matrix.dtype.kind in "if" and ((matrix.data if sparse else matrix) < 0).any():
            raise UsageError(
                "A cell is negative, which may mean a cross or none. Say which: `table > 0`, "
                "or `table != 0`."
            )
        if sparse:
            matrix.sum_duplicates()
            matrix.eliminate_zeros()
            return Sets.from_sizes(np.diff(matrix.indptr), matrix.indices, matrix.shape[1])
        members = np.flatnonzero(matrix) % max(1, matrix.shape[1])
        return Sets.from_sizes(np.count_nonzero(matrix, axis=1), members, matrix.shape[1])

    @staticmethod
    def singletons(universe: int) -> Sets:
        return Sets.from_sizes(np.ones(universe, np.int64), np.arange(universe), universe)

    @staticmethod
    def joined(families: Sequence[Sets]) -> Sets:
        return Sets.from_sizes(
            np.concatenate([family.sizes for family in families]),
            np.concatenate([family.members for family in families]),
            families[0].universe,
        )

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, index: int) -> np.ndarray:
        index = range(len(self))[index]
        return self.members[self.offsets[index] : self.offsets[index + 1]]

    @cached_property
    def sizes(self) -> np.ndarray:
        return np.diff(self.offsets)

    @cached_property
    def bitsets(self) -> np.ndarray:
        """(sets, words) int64."""
        bitsets = np.zeros((len(self), words_for(self.universe)), np.int64)
        _pack(self.offsets, self.members, bitsets)
        return bitsets

    def owners(self) -> np.ndarray:
        """For each item of `members`, the set that it is in."""
        return np.repeat(np.arange(len(self), dtype=np.int32), self.sizes)

    def sums(self, values: np.ndarray) -> np.ndarray:
        """For each set, the sum of its members' values."""
        sums = np.zeros(len(self), values.dtype)
        filled = self.sizes > 0
        sums[filled] = np.add.reduceat(values[self.members], self.offsets[:-1][filled])
        return sums

    def labelled(self, index: int, labels: Sequence[Any]) -> tuple[Any, ...]:
        return tuple(map(labels.__getitem__, self[index].tolist()))

    def all_labelled(self, labels: Sequence[Any]) -> list[tuple[Any, ...]]:
        flat = tuple(map(labels.__getitem__, self.members.tolist()))
        return [flat[start:stop] for start, stop in pairwise(self.offsets.tolist())]

    def take(self, indices: Any) -> Sets:
        """Some of the sets, by their indices or by a mask."""
        indices = np.asarray(indices)
        indices = np.flatnonzero(indices) if indices.dtype == bool else indices.astype(np.int64)
        offsets = offsets_of(self.sizes[indices])
        members = np.empty(offsets[-1], np.int32)
        _gather(self.members, self.offsets[:-1][indices], offsets, members)
        return Sets(offsets, members, self.universe)

    def transposed(self) -> Sets:
        """For each member, the sets that have it. This accepts unsorted and repeated members."""
        offsets = np.zeros(self.universe + 1, np.int64)
        members = np.empty(len(self.members), np.int32)
        _transpose(self.offsets, self.members, np.full(self.universe, -1), offsets, members)
        return Sets(offsets, members[: offsets[-1]], len(self))

    def find(self, wanted: Sets) -> np.ndarray:
        """For each wanted set, the index of the first equal set here, or -1."""
        slots = np.full(2 << len(self).bit_length(), -1, np.int32)
        found = np.empty(len(wanted), np.int32)
        _find(self.offsets, self.members, wanted.offsets, wanted.members, slots, found)
        return found

    def distinct(self) -> np.ndarray:
        """The index of the first of each group of equal sets."""
        return np.flatnonzero(self.find(self) == np.arange(len(self)))

    def intersections(self, choices: Sets) -> Sets:
        """For each choice of these sets, the members that they all have.

        This is the derivation operator: a context's columns take intents to extents, and its rows
        take extents to intents.
        """
        offsets = offsets_of(self.intersection_sizes(choices))
        members = np.empty(offsets[-1], np.int32)
        self._intersect(choices, offsets, members)
        return Sets(offsets, members, self.universe)

    def intersection_sizes(self, choices: Sets) -> np.ndarray:
        sizes = np.zeros(len(choices), np.int64)
        self._intersect(choices, sizes, np.empty(0, np.int32), count_only=True)
        return sizes

    def _intersect(
        self, choices: Sets, tally: np.ndarray, out: np.ndarray, count_only: bool = False
    ) -> None:
        bitsets = self.bitsets

        def intersect(start: int, stop: int) -> None:
            offsets, scratch = (
                choices.offsets[start : stop + 1],
                np.empty((2, bitsets.shape[1]), np.int64),
            )
            _intersect(
                bitsets,
                self.universe,
                offsets,
                choices.members,
                scratch,
                count_only,
                tally[start:stop],
                out,
            )

        in_slices(intersect, len(choices))

    def without(self, others: Sets) -> Sets:
        """Each set, less the members of the set at the same index in `others`."""
        sizes, members = np.empty(len(self), np.int64), np.empty_like(self.members)
        _subtract(self.offsets, self.members, others.offsets, others.members, sizes, members)
        return Sets.from_sizes(sizes, members[: sizes.sum()], self.universe)


@kernel
def _pack(offsets: np.ndarray, members: np.ndarray, bitsets: np.ndarray) -> None:
    for i in range(len(offsets) - 1):
        for place in range(offsets[i], offsets[i + 1]):
            add_bit(at(bitsets, i * bitsets.shape[1]), members[place])


@kernel
def _gather(source: np.ndarray, starts: np.ndarray, offsets: np.ndarray, out: np.ndarray) -> None:
    for i in range(len(starts)):
        read, write = at(source, starts[i]), at(out, offsets[i])
        for k in range(offsets[i + 1] - offsets[i]):
            write[k] = read[k]


@kernel
def _transpose(
    offsets: np.ndarray, members: np.ndarray, last: np.ndarray, ends: np.ndarray, out: np.ndarray
) -> None:
    """A counting sort. `last` remembers the last set seen with each member, to skip repeats."""
    count = len(offsets) - 1
    for i in range(count):
        for place in range(offsets[i], offsets[i + 1]):
            member = members[place]
            ends[member + 1] += last[member] != i
            last[member] = i
    total = 0
    for member in range(len(last)):
        ends[member + 1], total = total, total + ends[member + 1]
        last[member] = -1
    for i in range(count):
        for place in range(offsets[i], offsets[i + 1]):
            member = members[place]
            if last[member] != i:
                last[member] = i
                out[ends[member + 1]] = i
                ends[member + 1] += 1


@inner
def _slot(
    offsets: np.ndarray, members: np.ndarray, slots: np.ndarray, wanted: Any, size: int
) -> int:
    """The slot of the hash table that holds the wanted set, or else the free one that would."""
    slot = size
    for k in range(size):
        slot = (slot + wanted[k]) * 0x2545F4914F6CDD1D
        slot ^= slot >> 32
    while True:
        slot &= len(slots) - 1
        held = slots[slot]
        if held < 0:
            return slot
        if offsets[held + 1] - offsets[held] == size:
            candidate, k = at(members, offsets[held]), 0
            while k < size and candidate[k] == wanted[k]:
                k += 1
            if k == size:
                return slot
        slot += 1


@kernel
def _find(
    offsets: np.ndarray,
    members: np.ndarray,
    wanted_offsets: np.ndarray,
    wanted_members: np.ndarray,
    slots: np.ndarray,
    found: np.ndarray,
) -> None:
    for i in range(len(offsets) - 2, -1, -1):
        start, stop = offsets[i], offsets[i + 1]
        slots[_slot(offsets, members, slots, at(members, start), stop - start)] = i
    for i in range(len(found)):
        start, stop = wanted_offsets[i], wanted_offsets[i + 1]
        found[i] = slots[_slot(offsets, members, slots, at(wanted_members, start), stop - start)]


@inner
def intersect_into(
    bitsets: np.ndarray, universe: int, chosen: Any, count: int, words: Any, places: Any
) -> int:
    """Write the non-zero words of an intersection, and their places. Return how many there are."""
    width = bitsets.shape[1]
    fill(words, universe)
    for k in range(count):
        bitset = at(bitsets, chosen[k] * width)
        for w in range(width):
            words[w] &= bitset[w]
    live = 0
    for w in range(width):
        words[live], places[live] = words[w], w
        live += words[live] != 0
    return live


@kernel
def _intersect(
    bitsets: np.ndarray,
    universe: int,
    offsets: np.ndarray,
    chosen: np.ndarray,
    scratch: np.ndarray,
    count_only: bool,
    tally: np.ndarray,
    out: np.ndarray,
) -> None:
    """Either add each size to `tally`, or write each intersection where `tally` says."""
    bits, places = at(scratch, 0), at(scratch, scratch.shape[1])
    for i in range(len(tally)):
        count, written = offsets[i + 1] - offsets[i], tally[i]
        words = intersect_into(bitsets, universe, at(chosen, offsets[i]), count, bits, places)
        for w in range(words):
            word = bits[w]
            if count_only:
                tally[i] += popcount(word)
                continue
            while word:
                out[written] = 64 * places[w] + lowest_bit(word)
                written += 1
                word &= word - 1


@kernel
def _subtract(
    offsets: np.ndarray,
    members: np.ndarray,
    other_offsets: np.ndarray,
    others: np.ndarray,
    sizes: np.ndarray,
    out: np.ndarray,
) -> None:
    written = 0
    for i in range(len(sizes)):
        start, other, stop = written, other_offsets[i], other_offsets[i + 1]
        for place in range(offsets[i], offsets[i + 1]):
            while other < stop and others[other] < members[place]:
                other += 1
            out[written] = members[place]
            written += other == stop or others[other] != members[place]
        sizes[i] = written - start
