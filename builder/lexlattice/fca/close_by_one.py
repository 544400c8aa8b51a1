"""The walk that meets every concept once: Close-by-One (Kuznetsov, 1993), on subcontexts.

A concept's children add one later attribute and take the closure. A child is canonical, and
visited, unless its closure gains an earlier attribute. Attributes are in ascending support, as in
In-Close (Andrews, "Making use of empty intersections...", 2017). Children are visited last first,
which lists intents in lectic order: each concept comes after all those above it.

The walk keeps its state in arrays. It returns whenever a buffer is full, and can then go on.
"""

from typing import Any, NamedTuple

import numpy as np

from lexlattice.fca.bits import LANES, at
from lexlattice.fca.children import list_canonical, split_columns, split_counted, without_dominated
from lexlattice.fca.kernels import Pointer, inner, kernel
from lexlattice.fca.neighbours import write_links
from lexlattice.fca.subcontext import (
    FEW,
    Extent,
    Incidence,
    count_attributes,
    deliver,
    extent_of,
    length_of,
    list_rows,
    matrix_at,
    restrict,
    shared_rows,
)

NODE = np.dtype(
    [
        (field, np.int64)
        for field in (
            *("start", "end", "columns", "words"),  # its subcontext
            *("tried", "untried"),  # the part of its list of children that is left
            *("attributes", "intent_size", "key"),  # its intent: clarified size, true size, key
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
    attribute_count = stack.per_attribute.shape[1]
    kept, later, counts, seen, cells = _five_lines(stack.per_attribute)
    bits, places, rows, _, _ = _five_lines(stack.per_row)
    arena, progress, scratch = at(stack.arena, 0), stack.progress[0], Extent(bits, places, 0)

    while progress.depth >= 0 and not stack.halt[0] and _has_room(found, progress, attribute_count):
        node, child = stack.nodes[progress.depth], stack.nodes[progress.depth + 1]
        if node.untried == node.tried:
            progress.depth -= 1
            continue

        # Which columns does the child add to the intent, and which does it keep?
        under_top = progress.depth == 0
        matrix = matrix_at(arena, node.start, node.columns, node.words)
        column = node.untried - 1 if under_top else arena[node.untried - 1]
        extent, added = extent_of(matrix, column, scratch), at(found.added, progress.added)
        if under_top:
            size = _rows_of(context, column, rows)
            count_attributes(context, rows, size, counts, seen)
            split = split_counted(
                counts, seen, attribute_count, size, min_rows, column, kept, added
            )
        else:
            size = shared_rows(matrix, extent, column)
            split = split_columns(matrix, extent, column, min_rows, linked, kept, later, added)
        earlier, columns, added_count = split
        repack = under_top or extent.words >= 2 * ((size + 63) >> 6)
        words = (size + 63) >> 6 if repack else extent.words
        needed = node.end + size + 2 * length_of(columns, words) + columns + LANES
        if needed > len(stack.arena):
            progress.arena_needed = needed
            return
        node.untried -= 1

        needs_rows = node.weighted or (repack and columns > 0) or (linked and size <= FEW)
        if needs_rows and not under_top:
            list_rows(arena, matrix, extent, rows)
        _record(context, found, progress, node, child, rows, size, added_count)

        # Its subcontext goes on the arena, after its parent's.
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
            part = without_dominated(part, earlier, scratch, kept, arena, child.start)
            earlier -= columns - part.columns

        if linked:
            keys = at(found.link_keys, progress.links)
            labels = at(found.link_labels, progress.links)
            links = write_links(context, arena, part, child.key, scratch, keys, labels)
            if empty_bottom:
                keys[links], labels[links] = 0, 2 * len(context.column_weights) + (links == 0)
                links += 1
            key = _sum(context.row_keys, rows, size) if size <= FEW else child.key
            found.concept_keys[progress.concepts] = key
            found.link_counts[progress.concepts] = links
            progress.links += links
        progress.concepts += 1
        progress.added += added_count

        # Go down to it, if it has children.
        child.columns, child.words = part.columns, words
        child.tried = child.start + length_of(part.columns, words)
        child.end = child.tried + list_canonical(part, earlier, scratch, at(arena, child.tried))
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
    child.attributes = node.attributes + added_count
    child.intent_size = node.intent_size + _sum(context.column_weights, added, added_count)
    child.key = node.key + _sum(context.attribute_keys, added, added_count)
    record[SUPPORT], record[INTENT_SIZE] = support, child.intent_size
    record[INHERITED], record[ADDED] = node.attributes, added_count


@inner
def _sum(array: np.ndarray, indices: Pointer, count: int) -> int:
    values, total = at(array, 0), 0
    for k in range(count):
        total += values[indices[k]]
    return total


@inner
def _five_lines(scratch: np.ndarray) -> Any:
    first, n = at(scratch, 0), scratch.shape[1]
    return first, at(first, n), at(first, 2 * n), at(first, 3 * n), at(first, 4 * n)


@inner
def _rows_of(context: Incidence, attribute: int, rows: Pointer) -> int:
    start = context.column_offsets[attribute]
    size = context.column_offsets[attribute + 1] - start
    for i in range(size):
        rows[i] = context.column_rows[start + i]
    return size
