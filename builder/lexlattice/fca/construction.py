"""Builds the lattice of a context, or a part of it, by the algorithm that suits."""

import numpy as np

from lexlattice.fca.bounds import stability_bounds
from lexlattice.fca.clarify import clarify
from lexlattice.fca.concepts import Concepts
from lexlattice.fca.enumeration import Enumeration, enumerate_concepts
from lexlattice.fca.formal_context import FormalContext
from lexlattice.fca.lattice import Lattice
from lexlattice.fca.limits import too_many_concepts
from lexlattice.fca.most_stable import most_stable_intents
from lexlattice.fca.order import inclusion_covers
from lexlattice.fca.sets import Sets
from lexlattice.fca.stability import Stability, exact_stability
from lexlattice.model.errors import LimitError

EXACT_UP_TO = 500_000
"""A part of a lattice has exact stabilities if the whole has at most this many concepts."""


def concepts(context: FormalContext, min_support: int, max_concepts: int) -> Concepts:
    cut = _cut_from_whole(context, min_support, max_concepts)
    if cut is None:
        return _enumerated(context, min_support, max_concepts, linked=False)[0]
    return Concepts(context, cut.extent_sizes, cut.intent_sizes, lambda: cut.intents)


def lattice(context: FormalContext, min_support: int, max_concepts: int) -> Lattice:
    if cut := _cut_from_whole(context, min_support, max_concepts):
        return cut
    listed, found, transposed = _enumerated(context, min_support, max_concepts, linked=True)
    assert found.links is not None
    edges = found.links.edges
    if min_support > 0:
        return Lattice(listed, edges, lambda: _stability_of_part(context, listed.intents))
    sizes = found.intent_sizes if transposed else found.extent_sizes
    stability = exact_stability(sizes, found.links.by_label, transposed)
    if transposed:
        stability = stability.take(np.arange(len(listed))[::-1])
        edges = len(listed) - 1 - edges[::-1, ::-1]
    return Lattice(listed, edges, lambda: stability)


def most_stable(context: FormalContext, k: int, max_concepts: int) -> Lattice:
    whole = _whole_if_small(context, min(max_concepts, max(EXACT_UP_TO, 2 * k)))
    if whole is None:
        intents, stability = most_stable_intents(context.rows, context.columns, k, max_concepts)
    else:
        intents, stability = whole.intents, whole.bounds
    best = np.lexsort((intents.sizes, -stability.logarithm))[:k]
    best = best[np.argsort(intents.sizes[best], kind="stable")]
    return part(context, intents.take(best), stability.take(best))


def aoc_poset(context: FormalContext) -> Lattice:
    intents = Sets.joined([context.attribute_intents, context.rows])
    distinct = intents.distinct()
    by_size = distinct[np.argsort(intents.sizes[distinct], kind="stable")]
    return part(context, intents.take(by_size))


def _enumerated(
    context: FormalContext, min_support: int, max_concepts: int, linked: bool
) -> tuple[Concepts, Enumeration, bool]:
    """The walk is quicker along the shorter side, but only rows can have a minimum support."""
    clarified = clarify(context.columns, merge_rows=min_support <= 1)
    transposed = min_support == 0 and len(clarified.columns) > len(clarified.rows)
    if transposed:
        clarified = clarify(context.rows)
    found = enumerate_concepts(clarified, min_support, max_concepts, linked)
    coded = found.without_links()  # the links are large, and should not outlive their use

    def intents_from_extents() -> Sets:
        extents = coded.intents()
        return context.rows.intersections(extents.take(np.arange(len(extents))[::-1]))

    if transposed:
        sizes = found.intent_sizes[::-1], found.extent_sizes[::-1]
        return Concepts(context, *sizes, intents_from_extents), found, True
    return Concepts(context, found.extent_sizes, found.intent_sizes, coded.intents), found, False


def part(context: FormalContext, intents: Sets, stability: Stability | None = None) -> Lattice:
    """Any concepts, given in ascending size of intent, with the order that they inherit."""
    extent_sizes = context.columns.intersection_sizes(intents)
    listed = Concepts(context, extent_sizes, intents.sizes, lambda: intents)
    edges = np.ascontiguousarray(inclusion_covers(intents)[:, ::-1])
    return Lattice(listed, edges, lambda: stability or _stability_of_part(context, intents))


def _cut_from_whole(context: FormalContext, min_support: int, max_concepts: int) -> Lattice | None:
    """The frequent concepts of a wide context, if it is quicker to list them all and choose."""
    objects, attributes = context.shape
    wide = min_support > 0 and attributes > 2 * objects
    whole = _whole_if_small(context, EXACT_UP_TO) if wide else None
    if whole is None:
        return None
    frequent = whole.extent_sizes >= min_support
    kept, renumbered = np.flatnonzero(frequent), np.cumsum(frequent, dtype=np.int32) - 1
    if len(kept) > max_concepts:
        raise too_many_concepts(max_concepts)
    sizes = whole.extent_sizes[kept], whole.intent_sizes[kept]
    listed = Concepts(context, *sizes, lambda: whole.intents.take(kept))
    edges = renumbered[whole.edges[frequent[whole.edges[:, 0]]]]
    return Lattice(listed, edges, lambda: whole.bounds.take(kept))


def _stability_of_part(context: FormalContext, intents: Sets) -> Stability:
    whole = _whole_if_small(context, EXACT_UP_TO) if len(intents) <= EXACT_UP_TO else None
    if whole is None:
        return stability_bounds(context.rows, context.columns, intents)
    return whole.bounds.take(whole.intents.find(intents))


def _whole_if_small(context: FormalContext, max_concepts: int) -> Lattice | None:
    try:
        concepts(context, 0, max_concepts)  # the quicker way to find out
    except LimitError:
        return None
    return lattice(context, 0, max_concepts)
