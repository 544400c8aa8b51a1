"""Finding words by what a user types, whatever the accents and case."""

import heapq
from bisect import bisect_left
from collections import Counter
from typing import NamedTuple

from lexlattice.explorer.views.arguments import scored_pairs
from lexlattice.explorer.views.hierarchies import members_of
from lexlattice.explorer.views.snapshot import Snapshot, remembered, value_of
from lexlattice.explorer.views.words import entries_by_verb
from lexlattice.model.dataset import Dataset
from lexlattice.model.wording import folded


class Word(NamedTuple):
    folded: str
    lemma: str
    category: str
    """`verb` or `noun`."""


class Vocabulary(NamedTuple):
    words: list[Word]
    """Sorted."""
    weights: list[int]
    """How much the dataset says about each."""


@remembered
def vocabulary(snapshot: Snapshot, dataset: Dataset) -> Vocabulary:
    counts: Counter[tuple[str, str]] = Counter()
    if dataset.kind == "corpus":
        for category in ("verb", "noun"):
            totals = (
                scored_pairs(snapshot, dataset)[0].group_by(category).aggregate([("count", "sum")])
            )
            lemmas = ((lemma, category) for lemma in totals[category].to_pylist())
            counts.update(dict(zip(lemmas, totals["count_sum"].to_pylist(), strict=True)))
    elif dataset.kind == "lexicon":
        entries = entries_by_verb(snapshot, dataset)
        counts.update({(verb, "verb"): len(entries[verb]) for verb in entries})
        counts.update((d.subject, "verb") for d in snapshot.decisions_on(dataset))
    elif dataset.kind == "taxonomy":
        terms = members_of(snapshot, dataset)
        labelled = terms.labelled.items()
        counts.update((label, terms.category(term)) for label, same in labelled for term in same)
    elif dataset.kind != "rules":
        incidence = value_of(snapshot, dataset).incidence
        counts.update((word, incidence.category) for word in incidence.rows)
    words = sorted(Word(folded(lemma), lemma, category) for lemma, category in counts)
    return Vocabulary(words, [counts[word[1:]] for word in words])


def search(snapshot: Snapshot, typed: str, limit: int) -> list[Word]:
    """The word itself, then the best known words that start with it, then those that hold it."""
    if not (wanted := folded(typed)):
        return []
    vocabularies = [vocabulary(snapshot, dataset) for dataset in snapshot.datasets]
    starting: Counter[Word] = Counter()
    for words, weights in vocabularies:
        start, stop = (bisect_left(words, (edge,)) for edge in (wanted, f"{wanted}\U0010ffff"))
        starting.update(dict(zip(words[start:stop], weights[start:stop], strict=True)))
    found = starting.copy()
    for words, weights in vocabularies if len(starting) < limit else ():
        pairs = zip(words, weights, strict=True)
        found.update({w: n for w, n in pairs if wanted in w.folded and w not in starting})

    def rank(word: Word) -> tuple[object, ...]:
        return word.lemma != typed, word.folded != wanted, word not in starting, -found[word], word

    return heapq.nsmallest(limit, found, key=rank)
