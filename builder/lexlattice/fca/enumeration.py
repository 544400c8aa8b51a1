"""Runs the Close-by-One walk on threads, within a budget, and joins what the threads find."""

import threading
from dataclasses import dataclass, replace

import numpy as np

from lexlattice.fca import close_by_one, neighbours
from lexlattice.fca.clarify import Clarified
from lexlattice.fca.close_by_one import ADDED, INHERITED, INTENT_SIZE, SUPPORT, Found, Stack
from lexlattice.fca.kernels import halt_flag, on_threads, task_ranges
from lexlattice.fca.limits import Budget, too_large_a_matrix, too_many_concepts
from lexlattice.fca.neighbours import KeyedLinks, Links
from lexlattice.fca.prefix_coding import decode_tree
from lexlattice.fca.sets import Sets, offsets_of
from lexlattice.fca.subcontext import Incidence
from lexlattice.model import progress

_RUN = 16_384
"""Concepts between two looks at the budget."""
_MAX_ARENA = 2**29
"""Words. Half of them are room for a copy, which a large subcontext never makes."""


@dataclass(frozen=True)
class Enumeration:
    """Concepts in lectic order, with each intent coded against the one before it."""

    clarified: Clarified
    records: np.ndarray
    added: np.ndarray
    links: Links | None

    @property
    def extent_sizes(self) -> np.ndarray:
        return self.records[:, SUPPORT]

    @property
    def intent_sizes(self) -> np.ndarray:
        return self.records[:, INTENT_SIZE]

    def without_links(self) -> Enumeration:
        return replace(self, links=None)

    def intents(self) -> Sets:
        inherited, added = self.records[:, INHERITED], self.records[:, ADDED]
        return decode_tree(
            self.intent_sizes, inherited, added, self.added, self.clarified.merged_columns
        )


@dataclass(frozen=True)
class _Run:
    records: np.ndarray
    added: np.ndarray
    links: KeyedLinks


def enumerate_concepts(
    clarified: Clarified, min_support: int, max_concepts: int, linked: bool, seed: int = 0
) -> Enumeration:
    """Support is tested by counting bits, so rows must not be merged if it is above 1."""
    runs = _Search(clarified, min_support, max_concepts, linked, seed).run()
    links = None
    if linked:
        links = neighbours.resolve([run.links for run in runs], len(clarified.columns) + 1)
        if links is None:
            return enumerate_concepts(clarified, min_support, max_concepts, linked, seed + 1)
    records = np.concatenate([run.records for run in runs])
    return Enumeration(clarified, records, np.concatenate([run.added for run in runs]), links)


def random_keys(count: int, seed: int) -> np.ndarray:
    """SplitMix64, which is quicker than importing NumPy's generators."""
    keys = np.arange(seed * count + 1, (seed + 1) * count + 1, dtype=np.uint64)
    keys *= np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
        keys = (keys ^ (keys >> np.uint64(shift))) * np.uint64(factor)
    return keys.view(np.int64)


class _Search:
    """The top and an empty bottom are written here. The walk finds what lies between.

    An empty bottom is treated as the closure of one more attribute, which no object has.
    """

    def __init__(
        self, clarified: Clarified, min_support: int, max_concepts: int, linked: bool, seed: int
    ) -> None:
        rows, columns = clarified.rows, clarified.columns
        self.context = Incidence(
            rows.offsets,
            rows.members,
            columns.offsets,
            columns.members,
            clarified.row_weights,
            clarified.merged_columns.sizes,
            *np.split(random_keys(len(columns) + len(rows), seed), [len(columns)]),
        )
        self.rows, self.attributes = len(rows), len(columns)
        self.supports, self.objects = clarified.supports, int(clarified.row_weights.sum())
        self.min_rows, self.max_concepts, self.linked = max(1, min_support), max_concepts, linked
        self.empty_bottom = bool(min_support == 0 and len(rows) and rows.sizes.max() < len(columns))
        self.local, self.halt = threading.local(), halt_flag()

    def run(self) -> list[_Run]:
        supports = self.supports
        stop = int(np.searchsorted(supports, self.objects))
        start = min(stop, int(np.searchsorted(supports, self.min_rows)))
        tiny = min(self.rows, stop - start) <= 12
        tasks = [(start, stop)] if tiny else task_ranges(start, stop)
        with progress.task("Finding concepts") as advance:
            error = too_many_concepts(self.max_concepts)
            self.budget = Budget(self.max_concepts, error, advance, spent=1 + self.empty_bottom)
            subtrees = on_threads(self._subtrees, tasks, None if tiny else self.halt)
        between = [run for runs in reversed(subtrees) for run in runs]
        runs = [self._top(np.arange(stop, self.attributes), between), *between]
        if self.empty_bottom:
            runs.append(self._single(0, np.arange(self.attributes), 0, [], []))
        return runs

    def _subtrees(self, attributes: tuple[int, int]) -> list[_Run]:
        """The concepts under the top's children for a range of attributes."""
        stack, found = getattr(self.local, "buffers", None) or self._buffers()
        state, top = stack.progress[0], stack.nodes[0]
        top["tried"], top["untried"] = attributes
        top["weighted"], state["depth"] = self.objects > self.rows, 0
        runs = []
        while state["depth"] >= 0 and not self.halt[0]:
            close_by_one.walk(
                self.context, stack, found, self.min_rows, self.linked, self.empty_bottom
            )
            depth, concepts, added, links, arena_needed = state.item()
            stack.progress[0] = (depth, 0, 0, 0, 0)
            if arena_needed > _MAX_ARENA:
                raise too_large_a_matrix(_MAX_ARENA * 4 / 2**30)
            if arena_needed:
                arena = np.empty(3 * arena_needed // 2, np.int64)
                arena[: len(stack.arena)] = stack.arena
                stack = stack._replace(arena=arena)
            self.budget.spend(concepts)
            keyed = concepts if self.linked else 0
            runs.append(
                _Run(
                    found.concepts[:concepts].copy(),
                    found.added[:added].copy(),
                    KeyedLinks(
                        found.concept_keys[:keyed].copy(),
                        found.link_counts[:keyed].copy(),
                        found.link_keys[:links].copy(),
                        found.link_labels[:links].copy(),
                    ),
                )
            )
        self.local.buffers = stack, found
        return runs

    def _buffers(self) -> tuple[Stack, Found]:
        room = 8 * _RUN + self.attributes + 1
        stack = Stack(
            self.halt,
            np.zeros(1, close_by_one.PROGRESS),
            np.zeros(min(self.rows, self.attributes) + 3, close_by_one.NODE),
            np.empty(1 << 16, np.int64),
            np.zeros((5, self.attributes + 1), np.int64),
            np.empty((3, self.rows + 1), np.int64),
        )
        return stack, Found(
            np.empty((_RUN, 4), np.int32),
            np.empty(room, np.int32),
            np.empty(_RUN, np.int64),
            np.empty(_RUN, np.int32),
            np.empty(room, np.int64),
            np.empty(room, np.int32),
        )

    def _top(self, intent: np.ndarray, between: list[_Run]) -> _Run:
        """Columns are distinct and in ascending support, so a closure gains only later ones.

        The top's links therefore go to the children that gained none, and all are edges.
        """
        link_keys, labels = [], []
        for run in between if self.linked else ():
            added = run.records[:, ADDED]
            covers = (run.records[:, INHERITED] == 0) & (added == len(intent) + 1)
            link_keys += run.links.concept_keys[covers].tolist()
            labels += (2 * run.added[offsets_of(added)[:-1][covers]] + 1).tolist()
        if self.empty_bottom:
            link_keys.append(0)
            labels.append(2 * self.attributes + (not labels))
        # No link leads to the top, so any key but the bottom's will do.
        return self._single(self.objects, intent, 1, link_keys, labels)

    def _single(
        self, support: int, intent: np.ndarray, key: int, link_keys: list[int], labels: list[int]
    ) -> _Run:
        size = self.context.column_weights[intent].sum()
        links = KeyedLinks(
            np.array([key], np.int64),
            np.array([len(labels)], np.int32),
            np.array(link_keys, np.int64),
            np.array(labels, np.int32),
        )
        records = np.array([[support, size, 0, len(intent)]], np.int32)
        return _Run(records, intent.astype(np.int32), links)
