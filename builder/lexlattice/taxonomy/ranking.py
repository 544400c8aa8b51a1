"""Each term's likeliest parents, from log-linear models over the signals and from direct cues."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import chain, islice
from typing import NamedTuple

import numpy as np
from scipy.special import expit, log_softmax

from lexlattice.model import progress
from lexlattice.model.corpus import SCHEMAS, Corpus
from lexlattice.taxonomy.counts import Counts, Floats, Indices, occurrences
from lexlattice.taxonomy.cues import Cue, form_cues, hearst_cues
from lexlattice.taxonomy.heads import Heads
from lexlattice.taxonomy.signals import CorpusSignals, Signals
from lexlattice.taxonomy.space import Space, best_columns
from lexlattice.taxonomy.weighting import Weighting
from lexlattice.taxonomy.window import Of

TABLES = tuple(name for name in SCHEMAS if name not in ("patterns", "heads"))
"""The corpus tables that the ranking and its evidence read."""

_POOL = 5000
"""Neighbours come from this many of the commonest words."""
_RIVALS = 2000
"""These compete as parents even if not listed, so that a list of misfits gets low scores."""
_MOST_PARENTS = 3000
"""Of a longer list, the rarer terms become parents by direct cues alone."""
_ALWAYS_ASKED = 100
"""A model's habits show in its answers for these common words, however short the list."""
_NEIGHBOURS = 10
_STEEPNESS = 2.0
_CHOICES = 30
_CHUNK = 500


class Choice(NamedTuple):
    child: str
    parent: str
    score: float


@cache
def fitted() -> dict[str, dict[str, dict[str, float]]]:
    """By `of`, then by source of signals. `benchmarks/quality/fit_taxonomy.py` writes them."""
    return json.loads(files(__package__).joinpath("weights.json").read_bytes())


def log_probabilities(signals: Signals, weights: Mapping[str, float], barred: Floats) -> Floats:
    logits = sum(weights[name] * signals[name] for name in weights if name in signals)
    return log_softmax(np.where(barred, -1e4, logits), axis=1)


class Ranking:
    def __init__(
        self,
        corpus: Corpus,
        of: Of,
        children: Sequence[str],
        parents: Sequence[str],
        weighting: Weighting = "ppmi",
        model: str | None = None,
    ) -> None:
        """`children` and `parents` are spelled as in the corpus, but need not occur there."""
        self.of, self.model, self.heads = of, model, Heads(corpus, of)
        frequency = occurrences(corpus, of)
        common = list(islice((w for w in frequency if of == "verbs" or " " not in w), _POOL))
        likeliest = sorted(parents, key=lambda w: (-frequency.get(w, 0), w.count(" "), w))
        stand_ins = [self.heads.of(child) for child in children]
        words = list(dict.fromkeys(chain(common, sorted({*children, *parents, *stand_ins}))))
        totals = np.array([frequency.get(word, 0) for word in words], np.float32)
        self.counts = Counts(corpus, of, words, totals)
        self.space = Space(self.counts, weighting)
        self.children, self.parents = self.rows(children), self.rows(likeliest)
        self.pool = self.rows(common)
        self.candidates = np.union1d(self.pool[:_RIVALS], self.parents[:_MOST_PARENTS])
        # A multi-word noun has no contexts of its own, so its head speaks for it.
        self.stand_in = np.arange(len(words))
        self.stand_in[self.children] = np.where(
            self.space.known[self.children], self.children, self.rows(stand_ins)
        )
        self._corpus_signals = CorpusSignals(self.space, self.candidates, self.pool)
        self._asked = np.union1d(self.pool[:_ALWAYS_ASKED], self.parents[:_MOST_PARENTS])
        self._model_signals = None
        if model:
            from lexlattice.taxonomy.lm.model import MaskedModel
            from lexlattice.taxonomy.lm.prompts import prompts_for
            from lexlattice.taxonomy.lm.signals import ModelSignals

            prompts = prompts_for(corpus.language, of)
            self._model_signals = ModelSignals(
                MaskedModel(model), prompts, words, self.candidates, self._asked
            )
        self.cues: dict[int, dict[int, list[Cue]]] = {row: {} for row in self.children.tolist()}
        listed = set(parents)
        formal = form_cues(self.counts, self.heads, list(self.cues), listed)
        for cue in chain(formal, hearst_cues(self.counts)):
            if cue.child in self.cues and words[cue.parent] in listed:
                self.cues[cue.child].setdefault(cue.parent, []).append(cue)

    def rows(self, words: Sequence[str]) -> Indices:
        return np.array([self.counts.position[word] for word in words], np.intp)

    def signals(self, children: Indices) -> dict[str, Signals]:
        """By source: `corpus`, and with a language model also `model` and `both`."""
        found = {"corpus": self._corpus_signals.of(self.stand_in[children])}
        if self._model_signals:
            found["model"] = self._model_signals.of(children)
            neighbours, _ = self.space.neighbours(self.stand_in[children], self._asked, _NEIGHBOURS)
            borrowed = self._model_signals.of_neighbours(neighbours)
            found["both"] = found["corpus"] | found["model"] | borrowed
        return found

    def barred(self, children: Indices) -> Floats:
        """No word is its own parent, and a head is judged by its cue."""
        itself = children[:, None] == self.candidates
        return itself | (self.stand_in[children, None] == self.candidates)

    def choices(self) -> Iterator[Choice]:
        """For each child in turn, its best listed candidates and every parent with a cue."""
        listed, words = np.isin(self.candidates, self.parents), self.counts.words
        parents = self.candidates[listed].tolist()
        column_of = {parent: column for column, parent in enumerate(parents)}
        with progress.task("Ranking parents", len(self.children)) as advance:
            for start in range(0, len(self.children), _CHUNK):
                children = self.children[start : start + _CHUNK]
                scores = self._scores(children)[:, listed]
                best = best_columns(scores, _CHOICES).tolist()
                for child, row, columns in zip(children.tolist(), scores, best, strict=True):
                    cues = self.cues[child]
                    for parent in dict.fromkeys([*(parents[c] for c in columns), *cues]):
                        doubt = 1 - float(row[column_of[parent]]) if parent in column_of else 1
                        for cue in cues.get(parent, ()):
                            doubt *= 1 - cue.strength
                        if score := round(1 - doubt, 4):
                            yield Choice(words[child], words[parent], score)
                advance(len(children))

    def _scores(self, children: Indices) -> Floats:
        """The less the corpus knows of either word, the more the language model decides."""
        weights, barred = fitted()[self.of], self.barred(children)
        scores = {
            source: np.exp(log_probabilities(signals, weights[source], barred))
            for source, signals in self.signals(children).items()
        }
        speakers = self.stand_in[children]
        upward = self._upward(speakers) if self.of == "nouns" else 1
        if not self.model:
            return upward * scores["corpus"] * self.space.support(speakers, self.candidates)
        known = self.space.known[speakers, None] * self.space.known[self.candidates]
        return known * upward * scores["both"] + (1 - known) * scores["model"]

    def _upward(self, children: Indices) -> Floats:
        """Near 1 where the candidate is clearly the more general, and a half between equals.

        The likeliest parent of a noun that is itself general is often only its sibling.
        """
        weights, signals = fitted()[self.of]["corpus"], self._corpus_signals.generality
        theirs = np.sum([weights[name] * values for name, values in signals.items()], axis=0)
        own = np.full(len(self.counts.words), theirs.min())
        own[self.candidates] = theirs
        return expit(_STEEPNESS * (theirs - own[children, None]) / (theirs.std() + 1e-9))
