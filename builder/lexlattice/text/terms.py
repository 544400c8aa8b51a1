"""Words, and the phrases that may be terms."""

from collections.abc import Iterable, Iterator
from typing import cast

import numpy as np

from lexlattice.text.counts import Found
from lexlattice.text.labels import Indices, Labels, Mask
from lexlattice.text.phrases import Phrases
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import NONE
from lexlattice.text.written import runs


def terms(syntax: Syntax) -> Iterator[Found]:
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


def candidates(phrases: Phrases, abbreviated: Indices) -> Iterator[Found]:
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


def phrase_pairs(phrases: Phrases, pairs: Iterable[Found]) -> Iterator[Found]:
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


def _is_stretch(phrases: Phrases, first: Indices, nouns: Indices, last: Indices) -> Mask:
    """A phrase ends at or after a noun, and opens with a number only inside a longer one."""
    number = phrases.classes.label & phrases.syntax.trees.pos.isin("NUM")[phrases.words.main]
    ends = (last >= phrases.head[last]) & (phrases.head[last] != NONE) | (last == nouns)
    return ends & ~number[first]


def _found(
    phrases: Phrases, first: Indices, nouns: Indices, last: Indices, role: Labels | str
) -> Found:
    tokens = phrases.words.main[nouns]
    phrase, head = phrases.canonical(first, nouns, last), phrases.canonical(nouns, nouns, nouns)
    category = Labels.choose({"name": phrases.syntax.trees.pos.isin("PROPN")[tokens]}, "noun")
    form = phrases.words.text(first, last)
    return Found(tokens, [phrase, head, form, category, role, _place(phrases, first)])


def _place(phrases: Phrases, first: Indices) -> Labels:
    trees, tokens = phrases.syntax.trees, phrases.words.first[first]
    opening = ~trees.form.matches(r"[\pL\pN,(]")[trees.previous[tokens]]
    return Labels.choose({"heading": trees.heading[tokens], "opening": opening})
