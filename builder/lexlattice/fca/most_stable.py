"""The most stable concepts of a lattice that is too large to list.

A concept's gap (Δ in Buzmakov, Kuznetsov and Napoli, "Fast generation of best interval patterns for
nonmonotonic constraints", 2015) is the fewest objects that it loses by gaining an attribute, and
-log2(1 - stability) is at most the gap. In Close-by-One, a node's descendants never gain earlier
attributes, so their gaps are at most the node's gap over those. That prunes the search for the
concepts with a given gap, which is lowered until no concept left out can be among the best.
"""

import numpy as np

from lexlattice.fca.bits import at, count_common, fill
from lexlattice.fca.bounds import stability_bounds
from lexlattice.fca.closure import closures
from lexlattice.fca.kernels import halt_flag, kernel, on_threads
from lexlattice.fca.limits import Budget
from lexlattice.fca.sets import Sets
from lexlattice.fca.stability import Stability
from lexlattice.model import progress
from lexlattice.model.errors import LimitError


def most_stable_intents(
    rows: Sets, columns: Sets, k: int, max_concepts: int
) -> tuple[Sets, Stability]:
    """Candidates among which the k most stable concepts are."""
    gap = max(1, int(columns.sizes.max(initial=0)))
    with progress.task("Searching for stable concepts") as advance:
        while True:
            intents = _intents_with_gap(rows, columns, gap, max_concepts, advance)
            if len(intents) < k and gap > 1:
                gap = gap * 9 // 10
                continue
            stability = stability_bounds(rows, columns, intents)
            worst = np.sort(stability.logarithm)[-min(k, len(intents))]
            if worst >= gap - 1:
                return intents, stability
            gap = max(int(worst) + 1, gap * 9 // 10)


def _intents_with_gap(
    rows: Sets, columns: Sets, gap: int, max_concepts: int, advance: progress.Advance
) -> Sets:
    """A superset of the concepts with at least this gap. It always has the top and the bottom."""
    # A column in fewer than `gap` objects is in no such intent. Common columns prune best.
    order = np.argsort(-columns.sizes, kind="stable")[: np.count_nonzero(columns.sizes >= gap)]
    bitsets = columns.bitsets[order]
    depth = min(len(order), int(rows.sizes.max(initial=0))) + 2
    halt, budget = halt_flag(), Budget(max_concepts, _too_many(max_concepts), advance, spent=0)

    def search(first: int) -> Sets:
        room = 256
        while True:
            sizes, members = np.empty(room, np.int64), np.empty(8 * room + depth, np.int32)
            count = _search(
                bitsets,
                len(rows),
                gap,
                first,
                np.empty((depth, bitsets.shape[1]), np.int64),
                np.empty((depth, len(order) + 1), np.int64),
                np.empty(depth, np.int64),
                (sizes, members),
                halt,
            )
            if count >= 0:
                budget.spend(count)
                found = members[: sizes[:count].sum()]
                return Sets.from_sizes(sizes[:count], order[found], len(columns))
            if room > max_concepts:
                budget.spend(room)
            room *= 8

    ends = Sets.from_sizes([0, len(columns)], np.arange(len(columns)), len(columns))
    generators = Sets.joined([ends, *on_threads(search, range(len(order)), halt)])
    intents = closures(rows, columns, generators)
    return intents.take(intents.distinct())


def _too_many(max_concepts: int) -> LimitError:
    return LimitError(
        f"More than {max_concepts:,} concepts may be among the most stable. Ask for fewer with "
        "`most_stable=K`, or raise `max_concepts`."
    )


@kernel
def _search(
    bitsets: np.ndarray,
    objects: int,
    gap: int,
    first: int,
    extents: np.ndarray,
    counts: np.ndarray,
    path: np.ndarray,
    out: tuple[np.ndarray, np.ndarray],
    halt: np.ndarray,
) -> int:
    """Write a generator of each concept found under one child of the top. -1 if `out` is full.

    `counts[d]` has each column's support within `extents[d]`, and then the size of that extent.
    """
    sizes, members = out
    columns, width = bitsets.shape
    fill(at(extents, 0), objects)
    for column in range(columns):
        bitset = at(bitsets, column * width)
        counts[0, column] = count_common(bitset, bitset, width)
    counts[0, columns] = objects
    depth = found = written = 0
    path[0] = first
    while not halt[0] and path[0] == first:
        column, parent = path[depth], at(counts, depth * (columns + 1))
        if column == columns:
            depth -= 1
            path[depth] += 1
            continue
        size, least = parent[column], objects
        if size < gap or size == parent[columns]:
            path[depth] += 1
            continue
        extent, child = at(extents, (depth + 1) * width), at(parent, columns + 1)
        for w in range(width):
            extent[w] = extents[depth, w] & bitsets[column, w]
        other = 0
        while other < columns:
            child[other] = 0
            if parent[other] == parent[columns]:
                child[other] = size
            elif parent[other] >= gap:
                child[other] = count_common(extent, at(bitsets, other * width), width)
                if other < column and size - child[other] < gap:
                    break
                if child[other] < size:
                    least = min(least, size - child[other])
            other += 1
        if other < columns:
            path[depth] += 1
            continue
        child[columns] = size
        depth += 1
        if least >= gap:
            if found == len(sizes) or written + depth > len(members):
                return -1
            for level in range(depth):
                members[written + level] = path[level]
            sizes[found] = depth
            found += 1
            written += depth
        path[depth] = column + 1
    return found
