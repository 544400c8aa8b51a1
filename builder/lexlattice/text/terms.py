"""Words and multi-word terms."""

from collections.abc import Iterable, Iterator
from typing import cast

import numpy as np

from lexlattice.text.counts import Found
from lexlattice.text.labels import Indices, Labels, Mask, joined
from lexlattice.text.phrases import Phrases as NounPhrases
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import NONE
from lexlattice.text.written import runs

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


def candidates(phrases: NounPhrases, abbreviated: Indices) -> Iterator[Found]:
    """Each noun with every stretch of its phrase that holds it, and each adjective and verb."""
    words, trees = phrases.words, phrases.syntax.trees
    nouns = np.flatnonzero(phrases.nominal)
    first, origin = runs(np.where(nouns > phrases.head[nouns], nouns, phrases.start[nouns]), nouns)
    nouns = nouns[origin]
    last, origin = runs(nouns, phrases.whole_end[nouns])
    first, nouns = first[origin], nouns[origin]
    kept = _is_stretch(phrases, first, nouns, last)
    first, nouns, last = first[kept], nouns[kept], last[kept]
    entire = (first == phrases.start[nouns]) & (phrases.end[phrases.head[last]] == last)
    role = {
        "modifier": ~phrases.independent[nouns],
        "core": ~entire,
        "governor": last < phrases.whole_end[nouns],
    }
    yield _found(phrases, first, nouns, last, Labels.choose(role, "whole"))

    # "Food and Agriculture Organization (FAO)" is one phrase, whatever its tree.
    size = len(words.first)
    spans = first * size + last
    first, nouns, last, _ = abbreviated
    new = ~np.isin(first * size + last, spans)
    yield _found(phrases, first[new], nouns[new], last[new], "whole")

    for category, tokens in (
        ("adjective", phrases.syntax.adjective),
        ("verb", phrases.syntax.verb),
    ):
        found = np.flatnonzero(tokens[words.main] & ~phrases.nominal & phrases.classes.sound)
        role = {"modifier": trees.bears("amod", "compound")[words.main[found]]}
        simple = words.first[found] == words.last[found]
        lemma = Labels.of(phrases.canonical(found, found, found))
        lemma = lemma.put(simple, trees.lemma[words.main[found[simple]]])
        written = phrases.words.text(found, found)
        place = _place(phrases, found)
        yield Found(
            words.main[found],
            [lemma, lemma, written, category, Labels.choose(role, "whole"), place],
        )


def phrase_pairs(phrases: NounPhrases, pairs: Iterable[Found]) -> Iterator[Found]:
    """Each pair again, for each phrase of several words that its noun heads."""
    for found in pairs:
        heads = phrases.head[phrases.words.of_token[found.tokens]]
        pair = np.flatnonzero(phrases.noun[found.tokens] & phrases.independent[heads])
        first, origin = runs(phrases.start[heads[pair]], heads[pair])
        pair = pair[origin]
        last, origin = runs(heads[pair], phrases.whole_end[heads[pair]])
        first, pair = first[origin], pair[origin]
        kept = (first < last) & _is_stretch(phrases, first, heads[pair], last)
        first, pair, last = first[kept], pair[kept], last[kept]
        verb, _, relation = (cast(Labels, column)[pair] for column in found.columns)
        yield Found(
            found.tokens[pair], [verb, phrases.canonical(first, heads[pair], last), relation]
        )


def _is_stretch(phrases: NounPhrases, first: Indices, nouns: Indices, last: Indices) -> Mask:
    """A phrase ends at or after a noun, and opens with a number only inside a longer one."""
    number = phrases.classes.label & phrases.syntax.trees.pos.isin("NUM")[phrases.words.main]
    ends = (last >= phrases.head[last]) & (phrases.head[last] != NONE) | (last == nouns)
    return ends & ~number[first]


def _found(
    phrases: NounPhrases, first: Indices, nouns: Indices, last: Indices, role: Labels | str
) -> Found:
    tokens = phrases.words.main[nouns]
    phrase, head = phrases.canonical(first, nouns, last), phrases.canonical(nouns, nouns, nouns)
    category = Labels.choose({"name": phrases.syntax.trees.pos.isin("PROPN")[tokens]}, "noun")
    form = phrases.words.text(first, last)
    return Found(tokens, [phrase, head, form, category, role, _place(phrases, first)])


def _place(phrases: NounPhrases, first: Indices) -> Labels:
    trees, tokens = phrases.syntax.trees, phrases.words.first[first]
    opening = ~trees.form.matches(r"[\pL\pN,(]")[trees.previous[tokens]]
    return Labels.choose({"heading": trees.heading[tokens], "opening": opening})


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
