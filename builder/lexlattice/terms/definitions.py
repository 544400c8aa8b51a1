"""The sentence that best defines each term."""

from functools import cache
from typing import NamedTuple

from lexlattice.model.corpus import Corpus
from lexlattice.terms.spelling import Spelling, columns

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


class Definition(NamedTuple):
    score: float
    sentence: int


def definitions(corpus: Corpus, spelling: Spelling) -> dict[str, list[Definition]]:
    found: dict[str, list[Definition]] = {}
    weigh = cache(lambda cues: sum(WEIGHTS[cue] for cue in cues.split()))
    for phrase, cues, sentences in columns(corpus.explanations, "phrase", "cues", "examples"):
        found.setdefault(spelling.key(phrase), []).extend(
            Definition(weigh(cues), s) for s in sentences
        )
    return found
