"""Minimal generators, depth first, by DefMe (Soulet and Rioult, "Efficiently depth-first minimal
pattern mining", 2014).

A set of attributes is a minimal generator when each of its attributes has critical objects: some
that have all the others, but not that one. Subsets of minimal generators are minimal generators,
so a node's candidates are among its later siblings.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from lexlattice.fca.bits import at
from lexlattice.fca.clarify import arrange
from lexlattice.fca.formal_context import FormalContext
from lexlattice.fca.kernels import Pointer, halt_flag, inner, kernel, on_threads, task_ranges
from lexlattice.fca.limits import Budget, too_many
from lexlattice.fca.prefix_coding import decode_tree
from lexlattice.fca.sets import Sets
from lexlattice.fca.sparse import count_shared, everything, meet, meets
from lexlattice.model import progress

_RUN = 65_536
_NODE = np.dtype([(field, np.int64) for field in ("next", "stop", "candidates")])


@dataclass(frozen=True)
class Generator:
    attributes: tuple[Any, ...]
    support: int


class Generators(Sequence[Generator]):
    """The empty set comes first. Sets that no object has are left out."""

    def __init__(self, context: FormalContext, found: np.ndarray, order: np.ndarray) -> None:
        self.context = context
        self.support = found[:, 0].astype(np.int64)
        self._found, self._order = found, order

    @cached_property
    def sets(self) -> Sets:
        """Indices into `context.attributes`."""
        _, sizes, last = self._found.T
        meanings = Sets.singletons(len(self._order)).take(self._order)
        return decode_tree(
            sizes, np.maximum(sizes - 1, 0), np.minimum(sizes, 1), last[1:], meanings
        )

    @cached_property
    def closures(self) -> Sets:
        """The intent that each one generates."""
        return self.context.closures(self.sets)

    def __len__(self) -> int:
        return len(self.support)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[i] for i in range(len(self))[index]]
        return Generator(
            self.sets.labelled(index, self.context.attributes), int(self.support[index])
        )

    def __repr__(self) -> str:
        return f"<Generators: {len(self):,}>"


def minimal_generators(context: FormalContext, min_support: int, max_generators: int) -> Generators:
    order, _, columns = arrange(context.columns)
    objects, least = columns.universe, max(1, min_support)
    # Full columns are in no minimal generator.
    usable = np.flatnonzero((columns.sizes >= least) & (columns.sizes < objects))
    bitsets, width = columns.bitsets, columns.bitsets.shape[1]
    # All the subsets of a generator count too, so the budget bounds the depth.
    levels = min(len(usable), int(max_generators).bit_length()) + 3
    halt = halt_flag()

    def search(task: tuple[int, int]) -> list[np.ndarray]:
        nodes = np.zeros(levels, _NODE)
        nodes[0] = (*task, len(usable))
        candidates = np.empty((levels, len(usable) + 1, 2), np.int32)
        candidates[0, :-1] = np.column_stack([usable, columns.sizes[usable]])
        covers = np.empty((levels, levels, 2 * width + 3), np.int64)
        found, runs, depth = np.empty((_RUN, 3), np.int32), [], 0
        while depth >= 0 and not halt[0]:
            depth, count = _search(bitsets, objects, least, nodes, candidates, covers, depth, found)
            budget.spend(max_generators if depth == levels - 1 else count)
            runs.append(found[:count].copy())
        return runs

    with progress.task("Finding minimal generators") as advance:
        error = too_many("minimal generators", max_generators, "max_generators")
        budget = Budget(max_generators, error, advance, spent=1)
        subtrees = on_threads(search, task_ranges(0, len(usable)), halt)
    empty = np.array([[objects, 0, 0]], np.int32)
    return Generators(
        context, np.concatenate([empty, *(r for runs in subtrees for r in runs)]), order
    )


@kernel
def _search(
    bitsets: np.ndarray,
    objects: int,
    min_support: int,
    nodes: np.ndarray,
    candidates: np.ndarray,
    covers: np.ndarray,
    depth: int,
    found: np.ndarray,
) -> tuple[int, int]:
    """Write (support, size, last attribute) until `found` is full. Return the depth and the count.

    `candidates[d]` has the (attribute, support) of each child of the node at depth d.
    `covers[d, 0]` is its extent, and `covers[d, i]` the critical objects of its i-th attribute.
    Each is a number of words, then a sparse bitset.
    """
    width, (levels, _, stride) = bitsets.shape[1], covers.shape
    covers[0, 0, 0] = everything(objects, at(covers, 1))
    count = 0
    while 0 <= depth < levels - 1 and count < len(found):
        node = nodes[depth]
        if node.next == node.stop:
            depth -= 1
            continue
        siblings = at(candidates, 2 * (depth * candidates.shape[1] + node.next))
        children = at(candidates, 2 * (depth + 1) * candidates.shape[1])
        attribute, support, later = siblings[0], siblings[1], node.candidates - node.next - 1
        record = at(found, 3 * count)
        record[0], record[1], record[2] = support, depth + 1, attribute
        count += 1
        node.next += 1
        if later == 0 or support == min_support:
            continue

        column = at(bitsets, attribute * width)
        parent = at(covers, depth * levels * stride)
        child = at(parent, levels * stride)
        _narrow(parent, column, 0, child)
        kept = 0
        for k in range(1, later + 1):
            other = siblings[2 * k]
            shared = count_shared(at(child, 1), child[0], at(bitsets, other * width))
            children[2 * kept], children[2 * kept + 1] = other, shared
            kept += (min_support <= shared) & (shared < support) & (shared < siblings[2 * k + 1])
        # The supports have shown that the last two attributes have critical objects.
        for i in range(1, depth + 1):
            if kept == 0:
                break
            critical, left = at(child, i * stride), 0
            _narrow(at(parent, i * stride), column, 0, critical)
            for k in range(kept):
                other = children[2 * k]
                children[2 * left], children[2 * left + 1] = other, children[2 * k + 1]
                left += meets(at(critical, 1), critical[0], at(bitsets, other * width), 0)
            kept = left
        if kept:
            depth += 1
            _narrow(parent, column, -1, at(child, depth * stride))
            nodes[depth].next, nodes[depth].stop, nodes[depth].candidates = 0, kept, kept
    return depth, count


@inner
def _narrow(source: Pointer, column: Pointer, flip: int, out: Pointer) -> None:
    out[0] = meet(at(source, 1), source[0], column, flip, at(out, 1))
