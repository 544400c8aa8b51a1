"""The walk that meets every concept once: Close-by-One (Kuznetsov, 1993), on subcontexts.

A concept's children add one later attribute and take the closure. A child is canonical, and
visited, unless its closure gains an earlier attribute. Attributes are in ascending support, as in
In-Close (Andrews, "Making use of empty intersections...", 2017). Children are visited last first,
which lists intents in lectic order: each concept comes after all those above it.

The walk keeps its state in arrays. It returns whenever a buffer is full, and can then go on.
"""

from typing import Any, NamedTuple

import numpy as np

from lexlattice.fca.bits import LANES, at, lowest_bit
from lexlattice.fca.kernels import Pointer, inner, kernel
from lexlattice.fca.neighbours import write_links
from lexlattice.fca.subcontext import (
    Extent,
    Incidence,
    Matrix,
    any_contains,
    containing,
    count_attributes,
    deliver,
    extent_of,
    list_lanes,
    list_rows,
    matrix_at,
    meeting,
    restrict,
    shared_rows,
)

NODE = np.dtype(
    [
        (field, np.int64)
        for field in (
            *("start", "end", "columns", "words"),  # its subcontext
            *("first", "untried"),  # the columns in this range may still give children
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
    kept, gained, counts, seen, cells = _five(stack.per_attribute, attribute_count)
    bits, places, rows, _, _ = _five(stack.per_row, row_count)
    arena, progress = at(stack.arena, 0), stack.progress[0]
    attribute_keys = at(context.keys, 0)

    while progress.depth >= 0:
        if (
            progress.concepts == len(found.concepts)
            or progress.added + attribute_count > len(found.added)
            or progress.links + attribute_count > len(found.link_keys)
        ):
            return
        node, child = stack.nodes[progress.depth], stack.nodes[progress.depth + 1]
        matrix = matrix_at(arena, node.start, node.columns, node.words)
        column = node.untried - 1
        extent = Extent(bits, places, 0)
        while progress.depth > 0 and column >= node.first:
            extent = extent_of(matrix, column, bits, places)
            if not any_contains(matrix, extent, 0, column):
                break
            column -= 1
        if column < node.first:
            progress.depth -= 1
            continue

        added = at(found.added, progress.added)
        if progress.depth == 0:
            size = _rows_of(context, column, rows)
            count_attributes(context, rows, size, counts, seen)
            split = _split_counted(
                counts, seen, attribute_count, size, min_rows, column, kept, added
            )
            repack = True
        else:
            size = shared_rows(matrix, extent, column)
            split = _split_columns(matrix, extent, column, min_rows, linked, kept, gained, added)
            repack = extent.words >= 2 * ((size + 63) >> 6) + 2
        child.first, child.columns, added_count = split
        child.words = (size + 63) >> 6 if repack else extent.words
        child.start, child.untried = node.end, child.columns
        row_list = child.start + child.columns + child.words * (child.columns + 1)
        child.end = row_list + size if repack else row_list
        if child.end + LANES > len(stack.arena):
            progress.arena_needed = child.end + LANES
            return
        node.untried = column

        if progress.depth > 0 and (node.weighted or (repack and child.columns > 0)):
            list_rows(arena, matrix, extent, rows)
        support = size
        if node.weighted:
            for i in range(size):
                support += context.row_weights[rows[i]] - 1
        child.weighted = support > size
        child.path, child.intent_size, child.key = (
            node.path + added_count,
            node.intent_size,
            node.key,
        )
        for k in range(added_count):
            child.intent_size += context.column_weights[added[k]]
            child.key += attribute_keys[added[k]]

        part = matrix_at(arena, child.start, child.columns, child.words)
        for k in range(child.columns):
            part.attributes[k] = matrix.attributes[kept[k]] if progress.depth > 0 else kept[k]
        if not repack:
            restrict(matrix, extent, kept, part)
        elif child.columns > 0:
            deliver(context, rows, size, part, arena, row_list, cells)

        record = at(found.concepts, 4 * progress.concepts)
        record[SUPPORT], record[INTENT_SIZE] = support, child.intent_size
        record[INHERITED], record[ADDED] = node.path, added_count
        if linked:
            keys, labels = (
                at(found.link_keys, progress.links),
                at(found.link_labels, progress.links),
            )
            links = write_links(part, child.key, attribute_keys, bits, places, keys, labels)
            if empty_bottom:
                bottom = len(context.supports)
                keys[links], labels[links] = attribute_keys[bottom], 2 * bottom + (links == 0)
                links += 1
            found.concept_keys[progress.concepts] = child.key
            found.link_counts[progress.concepts] = links
            progress.links += links
        progress.concepts += 1
        progress.added += added_count
        progress.depth += child.first < child.columns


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
