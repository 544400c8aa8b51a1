"""Phrases that state a hyponym and its hypernym (Hearst, 1992)."""

from collections.abc import Iterator

import numpy as np
import pyarrow.compute as pc

from lexlattice.text.counts import Found
from lexlattice.text.labels import Indices
from lexlattice.text.nouns import predications
from lexlattice.text.syntax import Syntax
from lexlattice.text.terms import Phrases
from lexlattice.text.trees import NONE

Match = tuple[str, Indices, Indices]
"""A pattern's name, with the hyponyms and hypernyms that it found."""

_LOOSE = ("like", "especially")
"""These mostly compare or stress, so they count only when attached to a plural noun."""
_IN_NOUN_PHRASE = ("det", "amod", "compound", "nummod", "nmod:poss")


def hearst_pairs(syntax: Syntax, phrases: list[Phrases]) -> Iterator[Found]:
    """A match counts for the two head nouns, and again for the whole terms if they are longer."""
    lemma = term = syntax.trees.lemma
    for nouns, spelled in phrases:
        term = term.put(nouns, spelled)
    for pattern, below, above in (*_marked(syntax), *_and_other(syntax), *_definitions(syntax)):
        kept = syntax.noun[below] & syntax.common_noun[above]
        below, above = below[kept], above[kept]
        longer = (term.codes != lemma.codes)[below] | (term.codes != lemma.codes)[above]
        for words, chosen in ((lemma, slice(None)), (term, longer)):
            hyponym, hypernym = words[below[chosen]].arrow(), words[above[chosen]].arrow()
            differ = np.flatnonzero(pc.not_equal(hyponym, hypernym))
            yield Found(
                below[chosen][differ], [hyponym.take(differ), hypernym.take(differ), pattern]
            )


def _marked(syntax: Syntax) -> Iterator[Match]:
    """*Fruits, such as apples and pears.* Word order is safer here than the parser's attachment."""
    trees, grammar = syntax.trees, syntax.grammar
    comma, in_phrase = trees.form.isin(",", "("), trees.bears(*_IN_NOUN_PHRASE)
    after_noun = trees.bears("amod") & (trees.head < trees.position)
    markers = {m: pattern for pattern, phrases in grammar.hearst_markers.items() for m in phrases}
    for marker, pattern in markers.items():
        opening, *rest = marker.split()
        first: Indices = np.flatnonzero(trees.form.isin(opening))
        last = first
        for word in rest:
            kept = trees.form[trees.next[last]].isin(word)
            first, last = first[kept], trees.next[last[kept]]
        above, below = trees.previous[first], trees.next[last]
        above = np.where(comma[above], trees.previous[above], above)
        above = np.where(after_noun[above], trees.head[above], above)
        below = np.where(comma[below], trees.next[below], below)
        for _ in range(3):
            below = np.where(in_phrase[below], trees.head[below], below)
        kept = (below > last) & ~trees.bears("nsubj", "nsubj:pass")[below]
        if pattern in _LOOSE:
            kept &= syntax.plural[above] & (trees.head[below] == above)
        else:
            kept &= ~syntax.finite[first]
        below, origin = syntax.with_conjuncts(below[kept])
        yield pattern, below, above[kept][origin]

    # "such fruits as apples"
    such = trees.has_child(trees.form.isin("such") & (trees.position < trees.head))
    first = np.flatnonzero(syntax.preposition.isin("as") & such[trees.head] & trees.bears("nmod"))
    below, origin = syntax.with_conjuncts(first)
    yield "such as", below, trees.head[first[origin]]


def _and_other(syntax: Syntax) -> Iterator[Match]:
    trees = syntax.trees
    other = trees.has_child(trees.lemma.isin(*syntax.grammar.others) & trees.bears("amod", "det"))
    # "the other boys" contrasts two groups more often than it generalises.
    definite = trees.lemma.isin(*syntax.grammar.definites)[syntax.determiner]
    above = np.flatnonzero(trees.bears("conj") & other & ~definite)
    below, origin = syntax.with_conjuncts(trees.head[above])
    earlier = below < above[origin]
    yield "and other", below[earlier], _kind_of(syntax)[above[origin][earlier]]


def _definitions(syntax: Syntax) -> Iterator[Match]:
    """*A rose is a flower*, *a kind of flower*; *Rex, a dog*."""
    trees, kind_of = syntax.trees, _kind_of(syntax)
    indefinite = trees.form.isin(*syntax.grammar.indefinites)[syntax.determiner]
    below, above = predications(syntax, syntax.common_noun)
    general = indefinite[above] | (syntax.plural[below] & syntax.plural[above] & syntax.bare[above])
    apposed = np.flatnonzero(trees.bears("appos") & indefinite)
    for pattern, nouns, attributes in (
        ("is a", below[general], above[general]),
        ("apposition", trees.head[apposed], apposed),
    ):
        plain = kind_of[attributes] == attributes
        yield pattern, nouns[plain], attributes[plain]
        yield "kind of", nouns[~plain], kind_of[attributes[~plain]]


def _kind_of(syntax: Syntax) -> Indices:
    """For *kind* in *a kind of flower*, the flower. Any other token stands for itself."""
    trees = syntax.trees
    complement = trees.child(
        trees.bears("nmod") & syntax.preposition.isin(*syntax.grammar.term_prepositions[:1])
    )
    return np.where(
        trees.lemma.isin(*syntax.grammar.kinds) & (complement != NONE), complement, trees.position
    )
