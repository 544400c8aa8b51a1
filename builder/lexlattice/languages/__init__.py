"""The closed word classes that the pass over the trees needs, for each language."""

from lexlattice.languages.english import ENGLISH
from lexlattice.languages.french import FRENCH
from lexlattice.languages.grammar import Grammar


def grammar_of(language: str) -> Grammar:
    """Any other language is read from its Universal Dependencies annotation alone."""
    return {"en": ENGLISH, "fr": FRENCH}.get(language, Grammar(language, lemma_joiners="#_+="))
