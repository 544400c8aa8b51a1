"""What a text says about nouns: their adjectives, their determiners and their links."""

from collections.abc import Iterator

import numpy as np

from lexlattice.text.counts import Found
from lexlattice.text.labels import Indices, Labels, Mask
from lexlattice.text.syntax import Syntax


def predications(syntax: Syntax, attribute: Mask) -> tuple[Indices, Indices]:
    """The nouns and attributes of affirmative copular clauses, with conjuncts spelled out."""
    trees = syntax.trees
    copula = trees.lemma.isin(*syntax.grammar.copulas) & ~syntax.negated
    first = np.flatnonzero(trees.bears("xcomp") & attribute & copula[trees.head] & ~syntax.negated)
    nouns, origin = syntax.with_conjuncts(syntax.referent[syntax.subject[trees.head[first]]])
    attributes, origin = syntax.with_conjuncts(first[origin])
    kept = syntax.noun[nouns[origin]] & attribute[attributes]
    return nouns[origin][kept], attributes[kept]


def adjectives(syntax: Syntax) -> Iterator[Found]:
    trees, lemma = syntax.trees, syntax.trees.lemma
    first = np.flatnonzero(trees.bears("amod") & syntax.adjective & syntax.noun[trees.head])
    modifiers, origin = syntax.with_conjuncts(first)
    yield Found(modifiers, [lemma[trees.head[first[origin]]], lemma[modifiers], "attributive"])
    nouns, attributes = predications(syntax, syntax.adjective)
    yield Found(nouns, [lemma[nouns], lemma[attributes], "predicative"])


def determiners(syntax: Syntax) -> Iterator[Found]:
    trees = syntax.trees
    nouns = np.flatnonzero(syntax.common_noun)
    possessive = trees.bears("nmod:poss") | trees.features.matches("Poss=Yes")
    kinds = {"possessive": possessive, "number": trees.bears("nummod")}
    kind = Labels.choose({name: trees.has_child(mask)[nouns] for name, mask in kinds.items()})
    plain = kind.isin("")
    determiner = kind.put(plain, trees.lemma[syntax.determiner[nouns[plain]]])
    number = Labels.choose({"plural": syntax.plural[nouns]}, "singular")
    yield Found(nouns, [trees.lemma[nouns], determiner, number])


def noun_links(syntax: Syntax) -> Iterator[Found]:
    trees, lemma = syntax.trees, syntax.trees.lemma
    linked = (
        syntax.noun
        & syntax.noun[trees.head]
        & (syntax.common_noun | syntax.common_noun[trees.head])
    )
    relation = Labels.choose(
        {
            "coordination": trees.bears("conj"),
            "apposition": trees.bears("appos"),
            "compound": trees.bears("compound"),
            "possessive": trees.bears("nmod:poss"),
        }
    )
    modifier = linked & trees.bears("nmod")
    relation = relation.put(modifier, syntax.preposition[modifier])
    others = np.flatnonzero(linked & ~relation.isin(""))
    yield Found(others, [lemma[trees.head[others]], lemma[others], relation[others]])

    # In a list, each later noun is also coordinated with the one before it.
    later = others[relation.isin("coordination")[others]]
    later = later[np.argsort(trees.head[later], kind="stable")]
    follows = np.flatnonzero(np.diff(trees.head[later]) == 0)
    yield Found(later[follows], [lemma[later[follows]], lemma[later[follows + 1]], "coordination"])

    nouns, attributes = predications(syntax, syntax.common_noun)
    yield Found(nouns, [lemma[nouns], lemma[attributes], "copula"])
