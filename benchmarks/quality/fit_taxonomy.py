"""Fit the ranking by contexts, on words that are never scored.

    python -m benchmarks.quality.fit_taxonomy SHARED WORK

It rewrites `weights.json` and `networks.json` in `lexlattice/taxonomy/contexts`, and prints the
precision of both stages. WordNet says which parents are right for the development words only. The
weights belong to signals, and none to any word.
"""

import json
import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from benchmarks.quality import taxonomy as quality
from benchmarks.quality.fit_network import fit_network
from scipy.optimize import minimize
from scipy.special import softmax

from lexlattice.compare.senses import Senses
from lexlattice.compare.taxonomies import PARENT_STEPS
from lexlattice.model.corpus import Corpus
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.taxonomy.contexts import ranking
from lexlattice.taxonomy.contexts.counts import occurrences
from lexlattice.taxonomy.contexts.network import chances
from lexlattice.taxonomy.is_a import TABLES
from lexlattice.taxonomy.weights import fitted

_RIDGE = 2e-3
_GIVEN_UP = 0.05
"""Added to each child's probability, so that hopeless children do not bend the weights."""
_SAMPLES = 1, 0.3
"""The network also learns from a random share of the corpus, so that it suits a smaller one."""
_MOST_WORDS = {"corpus": {"nouns": 5000, "verbs": 3000}, "both": {"nouns": 3500, "verbs": 1200}}
_LEAST_OCCURRENCES = 8
_DISTANT, _SYNONYM = 0.5, 0.3
"""Part marks: a reader accepts *donkey* under *animal*, though WordNet has nine steps between."""
_VAGUE = 0.15
"""A distant ancestor of more than this share of the words, such as *object*, earns no marks."""
_FOLDS = 3


class Words(NamedTuple):
    development: list[str]
    training: list[str]
    """The development words and rarer ones, from the commonest down."""
    parents: list[str]


class Shortlists(NamedTuple):
    children: list[str]
    inputs: dict[str, np.ndarray]
    marks: np.ndarray


def fit_weights(signals, right, barred):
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


def sample(corpus, share):
    """The counts that a random share of the text would give."""
    chance, tables = np.random.default_rng(0), {}
    for name in sorted(set(TABLES) - {"examples"}):
        table = getattr(corpus, name)
        counts = chance.binomial(table["count"].to_numpy(), share)
        table = table.set_column(table.column_names.index("count"), "count", pa.array(counts))
        tables[name] = table.filter(counts > 0)
    return replace(corpus, **tables)


def marks_of(ranked, reference):
    """Children by candidates. A right parent gets 1."""
    words = ranked.counts.words
    senses = reference.sense_matrix(words)
    relations = reference.ancestors(words, PARENT_STEPS), reference.ancestors(words)
    near, above, same = (
        related[ranked.children][:, ranked.candidates].toarray()
        for related in (*relations, senses @ senses.T)
    )
    telling = above & (above.mean(axis=0) < _VAGUE)
    return np.select([near, telling, same], np.float32([1, _DISTANT, _SYNONYM]))


def words_of(shared, corpus, reference, of, withheld):
    development, scored = quality.word_lists(shared, corpus, reference, of)
    free = reference.senses.keys() - scored - withheld
    training = [w for w in occurrences(corpus, of) if w in free and (of == "verbs" or " " not in w)]
    return Words([word for word in development if word in free], training, development + scored)


def first_stage(corpus, reference, of, words):
    ranked = ranking.Ranking(
        corpus, of, words.development, words.parents, language_model=quality.MODEL
    )
    right, barred = marks_of(ranked, reference) == 1, ranked.barred(ranked.children)
    sources = ranked.signals(ranked.children)
    return {source: fit_weights(signals, right, barred) for source, signals in sources.items()}


def shortlists(corpus, reference, of, source, words):
    frequency = occurrences(corpus, of)
    training = words.training[: _MOST_WORDS[source][of]]
    children = [word for word in training if frequency.get(word, 0) >= _LEAST_OCCURRENCES]
    model = quality.MODEL if source == "both" else None
    ranked = ranking.Ranking(corpus, of, children, words.parents, language_model=model)
    weights = fitted("contexts/weights")[of][source]
    columns, inputs = zip(
        *(
            ranked.shortlist(rows, ranked.signals(rows)[source], weights)[1:]
            for rows in ranking.chunks(ranked.children)
        ),
        strict=True,
    )
    return Shortlists(
        children,
        {name: np.vstack([chunk[name] for chunk in inputs]) for name in inputs[0]},
        np.take_along_axis(marks_of(ranked, reference), np.vstack(columns), 1),
    )


def network_without(samples, held_out):
    kept = ~np.isin([child for s in samples for child in s.children], held_out)
    inputs = {n: np.vstack([s.inputs[n] for s in samples])[kept] for n in samples[0].inputs}
    return fit_network(inputs, np.vstack([s.marks for s in samples])[kept], _GIVEN_UP)


def second_stage(corpus, reference, of, source, words):
    """The network, and each stage's precision on the development words, in the whole corpus."""
    samples = [shortlists(sample(corpus, s), reference, of, source, words) for s in _SAMPLES]
    whole, development, hits = samples[0], words.development, 0
    for fold in range(_FOLDS):
        held_out = development[fold::_FOLDS]
        best = chances(network_without(samples, held_out), whole.inputs).argmax(axis=1)
        right = whole.marks[np.arange(len(best)), best] == 1
        hits += right[np.isin(whole.children, held_out)].sum()
    first = np.mean(whole.marks[np.isin(whole.children, development), 0] == 1)
    print(f"{of}, {source}: {first:.3f}, then {hits / len(development):.3f}", flush=True)
    return network_without(samples, [])


def write(name, value):
    """A line for each signal."""
    text = json.dumps(value, indent=2)
    text = re.sub(r"\[[^]]*]", lambda row: "".join(row[0].split()), text)
    Path(ranking.__file__).with_name(f"{name}.json").write_text(text + "\n")
    fitted.cache_clear()


def main(shared, work):
    with quality.english(shared, work) as project:
        corpus = project.read("en", Corpus, tables=TABLES).value
        wordnet = project.read("wordnet", Taxonomy).value
        withheld = {
            "nouns": quality.other_scored_nouns(project, shared, corpus, wordnet),
            "verbs": set(),
        }
    references = {of: Senses(wordnet, of) for of in ("nouns", "verbs")}
    lists = {of: words_of(shared, corpus, references[of], of, withheld[of]) for of in references}
    write("weights", {of: first_stage(corpus, references[of], of, lists[of]) for of in lists})
    networks = {
        of: {
            source: second_stage(corpus, references[of], of, source, lists[of])
            for source in ("corpus", "both")
        }
        for of in lists
    }
    write("networks", networks)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
