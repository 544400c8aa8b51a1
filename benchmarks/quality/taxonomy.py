"""Taxonomies of the English books against WordNet and TExEval-2, and `grow` on hidden leaves."""

import random
from collections import Counter
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from statistics import fmean

import lexlattice
from lexlattice.compare.senses import Senses
from lexlattice.model.corpus import Corpus
from lexlattice.model.table import Table
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.readers import read_words
from lexlattice.taxonomy.contexts.counts import occurrences

MODEL = "google-bert/bert-base-uncased"
_DEVELOPMENT_NOUNS, _VERBS = 1000, 1200
_HIDDEN, _LEAST_OCCURRENCES = 400, 20
_TEXEVAL = {"food": "food_wordnet.taxo", "science": "science.taxo"}


def english(shared: Path, work: Path):
    """A project with the datasets `en` and `wordnet`, kept in `work` between runs."""
    project, data = lexlattice.open(work / "en.db"), shared / "data"
    if "en" not in project.datasets():
        project.extract("en", data / "text-en-chilit", data / "text-en-arts", lang="en")
    if "wordnet" not in project.datasets():
        project.load("wordnet", data / "wordnet-3.0")
    return project


def word_lists(shared, corpus, reference, of):
    """The development words and the scored words. No word is in both."""
    known = (word for word in occurrences(corpus, of) if word in reference.senses)
    if of == "verbs":
        verbs = list(islice(known, _VERBS))
        return verbs[1::2], verbs[::2]
    scored = read_words(shared / "eval" / "en-nouns.txt")
    others = (word for word in known if word not in scored and " " not in word)
    return list(islice(others, _DEVELOPMENT_NOUNS)), scored


def other_scored_nouns(project, shared, corpus, wordnet):
    """The hidden leaves and TExEval's terms. Nothing may be fitted on these either."""
    terms = (term for topic in _TEXEVAL for term in _load_texeval(project, shared, topic))
    return {*_leaves(corpus, wordnet, Senses(wordnet, "nouns")), *map(str.lower, terms)}


def measure(shared: Path, work: Path) -> Table:
    methods = {"joslyn": {"method": "joslyn"}, "scored": {"background": "none"}}
    if find_spec("tokenizers"):
        methods["scored, with a model"] = {"model": MODEL, "background": "none"}
    with english(shared, work) as project:
        corpus = project.read("en", Corpus, tables=["terms"]).value
        wordnet = project.read("wordnet", Taxonomy).value
        rows = [
            *_against_wordnet(project, shared, corpus, wordnet, methods),
            *_against_texeval(project, shared, methods),
            *_hidden_leaves(project, corpus, wordnet),
        ]
    return Table(("measure", "method", "value"), rows)


def _against_wordnet(project, shared, corpus, wordnet, methods):
    for of in ("nouns", "verbs"):
        development, scored = word_lists(shared, corpus, Senses(wordnet, of), of)
        terms = scored if of == "nouns" else scored + development
        for method, options in methods.items():
            cap = {} if method == "joslyn" else {"max_children": 50}
            project.taxonomy("built", "en", of=of, terms=terms, replace=True, **options, **cap)
            compared = project.compare("built", "wordnet", words=scored)
            for name in ("parent precision", "ancestor F1"):
                yield f"{of[:-1].capitalize()} {name}", method, compared.score(name)


def _load_texeval(project, shared, topic):
    """As the dataset `gold`. Returns its terms."""
    project.load("gold", shared / "data" / "texeval2" / _TEXEVAL[topic], replace=True)
    return [term.label for term in project.read("gold", Taxonomy).value.terms]


def _against_texeval(project, shared, methods):
    for topic in _TEXEVAL:
        terms = _load_texeval(project, shared, topic)
        for method, options in methods.items():
            project.taxonomy("built", "en", terms=terms, replace=True, **options)
            compared = project.compare("built", "gold", words=terms)
            for name in ("edge precision", "edge F1", "ancestor F1"):
                yield f"TExEval {topic}, {name}", method, compared.score(name)


def _leaves(corpus, wordnet, hierarchy):
    """The nouns to hide, which are leaves in every sense, with those senses."""
    inner = {link.parent for link in wordnet.links}
    senses = {
        word: {hierarchy.terms[sense].id for sense in hierarchy.senses[word]}
        for word, count in sorted(occurrences(corpus, "nouns").items())
        if count >= _LEAST_OCCURRENCES and " " not in word and word in hierarchy.senses
    }
    leaves = [word for word, ids in senses.items() if not ids & inner]
    random.Random(0).shuffle(leaves)
    # The other half served to choose the settings.
    return {word: senses[word] for word in leaves[::2][:_HIDDEN]}


def _hidden_leaves(project, corpus, wordnet):
    """Hide nouns, and ask `grow` to put them back."""
    hierarchy, tree = Senses(wordnet, "nouns"), wordnet.hierarchy()
    senses = _leaves(corpus, wordnet, hierarchy)
    words = list(senses)
    kept = {term.id for term in hierarchy.terms}.difference(*senses.values())
    pruned = Taxonomy(
        [term for term in hierarchy.terms if term.id in kept],
        [link for link in wordnet.links if {link.child, link.parent} <= kept],
    )
    project.publish("pruned", pruned, command="load", replace=True)
    proposed = {word: [] for word in words}
    grown = project.grow(
        "grown", "en", "pruned", terms=words, background="none", replace=True
    ).taxonomy
    for link in sorted(grown.links, key=lambda link: -link.score):
        proposed[link.child].append(link.parent)
    usual = Counter(link.parent for link in pruned.links).most_common(3)
    guesses = {"grow": proposed, "largest families": dict.fromkeys(words, tuple(dict(usual)))}
    for name, places, steps in (
        ("first place is its parent", 1, 1),
        ("one of three places is its parent", 3, 1),
        ("first place is at most three steps above", 1, 3),
    ):
        for method, guess in guesses.items():
            hits = (
                set(tree.ancestors(*senses[w], steps=steps)).intersection(guess[w][:places])
                for w in words
            )
            yield f"Hidden leaf, {name}", method, fmean(map(bool, hits))
