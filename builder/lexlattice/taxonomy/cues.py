"""Direct signs that one word is a kind of another: Hearst patterns, and the word's own form."""

from collections.abc import Iterator
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array

from lexlattice.languages.taxonomy import taxonomy_words
from lexlattice.model.wording import counted
from lexlattice.taxonomy.counts import Counts
from lexlattice.taxonomy.heads import Heads

_RELIABILITY = {
    "and other": 1.0,
    "such as": 1.0,
    "kind of": 0.8,
    "including": 0.6,
    "is a": 0.5,
    "called": 0.5,
    "especially": 0.4,
    "apposition": 0.2,
    "like": 0.2,
}
_CHANCE_RATE = 25
"""A word that occurs this often meets a pattern by chance as readily as by right."""
HEAD_STRENGTH = {"nouns": 0.8, "verbs": 0.2}
"""*Apple tree* is nearly always a tree, but *give up* is no giving."""
_ENDING_STRENGTH = 0.3
_SHORTEST_PART, _SAFE_ENDING = 3, 6


class Cue(NamedTuple):
    child: int
    parent: int
    strength: float
    """From 0 to 1."""
    reason: str


def _matches(counts: Counts) -> pa.Table:
    return counts.corpus.hearst.slice(0, None if counts.of == "nouns" else 0)


def hearst_matrix(counts: Counts) -> csr_array:
    """Hyponyms by hypernyms: matches, each weighted by its pattern's reliability."""
    matches = _matches(counts)
    patterns = pc.index_in(matches["pattern"], pa.array(list(_RELIABILITY)))
    reliability = pa.array(list(_RELIABILITY.values())).take(patterns).fill_null(0.0)
    columns = [matches["hyponym"], matches["hypernym"], pc.multiply(matches["count"], reliability)]
    return counts.between(pa.table(columns, ["below", "above", "count"]), "below", "above")


def hearst_cues(counts: Counts) -> Iterator[Cue]:
    """Matches in the other direction count against a pair."""
    matches, position = _matches(counts), counts.position
    by_pair: dict[tuple[int, int], dict[str, int]] = {}
    columns = (matches[name].to_pylist() for name in ("hyponym", "hypernym", "pattern", "count"))
    for below, above, pattern, count in zip(*columns, strict=True):
        if below in position and above in position:
            by_pair.setdefault((position[below], position[above]), {})[pattern] = count
    weights = {
        pair: sum(_RELIABILITY.get(pattern, 0) * count for pattern, count in patterns.items())
        for pair, patterns in by_pair.items()
    }
    for (child, parent), patterns in by_pair.items():
        weight = max(0.0, weights[child, parent] - weights.get((parent, child), 0))
        listed = ", ".join(f'"{name}" {counted(n, "time")}' for name, n in sorted(patterns.items()))
        strength = weight / (weight + 0.5 + counts.frequency[child] / _CHANCE_RATE)
        yield Cue(child, parent, float(strength), f"patterns: {listed}")


def form_cues(
    counts: Counts, heads: Heads, children: list[int], parents: set[str]
) -> Iterator[Cue]:
    """*Apple tree* under *tree*, and with less assurance *nightgown* under *gown*."""
    for child in children:
        word = counts.words[child]
        if broader := heads.broader(word, parents):
            reason = f"head of the term: {broader}"
            yield Cue(child, counts.position[broader], HEAD_STRENGTH[counts.of], reason)
        elif counts.of == "nouns" and (ending := _ending(heads.of(word), counts, parents)):
            # Common words drift from their parts: a hardship is no ship.
            strength = _ENDING_STRENGTH / (1 + counts.frequency[child] / _CHANCE_RATE)
            reason = f"end of the word: {ending}"
            yield Cue(child, counts.position[ending], float(strength), reason)


def opposites(counts: Counts) -> csr_array:
    """Words by words. *Cover* and *uncover* share their contexts, and neither is the broader."""
    prefixes = taxonomy_words(counts.corpus.language).negations
    pairs = [
        {"word": word, "opposite": prefix + word, "count": 1}
        for word in counts.words
        for prefix in prefixes
    ]
    schema = pa.schema({"word": pa.string(), "opposite": pa.string(), "count": pa.int64()})
    matrix = counts.between(pa.Table.from_pylist(pairs, schema), "word", "opposite")
    return matrix + matrix.T


def _ending(word: str, counts: Counts, parents: set[str]) -> str | None:
    negations = taxonomy_words(counts.corpus.language).negations
    for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART):
        start, ending = word[:cut], word[cut:]
        if start in negations:
            continue
        if ending in parents and (len(ending) >= _SAFE_ENDING or start in counts.position):
            return ending
    return None
