"""Bounds on the stability of a concept, from the context alone.

A random subset of an extent fails to give it back when it lies within a lower cover. The chance of
that is computed exactly, by inclusion and exclusion, for the few largest covers, which gives an
upper bound. Failures are positively correlated (Harris's inequality), so treating the remaining
columns as independent gives a lower bound. Both are at least as tight as those of Buzmakov,
Kuznetsov and Napoli, "Scalable estimates of concept stability", 2014.
"""

from typing import NamedTuple

import numpy as np

from lexlattice.fca.bits import at, count_common, lowest_bit, popcount
from lexlattice.fca.kernels import Pointer, in_slices, inner, kernel
from lexlattice.fca.sets import Sets, intersect_into
from lexlattice.fca.stability import HALVES, NO_GAP, Stability
from lexlattice.model import progress

_COVERS = 6
"""How many covers enter the inclusion and exclusion."""
_NEAR = 4
"""Further covers this near to the nearest still rule out the columns that lie within them."""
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


class _Extent(NamedTuple):
    """Its non-zero words, their places, their number, and its number of objects."""

    bits: Pointer
    places: Pointer
    words: int
    size: int


class _Partial(NamedTuple):
    """The columns that have some of an extent but not all, and how many objects each lacks."""

    columns: Pointer
    losses: Pointer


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
    """Write each gap, and the most and the least that (1 - stability) * 2^gap can be."""
    row_offsets, _, bitsets = context
    offsets, attributes = intents
    width, stride = bitsets.shape[1], per_attribute.shape[1]
    places, meets = at(per_word, 0), at(per_word, width)
    partial = _Partial(at(per_attribute, stride), at(per_attribute, 2 * stride))
    halves, last = at(powers, 0), len(powers) - 1

    for concept in range(len(gaps)):
        intent, length = at(attributes, offsets[concept]), offsets[concept + 1] - offsets[concept]
        if length == len(bitsets):
            continue
        words = intersect_into(bitsets, len(row_offsets) - 1, intent, length, meets, places)
        extent = _Extent(meets, places, words, count_common(meets, meets, words))
        left = _list_partial(context, extent, at(per_attribute, 0), partial)
        gap = partial.losses[_nearest(partial, left)] if left else extent.size

        failure, covers = (0.0 if left else 1.0), 0
        scaled[concept, 1] = failure
        while left:
            nearest = _nearest(partial, left)
            cover, loss = at(bitsets, partial.columns[nearest] * width), partial.losses[nearest]
            if covers < _COVERS:
                failure += _further_failure(extent, covers, cover, gap, powers)
                scaled[concept, 1] = failure
            elif loss < gap + _NEAR:
                failure += halves[loss - gap] * (1 - failure * halves[min(gap, last)])
            else:
                break
            listed, left = left, 0
            for k in range(listed):
                column, loss = partial.columns[k], partial.losses[k]
                if loss < gap + _NEGLIGIBLE and _escapes(
                    extent, at(bitsets, column * width), cover
                ):
                    partial.columns[left], partial.losses[left] = column, loss
                    left += 1
            covers += 1
        for k in range(left):
            failure += halves[partial.losses[k] - gap] * (1 - failure * halves[min(gap, last)])
        gaps[concept], scaled[concept, 0] = gap, failure


@inner
def _further_failure(
    extent: _Extent, covers: int, cover: Pointer, gap: int, halves: np.ndarray
) -> float:
    """The chance, times 2^gap, of lying within this cover and none of those before it.

    The s-th bitset from `extent.bits` on is the intersection of the subset s of the covers.
    """
    chance = 0.0
    for subset in range(1 << covers):
        source, lost = at(extent.bits, subset * extent.words), extent.size
        meet = at(source, extent.words << covers)
        for w in range(extent.words):
            meet[w] = source[w] & cover[extent.places[w]]
            lost -= popcount(meet[w])
        chance += (1 - 2 * (popcount(subset) & 1)) * halves[min(lost - gap, len(halves) - 1)]
    return chance


@inner
def _list_partial(
    context: tuple[np.ndarray, np.ndarray, np.ndarray],
    extent: _Extent,
    counts: Pointer,
    out: _Partial,
) -> int:
    """Count by columns or by rows, whichever is less work. `counts` is zeroed scratch."""
    row_offsets, row_attributes, bitsets = context
    bits, places, words, size = extent
    listed = 0
    if len(bitsets) * words * len(row_offsets) < 2 * size * len(row_attributes):
        for attribute in range(len(bitsets)):
            column, shared = at(bitsets, attribute * bitsets.shape[1]), 0
            for w in range(words):
                shared += popcount(bits[w] & column[places[w]])
            out.columns[listed], out.losses[listed] = attribute, size - shared
            listed += 0 < shared < size
        return listed
    met = 0
    for w in range(words):
        word = bits[w]
        while word:
            row = 64 * places[w] + lowest_bit(word)
            word &= word - 1
            attributes = at(row_attributes, row_offsets[row])
            for k in range(row_offsets[row + 1] - row_offsets[row]):
                out.columns[met] = attributes[k]
                met += counts[attributes[k]] == 0
                counts[attributes[k]] += 1
    for k in range(met):
        attribute = out.columns[k]
        out.columns[listed], out.losses[listed] = attribute, size - counts[attribute]
        listed += counts[attribute] < size
        counts[attribute] = 0
    return listed


@inner
def _nearest(partial: _Partial, count: int) -> int:
    nearest = 0
    for k in range(count):
        if partial.losses[k] < partial.losses[nearest]:
            nearest = k
    return nearest


@inner
def _escapes(extent: _Extent, column: Pointer, cover: Pointer) -> bool:
    """Whether a column has an object of the extent that the cover lacks."""
    bits, places, words, _ = extent
    w = 0
    while w < words and bits[w] & column[places[w]] & ~cover[places[w]] == 0:
        w += 1
    return w < words
