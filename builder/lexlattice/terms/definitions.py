"""The sentence that best defines each term."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from lexlattice.terms.candidates import Candidate, Vocabulary
from lexlattice.terms.sentences import Sentence, Sentences
from lexlattice.terms.spelling import columns

WEIGHTS = {
    "named": 2.4,
    "subject": 0.7,
    "equated": 2.0,
    "explained": 1.2,
    "attribute": 1.4,
    "apposition": 0.8,
    "apposed": 0.5,
    "glossed": 1.0,
    "gloss": 0.8,
    "described": 0.5,
    "early": 1.0,
    "set-off": 0.7,
    "indefinite": 0.8,
    "listed": -0.7,
    "past": -0.7,
    "modal": -1.1,
    "denied": -2.5,
    "resuming": -0.6,
    "after-heading": 0.5,
}


class Definitions:
    def __init__(self, vocabulary: Vocabulary, sentences: Sentences) -> None:
        self._sentences = sentences
        self._found: dict[Candidate, list[tuple[float, int]]] = defaultdict(list)
        weigh = cache(lambda cues: sum(WEIGHTS[cue] for cue in cues.split()))
        rows = vocabulary.among(vocabulary.corpus.explanations, "phrase")
        for phrase, cues, ids in columns(rows, "phrase", "cues", "examples"):
            if candidate := vocabulary.find(phrase):
                self._found[candidate] += [(weigh(cues), id) for id in ids]

    def strength(self, candidate: Candidate) -> float:
        return max(self._found.get(candidate, [(0, 0)]))[0]

    def best(self, names: Sequence[Candidate]) -> Sentence | None:
        found = [pair for name in names for pair in self._found.get(name, ())]
        return self._sentences[max(found)[1]] if found else None
