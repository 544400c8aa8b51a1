"""The terms of a taxonomy: chosen from the corpus, or a user's own, matched to it."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator

import pyarrow as pa
import pyarrow.compute as pc

from lexlattice.languages.taxonomy import taxonomy_words
from lexlattice.model.corpus import Corpus
from lexlattice.model.words import normalise
from lexlattice.taxonomy.counts import occurrences
from lexlattice.taxonomy.heads import Heads
from lexlattice.taxonomy.window import Of

_LEAST_USES, _SHARE_OF_MODIFIER, _SHARE_OF_HEAD = 3, 0.15, 0.01
_PHRASE_BONUS = 4
"""A fixed phrase is rarer than a word of the same importance."""
_LEAST_DETERMINED = 0.25
"""Of the usual rate. Below it are stand-ins, forms of address and misread words."""


def typical_terms(corpus: Corpus, of: Of) -> Iterator[str]:
    """The corpus's words and fixed multi-word terms, from the commonest down."""
    frequency, heads = occurrences(corpus, of), Heads(corpus, of)
    unfit = set(taxonomy_words(corpus.language).not_terms.get(of, ()))
    if of == "nouns":
        unfit |= _undetermined(corpus)
    phrases = heads.seen if of == "nouns" else {}
    weights = {term: count for term, count in frequency.items() if term not in phrases}
    weights |= {term: _PHRASE_BONUS * frequency[term] for term in _fixed(phrases, frequency)}
    for term in sorted(weights, key=lambda term: (-weights[term], term)):
        head = heads.seen.get(term, term)
        if head not in unfit and _wordlike(head):
            yield term


def _fixed(heads: dict[str, str], frequency: dict[str, int]) -> Iterator[str]:
    """Phrases whose parts keep to each other: *dining room*, but not *little room*."""
    modifiers = {
        term: next((w for w in reversed(term.replace("'", " ").split()) if w != head), term)
        for term, head in heads.items()
    }
    uses: Counter[str] = Counter()
    for term, modifier in modifiers.items():
        uses[modifier] += frequency[term]
    for term, modifier in modifiers.items():
        of_head = _SHARE_OF_HEAD * frequency.get(heads[term], 0)
        if frequency[term] >= max(_LEAST_USES, _SHARE_OF_MODIFIER * uses[modifier], of_head):
            yield term


def _wordlike(word: str) -> bool:
    letter = len(word) == 1 and word.isascii()
    return not letter and word[0].isalpha() and not any(c.isdigit() or c in "./@_" for c in word)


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
