"""Ranks, rank windows, the six filters and density (Joslyn, Paulson and Verspoor, section 3)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self, get_args

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexlattice.model.corpus import OBJECT, SUBJECT, Corpus
from lexlattice.model.errors import UsageError
from lexlattice.model.incidence import Incidence
from lexlattice.model.table import Table

Ints = NDArray[np.int64]
Of = Literal["nouns", "verbs"]
Relation = Literal["both", "subject", "object", "adjective"]
Ranks = tuple[int, int]
RankRange = int | str | Sequence[int]

PAPER_SIZE = 37
_MOST_SWEPT = 100

FILTERS: dict[int, Callable[[Ints, Ints, int, int], Any]] = {
    1: lambda i, j, n, m: np.inf,
    2: lambda i, j, n, m: max(n, m),
    3: lambda i, j, n, m: n * m,
    4: lambda i, j, n, m: i * j,
    5: lambda i, j, n, m: np.maximum(i, j) ** 2,
    6: lambda i, j, n, m: max(n, m) ** 2,
}
"""The highest rank allowed to the pair of verb i and noun j, in a window that ends at (n, m)."""


def parse_ranks(ranks: RankRange) -> Ranks:
    """`37` is the first 37 ranks. `"20-80"` and `(20, 80)` include both ends."""
    ends = ranks if isinstance(ranks, tuple | list) else str(ranks).split("-")
    try:
        first, last = (1, int(ends[0])) if len(ends) == 1 else map(int, ends)
    except ValueError:
        first = last = 0
    if not 1 <= first <= last:
        raise UsageError(f"{ranks!r} is no range of ranks. Write 50 for the first 50, or 20-80.")
    return first, last


@dataclass(frozen=True)
class Window:
    """Part of the count matrix. With the relation `adjective`, adjectives stand in for verbs."""

    verbs: Ranks = (1, PAPER_SIZE)
    nouns: Ranks = (1, PAPER_SIZE)
    filter: int = 5
    relation: Relation = "both"

    def __post_init__(self) -> None:
        if self.filter not in FILTERS:
            raise UsageError(f"There is no filter {self.filter}. The filters are 1 to 6.")


@dataclass(frozen=True)
class RankedPairs:
    """Verbs, nouns and pairs by falling count. Ranks start at 1.

    Words that tie go in code point order. Pairs that tie go by verb rank, then by noun rank.
    """

    verbs: list[str]
    nouns: list[str]
    verb_ranks: Ints
    noun_ranks: Ints
    counts: Ints

    @classmethod
    def of(cls, corpus: Corpus, relation: Relation = "both") -> Self:
        pairs = pairs_in(corpus, relation).group_by(["verb", "noun"]).aggregate([("count", "sum")])
        if not len(pairs):
            wanted = "subject or object" if relation == "both" else relation
            raise UsageError(f"The corpus has no {wanted} pairs.")
        counts = pairs["count_sum"].to_numpy()
        verbs, verb_ranks = _ranked(pairs, "verb")
        nouns, noun_ranks = _ranked(pairs, "noun")
        order = np.lexsort((noun_ranks, verb_ranks, -counts))
        return cls(verbs, nouns, verb_ranks[order], noun_ranks[order], counts[order])

    def clipped(self, window: Window) -> tuple[range, range]:
        """The window's verb and noun ranks that the corpus has."""
        sides = {"verbs": (window.verbs, self.verbs), "nouns": (window.nouns, self.nouns)}
        for side, ((first, _), words) in sides.items():
            if first > len(words):
                raise UsageError(f"The corpus has {len(words):,} {side}, so none of rank {first}.")
        verbs, nouns = (range(a, min(b, len(words)) + 1) for (a, b), words in sides.values())
        return verbs, nouns

    def kept(self, window: Window) -> Ints:
        """The positions of the pairs that lie in the window and pass its filter."""
        verbs, nouns = self.clipped(window)
        i, j = self.verb_ranks, self.noun_ranks
        inside = (i >= verbs.start) & (i < verbs.stop) & (j >= nouns.start) & (j < nouns.stop)
        positions = np.flatnonzero(inside)
        limit = FILTERS[window.filter](i[positions], j[positions], verbs[-1], nouns[-1])
        return positions[positions + 1 <= limit]

    def density(self, window: Window) -> float:
        verbs, nouns = self.clipped(window)
        return len(self.kept(window)) / (len(verbs) * len(nouns))

    def contexts(self, window: Window, of: Of) -> dict[str, list[str]]:
        """Each word of the window, by rank, with its partners from the commonest pair down."""
        verbs, nouns = self.clipped(window)
        sides = [(self.verbs, self.verb_ranks, verbs), (self.nouns, self.noun_ranks, nouns)]
        (words, ranks, span), (others, other_ranks, _) = sides if of == "verbs" else sides[::-1]
        rows: dict[str, list[str]] = {words[rank - 1]: [] for rank in span}
        kept = self.kept(window)
        for rank, other in zip(ranks[kept].tolist(), other_ranks[kept].tolist(), strict=True):
            rows[words[rank - 1]].append(others[other - 1])
        return rows

    def occurrences(self, of: Of) -> dict[str, int]:
        """Each word's count, by rank."""
        sides = {"verbs": (self.verbs, self.verb_ranks), "nouns": (self.nouns, self.noun_ranks)}
        words, ranks = sides[of]
        totals = np.bincount(ranks - 1, self.counts).astype(int)
        return dict(zip(words, totals.tolist(), strict=True))

    def leaders(self, count: int) -> Table:
        """The commonest nouns, verbs and pairs side by side, as in the paper's Table 6."""
        nouns, verbs = self.occurrences("nouns").items(), self.occurrences("verbs").items()
        pairs = zip(self.verb_ranks, self.noun_ranks, self.counts, strict=True)
        rows = [
            (rank, *noun, *verb, f"{self.verbs[i - 1]} {self.nouns[j - 1]}", int(n))
            for rank, noun, verb, (i, j, n) in zip(
                range(1, count + 1), nouns, verbs, pairs, strict=False
            )
        ]
        columns = "rank", "noun", "noun_count", "verb", "verb_count", "pair", "pair_count"
        return Table(columns, rows)


def table_of(relation: Relation | None) -> str:
    """The corpus table that holds a relation's pairs."""
    return "adjectives" if relation == "adjective" else "pairs"


def pairs_in(corpus: Corpus, relation: Relation) -> pa.Table:
    if relation not in get_args(Relation):
        raise UsageError(f"The relation is one of {', '.join(get_args(Relation))}, not {relation}.")
    if relation == "adjective":
        return corpus.adjectives.rename_columns({"adjective": "verb"})
    wanted = [SUBJECT, OBJECT] if relation == "both" else [relation]
    return corpus.pairs.filter(pc.is_in(corpus.pairs["relation"], pa.array(wanted)))


def _ranked(pairs: pa.Table, column: str) -> tuple[list[str], Ints]:
    totals = pairs.group_by(column).aggregate([("count_sum", "sum")])
    words = totals.sort_by([("count_sum_sum", "descending"), (column, "ascending")])[column]
    positions = pc.index_in(pairs[column], words.combine_chunks()).to_numpy()
    return words.to_pylist(), positions.astype(np.int64) + 1


def incidence(corpus: Corpus, window: Window, of: Of = "verbs") -> Incidence:
    """The window's Boolean matrix as a formal context whose objects are its verbs or its nouns."""
    pairs = RankedPairs.of(corpus, window.relation)
    rows = pairs.contexts(window, of)
    attributes = sorted(pairs.contexts(window, "nouns" if of == "verbs" else "verbs"))
    return Incidence(
        {word: frozenset(rows[word]) for word in sorted(rows)},
        tuple(attributes),
        frozenset(attributes),
        of,
    )


def density_sweep(pairs: RankedPairs, ranks: Ranks) -> Table:
    """The density of square windows that grow through `ranks`, by filter (the paper's Figure 4)."""
    last = min(span[-1] for span in pairs.clipped(Window(ranks, ranks)))
    ends = np.unique(np.linspace(ranks[0], last, _MOST_SWEPT).round().astype(int)).tolist()
    rows = []
    for end in ends:
        span = ranks[0], end
        rows.append((end - span[0] + 1, *(pairs.density(Window(span, span, f)) for f in FILTERS)))
    return Table(("size", *(f"filter {number}" for number in FILTERS)), rows)
