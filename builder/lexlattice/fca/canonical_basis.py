"""The Duquenne-Guigues basis, by LinCbO (Janostik, Konecny and Krajča, "LinCbO: fast algorithm for
computation of the Duquenne-Guigues basis", 2021).

Close-by-One walks, in lectic order, the sets that respect the implications found so far. Each is
an intent, or else a pseudo-intent and the premise of a new implication.

LinCbO counts the missing attributes of every premise, and copies the counters at each step. Here a
premise watches just one of its missing attributes, as a clause does in a SAT solver (Moskewicz et
al., "Chaff", 2001). Backtracking then costs nothing, and most premises are never looked at.
"""

from typing import NamedTuple

import numpy as np

from lexlattice.fca.bits import at
from lexlattice.fca.clarify import arrange
from lexlattice.fca.formal_context import FormalContext
from lexlattice.fca.kernels import Pointer, inner, kernel
from lexlattice.fca.limits import too_many
from lexlattice.fca.rules import Rules
from lexlattice.fca.sets import Sets
from lexlattice.fca.sparse import count_shared, everything, first_member, meet, meets
from lexlattice.model import progress

_WORK = 20_000_000
"""Steps times words of a column, between two looks at the budgets and at Ctrl-C."""
_PASSED, _HOPELESS = -2, -1
"""What a candidate led to, unless to an earlier attribute. Hopeless: too few objects, or none."""

_STATE = np.dtype([(field, np.int64) for field in ("depth", "intents", "implications", "used")])
_NODE = np.dtype([(field, np.int64) for field in ("size", "words", "next", "candidates")])
_IMPLICATION = np.dtype(
    [("start", np.int64)]
    + [(field, np.int32) for field in ("premise", "conclusion", "support", "next_watcher")]
)
"""Its attributes are at `start` in the pool. With no support, it concludes every attribute."""


class _Walk(NamedTuple):
    state: np.ndarray
    nodes: np.ndarray
    extents: np.ndarray
    """A sparse bitset for each depth."""
    candidates: np.ndarray
    """For each depth, (attribute, what it last led to), last attribute first."""
    trail: np.ndarray
    """The attributes of the current set, in the order they were added."""
    present: np.ndarray
    first_watcher: np.ndarray


def canonical_basis(
    context: FormalContext, min_support: int, max_rules: int, max_concepts: int
) -> Rules:
    order, rows, columns = arrange(context.columns)
    objects, attributes = context.shape
    common = np.flatnonzero(columns.sizes == objects)
    levels = int(rows.sizes.max(initial=0)) + 2
    walk = _Walk(
        np.zeros(1, _STATE),
        np.zeros(levels, _NODE),
        np.empty((levels, 2 * columns.bitsets.shape[1] + 2), np.int64),
        np.empty((levels, attributes + 1, 2), np.int32),
        np.resize(common.astype(np.int32), attributes + 1),
        (columns.sizes == objects).astype(np.int8),
        np.full(attributes, -1, np.int32),
    )
    others = attributes - len(common)
    walk.nodes[0] = (len(common), 0, 0, others)
    walk.candidates[0, :others] = np.column_stack([np.arange(others)[::-1], [_PASSED] * others])
    implications, pool = np.zeros(1024, _IMPLICATION), np.zeros(8192 + attributes, np.int32)
    if len(common):
        implications[0], pool[: len(common)] = (0, 0, len(common), objects, -1), common
        walk.state[0] = (0, 0, 1, len(common))

    state = walk.state[0]
    with progress.task("Finding implications") as advance:
        while state["depth"] >= 0:
            before = state["implications"]
            if before == len(implications):
                implications = np.resize(implications, 2 * before)
            if state["used"] + attributes > len(pool):
                pool = np.resize(pool, 2 * len(pool))
            _search(
                rows.offsets, rows.members, columns.bitsets, min_support, walk, implications, pool
            )
            advance(int(state["implications"] - before))
            if state["implications"] > max_rules:
                raise too_many("implications", max_rules, "`max_rules`")
            if state["intents"] > max_concepts:
                raise too_many("concepts", max_concepts, "max_concepts")
    return _as_rules(context, implications[: state["implications"]], order[pool[: state["used"]]])


def _as_rules(context: FormalContext, implications: np.ndarray, pool: np.ndarray) -> Rules:
    count, attributes = len(implications), len(context.attributes)
    sizes = np.column_stack([implications["premise"], implications["conclusion"]]).ravel()
    sides = Sets.from_sizes(
        np.append(sizes, attributes), np.append(pool, np.arange(attributes)), attributes
    )
    sides = sides.transposed().transposed()
    support = implications["support"].astype(np.int64)
    premises = 2 * np.arange(count)
    conclusions = np.where(support > 0, premises + 1, 2 * count)
    return Rules(context, sides.take(premises), sides, conclusions, support, support)


@kernel
def _search(
    row_offsets: np.ndarray,
    row_attributes: np.ndarray,
    bitsets: np.ndarray,
    min_support: int,
    walk: _Walk,
    implications: np.ndarray,
    pool: np.ndarray,
) -> None:
    """Take some steps, or fewer if the depth gets to -1 or `implications` or `pool` is full."""
    state, (attributes, width) = walk.state[0], bitsets.shape
    trail, present = at(walk.trail, 0), at(walk.present, 0)
    walk.nodes[0].words = everything(len(row_offsets) - 1, at(walk.extents, 0))
    for _ in range(1 + _WORK // (width + 100)):
        if (
            state.depth < 0
            or state.implications == len(implications)
            or state.used + attributes > len(pool)
        ):
            return
        node, child = walk.nodes[state.depth], walk.nodes[state.depth + 1]
        if node.next == node.candidates:
            state.depth -= 1
            _retract(trail, present, walk.nodes[max(0, state.depth)].size, node.size)
            continue
        tried = at(walk.candidates, 2 * state.depth * walk.candidates.shape[1])
        candidate = at(tried, 2 * node.next)
        attribute = candidate[0]
        node.next += 1
        if candidate[1] >= 0 and not present[candidate[1]]:
            continue

        trail[node.size], present[attribute] = attribute, 1
        size, outcome = _apply(walk, implications, pool, node.size, node.size + 1, attribute)
        if outcome == _PASSED:
            above, column = (
                at(walk.extents, state.depth * walk.extents.shape[1]),
                at(bitsets, attribute * width),
            )
            extent = at(above, walk.extents.shape[1])
            child.words = meet(above, node.words, column, 0, extent)
            support, premise = count_shared(extent, child.words, column), size
            if support < max(1, min_support):
                outcome = _HOPELESS
            else:
                row = first_member(extent)
                for k in range(row_offsets[row], row_offsets[row + 1]):
                    other = row_attributes[k]
                    if not present[other] and not meets(
                        extent, child.words, at(bitsets, other * width), -1
                    ):
                        trail[size], present[other] = other, 1
                        size += 1
                if size > premise and trail[premise] < attribute:
                    outcome = trail[premise]
            if size > premise or (support == min_support == 0 and size < attributes):
                _record(walk, implications, pool, premise, size, support, attribute)
            if outcome == _PASSED:
                _apply(walk, implications, pool, premise, size, attribute)
        candidate[1] = outcome
        if outcome != _PASSED:
            _retract(trail, present, node.size, size)
            continue

        # What led to an attribute before this one will do so all through the subtree.
        inherited, count = at(tried, 2 * walk.candidates.shape[1]), 0
        for k in range(node.next - 1):
            other, led_to = tried[2 * k], tried[2 * k + 1]
            inherited[2 * count], inherited[2 * count + 1] = other, led_to
            count += (not present[other]) & ((led_to == _PASSED) | (led_to >= attribute))
        child.size, child.next, child.candidates = size, 0, count
        state.depth += 1
        state.intents += 1


@inner
def _apply(
    walk: _Walk, implications: np.ndarray, pool: np.ndarray, read: int, size: int, core: int
) -> tuple[int, int]:
    """Apply the implications, given the new attributes `trail[read:size]`.

    Stops at an attribute before `core`. Returns the size of the set, and the outcome.
    """
    trail, present, first = at(walk.trail, 0), at(walk.present, 0), at(walk.first_watcher, 0)
    while read < size:
        watched, previous = trail[read], -1
        watcher = first[watched]
        read += 1
        while watcher >= 0:
            implication = implications[watcher]
            premise, following = at(pool, implication.start), implication.next_watcher
            # Early attributes are the least often added, so they are the best to watch.
            missing = len(walk.present)
            for k in range(implication.premise):
                missing = min(missing, len(walk.present) if present[premise[k]] else premise[k])
            if missing < len(walk.present):
                if previous < 0:
                    first[watched] = following
                else:
                    implications[previous].next_watcher = following
                implication.next_watcher, first[missing] = first[missing], watcher
            elif implication.support == 0:
                return size, _HOPELESS
            else:
                previous = watcher
                for k in range(implication.premise, implication.premise + implication.conclusion):
                    other = premise[k]
                    if not present[other]:
                        if other < core:
                            return size, other
                        trail[size], present[other] = other, 1
                        size += 1
            watcher = following
    return size, _PASSED


@inner
def _record(
    walk: _Walk,
    implications: np.ndarray,
    pool: np.ndarray,
    premise: int,
    size: int,
    support: int,
    watched: int,
) -> None:
    state = walk.state[0]
    new = implications[state.implications]
    new.start, new.premise, new.conclusion, new.support = (
        state.used,
        premise,
        size - premise,
        support,
    )
    new.next_watcher, walk.first_watcher[watched] = walk.first_watcher[watched], state.implications
    for k in range(size):
        pool[state.used + k] = walk.trail[k]
    state.used += size
    state.implications += 1


@inner
def _retract(trail: Pointer, present: Pointer, size: int, old_size: int) -> None:
    for k in range(size, old_size):
        present[trail[k]] = 0
