"""Taxonomies of the English books against WordNet and TExEval-2, and `grow` on hidden leaves."""

from itertools import islice
from pathlib import Path

import lexlattice
from lexlattice.readers import read_words
from lexlattice.taxonomy.counts import occurrences

MODEL = "google-bert/bert-base-uncased"
_DEVELOPMENT_NOUNS, _VERBS = 1000, 1200


def english(shared: Path, work: Path):
    """A project with the datasets `en` and `wordnet`, kept in `work` between runs."""
    project, data = lexlattice.open(work / "taxonomy.db"), shared / "data"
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
