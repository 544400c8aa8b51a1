"""Fit the weights of the `scored` taxonomy method, on words that are never scored.

    python -m benchmarks.quality.fit_taxonomy SHARED WORK

It rewrites `lexlattice/taxonomy/weights.json`, and prints the cross-validated precision of groups
of signals. WordNet says which parents are right for the development words only. The weights
belong to signals, and none to any word.
"""

import json
import sys
from itertools import permutations
from pathlib import Path

import numpy as np
from benchmarks.quality import taxonomy as quality
from scipy.optimize import minimize
from scipy.special import softmax

from lexlattice.compare.hierarchy import Hierarchy
from lexlattice.compare.taxonomies import PARENT_STEPS
from lexlattice.model.corpus import Corpus
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.taxonomy import ranking

_RIDGE = 2e-3
_GIVEN_UP = 0.05
"""Added to each child's probability, so that hopeless children do not bend the weights."""


def fit(signals, right, barred):
    """Weights that put the most probability on each child's right parents."""
    usable = (right & ~barred).any(axis=1)
    right, barred = right[usable], barred[usable]
    values = np.stack(
        [np.broadcast_to(s, (len(usable), right.shape[1]))[usable] for s in signals.values()]
    )
    values = values.astype(np.float32).reshape(len(signals), -1)
    scale = values.std(axis=1) + 1e-9

    def loss(weights):
        logits = ((weights / scale).astype(np.float32) @ values).reshape(right.shape)
        guessed = softmax(np.where(barred, -1e4, logits), axis=1)
        hit = (guessed * right).sum(axis=1, keepdims=True)
        slope = values @ (guessed * (hit - right) / (hit + _GIVEN_UP)).ravel() / len(right) / scale
        cost = _RIDGE * weights @ weights - np.log(hit + _GIVEN_UP).mean()
        return cost, slope + 2 * _RIDGE * weights

    best = minimize(loss, np.zeros(len(signals)), jac=True, method="L-BFGS-B", tol=1e-6)
    return dict(zip(signals, np.round(best.x / scale, 3).tolist(), strict=True))


def training_data(corpus, reference, of, development, scored):
    """The signals of each source, the right parents, and the barred ones."""
    ranked = ranking.Ranking(corpus, of, development, development + scored, model=quality.MODEL)
    words = ranked.counts.words
    right = reference.ancestors(words, PARENT_STEPS)[ranked.children][:, ranked.candidates]
    return ranked.signals(ranked.children), right.toarray(), ranked.barred(ranked.children)


def cross_validated(signals, right, barred):
    """The share of children whose best candidate is right, fitted on the other half of them."""
    hits = 0
    for fitted, tested in permutations((slice(0, None, 2), slice(1, None, 2))):
        halves = [
            {name: np.broadcast_to(values, right.shape)[rows] for name, values in signals.items()}
            for rows in (fitted, tested)
        ]
        weights = fit(halves[0], right[fitted], barred[fitted])
        best = ranking.log_probabilities(halves[1], weights, barred[tested]).argmax(axis=1)
        hits += np.take_along_axis(right[tested], best[:, None], 1).sum()
    return hits / len(right)


def ablations(sources):
    corpus = sources["corpus"]
    yield "likeness and frequency", {name: corpus[name] for name in ("likeness", "frequency")}
    yield "and generality", {n: s for n, s in corpus.items() if n == "likeness" or s.ndim == 1}
    yield from sources.items()


def main(shared, work):
    with quality.english(shared, work) as project:
        corpus = project.read("en", Corpus, tables=ranking.TABLES).value
        wordnet = project.read("wordnet", Taxonomy).value
    weights = {}
    for of in ("nouns", "verbs"):
        reference = Hierarchy(wordnet, of)
        lists = quality.word_lists(shared, corpus, reference, of)
        sources, right, barred = training_data(corpus, reference, of, *lists)
        weights[of] = {name: fit(signals, right, barred) for name, signals in sources.items()}
        for name, signals in ablations(sources):
            print(f"{of}, {name}: {cross_validated(signals, right, barred):.3f}", flush=True)
    target = Path(ranking.__file__).with_name("weights.json")
    target.write_text(json.dumps(weights, indent=2) + "\n")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
