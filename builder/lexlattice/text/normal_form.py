"""The one form of tree that every rule reads.

It is Universal Dependencies, except that a copula heads its clause and takes its attribute as an
`xcomp`, so that *be* is a verb like any other. Few subtypes of relations remain: see `subtypes`.
"""

from dataclasses import replace

import numpy as np

from lexlattice.languages.grammar import Grammar
from lexlattice.text.constructions import constructions_of
from lexlattice.text.labels import Labels
from lexlattice.text.slips import without_slips
from lexlattice.text.subtypes import check_labels, plain_relations
from lexlattice.text.trees import NONE, Trees

_CLAUSAL = (
    *("nsubj", "nsubj:pass", "csubj", "expl", "aux", "mark", "advcl", "obl", "iobj", "parataxis"),
    *("cc", "vocative", "discourse"),
)


def normal_form(trees: Trees, grammar: Grammar) -> Trees:
    constructions = constructions_of(grammar.language)
    trees = plain_relations(constructions.universal(trees))
    check_labels(trees)
    trees = constructions.mended(without_slips(_complements_of_verbs(trees), grammar))
    return _tidy_lemmas(_flatten_coordination(_promote_copulas(trees, grammar)), grammar)


def _complements_of_verbs(trees: Trees) -> Trees:
    """A verb has no `nmod`, except in a parser's slip or in version 1 of Universal Dependencies."""
    stray = trees.bears("nmod") & trees.pos.isin("VERB")[trees.head]
    direct = ~trees.has_child(trees.bears("case")) & (trees.position > trees.head)
    direct &= ~trees.has_child(trees.bears("obj"))[trees.head] & (not trees.gold)
    return trees.relabelled(stray, Labels.choose({"obj": direct[stray]}, "obl"))


def _promote_copulas(trees: Trees, grammar: Grammar) -> Trees:
    copula = trees.child(trees.bears("cop") & trees.pos.isin("AUX", "VERB"))
    # A participle after a copula is a passive or a perfect.
    participle = trees.pos.isin("VERB") & trees.features.matches("VerbForm=Part")
    trees = trees.relabelled(trees.bears("cop") & participle[trees.head], "aux:pass")
    copula[participle] = NONE
    predicates = np.flatnonzero(copula != NONE)
    clause = trees.pos.isin("VERB") | (copula != NONE)
    moves = (
        trees.bears(*_CLAUSAL)
        | (trees.bears("conj") & clause)
        | trees.form.isin(*grammar.negations)
    )
    # The complement of an adjective follows it: "he is proud of her".
    moves &= ~(
        trees.bears("obl") & trees.pos.isin("ADJ")[trees.head] & (trees.position > trees.head)
    )
    head = np.where(moves & (copula[trees.head] != NONE), copula[trees.head], trees.head)
    verbs, oblique = copula[predicates], trees.has_child(trees.bears("case"))[predicates]
    return (
        trees.rewired(trees.position, head, trees.relation)
        .rewired(verbs, head[predicates], trees.relation[predicates])
        .rewired(predicates, verbs, Labels.choose({"obl": oblique}, "xcomp"))
        .retagged(verbs, "VERB")
    )


def _flatten_coordination(trees: Trees) -> Trees:
    """Every conjunct depends on the first."""
    conjunct = trees.bears("conj")
    return replace(trees, head=trees.inherited(trees.head, conjunct & conjunct[trees.head]))


def _tidy_lemmas(trees: Trees, grammar: Grammar) -> Trees:
    """Treebanks and models lemmatise function words in different ways."""
    name, pronoun = trees.pos.isin("PROPN"), trees.pos.isin("PRON")
    lemma = trees.lemma.lower().renamed(grammar.spellings)
    name |= trees.pos.isin("NOUN") & grammar.capital_nouns
    lemma = lemma.put(name, trees.lemma[name])
    if grammar.pronouns:
        lemma = lemma.put(pronoun, trees.form.renamed(grammar.pronouns)[pronoun])
    return replace(trees, lemma=lemma.compact(), relation=trees.relation.compact())
