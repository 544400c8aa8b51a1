"""Where a corpus's new terms attach to an existing ontology.

A new term belongs beside the known terms that it resembles, or under a term that the corpus gives
as its parent. Agreement between the two picks the sense of an ambiguous label.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

import numpy as np

from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import UsageError
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.taxonomy.counts import occurrences
from lexlattice.taxonomy.evidence import explained
from lexlattice.taxonomy.heads import Heads
from lexlattice.taxonomy.ranking import Choice, Ranking, chunks
from lexlattice.taxonomy.terms import corpus_spelling, spellings, typical_terms
from lexlattice.taxonomy.window import Of

SIZE, PLACES, LEAST_SCORE = 500, 3, 0.1
_NEIGHBOURS = 50
_VOTE = 2.0
"""Half of the neighbours' weight is all that a parent needs."""
_NEARBY_ANCESTORS = 3
_FAMILY = 0.01
"""With no neighbour to tell a label's senses apart, the one with more children wins."""
_SIBLINGS_SHOWN = 5


class _Place(NamedTuple):
    score: float
    term: str
    label: str
    """The term's label that the corpus gives as a parent, if any."""
    siblings: list[str]


class _Ontology:
    """A reference's terms of one part of speech, by the corpus's spelling of their labels."""

    def __init__(self, reference: Taxonomy, of: Of, frequency: dict[str, int]) -> None:
        self.terms = {t.id: t for t in reference.terms if t.part_of_speech in ("", of[:-1])}
        self.senses: dict[str, list[str]] = {}
        for term in self.terms.values():
            for word in dict.fromkeys(corpus_spelling(label, frequency) for label in term.labels):
                self.senses.setdefault(word, []).append(term.id)
        self.hierarchy = reference.hierarchy()
        self.parents = self.hierarchy.parents
        self.children = Counter(link.parent for link in reference.links)

    def places(self, neighbours: dict[str, float], choices: list[Choice]) -> list[_Place]:
        """Best first."""
        votes: dict[str, float] = defaultdict(float)
        nearby: dict[str, float] = defaultdict(float)
        siblings: dict[str, dict[str, None]] = defaultdict(dict)
        for word, weight in neighbours.items():
            for sense in self.senses.get(word, ()):
                share = weight / len(self.senses[word])
                for term in (sense, *self.hierarchy.ancestors(sense)[:_NEARBY_ANCESTORS]):
                    nearby[term] += share
                for parent in self.parents[sense]:
                    votes[parent] += share
                    siblings[parent][word] = None
        named: dict[str, tuple[float, str]] = {}
        for _, word, score in choices:
            senses = self.senses[word]
            weights = [nearby[s] + _FAMILY * math.log(2 + self.children[s]) for s in senses]
            for sense, weight in zip(senses, weights, strict=True):
                named[sense] = max(named.get(sense, (0, "")), (score * weight / sum(weights), word))
        places = []
        for term in (votes.keys() | named.keys()) & self.terms.keys():
            score, label = named.get(term, (0, ""))
            score = 1 - (1 - score) * (1 - min(1, _VOTE * votes[term]))
            places.append(_Place(round(score, 4), term, label, list(siblings[term])))
        return sorted(places, key=lambda place: (-place.score, place.term))


def proposals(
    corpus: Corpus,
    reference: Taxonomy,
    of: Of,
    listed: Sequence[str] | None = None,
    *,
    size: int = SIZE,
    places: int = PLACES,
    min_score: float | None = None,
    model: str | None = None,
) -> Taxonomy:
    """The new terms, their proposed links, and the reference's terms that those lead to.

    The new terms are the `listed` ones, or else `size` typical ones, that the reference lacks.
    """
    frequency, heads = occurrences(corpus, of), Heads(corpus, of)
    ontology = _Ontology(reference, of, frequency)
    if listed is None:
        typical = (term for term in typical_terms(corpus, of) if term not in ontology.senses)
        labels = {term: [term] for term in islice(typical, size)}
    else:
        labels = {t: s for t, s in spellings(listed, frequency).items() if t not in ontology.senses}
    if not labels:
        raise UsageError(f"There are no {of} that the ontology lacks.")
    known = {word for word in ontology.senses if word in frequency}
    known.update(filter(None, (heads.broader(term, ontology.senses) for term in labels)))
    if not known or len(frequency) < 2:
        raise UsageError(
            f"The corpus uses none of the ontology's labels as {of}. Are they in the same language?"
        )
    ranking = Ranking(corpus, of, list(labels), sorted(known), model=model)
    choices = {child: list(group) for child, group in groupby(ranking.choices(), lambda c: c.child)}
    least = min_score if min_score is not None else LEAST_SCORE if listed is None else 0
    found: list[tuple[str, _Place]] = []
    for term, neighbours in zip(labels, _neighbours(ranking), strict=True):
        best = ontology.places(neighbours, choices.get(term, []))[:places]
        if best and best[0].score >= least:
            found += [(term, place) for place in best if place.score]
    links = [link._replace(child=labels[link.child][0]) for link in _links(ranking, found)]
    placed = {term for term, _ in found}
    terms = [
        Term(spelled[0], tuple(spelled), frequency.get(term, 0))
        for term, spelled in labels.items()
        if listed is not None or term in placed
    ]
    terms += [ontology.terms[id_] for id_ in sorted({link.parent for link in links})]
    return Taxonomy(terms, links, of, corpus.language)


def _neighbours(ranking: Ranking) -> Iterator[dict[str, float]]:
    """Neighbours that the ontology lacks keep their say, so a stray term scores low."""
    among = np.union1d(ranking.pool, ranking.parents)
    words = ranking.counts.words
    for rows in chunks(ranking.stand_in[ranking.children]):
        matrix, _ = ranking.space.neighbours(rows, among, _NEIGHBOURS)
        nearest = matrix.indices.reshape(len(rows), -1)
        support = np.take_along_axis(ranking.space.support(rows, among), nearest, 1)
        weights = matrix.data.reshape(nearest.shape) * support
        for columns, row in zip(among[nearest].tolist(), weights.tolist(), strict=True):
            yield {words[column]: w for column, w in zip(columns, row, strict=True) if w}


def _links(ranking: Ranking, found: list[tuple[str, _Place]]) -> Iterator[Link]:
    """The corpus can speak of a place only through one of its labels, or of its children."""
    witnesses = [Choice(term, p.label or p.siblings[0], p.score) for term, p in found]
    for (_, place), link in zip(found, explained(ranking, witnesses), strict=True):
        evidence = link.evidence if place.label else ()
        if place.siblings:
            evidence += (f"like its children: {', '.join(place.siblings[:_SIBLINGS_SHOWN])}",)
        yield link._replace(parent=place.term, evidence=evidence, status="proposed")
