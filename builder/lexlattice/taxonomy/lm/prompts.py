"""Cloze prompts, and the signals that a masked language model's answers to them give."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import log_softmax

from lexlattice.model.errors import UsageError
from lexlattice.taxonomy.counts import Floats, Indices
from lexlattice.taxonomy.lm.model import MaskedModel
from lexlattice.taxonomy.signals import Signals
from lexlattice.taxonomy.space import unit_rows
from lexlattice.taxonomy.window import Of


class Prompts(NamedTuple):
    """`{x}` is the word, and `{ax}` the word after an indefinite article."""

    upward: tuple[str, ...]
    """The blank is the word's genus. These read like the start of a definition."""
    downward: tuple[str, ...]
    """The blank is one of the word's kinds."""
    article: Callable[[str], str] = lambda word: ""


PROMPTS: dict[tuple[str, Of], Prompts] = {
    ("en", "nouns"): Prompts(
        (
            "{ax} is a ___ of a certain kind.",
            "{ax} is the ___ of being.",
            "{ax} is a ___ or thing.",
            "{ax} is any ___ of",
            "in general, {ax} is a ___ that has.",
            "{ax} is an ___ that is used.",
            "the ___ is called {ax}.",
        ),
        ("a ___ is a kind of {x}.", "the ___ or some other {x}."),
        lambda word: "an " if re.match("[aeiou]", word) else "a ",
    ),
    ("en", "verbs"): Prompts(
        (
            "to {x} is to ___ in a certain way.",
            "to {x} something is to ___ it.",
            "they {x} or otherwise ___.",
        ),
        ("to ___ is to {x} in a certain way.",),
    ),
    ("fr", "nouns"): Prompts(
        (
            "{x} : un ___ qui est.",
            "{x} : une ___ qui est.",
            "On appelle {x} un ___.",
            "On appelle {x} une ___.",
            "Le terme {x} désigne un type de ___.",
            "{x} ou tout autre ___.",
        ),
        ("Le ___ est une sorte de {x}.", "Une ___ ou autre {x}."),
    ),
    ("fr", "verbs"): Prompts(
        ("{x}, c'est ___ d'une certaine façon.", "Le verbe {x} signifie ___ quelque chose."),
        ("___, c'est {x} d'une certaine façon.",),
    ),
}

_PHRASE_PENALTY = 5.0
"""One blank holds one word, and the mean of its words flatters a phrase."""


def prompts_for(language: str, of: Of) -> Prompts:
    code = language.split("-")[0].lower()
    if (code, of) not in PROMPTS:
        raise UsageError(
            f"The language model has prompts for {' and '.join(sorted({c for c, _ in PROMPTS}))}, "
            f"and the corpus's language is {language or 'not stated'}."
        )
    return PROMPTS[code, of]


class ModelSignals:
    def __init__(
        self,
        model: MaskedModel,
        prompts: Prompts,
        words: Sequence[str],
        candidates: Indices,
        parents: Indices,
    ) -> None:
        """Only `parents` are asked for their kinds. The other candidates are there as rivals."""
        self._model, self._prompts, self._words = model, prompts, words
        self._candidates = candidates
        self._vectors, biases, pieces = model.fillers(words)
        self._split = (np.array(pieces) > 1).astype(np.float32)
        self._biases = biases - np.float32(_PHRASE_PENALTY) * np.array([" " in w for w in words])
        self._directions = unit_rows(self._vectors - self._vectors[candidates].mean(axis=0))
        self._asked = np.isin(candidates, parents)
        kinds = self._states(prompts.downward, candidates[self._asked]).mean(axis=0)
        totals = np.logaddexp.reduce(self._logits(kinds, candidates), axis=1)
        self._kinds, self._kind_totals = kinds - kinds.mean(axis=0), totals - totals.mean()

    def of(self, children: Indices) -> Signals:
        candidates = self._candidates
        logits = self._logits(self._states(self._prompts.upward, children), candidates)
        logits[:, children[:, None] == candidates] = logits.min()
        answers = log_softmax(logits, axis=2)
        kinds = np.zeros(answers.shape[1:], np.float32)
        kinds[:, self._asked] = self._vectors[children] @ self._kinds.T - self._kind_totals
        return {
            "prompts": answers.mean(axis=0),
            "best prompt": answers.max(axis=0),
            "reverse prompts": kinds,
            "model likeness": self._directions[children] @ self._directions[candidates].T,
            "split": self._split[candidates],
        }

    def _states(self, templates: Sequence[str], rows: Indices) -> Floats:
        """(templates, rows, hidden)."""
        words, article = [self._words[row] for row in rows], self._prompts.article
        prompts = [t.format(x=word, ax=article(word) + word) for t in templates for word in words]
        return self._model.states(prompts).reshape(len(templates), len(words), -1)

    def _logits(self, states: Floats, fillers: Indices) -> Floats:
        return states @ self._vectors[fillers].T + self._biases[fillers]
