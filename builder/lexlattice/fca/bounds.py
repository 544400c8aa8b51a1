"""Bounds on the stability of a concept, from the context alone.

A random subset of an extent fails to give it back when it lies within a lower cover. The chance of
that is computed exactly, by inclusion and exclusion, for the few largest covers, which gives an
upper bound. Failures are positively correlated (Harris's inequality), so treating the remaining
columns as independent gives a lower bound. Both are at least as tight as those of Buzmakov,
Kuznetsov and Napoli, "Scalable estimates of concept stability", 2014.
"""

import numpy as np

from lexlattice.fca.bits import at, lowest_bit, popcount
from lexlattice.fca.kernels import Pointer, in_slices, inner, kernel
from lexlattice.fca.sets import Sets, intersect_into
from lexlattice.fca.stability import HALVES, NO_GAP, Stability
from lexlattice.model import progress

_COVERS = 6
"""How many covers enter the inclusion and exclusion."""
_NEGLIGIBLE = 64
"""A column that loses this many more objects than the nearest does not show in a float64."""


def stability_bounds(rows: Sets, columns: Sets, intents: Sets) -> Stability:
    gaps = np.full(len(intents), NO_GAP, np.int64)
    scaled = np.zeros((len(intents), 2))
    bitsets = columns.bitsets

    def bound(start: int, stop: int) -> None:
        _bound(
            (rows.offsets, rows.members, bitsets),
            (intents.offsets[start : stop + 1], intents.members),
            np.empty((2 + (1 << _COVERS), bitsets.shape[1]), np.int64),
            np.zeros((3, len(columns) + 1), np.int64),
            HALVES,
            gaps[start:stop],
            scaled[start:stop],
        )
        advance(stop - start)

    with progress.task("Bounding stability", len(intents)) as advance:
        in_slices(bound, len(intents), 1024)
    return Stability.from_scaled(gaps, scaled[:, 0], scaled[:, 1])


@kernel
def _bound(
    context: tuple[np.ndarray, np.ndarray, np.ndarray],
    intents: tuple[np.ndarray, np.ndarray],
    per_word: np.ndarray,
    per_attribute: np.ndarray,
    powers: np.ndarray,
    gaps: np.ndarray,
    scaled: np.ndarray,
) -> None:
    row_offsets, row_attributes, bitsets = context
    offsets, attributes = intents
    width, stride = bitsets.shape[1], per_attribute.shape[1]
    places, meets = at(per_word, 0), at(per_word, width)
    counts, near, losses = (
        at(per_attribute, 0),
        at(per_attribute, stride),
        at(per_attribute, 2 * stride),
    )
    halves, last = at(powers, 0), len(powers) - 1

    for concept in range(len(gaps)):
        intent, length = at(attributes, offsets[concept]), offsets[concept + 1] - offsets[concept]
        if length == len(bitsets):
            continue
        words = intersect_into(bitsets, len(row_offsets) - 1, intent, length, meets, places)
        size = met = 0
        for w in range(words):
            word = meets[w]
            while word:
                row = 64 * places[w] + lowest_bit(word)
                word &= word - 1
                size += 1
                row_start = at(row_attributes, row_offsets[row])
                for k in range(row_offsets[row + 1] - row_offsets[row]):
                    near[met] = row_start[k]
                    met += counts[row_start[k]] == 0
                    counts[row_start[k]] += 1
        gap, partial = size, 0
        for k in range(met):
            near[partial], losses[partial] = near[k], size - counts[near[k]]
            counts[near[k]] = 0
            if losses[partial] > 0:
                gap = min(gap, losses[partial])
                partial += 1

        # meets[s] is the intersection of the subset s of the covers taken so far.
        failure, covers = (0.0 if partial else 1.0), 0
        while partial and covers < _COVERS:
            nearest = 0
            for k in range(partial):
                if losses[k] < losses[nearest]:
                    nearest = k
            column = at(bitsets, near[nearest] * width)
            for subset in range(1 << covers):
                source, lost = at(meets, subset * words), size
                meet = at(source, words << covers)
                for w in range(words):
                    meet[w] = source[w] & column[places[w]]
                    lost -= popcount(meet[w])
                failure += (1 - 2 * (popcount(subset) & 1)) * halves[min(lost - gap, last)]
            left = 0
            for k in range(partial):
                other = at(bitsets, near[k] * width)
                if losses[k] < gap + _NEGLIGIBLE and _escapes(meets, places, words, other, column):
                    near[left], losses[left] = near[k], losses[k]
                    left += 1
            partial = left
            covers += 1
        gaps[concept], scaled[concept, 1] = gap, failure
        for k in range(partial):
            failure += halves[losses[k] - gap] * (1 - failure * halves[min(gap, last)])
        scaled[concept, 0] = failure


@inner
def _escapes(extent: Pointer, places: Pointer, words: int, column: Pointer, cover: Pointer) -> bool:
    """Whether a column has an object of the extent that the cover lacks."""
    w = 0
    while w < words and extent[w] & column[places[w]] & ~cover[places[w]] == 0:
        w += 1
    return w < words
