"""What a masked language model's answers say for each candidate parent."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array
from scipy.special import log_softmax, softmax

from lexlattice import languages
from lexlattice.languages.taxonomy import Prompts, taxonomy_words
from lexlattice.model.errors import UsageError
from lexlattice.taxonomy.contexts.counts import Floats, Indices
from lexlattice.taxonomy.contexts.lm.model import MaskedModel
from lexlattice.taxonomy.contexts.signals import Signals, log_ranks
from lexlattice.taxonomy.contexts.space import unit_rows
from lexlattice.taxonomy.window import Of

_PHRASE_PENALTY = 5.0
"""One blank holds one word, and the mean of its words flatters a phrase."""
_NEGLIGIBLE = 1e-6


def prompts_for(language: str, of: Of) -> Prompts:
    if prompts := taxonomy_words(language).prompts.get(of):
        return prompts
    tags = sorted(known.tag for known in languages.known() if taxonomy_words(known.tag).prompts)
    raise UsageError(
        f"The language model has prompts for {' and '.join(tags)}, "
        f"and the corpus's language is {language or 'not stated'}."
    )


def _standardised(values: Floats) -> Floats:
    """Models differ in scale, and one set of weights serves them all."""
    return (values - values.mean()) / (values.std() + _NEGLIGIBLE)


class ModelSignals:
    def __init__(
        self,
        model: MaskedModel,
        prompts: Prompts,
        words: Sequence[str],
        candidates: Indices,
        asked: Indices,
    ) -> None:
        """The candidates in `asked`, which is sorted, are asked for their own genus and kinds."""
        self._model, self._prompts, self._words = model, prompts, words
        self._candidates, self._asked = candidates, np.isin(candidates, asked)
        self._vectors, biases = model.fillers(words)
        phrases = np.array([" " in word for word in words], np.float32)
        self._biases = biases - _PHRASE_PENALTY * phrases
        self._directions = unit_rows(self._vectors - self._vectors[candidates].mean(axis=0))
        kinds = self._states(prompts.downward, asked).mean(axis=0)
        totals = np.logaddexp.reduce(self._logits(kinds), axis=1)
        self._kinds, self._kind_totals = kinds - kinds.mean(axis=0), totals - totals.mean()
        self._genera = self._answers(asked).mean(axis=0)
        self._generality = {
            # An answer that suits every word, such as "thing", says little about any.
            "selectivity": _standardised(self._genera.std(axis=0)),
            # Words of many senses have short vectors.
            "vector length": _standardised(np.linalg.norm(self._vectors[candidates], axis=1)),
        }

    def of(self, children: Indices) -> Signals:
        answers = self._answers(children)
        mean = answers.mean(axis=0)
        kinds = np.zeros_like(mean)
        kinds[:, self._asked] = self._vectors[children] @ self._kinds.T - self._kind_totals
        return self._generality | {
            "prompts": mean,
            "prompts rank": log_ranks(mean),
            "best prompt": answers.max(axis=0),
            "reverse prompts": kinds,
            "genus of the genus": softmax(mean[:, self._asked], axis=1) @ self._genera,
            "model likeness": self._directions[children] @ self._directions[self._candidates].T,
        }

    def of_neighbours(self, neighbours: csr_array) -> Signals:
        """`neighbours` weights the words that were asked."""
        shares = neighbours @ softmax(self._genera, axis=1)
        return {"genus of its neighbours": np.log(shares + _NEGLIGIBLE)}

    def _answers(self, rows: Indices) -> Floats:
        """Log probabilities: (prompts, rows, candidates). A word does not answer for itself."""
        logits = self._logits(self._states(self._prompts.upward, rows))
        itself = rows[:, None] == self._candidates
        logits[:, itself] = logits.mean(axis=2)[:, itself.any(axis=1)]
        return log_softmax(logits, axis=2)

    def _states(self, templates: Sequence[str], rows: Indices) -> Floats:
        words, article = [self._words[row] for row in rows], self._prompts.article
        prompts = [t.format(x=word, ax=article(word) + word) for t in templates for word in words]
        return self._model.states(prompts).reshape(len(templates), len(words), -1)

    def _logits(self, states: Floats) -> Floats:
        return states @ self._vectors[self._candidates].T + self._biases[self._candidates]
