"""Each term's likeliest parents.

A log-linear model shortlists them, and a network scores the shortlist.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, islice

import numpy as np
import pyarrow.compute as pc
from scipy.special import expit, log_softmax

from lexlattice.languages.taxonomy import taxonomy_words
from lexlattice.model import progress
from lexlattice.model.corpus import Corpus
from lexlattice.taxonomy.contexts.consensus import Consensus
from lexlattice.taxonomy.contexts.counts import Counts, Flags, Floats, Indices, occurrences
from lexlattice.taxonomy.contexts.network import chances
from lexlattice.taxonomy.contexts.signals import CorpusSignals, Signals, log_ranks
from lexlattice.taxonomy.contexts.space import Space, best_columns
from lexlattice.taxonomy.contexts.weighting import Weighting
from lexlattice.taxonomy.forest import Choice
from lexlattice.taxonomy.weights import fitted
from lexlattice.taxonomy.window import Of

_POOL = 5000
"""Neighbours come from this many of the commonest words."""
_RIVALS = 2000
"""These compete as parents even if not listed, so that a list of misfits gets low scores."""
_MOST_PARENTS = 3000
"""Of a longer list, the rarer terms do not become parents."""
_ALWAYS_ASKED = 100
"""A model's habits show in its answers for these common words, however short the list."""
_NEIGHBOURS = 10
_STEEPNESS = 2.0
_SHORTLIST = 50
_CHOICES, _LEAST_SCORE = 30, 0.005
_CHUNK = 500
_POWER = {"nouns": 0.5, "verbs": 0.56}
_DOUBTFUL = 0.5
"""A score that is multiplied by this makes no sound link by itself."""
_LARGE = 400_000
"""Pairs of a verb and a noun, which some two million words hold."""
_HEAD_STRENGTH = {"nouns": 0.4, "verbs": 0.2}
"""*Apple tree* is nearly always a tree, but *give up* is no giving."""


def is_large(corpus: Corpus) -> bool:
    """In less text, the likeliest parent by contexts is seldom a parent."""
    return (pc.sum(corpus.pairs["count"]).as_py() or 0) >= _LARGE


def chunks(rows: Indices) -> list[Indices]:
    return np.split(rows, range(_CHUNK, len(rows), _CHUNK))


def log_probabilities(signals: Signals, weights: Mapping[str, float], barred: Flags) -> Floats:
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
        language_model: str | None = None,
        head: Callable[[str], str] = lambda word: word,
    ) -> None:
        """`children` and `parents` are spelled as in the corpus, but need not occur there."""
        self.of, self.language_model = of, language_model
        frequency = occurrences(corpus, of)
        common = list(islice((w for w in frequency if of == "verbs" or " " not in w), _POOL))
        likeliest = sorted(parents, key=lambda w: (-frequency.get(w, 0), w.count(" "), w))
        stand_ins = [head(child) for child in children]
        words = list(dict.fromkeys(chain(common, sorted({*children, *parents, *stand_ins}))))
        totals = np.array([frequency.get(word, 0) for word in words], np.float32)
        self.counts = Counts(corpus, of, words, totals, head)
        self.space = Space(self.counts, weighting)
        self.children, self.parents = self.rows(children), self.rows(likeliest)
        self.pool = self.rows(common)
        self._rivals = self.pool[:_RIVALS]
        self.candidates = np.union1d(self._rivals, self.parents[:_MOST_PARENTS])
        # A multi-word noun has no contexts of its own, so its head speaks for it.
        self.stand_in = np.arange(len(words))
        self.stand_in[self.children] = np.where(
            self.space.known[self.children], self.children, self.rows(stand_ins)
        )
        self._corpus_signals = CorpusSignals(self.space, self.candidates, self.pool)
        self._asked = np.union1d(self.pool[:_ALWAYS_ASKED], self.parents[:_MOST_PARENTS])
        self._is_trusted = bool(language_model) or is_large(corpus)
        broad = taxonomy_words(corpus.language).broad_verbs if of == "verbs" else ()
        self._broad = np.isin(words, broad or words)
        self._model_signals = None
        if language_model:
            from lexlattice.taxonomy.contexts.lm.model import MaskedModel
            from lexlattice.taxonomy.contexts.lm.signals import ModelSignals, prompts_for

            prompts = prompts_for(corpus.language, of)
            self._model_signals = ModelSignals(
                MaskedModel(language_model), prompts, words, self.candidates, self._asked
            )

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

    def barred(self, children: Indices) -> Flags:
        """No word goes under itself, and a head is judged as a head."""
        itself = children[:, None] == self.candidates
        head = self.stand_in[children, None] == self.candidates
        return itself | head

    def choices(self) -> Iterator[Choice]:
        """For each child in turn, its best listed candidates."""
        listed, words = np.isin(self.candidates, self.parents), self.counts.words
        parents = self.candidates[listed]
        with progress.task("Ranking parents", len(self.children)) as advance:
            for children in chunks(self.children) if len(parents) else ():
                scores = self._scores(children)[:, listed]
                best = best_columns(scores, _CHOICES)
                for child, row, columns in zip(children, scores, best, strict=True):
                    chances = self._calibrated(row[columns], parents[columns]).tolist()
                    for parent, score in zip(parents[columns], chances, strict=True):
                        if score >= _LEAST_SCORE:
                            yield Choice(words[child], words[parent], score)
                advance(len(children))

    def _calibrated(self, scores: Floats, parents: Indices) -> Floats:
        """The network learnt what WordNet has within three steps, and more than that is true."""
        if not self._is_trusted:
            return _DOUBTFUL * scores
        return scores ** _POWER[self.of] * np.where(self._broad[parents], 1, _DOUBTFUL)

    def shortlist(
        self, children: Indices, signals: Signals, weights: Mapping[str, float]
    ) -> tuple[Floats, Indices, Signals]:
        """The first stage's shares, each child's best columns, and the network's inputs there."""
        logs = log_probabilities(signals, weights, self.barred(children))
        shares, columns = np.exp(logs), best_columns(logs, _SHORTLIST)
        signals = signals | self._consensus.of(self.stand_in[children], shares)
        inputs = {}
        for name, values in (signals | {"share": logs}).items():
            if values.ndim == 1:
                # Against the corpus's own commonest words, so that its size matters less.
                common = values[: len(self._rivals)]
                inputs[name] = (values[columns] - common.mean()) / (common.std() + 1e-6)
            else:
                inputs[name] = np.take_along_axis(values, columns, 1)
        return shares, columns, inputs | {"share rank": log_ranks(inputs["share"])}

    @cached_property
    def _consensus(self) -> Consensus:
        weights = fitted("contexts/weights")[self.of]["corpus"]
        logs = [
            log_probabilities(
                self._corpus_signals.of(rows), weights, rows[:, None] == self.candidates
            )
            for rows in chunks(self._rivals)
        ]
        return Consensus(self.space, self._rivals, np.exp(np.vstack(logs), dtype=np.float32))

    def _scores(self, children: Indices) -> Floats:
        """The less the corpus knows of either word, the more the language model decides."""
        weights, signals = fitted("contexts/weights")[self.of], self.signals(children)
        source, barred = "both" if self.language_model else "corpus", self.barred(children)
        scores, columns, inputs = self.shortlist(children, signals[source], weights[source])
        # In a small corpus the network is sure of any common word, so the first stage keeps a say.
        trust = self.space.known[self._rivals].sum() / _RIVALS
        second = trust * chances(fitted("contexts/networks")[self.of][source], inputs)
        np.put_along_axis(scores, columns, second + (1 - trust) * np.exp(inputs["share"]), 1)
        scores[barred] = 0
        speakers = self.stand_in[children]
        # A link that a term takes from its head is no surer than its link to that head.
        scores[speakers != children] *= _HEAD_STRENGTH[self.of]
        if self.of == "nouns":
            scores *= self._upward(speakers)
        if not self.language_model:
            return scores * self.space.support(speakers, self.candidates)
        known = self.space.known[speakers, None] * self.space.known[self.candidates]
        alone = np.exp(log_probabilities(signals["model"], weights["model"], barred))
        return known * scores + (1 - known) * alone

    def _upward(self, children: Indices) -> Floats:
        """Near 1 where the candidate is clearly the more general, and a half between equals.

        The likeliest parent of a noun that is itself general is often only its sibling.
        """
        weights, signals = (
            fitted("contexts/weights")[self.of]["corpus"],
            self._corpus_signals.generality,
        )
        theirs = np.sum([weights[name] * values for name, values in signals.items()], axis=0)
        own = np.full(len(self.counts.words), theirs.min())
        own[self.candidates] = theirs
        return expit(_STEEPNESS * (theirs - own[children, None]) / (theirs.std() + 1e-9))
