"""Verbs with their nouns (Joslyn, section 4), and with their other dependents."""

from collections.abc import Iterator

import numpy as np

from lexlattice.model.corpus import OBJECT, SUBJECT
from lexlattice.text.counts import Found
from lexlattice.text.labels import Indices, Labels
from lexlattice.text.syntax import DIRECT_CASES, Syntax
from lexlattice.text.trees import NONE

INDIRECT_OBJECT = "indirect object"


def verb_noun_pairs(syntax: Syntax) -> Iterator[Found]:
    """Each pair is placed at its noun."""
    trees = syntax.trees
    verbs = np.flatnonzero(syntax.verb)
    # In "she was given a book" the subject is the recipient.
    has_object = trees.has_child(trees.bears("obj"))
    deep = {INDIRECT_OBJECT: syntax.passive & has_object, OBJECT: syntax.passive}
    yield _pairs(syntax, verbs, syntax.subject[verbs], Labels.choose(deep, SUBJECT)[verbs])

    dependent = syntax.verb[trees.head] & ~syntax.reflexive_form
    marked = ~syntax.preposition.isin("")
    if syntax.trusted:
        marked &= ~trees.bears("obj")
    agent = trees.bears("obl:agent") & syntax.passive[trees.head]
    direct = Labels.choose(
        {
            SUBJECT: agent,
            OBJECT: trees.bears("obj") & ~marked,
            INDIRECT_OBJECT: trees.bears("iobj") & ~marked,
        }
    )
    nouns = np.flatnonzero(dependent & ~direct.isin(""))
    yield _pairs(syntax, trees.head[nouns], nouns, direct[nouns])

    oblique = dependent & marked & ~agent & trees.bears("obl", "obl:agent", "obj", "iobj")
    nouns = np.flatnonzero(oblique)
    yield _pairs(syntax, trees.head[nouns], nouns, syntax.preposition[nouns])

    inflected = trees.bears("obl") & ~marked & ~syntax.case.matches(DIRECT_CASES)
    nouns = np.flatnonzero(dependent & inflected & syntax.grammar.noun_cases)
    yield _pairs(syntax, trees.head[nouns], nouns, syntax.case[nouns])

    if syntax.grammar.bare_relatives:
        yield from _bare_relatives(syntax)


def _pairs(syntax: Syntax, verbs: Indices, nouns: Indices, relation: Labels) -> Found:
    nouns, origin = syntax.with_conjuncts(syntax.referent[nouns])
    kept = (syntax.noun | syntax.pronoun)[nouns]
    nouns, origin = nouns[kept], origin[kept]
    verbs, relation = verbs[origin], relation[origin]
    # In "by sea and over land" the second noun has a preposition of its own.
    own = syntax.trees.bears("conj")[nouns] & ~syntax.preposition.isin("")[nouns]
    own &= ~relation.isin(SUBJECT, OBJECT)
    relation = relation.put(own, syntax.preposition[nouns[own]])
    return Found(nouns, [syntax.verb_lemma[verbs], syntax.trees.lemma[nouns], relation])


def _bare_relatives(syntax: Syntax) -> Iterator[Found]:
    """The gaps of *the book she read* and *the house he lived in*."""
    trees = syntax.trees
    clause = syntax.verb & trees.bears("acl:relcl") & (syntax.own_subject != NONE)
    stranded = trees.child(trees.bears("obl") & trees.pos.isin("ADP"))
    verbs = np.flatnonzero(clause & (stranded != NONE))
    yield _pairs(syntax, verbs, trees.head[verbs], trees.lemma[stranded[verbs]])

    relative = trees.features.matches("PronType=[^|]*Rel") | (syntax.referent != trees.position)
    filled = trees.bears("obj", "ccomp", "xcomp") | relative | trees.has_child(relative)
    gap = clause & (stranded == NONE) & ~trees.has_child(filled) & ~syntax.passive
    gap &= ~trees.lemma.isin(*syntax.grammar.adverbial_nouns)[trees.head]
    gap &= ~trees.lemma.isin(*syntax.grammar.copulas)
    verbs = np.flatnonzero(gap)
    yield _pairs(syntax, verbs, trees.head[verbs], Labels.choose({OBJECT: gap[verbs]}))


def verb_links(syntax: Syntax) -> Iterator[Found]:
    trees = syntax.trees
    relation = Labels.choose(
        {
            "coordination": syntax.verb & syntax.shares_subject,
            "complement": syntax.verb & trees.bears("xcomp"),
            "clause": syntax.verb & trees.bears("advcl"),
            "adverb": trees.pos.isin("ADV") & trees.bears("advmod") & syntax.wordlike,
        }
    )
    others = np.flatnonzero(syntax.verb[trees.head] & ~relation.isin(""))
    lemma = syntax.verb_lemma
    yield Found(others, [lemma[trees.head[others]], lemma[others], relation[others]])
