"""The terms of a taxonomy: the corpus's own, or a user's, matched to it."""

from collections.abc import Container, Iterable, Iterator
from itertools import chain, zip_longest

from lexlattice.languages.taxonomy import taxonomy_words
from lexlattice.model.corpus import Corpus
from lexlattice.model.taxonomy import Term
from lexlattice.model.terminology import Terminology
from lexlattice.model.words import normalise
from lexlattice.taxonomy.contexts.counts import occurrences
from lexlattice.taxonomy.window import Of
from lexlattice.terms import terminology
from lexlattice.terms.lookup import TermLookup


def typical_terms(corpus: Corpus, of: Of) -> Iterator[Term]:
    """The commonest words, which hold the parents. Nouns alternate with the terminology's best."""
    unfit = set(taxonomy_words(corpus.language).not_terms.get(of, ()))
    common = (
        Term(word, (word,), count)
        for word, count in occurrences(corpus, of).items()
        if word.replace("-", "").replace(" " if of == "verbs" else "-", "").isalpha()
        and (len(word) > 1 or not word.isascii())
    )
    special = field_nouns(corpus) if of == "nouns" else []
    by_label = {label: term for term in reversed(special) for label in term.labels}
    for found in filter(None, chain.from_iterable(zip_longest(special, common))):
        if (term := by_label.get(found.id, found)).id not in unfit:
            unfit.add(term.id)
            yield term


def field_nouns(corpus: Corpus) -> list[Term]:
    """Best first. A table of pairs has no phrases to choose them from."""
    found = terminology(corpus).terms if len(corpus.phrases) else ()
    return [term for term in found if term.part_of_speech == "noun"]


def listed_terms(corpus: Corpus, of: Of, listed: Iterable[str]) -> list[Term]:
    """Those that the corpus would spell alike become one."""
    frequency = occurrences(corpus, of)
    phrases = TermLookup(corpus, Terminology([])).occurrences if of == "nouns" else lambda _: 0
    return [
        Term(labels[0], tuple(labels), frequency.get(word) or (phrases(word) if " " in word else 0))
        for word, labels in spellings(listed, frequency).items()
    ]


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
