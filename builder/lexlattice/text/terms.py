"""Words and multi-word terms."""

from collections.abc import Iterator

import numpy as np

from lexlattice.text.counts import Found
from lexlattice.text.labels import Indices, Labels, joined
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import NONE

_MOST_MODIFIERS = 2

Phrases = tuple[Indices, Labels]
"""Head nouns, and the term that each one heads."""


def terms(syntax: Syntax, phrases: list[Phrases]) -> Iterator[Found]:
    category = Labels.choose(
        {
            "noun": syntax.common_noun,
            "name": syntax.name,
            "pronoun": syntax.pronoun,
            "verb": syntax.verb,
            "adjective": syntax.adjective,
        }
    )
    words = np.flatnonzero(~category.isin(""))
    lemma = syntax.verb_lemma[words]
    yield Found(words, [lemma, category[words], syntax.trees.lemma[words]])
    for nouns, term in phrases:
        yield Found(nouns, [term, "noun", syntax.trees.lemma[nouns]])


def multi_word_terms(syntax: Syntax) -> list[Phrases]:
    """*apple tree*, *old apple tree*, *école primaire*, *pomme de terre*. Longest last."""
    return [*_with_right_modifier(syntax), *_with_left_modifiers(syntax)]


def _modifiers(syntax: Syntax) -> np.ndarray:
    trees = syntax.trees
    adjective = (
        trees.bears("amod") & syntax.wordlike & ~trees.lemma.isin(*syntax.grammar.quantifiers)
    )
    adjective &= trees.pos.isin("ADJ", "VERB")
    adjective &= ~trees.features.matches("Degree=(Cmp|Sup)")
    adjective &= ~trees.has_child(trees.bears("advmod", "conj", "obl"))
    return adjective | (trees.bears("compound") & syntax.noun)


def _singular(syntax: Syntax, modifiers: Indices) -> Labels:
    """A modifier as it is spelled beside a singular noun: *blanches* gives *blanche*."""
    form, lemma = syntax.trees.form[modifiers], syntax.trees.lemma[modifiers]
    agrees = (syntax.plural & syntax.trees.bears("amod"))[modifiers]
    singular = form[agrees].combine(
        lemma[agrees], lambda word, base: word[:-1] if word.endswith("es") else base
    )
    return form.put(agrees, singular)


def _with_left_modifiers(syntax: Syntax) -> Iterator[Phrases]:
    trees, modifier = syntax.trees, _modifiers(syntax)
    nouns = first = np.flatnonzero(syntax.common_noun)
    term, hyphen = trees.lemma[nouns], trees.form.isin("-")
    for _ in range(_MOST_MODIFIERS):
        word = trees.previous[first]
        word = np.where(hyphen[word], trees.previous[word], word)
        kept = modifier[word] & (trees.head[word] >= first) & (trees.head[word] <= nouns)
        nouns, first = nouns[kept], word[kept]
        term = Labels.of(joined(_singular(syntax, first).arrow(), term[kept].arrow()))
        # "eyed girl" is no term, though "blue-eyed girl" is.
        whole = (
            trees.head[np.where(hyphen[trees.previous[first]], trees.previous[first] - 1, NONE)]
            != first
        )
        yield nouns[whole], term[whole]


def _with_right_modifier(syntax: Syntax) -> Iterator[Phrases]:
    trees = syntax.trees
    modifies = syntax.common_noun[trees.head]
    words = np.flatnonzero(modifies & _modifiers(syntax) & (trees.previous == trees.head))
    nouns = trees.head[words]
    yield nouns, Labels.of(joined(trees.lemma[nouns].arrow(), _singular(syntax, words).arrow()))

    link = trees.previous
    complement = modifies & syntax.common_noun & trees.bears("nmod") & (link[link] == trees.head)
    complement &= trees.form.isin(*syntax.grammar.term_prepositions, "d'")[link]
    words = np.flatnonzero(complement & ~trees.lemma.isin(*syntax.grammar.kinds)[trees.head])
    nouns = trees.head[words]
    term = joined(
        trees.lemma[nouns].arrow(), trees.form[link[words]].arrow(), trees.form[words].arrow()
    )
    yield nouns, Labels.of(term).map(lambda text: text.replace("' ", "'"), where="' ")
