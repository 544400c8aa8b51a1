"""What a step of Close-by-One does with each column: add it to the intent, keep it or drop it."""

from lexlattice.fca.bits import LANES, at, first_lanes, list_lanes, lowest_bit
from lexlattice.fca.kernels import Pointer, inner
from lexlattice.fca.subcontext import (
    NARROW,
    Extent,
    Matrix,
    any_contains,
    containing,
    extent_of,
    inside,
    list_outermost,
    matrix_at,
    meeting,
    select,
    shared_rows,
)


@inner
def split_counted(
    counts: Pointer,
    seen: Pointer,
    attribute_count: int,
    size: int,
    min_rows: int,
    attribute: int,
    kept: Pointer,
    added: Pointer,
) -> tuple[int, int, int]:
    """As `split_columns`, for a child of the top, from counted attributes. Clears the counts."""
    earlier = kept_count = added_count = 0
    for w in range((attribute_count + 63) >> 6):
        while seen[w]:
            other = 64 * w + lowest_bit(seen[w])
            seen[w] &= seen[w] - 1
            if counts[other] == size:
                added[added_count] = other
                added_count += 1
            elif counts[other] >= min_rows:
                kept[kept_count] = other
                kept_count += 1
                earlier += other < attribute
            counts[other] = 0
    return earlier, kept_count, added_count


@inner
def split_columns(
    matrix: Matrix,
    extent: Extent,
    column: int,
    min_rows: int,
    linked: bool,
    kept: Pointer,
    later: Pointer,
    added: Pointer,
) -> tuple[int, int, int]:
    """Sort the columns into those added to a child's intent and those kept for its subcontext.

    Returns how many are kept before `column`, kept in all, and added.
    """
    later_count = added_count = 0
    for first in range(column, matrix.columns, LANES):
        closure = containing(matrix, extent, first, matrix.columns)
        added_count = list_lanes(closure, first, added, added_count)
        partial = _frequent(matrix, extent, first, matrix.columns, ~closure, min_rows)
        later_count = list_lanes(partial, first, later, later_count)
    for k in range(added_count):
        added[k] = matrix.attributes[added[k]]
    earlier = 0
    if later_count > 0 or linked:  # otherwise nothing will read the subcontext
        for first in range(0, column, LANES):
            partial = _frequent(matrix, extent, first, column, -1, min_rows)
            earlier = list_lanes(partial, first, kept, earlier)
    for k in range(later_count):
        kept[earlier + k] = later[k]
    return earlier, earlier + later_count, added_count


@inner
def _frequent(
    matrix: Matrix, extent: Extent, first: int, stop: int, among: int, min_rows: int
) -> int:
    """Which of some lanes share at least `min_rows` rows with the extent."""
    lanes = meeting(matrix, extent, first, stop) & among
    unchecked = lanes if min_rows > 1 else 0
    while unchecked:
        lane = lowest_bit(unchecked)
        unchecked &= unchecked - 1
        lanes ^= (shared_rows(matrix, extent, first + lane) < min_rows) << lane
    return lanes


@inner
def without_dominated(
    matrix: Matrix, earlier: int, scratch: Extent, kept: Pointer, arena: Pointer, start: int
) -> Matrix:
    """A copy without the earlier columns that lie within a later one of the earlier columns.

    No descendant gains the larger, so it will make every test come out as the smaller would.
    """
    later = matrix.columns - earlier
    for k in range(later):
        kept[k] = matrix.columns - 1 - k
    columns = later + list_outermost(matrix, earlier, scratch, at(kept, later))
    copy = matrix_at(arena, start, columns, matrix.words)
    select(matrix, kept, copy)
    return copy


@inner
def list_canonical(matrix: Matrix, start: int, scratch: Extent, out: Pointer) -> int:
    """List the columns from `start` on that no earlier column contains. Return their number."""
    count, narrow = 0, matrix.words <= NARROW
    for first in range(start, matrix.columns, LANES):
        undecided = first_lanes(matrix.columns - first)
        if narrow:
            for column in range(start):
                undecided &= ~inside(matrix, column, first)
            for k in range(count):
                undecided &= ~inside(matrix, out[k], first)
        while undecided:
            column = first + lowest_bit(undecided)
            undecided &= undecided - 1
            if narrow:
                undecided &= ~inside(matrix, column, first)
            elif any_contains(matrix, extent_of(matrix, column, scratch), 0, column):
                continue
            out[count] = column
            count += 1
    return count
