"""A partial order with named members, and the ways to choose a part small enough to draw."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, zip_longest

import numpy as np
from numpy.typing import ArrayLike

from lexlattice.export.diagrams.diagram import Diagram
from lexlattice.model.hierarchy import Hierarchy
from lexlattice.model.wording import counted

_LARGEST_WHOLE = 120
_ADDED_PER_SIDE = 4


class Drawable(ABC):
    """Members are numbered best first, so a lower number is always the better one to show."""

    noun: str
    ranking: str
    """What a caption calls a member, and the best ones."""
    legible_part = 20
    """How many members of a large hierarchy fit on a page."""

    def __init__(self, ids: Sequence[str], edges: ArrayLike) -> None:
        self.ids = ids
        self.numbers = {name: number for number, name in enumerate(ids)}
        lower, upper = np.asarray(edges, dtype=np.int64).reshape(-1, 2).T
        self.uppers = _Adjacency(lower, upper, len(ids))
        self.lowers = _Adjacency(upper, lower, len(ids))
        self.hierarchy = Hierarchy(self.uppers, self.lowers)

    def __len__(self) -> int:
        return len(self.ids)

    @abstractmethod
    def find(self, name: str) -> int:
        """The member that an id or a word stands for. Raises NotFoundError."""

    @abstractmethod
    def diagram(self, shown: Sequence[int], focus: int | None, full: bool = False) -> Diagram:
        """A diagram of the members `shown`. With `full`, no label is reduced or cut short."""

    def part(self, focus: int | None = None, limit: int | None = None) -> list[int]:
        """The best members or, given a focus, those above and below it, nearest first.

        Without a limit or a focus, a small hierarchy is kept whole.
        """
        if limit is None:
            whole = focus is None and len(self) <= _LARGEST_WHOLE
            limit = len(self) if whole else self.legible_part
        if focus is None:
            return self._best(limit) if limit < len(self) else list(range(len(self)))
        above, below = self.above(focus), _best_first(self.hierarchy.levels_below(focus))
        turns = (member for pair in zip_longest(above, below) for member in pair)
        return [focus, *islice((member for member in turns if member is not None), limit - 1)]

    def above(self, member: int) -> Iterator[int]:
        return _best_first(self.hierarchy.levels_above(member))

    def _best(self, limit: int) -> list[int]:
        return list(range(limit))

    def expanded(self, shown: Sequence[int], opened: Iterable[int], most: int) -> list[int]:
        """Each opening of a member adds its best few neighbours not yet shown.

        Past `most` members, those longest away from an opened one make room.
        """
        members, seen = list(shown), set(shown)
        for member in opened:
            visible, added, kept = set(members), [], []
            for neighbours in (self.uppers[member], self.lowers[member]):
                hidden = [other for other in neighbours if other not in visible]
                added += sorted(hidden, key=seen.__contains__)[:_ADDED_PER_SIDE]
                kept += [other for other in neighbours if other in visible]
            members = list(dict.fromkeys([member, *added, *kept, *members]))[:most]
            seen.update(members)
        return sorted(members)

    def hidden_neighbours(self, member: int, shown: set[int]) -> tuple[int, int]:
        """How many upper and lower neighbours a diagram of `shown` leaves out."""
        return len(set(self.uppers[member]) - shown), len(set(self.lowers[member]) - shown)

    def _scope(self, count: int, focus: int | None) -> str:
        total = counted(len(self), self.noun)
        if count == len(self):
            return f"{total}, with none left out."
        part = f"the {self.ranking}" if focus is None else "those around the one outlined"
        return f"{count:,} of {total}: {part}. That leaves out {len(self) - count:,}."


def _best_first(levels: Iterable[list[int]]) -> Iterator[int]:
    return (member for level in levels for member in sorted(level))


class _Adjacency(Mapping[int, list[int]]):
    """Each member's neighbours on one side, best first."""

    def __init__(self, sources: np.ndarray, targets: np.ndarray, count: int) -> None:
        self._targets = np.sort(sources * count + targets) % max(count, 1)
        self._starts = np.r_[0, np.cumsum(np.bincount(sources, minlength=count))]

    def __getitem__(self, member: int) -> list[int]:
        return self._targets[self._starts[member] : self._starts[member + 1]].tolist()

    def __iter__(self) -> Iterator[int]:
        return iter(range(len(self)))

    def __len__(self) -> int:
        return len(self._starts) - 1
