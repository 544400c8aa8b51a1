"""The walk that meets every concept once: Close-by-One (Kuznetsov, 1993), on subcontexts.

A concept's children add one later attribute and take the closure. A child is canonical, and
visited, unless its closure gains an earlier attribute. Attributes are in ascending support, as in
In-Close (Andrews, "Making use of empty intersections...", 2017). Children are visited last first,
which lists intents in lectic order: each concept comes after all those above it.

The walk keeps its state in arrays. It returns whenever a buffer is full, and can then go on.
"""

from typing import Any, NamedTuple

import numpy as np

from lexlattice.fca.bits import LANES, at, first_lanes, list_lanes, lowest_bit
from lexlattice.fca.kernels import Pointer, inner, kernel
from lexlattice.fca.neighbours import write_links
from lexlattice.fca.subcontext import (
    FEW,
    NARROW,
    Extent,
    Incidence,
    Matrix,
    any_contains,
    containing,
    count_attributes,
    deliver,
    extent_of,
    inside,
    length_of,
    list_outermost,
    list_rows,
    matrix_at,
    meeting,
    restrict,
    select,
    shared_rows,
)

NODE = np.dtype(
    [
        (field, np.int64)
        for field in (
            *("start", "end", "columns", "words"),  # its subcontext
            *("tried", "untried"),  # the part of its list of children that is left
            *("path", "intent_size", "key"),  # its intent, whose attributes are in path[:path]
            "weighted",  # whether its extent has merged rows
        )
    ]
)
PROGRESS = np.dtype(
    [(field, np.int64) for field in ("depth", "concepts", "added", "links", "arena_needed")]
)
SUPPORT, INTENT_SIZE, INHERITED, ADDED = range(4)


class Stack(NamedTuple):
    halt: np.ndarray
    progress: np.ndarray
    nodes: np.ndarray
    """From the top concept, whose columns are the context's own, to the current one."""
    arena: np.ndarray
    per_attribute: np.ndarray
    """(5, attributes) of scratch."""
    per_row: np.ndarray
    """(3, rows) of scratch."""


class Found(NamedTuple):
    concepts: np.ndarray
    """(n, 4). An intent is the first INHERITED attributes of the one before, and ADDED more."""
    added: np.ndarray
    concept_keys: np.ndarray
    link_counts: np.ndarray
    link_keys: np.ndarray
    link_labels: np.ndarray


@kernel
def walk(
    context: Incidence, stack: Stack, found: Found, min_rows: int, linked: bool, empty_bottom: bool
) -> None:
    """Go on from `stack.progress` until the depth is -1, or `found` or the arena is full."""
    attribute_count, row_count = stack.per_attribute.shape[1], stack.per_row.shape[1]
    kept, later, counts, seen, cells = _five(stack.per_attribute, attribute_count)
    bits, places, rows, _, _ = _five(stack.per_row, row_count)
    arena, progress, scratch = at(stack.arena, 0), stack.progress[0], Extent(bits, places, 0)

    while progress.depth >= 0 and not stack.halt[0] and _has_room(found, progress, attribute_count):
        node, child = stack.nodes[progress.depth], stack.nodes[progress.depth + 1]
        if node.untried == node.tried:
            progress.depth -= 1
            continue

        # Which columns does the child add to the intent, and which does it keep?
        matrix, under_top = (
            matrix_at(arena, node.start, node.columns, node.words),
            progress.depth == 0,
        )
        column = node.untried - 1 if under_top else arena[node.untried - 1]
        extent, added = extent_of(matrix, column, scratch), at(found.added, progress.added)
        if under_top:
            size = _rows_of(context, column, rows)
            count_attributes(context, rows, size, counts, seen)
            split = _split_counted(
                counts, seen, attribute_count, size, min_rows, column, kept, added
            )
        else:
            size = shared_rows(matrix, extent, column)
            split = _split_columns(matrix, extent, column, min_rows, linked, kept, later, added)
        earlier, columns, added_count = split
        repack = under_top or extent.words >= 2 * ((size + 63) >> 6)
        words = (size + 63) >> 6 if repack else extent.words
        needed = node.end + size + 2 * length_of(columns, words) + columns + LANES
        if needed > len(stack.arena):
            progress.arena_needed = needed
            return
        node.untried -= 1

        if not under_top and (
            node.weighted or (repack and columns > 0) or (linked and size <= FEW)
        ):
            list_rows(arena, matrix, extent, rows)
        _record(context, found, progress, node, child, rows, size, added_count)

        child.start = node.end + size if repack else node.end
        part = matrix_at(arena, child.start, columns, words)
        for k in range(columns):
            part.attributes[k] = kept[k] if under_top else matrix.attributes[kept[k]]
        if not repack:
            restrict(matrix, extent, kept, part)
        elif columns > 0:
            deliver(context, rows, size, part, arena, node.end, cells)
        if size <= FEW and LANES < earlier < columns:
            child.start += length_of(columns, words)
            part = _without_dominated(part, earlier, scratch, kept, arena, child.start)
            earlier -= columns - part.columns

        if linked:
            keys, labels = (
                at(found.link_keys, progress.links),
                at(found.link_labels, progress.links),
            )
            links = write_links(context, arena, part, child.key, scratch, keys, labels)
            if empty_bottom:
                keys[links], labels[links] = 0, 2 * len(context.column_weights) + (links == 0)
                links += 1
            found.concept_keys[progress.concepts] = (
                _sum(context.row_keys, rows, size) if size <= FEW else child.key
            )
            found.link_counts[progress.concepts] = links
            progress.links += links
        progress.concepts += 1
        progress.added += added_count

        child.columns, child.words = part.columns, words
        child.tried = child.start + length_of(part.columns, words)
        child.end = child.tried + _list_canonical(part, earlier, scratch, at(arena, child.tried))
        child.untried = child.end
        progress.depth += child.untried > child.tried


@inner
def _has_room(found: Found, progress: Any, attribute_count: int) -> bool:
    return (
        (progress.concepts < len(found.concepts))
        & (progress.added + attribute_count <= len(found.added))
        & (progress.links + attribute_count <= len(found.link_keys))
    )


@inner
def _record(
    context: Incidence,
    found: Found,
    progress: Any,
    node: Any,
    child: Any,
    rows: Pointer,
    size: int,
    added_count: int,
) -> None:
    added, record = at(found.added, progress.added), at(found.concepts, 4 * progress.concepts)
    support = _sum(context.row_weights, rows, size) if node.weighted else size
    child.weighted = support > size
    child.path = node.path + added_count
    child.intent_size = node.intent_size + _sum(context.column_weights, added, added_count)
    child.key = node.key + _sum(context.attribute_keys, added, added_count)
    record[SUPPORT], record[INTENT_SIZE] = support, child.intent_size
    record[INHERITED], record[ADDED] = node.path, added_count


@inner
def _sum(array: np.ndarray, indices: Pointer, count: int) -> int:
    values, total = at(array, 0), 0
    for k in range(count):
        total += values[indices[k]]
    return total


@inner
def _without_dominated(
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
def _list_canonical(matrix: Matrix, start: int, scratch: Extent, out: Pointer) -> int:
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


@inner
def _five(scratch: np.ndarray, length: int) -> Any:
    return (
        at(scratch, 0),
        at(scratch, length),
        at(scratch, 2 * length),
        at(scratch, 3 * length),
        at(scratch, 4 * length),
    )


@inner
def _rows_of(context: Incidence, attribute: int, rows: Pointer) -> int:
    start = context.column_offsets[attribute]
    size = context.column_offsets[attribute + 1] - start
    for i in range(size):
        rows[i] = context.column_rows[start + i]
    return size


@inner
def _split_counted(
    counts: Pointer,
    seen: Pointer,
    attribute_count: int,
    size: int,
    min_rows: int,
    attribute: int,
    kept: Pointer,
    added: Pointer,
) -> tuple[int, int, int]:
    """As `_split_columns`, for a child of the top, from counted attributes. Clears the counts."""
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
def _split_columns(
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
