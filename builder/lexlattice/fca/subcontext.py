"""The part of a context within one extent, as a bit matrix, and the vector scans over it.

A subcontext keeps only the columns that meet its extent without containing it, and only the words
in which the extent has rows. Once those words are mostly empty, the rows are packed afresh by
occurrence deliver (Uno, Kiyomi and Arimura, "LCM ver. 2", 2004). So most of the search tree works
on a few dozen columns of a single word.

It lies in a stack of int64, the arena:

    row numbers           only if this subcontext packed the rows afresh
    attributes[columns]   the attribute of each column, ascending
    row_lists[words]      where in the arena the 64 row numbers of each word are
    cells[words, columns] word by word, so that one vector instruction tests many columns
    children              the columns that give canonical children
"""

from typing import Any, NamedTuple

import numpy as np

from lexlattice.fca.bits import (
    LANES,
    add_bit,
    at,
    first_lanes,
    highest_bit,
    lanes_where,
    lowest_bit,
    popcount,
)
from lexlattice.fca.kernels import Pointer, inner

NARROW = 4
"""Up to this many words, it pays to strike out all the columns that lie within a given one. With
more, each column looks for one that contains it, which its first word nearly always decides."""
FEW = 64
"""Up to this many rows, a subcontext drops the columns that can decide nothing."""


class Incidence(NamedTuple):
    """A clarified context, as kernels take it."""

    row_offsets: np.ndarray
    row_attributes: np.ndarray
    column_offsets: np.ndarray
    column_rows: np.ndarray
    row_weights: np.ndarray
    column_weights: np.ndarray
    attribute_keys: np.ndarray
    row_keys: np.ndarray
    """Random. A concept's key is the sum over its rows if they are FEW, or else over its intent."""


class Matrix(NamedTuple):
    """Pointers into one subcontext."""

    attributes: Pointer
    row_lists: Pointer
    cells: Pointer
    columns: int
    words: int


class Extent(NamedTuple):
    """One column of a matrix, without its empty words."""

    bits: Pointer
    places: Pointer
    """The index of each word in the matrix."""
    words: int


@inner
def matrix_at(arena: Pointer, start: int, columns: int, words: int) -> Matrix:
    row_lists = at(arena, start + columns)
    return Matrix(at(arena, start), row_lists, at(row_lists, words), columns, words)


@inner
def length_of(columns: int, words: int) -> int:
    return columns + words + words * columns


@inner
def extent_of(matrix: Matrix, column: int, scratch: Extent) -> Extent:
    bits, places, live = scratch.bits, scratch.places, 0
    for w in range(matrix.words):
        word = matrix.cells[w * matrix.columns + column]
        bits[live], places[live] = word, w
        live += word != 0
    return Extent(bits, places, live)


@inner
def containing(matrix: Matrix, extent: Extent, first: int, stop: int) -> int:
    """Which of the LANES columns from `first`, and before `stop`, contain the extent."""
    lanes = first_lanes(stop - first)
    for w in range(extent.words):
        cells = at(matrix.cells, extent.places[w] * matrix.columns + first)
        lanes &= lanes_where(cells, extent.bits[w], extent.bits[w])
        if lanes == 0:
            break
    return lanes


@inner
def any_contains(matrix: Matrix, extent: Extent, start: int, stop: int) -> bool:
    """Later columns are fuller, so they are tried first."""
    while start < stop:
        first = max(start, stop - LANES)
        if containing(matrix, extent, first, stop):
            return True
        stop = first
    return False


@inner
def inside(matrix: Matrix, column: int, first: int) -> int:
    """Which of the LANES columns from `first` lie within this column."""
    lanes = -1
    for w in range(matrix.words):
        cells = at(matrix.cells, w * matrix.columns)
        lanes &= lanes_where(at(cells, first), ~cells[column], 0)
    return lanes


@inner
def list_outermost(matrix: Matrix, end: int, scratch: Extent, out: Pointer) -> int:
    """Of the columns before `end`, list those that no later one contains, last first."""
    count, narrow = 0, matrix.words <= NARROW
    for stop in range(end, 0, -LANES):
        first = max(0, stop - LANES)
        undecided = first_lanes(stop - first)
        for k in range(count if narrow else 0):
            undecided &= ~inside(matrix, out[k], first)
        while undecided:
            column = first + highest_bit(undecided)
            undecided ^= 1 << (column - first)
            if narrow:
                undecided &= ~inside(matrix, column, first)
            elif any_contains(matrix, extent_of(matrix, column, scratch), column + 1, end):
                continue
            out[count] = column
            count += 1
    return count


@inner
def meeting(matrix: Matrix, extent: Extent, first: int, stop: int) -> int:
    """Which of the LANES columns from `first`, and before `stop`, share a row with the extent."""
    apart = -1
    for w in range(extent.words):
        cells = at(matrix.cells, extent.places[w] * matrix.columns + first)
        apart &= lanes_where(cells, extent.bits[w], 0)
    return first_lanes(stop - first) & ~apart


@inner
def shared_rows(matrix: Matrix, extent: Extent, column: int) -> int:
    count = 0
    for w in range(extent.words):
        count += popcount(matrix.cells[extent.places[w] * matrix.columns + column] & extent.bits[w])
    return count


@inner
def list_rows(arena: Pointer, matrix: Matrix, extent: Extent, out: Pointer) -> None:
    count = 0
    for w in range(extent.words):
        rows, word = at(arena, matrix.row_lists[extent.places[w]]), extent.bits[w]
        while word:
            out[count] = rows[lowest_bit(word)]
            count += 1
            word &= word - 1


@inner
def sum_over_rows(arena: Pointer, matrix: Matrix, extent: Extent, values: Pointer) -> int:
    total = 0
    for w in range(extent.words):
        rows, word = at(arena, matrix.row_lists[extent.places[w]]), extent.bits[w]
        while word:
            total += values[rows[lowest_bit(word)]]
            word &= word - 1
    return total


@inner
def select(matrix: Matrix, kept: Pointer, copy: Matrix) -> None:
    """Fill a copy with some of a matrix's columns, listed last first."""
    for w in range(-1, matrix.words):
        source = at(matrix.cells, w * matrix.columns) if w >= 0 else matrix.attributes
        target = at(copy.cells, w * copy.columns) if w >= 0 else copy.attributes
        for k in range(copy.columns):
            target[k] = source[kept[copy.columns - 1 - k]]
    for w in range(matrix.words):
        copy.row_lists[w] = matrix.row_lists[w]


@inner
def restrict(matrix: Matrix, extent: Extent, kept: Pointer, child: Matrix) -> None:
    """Fill a child's cells with the kept columns of its parent, within the extent."""
    for w in range(extent.words):
        child.row_lists[w] = matrix.row_lists[extent.places[w]]
        source = at(matrix.cells, extent.places[w] * matrix.columns)
        target, bits = at(child.cells, w * child.columns), extent.bits[w]
        for k in range(child.columns):
            target[k] = source[kept[k]] & bits


@inner
def deliver(
    context: Incidence,
    rows: Pointer,
    count: int,
    child: Matrix,
    arena: Pointer,
    row_list: int,
    cells: Pointer,
) -> None:
    """Fill a child from the context's rows. `cells` has a word of scratch for each attribute."""
    for w in range(child.words):
        child.row_lists[w] = row_list + 64 * w
        for k in range(child.columns):
            cells[child.attributes[k]] = 0
        for i in range(64 * w, min(64 * w + 64, count)):
            arena[row_list + i] = rows[i]
            attributes, size = attributes_of(context, rows[i])
            for k in range(size):
                cells[attributes[k]] |= 1 << (i & 63)
        for k in range(child.columns):
            child.cells[w * child.columns + k] = cells[child.attributes[k]]


@inner
def attributes_of(context: Incidence, row: int) -> Any:
    offsets = at(context.row_offsets, row)
    return at(context.row_attributes, offsets[0]), offsets[1] - offsets[0]


@inner
def count_attributes(
    context: Incidence, rows: Pointer, count: int, counts: Pointer, seen: Pointer
) -> None:
    """Add up how many of the rows have each attribute, and mark those attributes in `seen`."""
    for i in range(count):
        attributes, size = attributes_of(context, rows[i])
        for k in range(size):
            if counts[attributes[k]] == 0:
                add_bit(seen, attributes[k])
            counts[attributes[k]] += 1
