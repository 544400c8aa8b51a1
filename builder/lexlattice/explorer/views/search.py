"""Finding terms, synonyms, verbs and frames by what a user types."""

import heapq
import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from lexlattice.explorer.views.arguments import scored_pairs
from lexlattice.explorer.views.filters import frame_key, has_accents, lowered
from lexlattice.explorer.views.rows import verb_listing
from lexlattice.explorer.views.snapshot import Snapshot, remembered, value_of
from lexlattice.explorer.views.tabs import holds, is_plain
from lexlattice.explorer.views.terms import terms_of
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.corpus import Corpus
from lexlattice.model.dataset import Dataset
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.model.terminology import Terminology
from lexlattice.model.wording import folded

_TERM_WEIGHT = 1000  # a field's term comes before a word that is merely frequent
_Counts = Counter[tuple[str, str]]


class Word(NamedTuple):
    folded: str
    lemma: str
    category: str
    """`verb`, `noun`, `frame`, or `object` in a plain context."""


class Vocabulary(NamedTuple):
    words: list[Word]
    """Sorted."""
    weights: list[int]
    """How much the dataset says about each."""


class Found(NamedTuple):
    words: list[Word]
    total: int
    meant: Word | None
    """The one that was typed, where there is no doubt."""


def _of_corpus(snapshot: Snapshot, dataset: Dataset) -> _Counts:
    counts: _Counts = Counter()
    for category in ("verb", "noun"):
        totals = scored_pairs(snapshot, dataset)[0].group_by(category).aggregate([("count", "sum")])
        lemmas = ((lemma, category) for lemma in totals[category].to_pylist())
        counts.update(dict(zip(lemmas, totals["count_sum"].to_pylist(), strict=True)))
    return counts


def _of_lexicon(snapshot: Snapshot, dataset: Dataset) -> _Counts:
    listing, counts = verb_listing(snapshot, dataset), _Counts()
    category = "object" if is_plain(dataset) else "verb"
    for row, frames in zip(listing.table.rows, listing.attributes, strict=True):
        counts[row[0], category] += len(frames) + 1
        counts.update((frame, "frame") for frame in frames)
    return counts


def _of_terms(snapshot: Snapshot, dataset: Dataset) -> _Counts:
    terms, counts = terms_of(snapshot, dataset), _Counts()
    for label, same in terms.labelled.items():
        for term in same:
            counts[label, terms.category(term)] += _TERM_WEIGHT if dataset.inputs else 1
    return counts


def _of_lattice(snapshot: Snapshot, dataset: Dataset) -> _Counts:
    incidence = value_of(snapshot, dataset).incidence
    return Counter((word, incidence.members.removesuffix("s")) for word in incidence.rows)


_SOURCES: dict[type, Callable[[Snapshot, Dataset], _Counts]] = {
    Corpus: _of_corpus,
    Lexicon: _of_lexicon,
    Taxonomy: _of_terms,
    Terminology: _of_terms,
    ConceptGraph: _of_lattice,
}


@remembered
def vocabulary(snapshot: Snapshot, dataset: Dataset) -> Vocabulary:
    found = (read(snapshot, dataset) for type_, read in _SOURCES.items() if holds(dataset, type_))
    counts = next(found, _Counts())
    words = sorted(Word(folded(lemma), lemma, category) for lemma, category in counts)
    return Vocabulary(words, [counts[word[1:]] for word in words])


def search(snapshot: Snapshot, typed: str, limit: int) -> Found:
    """The word itself, then the best known words that start with it, then those that hold it."""
    found = _search(snapshot, typed, limit)
    # Lexicons list a verb without the pronoun that dictionaries put before it.
    _, *rest = re.split(r"[\s'’]+", typed.strip(), maxsplit=1)
    if not found.meant and rest and (verb := _search(snapshot, rest[0], limit)).meant:
        if not found.words:
            return verb
        return found._replace(words=[*found.words[: limit - 1], verb.meant], total=found.total + 1)
    return found


def _search(snapshot: Snapshot, typed: str, limit: int) -> Found:
    if not (wanted := frame_key(typed) if ":" in typed else folded(typed)):
        return Found([], 0, None)
    weights: Counter[Word] = Counter()
    for words, counts in (vocabulary(snapshot, dataset) for dataset in snapshot.datasets):
        weights.update({w: n for w, n in zip(words, counts, strict=True) if wanted in w[0]})
    spelt = lowered(typed)
    if has_accents(typed):
        weights = (
            Counter({w: n for w, n in weights.items() if spelt in lowered(w.lemma)}) or weights
        )
    exact = [word for word in weights if word.folded == wanted]
    exact = [word for word in exact if lowered(word.lemma) == spelt] or exact

    def rank(word: Word) -> tuple[object, ...]:
        nearness = word not in exact, word.folded != wanted, not word.folded.startswith(wanted)
        return *nearness, -weights[word], word

    meant = exact[0] if len(exact) == 1 else None
    return Found(heapq.nsmallest(limit, weights, key=rank), len(weights), meant)
