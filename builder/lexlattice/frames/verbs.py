"""The words tagged as verbs that an acquired lexicon leaves out, unless asked for them all."""

from dataclasses import dataclass
from math import ceil

import pyarrow.compute as pc

from lexlattice.model.corpus import Corpus

_OCCURRENCES_PER_RARE_VERB = 20_000
_ENOUGH = 10
_MOSTLY = 0.8


@dataclass(frozen=True)
class LeftOut:
    """Each list has its commonest first."""

    mistagged: list[str]
    rare: list[str]
    fewest: int
    """The occurrences that a rare verb falls short of."""


def left_out(corpus: Corpus, min_occurrences: int) -> LeftOut:
    """Rare verbs show a frame or two by chance, and in a large corpus would swamp the classes."""
    patterns = corpus.patterns
    rows = patterns.select(["verb", "count"]).to_pandas()
    rows["unsure"] = rows["count"] * pc.match_substring(patterns["marks"], "unsure").to_numpy()
    verbs = rows.groupby("verb").sum().sort_values("count", ascending=False, kind="stable")
    count = verbs["count"]
    fewest = min(ceil(count.sum() / _OCCURRENCES_PER_RARE_VERB), _ENOUGH, min_occurrences)
    mistagged = verbs["unsure"] >= _MOSTLY * count
    rare = ~mistagged & (count < fewest)
    return LeftOut(verbs.index[mistagged].tolist(), verbs.index[rare].tolist(), fewest)
