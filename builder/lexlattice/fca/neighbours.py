"""The links from a concept down to the concepts that one more attribute gives.

For a concept with intent B and an attribute j outside B, let D be the closure of B + j. There is a
link labelled j to D when j is the last attribute of D - B. It is an edge of the Hasse graph when
all of D - B have the same rows within B's extent (Lindig, "Fast concept analysis", 2000).
Stability needs the other links too.

A link is first written with D's key, since D may not have been found yet.
"""

from dataclasses import dataclass

import numpy as np

from lexlattice.fca.bits import LANES, at, lowest_bit, prefetch
from lexlattice.fca.kernels import Pointer, inner, kernel, on_threads
from lexlattice.fca.sets import offsets_of
from lexlattice.fca.subcontext import (
    FEW,
    Extent,
    Incidence,
    Matrix,
    containing,
    extent_of,
    inside,
    list_outermost,
    shared_rows,
    sum_over_rows,
)


@dataclass(frozen=True)
class KeyedLinks:
    """The links from a run of concepts."""

    concept_keys: np.ndarray
    counts: np.ndarray
    """How many links leave each concept."""
    keys: np.ndarray
    labels: np.ndarray
    """Twice the attribute, plus one for an edge."""


@dataclass(frozen=True)
class Links:
    """(n, 2) arrays of lower concept, upper concept."""

    by_label: np.ndarray
    """Every link, from the last attribute's to the first's."""
    edges: np.ndarray


@inner
def write_links(
    context: Incidence,
    arena: Pointer,
    matrix: Matrix,
    intent_key: int,
    scratch: Extent,
    keys: Pointer,
    labels: Pointer,
) -> int:
    """Write the links from the concept that has this subcontext. Return their number."""
    attribute_keys = at(context.attribute_keys, 0)
    count = list_outermost(matrix, matrix.columns, scratch, labels)
    for k in range(count):
        column, key, larger = labels[k], intent_key, 0
        extent = extent_of(matrix, column, scratch)
        few = shared_rows(matrix, extent, column) <= FEW
        for first in range(0, column + 1, LANES):
            gained = containing(matrix, extent, first, column + 1)
            if gained:
                larger |= gained & ~inside(matrix, column, first)
            while gained and not few:
                key += attribute_keys[matrix.attributes[first + lowest_bit(gained)]]
                gained &= gained - 1
        keys[k] = sum_over_rows(arena, matrix, extent, at(context.row_keys, 0)) if few else key
        labels[k] = 2 * matrix.attributes[column] + (larger == 0)
    return count


def resolve(runs: list[KeyedLinks], labels: int) -> Links | None:
    """Turn keys into concept numbers. None if two concepts drew the same key."""
    concept_keys = np.concatenate([run.concept_keys for run in runs])
    table = np.zeros((1 << (3 * len(concept_keys) // 2).bit_length(), 2), np.int64)
    if not _index(concept_keys, table):
        return None
    tallies = np.array([np.bincount(run.labels, minlength=2 * labels) for run in runs])
    edge_starts = offsets_of(tallies[:, 1::2].sum(axis=1))
    link_starts = offsets_of((tallies[:, ::2] + tallies[:, 1::2]).T[::-1].ravel())
    links = Links(
        np.empty((link_starts[-1], 2), np.int32), np.empty((edge_starts[-1], 2), np.int32)
    )
    cursors = link_starts[:-1].reshape(labels, len(runs))[::-1].T.copy()
    firsts = offsets_of([len(run.counts) for run in runs])

    def look_up(i: int) -> None:
        run, edges = runs[i], links.edges[edge_starts[i] :]
        _look_up(
            table, firsts[i], run.counts, run.keys, run.labels, cursors[i], links.by_label, edges
        )

    on_threads(look_up, range(len(runs)))
    return links


@inner
def _entry(table: np.ndarray, key: int) -> Pointer:
    """The (key, concept + 1) entry for a key, or else the free entry that it would take."""
    slot = key
    while True:
        slot &= len(table) - 1
        entry = at(table, 2 * slot)
        if entry[0] == key or entry[1] == 0:
            return entry
        slot += 1


@inner
def _look_ahead(table: np.ndarray, keys: np.ndarray, index: int) -> None:
    prefetch(at(table, 2 * (keys[min(index + 24, len(keys) - 1)] & (len(table) - 1))))


@kernel
def _index(keys: np.ndarray, table: np.ndarray) -> bool:
    for concept in range(len(keys)):
        _look_ahead(table, keys, concept)
        entry = _entry(table, keys[concept])
        if entry[1]:
            return False
        entry[0], entry[1] = keys[concept], concept + 1
    return True


@kernel
def _look_up(
    table: np.ndarray,
    first: int,
    counts: np.ndarray,
    keys: np.ndarray,
    labels: np.ndarray,
    cursors: np.ndarray,
    by_label: np.ndarray,
    edges: np.ndarray,
) -> None:
    for link in range(len(keys)):
        _look_ahead(table, keys, link)
        keys[link] = _entry(table, keys[link])[1] - 1
    link, edge = 0, at(edges, 0)
    for concept in range(len(counts)):
        for _ in range(counts[concept]):
            pair = at(by_label, 2 * cursors[labels[link] >> 1])
            cursors[labels[link] >> 1] += 1
            pair[0], pair[1] = keys[link], first + concept
            if labels[link] & 1:
                edge[0], edge[1] = pair[0], pair[1]
                edge = at(edge, 2)
            link += 1
