"""Fit the models of links and of senses, and write `lexlattice/taxonomy/weights.json`.

    python -m benchmarks.quality.fit_is_a SHARED WORK SQLITE_PAGE...

It learns from the anatomy and chemistry textbooks and from pages of SQLite's manual. The lists in
`labels/` are model-labelled. The weights belong to signs, and none to any word.
"""

import csv
import json
import sys
from pathlib import Path

import numpy as np
from benchmarks.quality import ontology as quality
from scipy.optimize import minimize
from scipy.special import expit, softmax

import lexlattice
from lexlattice.model.corpus import Corpus
from lexlattice.project.background import choose_background
from lexlattice.taxonomy import weights
from lexlattice.taxonomy.domain import domain_method
from lexlattice.taxonomy.meanings import SenseChoice
from lexlattice.terms import terminology

_LABELLED = 2
"""A labelled link counts for this many that a glossary judges."""
_SENSE_PRIOR = {
    "several words": 2,
    "abbreviation": -1,
    "known by a synonym": -1,
    "shares a synonym": 2,
    "under a stated parent": 1.5,
    "over stated children": 1,
}
"""Few labelled words have these signs."""


def labels(name, text):
    with (Path(__file__).parent / "labels" / f"{name}.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [row for row in rows if row["text"] == text]


def link_cases(shared, text, method, wordnet):
    """Signs, whether the link is right, and its judge: 0 for a label, 1 for a glossary."""
    method.choices()
    for row in labels("links", text):
        if claim := method.claims.get((row["child"], row["parent"])):
            yield claim.signs, row["right"] == "1", 0
    if text not in quality.FITTED_ON:
        return
    tool = quality.key_terms(shared)
    glossary = {tool.key(row["term"]): row for row in quality.key_of(shared, text)}
    for (child, parent), claim in method.claims.items():
        names, genus = method.terms[child].labels, tool.key(method.terms[parent].label)
        row = next((glossary[k] for k in map(tool.key, names) if k in glossary), None)
        # A glossary seldom repeats a term's head, so it cannot judge one.
        if row and genus and "head" not in claim.signs:
            above = (u for sense in wordnet.senses(names[0]) for u in wordnet.above(sense))
            listed = {tool.key(label) for upper in above for label in wordnet.terms[upper].labels}
            listed.update(f"{row['wordnet']}|{row['ontology']}".split("|"))
            yield claim.signs, genus in listed or genus.split()[-1] in row["genus"].split("|"), 1


def fit_links(cases):
    """A glossary knows only a share of the true parents, and that share is fitted too."""
    signs, right, judge = zip(*cases, strict=True)
    names = sorted({name for case in signs for name in case})
    values = np.array([[case.get(name, 0) for name in names] for case in signs], float)
    right, by_glossary = np.array(right, float), np.array(judge, bool)
    counts = np.where(by_glossary, 1, _LABELLED)

    def loss(parameters):
        slopes, known = parameters[:-1], expit(parameters[-1])
        true = expit(values @ slopes)
        seen = (true * np.where(by_glossary, known, 1)).clip(1e-9, 1 - 1e-9)
        error = counts * (seen - right) / (1 - seen)
        cost = slopes @ slopes / 2 - counts @ np.log(np.where(right, seen, 1 - seen))
        slope = values.T @ (error * (1 - true)) + slopes
        return cost, np.append(slope, error[by_glossary].sum() * (1 - known))

    best = minimize(loss, np.zeros(len(names) + 1), jac=True, method="L-BFGS-B").x
    return dict(zip(names, best[:-1].round(2).tolist(), strict=True))


def sense_cases(text, method, wordnet):
    """The signs of each sense, and which senses are right. The last choice is that none is."""
    choice = SenseChoice(method.corpus, wordnet, method.terms, method.by_text(), {})
    for row in labels("senses", text):
        if senses := choice.senses.get(row["word"]):
            right = {wordnet.senses(row["word"])[int(n) - 1] for n in row["senses"].split()}
            marks = [sense in right for sense in senses]
            yield list(choice.signs(row["word"])), np.array([*marks, not any(marks)])


def fit_senses(cases):
    names = list(cases[0][0][0])
    prior = np.array([_SENSE_PRIOR.get(name, 0) for name in names], float)
    tables = [np.array([*([*s.values()] for s in signs), 0 * prior]) for signs, _ in cases]

    def loss(slopes):
        cost, slope = (slopes - prior) @ (slopes - prior) / 2, slopes - prior
        for values, (_, right) in zip(tables, cases, strict=True):
            chances = softmax(values @ slopes)
            cost -= np.log(chances @ right)
            slope += values.T @ (chances - chances * right / (chances @ right))
        return cost, slope

    best = minimize(loss, prior, jac=True, method="L-BFGS-B").x
    return dict(zip(names, best.round(2).tolist(), strict=True))


def fit(shared, texts, wordnet):
    """`texts` gives a corpus and its terminology by name. Siblings vote by the last weights."""

    def methods():
        return ((text, domain_method(*read, None)) for text, read in texts.items())

    def write(model, values):
        text = json.dumps(weights.fitted("weights") | {model: values}, indent=2)
        Path(weights.__file__).with_name("weights.json").write_text(text + "\n")
        weights.fitted.cache_clear()

    for _ in range(2):
        write(
            "links", fit_links(c for t, m in methods() for c in link_cases(shared, t, m, wordnet))
        )
    write("senses", fit_senses([c for t, m in methods() for c in sense_cases(t, m, wordnet)]))


def main(shared, work, *sqlite_pages):
    inputs = {book: [quality.book(shared, book) / "text"] for book in quality.FITTED_ON}
    with lexlattice.open(work / "fit.db") as project:
        texts = {}
        for name, paths in (inputs | {"sqlite": sqlite_pages}).items():
            project.extract(name, *paths, lang="en", replace=True)
            corpus = project.read(name, Corpus).value
            texts[name] = corpus, terminology(corpus)
        wordnet = choose_background(project, shared / "data" / "wordnet-3.0", "en").indexed("nouns")
    fit(shared, texts, wordnet)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
