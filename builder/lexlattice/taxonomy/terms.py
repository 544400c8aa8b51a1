"""The terms of a taxonomy: chosen from the corpus, or a user's own, matched to it."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator

import pyarrow as pa
import pyarrow.compute as pc

from lexlattice.model.corpus import Corpus
from lexlattice.model.words import normalise
from lexlattice.taxonomy.counts import occurrences
from lexlattice.taxonomy.heads import Heads
from lexlattice.taxonomy.languages import language_of
from lexlattice.taxonomy.window import Of

_SHORTEST = 3
_LEAST_DICE = 0.04
"""A multi-word term's parts must keep this much to each other: *dining room*, not *little room*."""
_LEAST_DETERMINED = 0.25
"""Of the usual rate. Below it are stand-ins, forms of address and misread words."""


def typical_terms(corpus: Corpus, of: Of) -> Iterator[str]:
    """The corpus's words and fixed multi-word terms, from the commonest down."""
    frequency, heads = occurrences(corpus, of), Heads(corpus, of)
    unfit = language_of(corpus.language).not_terms | _undetermined(corpus) if of == "nouns" else ()
    uses: Counter[str] = Counter()
    for term, count in zip(*(corpus.terms[c].to_pylist() for c in ("term", "count")), strict=True):
        uses[term] += count
    for term, count in frequency.items():
        head = heads.seen.get(term, term)
        if head in unfit or not _wordlike(head):
            continue
        if of == "nouns" and head != term:
            modifier = next((w for w in reversed(term.split()) if w != head), term)
            modifier = modifier.rpartition("'")[2]
            if count < 2 or 2 * count < _LEAST_DICE * (uses[head] + max(count, uses[modifier])):
                continue
        yield term


def _wordlike(word: str) -> bool:
    short = len(word) < _SHORTEST and word.isascii() and word not in ("be", "do", "go")
    return not short and word[0].isalpha() and not any(c.isdigit() or c in "./@_" for c in word)


def _undetermined(corpus: Corpus) -> set[str]:
    """Nouns that hardly ever take a determiner or a plural: *nothing*, *papa*."""
    rows = corpus.determiners
    bare = pc.and_(pc.equal(rows["determiner"], ""), pc.equal(rows["number"], "singular"))
    marked = pc.if_else(bare, 0, rows["count"])
    totals = pa.table([rows["noun"], rows["count"], marked], ["noun", "all", "marked"])
    totals = totals.group_by("noun").aggregate([("all", "sum"), ("marked", "sum")])
    times, marked = totals["all_sum"].to_numpy(), totals["marked_sum"].to_numpy()
    usual = marked.sum() / max(1, times.sum())
    return set(totals["noun"].filter(marked + 2 < _LEAST_DETERMINED * usual * times).to_pylist())


def corpus_spelling(term: str, known: Container[str]) -> str:
    """`Apple-tree` and `apple_tree` are the corpus's `apple tree`."""
    plain = normalise(term.replace("_", " ")).lower()
    spellings = term, plain, plain.replace("-", " ")
    return next((spelling for spelling in spellings if spelling in known), plain)


def spellings(terms: Iterable[str], known: Container[str]) -> dict[str, list[str]]:
    """A user's terms, grouped under the spelling that the corpus has or would have for them."""
    groups: dict[str, list[str]] = {}
    for term in dict.fromkeys(filter(None, map(normalise, terms))):
        groups.setdefault(corpus_spelling(term, known), []).append(term)
    return groups
