"""Complements that are marked inside the word: by a case, or by a preposition in an adverb."""

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from lexlattice.model.pattern import DATIVE, WITH_CASE
from lexlattice.text.syntax import DIRECT_CASES
from lexlattice.text.trees import NONE

if TYPE_CHECKING:
    from lexlattice.text.dependents import Dependents


def with_cases(found: Dependents) -> Dependents:
    """An oblique case joins the phrase's preposition, or stands for one."""
    syntax, trees, tokens = found.surface.syntax, found.surface.syntax.trees, found.tokens
    relation, case = trees.relation[tokens], syntax.case[tokens]
    nominal = trees.pos[tokens].isin("NOUN", "PROPN", "PRON", "DET", "ADJ", "NUM")
    # A numeral or a negation may impose a genitive, which says nothing of the verb.
    imposed = trees.has_child(trees.bears("nummod"))[tokens]
    imposed |= relation.isin("obj") & syntax.negated[found.verbs]
    inflected = nominal & syntax.grammar.noun_cases & ~(imposed & case.isin("gen"))

    governed = inflected & found.category.isin("PP") & ~case.isin("", "nom", "abs")
    both = found.preposition[governed].combine(case[governed], lambda p, c: p + WITH_CASE + c)
    bare = syntax.preposition[tokens].isin("") & found.category.isin("NP", "")
    oblique = bare & inflected & relation.isin("obj", "iobj", "obl") & ~case.matches(DIRECT_CASES)
    dative = case.isin(DATIVE) & relation.isin("obj", "iobj", "obl")
    clitic = trees.features[tokens].matches("Clitic=Yes")
    dative = bare & nominal & (dative | relation.isin("iobj") & (clitic | case.matches(DATIVE)))
    preposition = found.preposition.put(governed, both).put(oblique, case[oblique])
    return replace(
        found,
        category=found.category.put(oblique & relation.isin("obl"), "PP").put(dative, "NP"),
        preposition=preposition.put(dative, DATIVE),
    )


def with_pronominal_adverbs(found: Dependents) -> Dependents:
    """*Darauf* is a phrase with *auf*, or else announces a clause: *wartet darauf, dass*."""
    syntax, trees, tokens = found.surface.syntax, found.surface.syntax.trees, found.tokens
    inside = syntax.grammar.pronominal_adverbs
    adverb = trees.form[tokens].isin(*inside) & ~trees.relation[tokens].isin("mark", "cc")
    if not adverb.any():
        return found
    clausal = syntax.verb & trees.bears("ccomp", "xcomp", "acl", "appos")
    below = trees.child(clausal)[tokens]
    beside = trees.child(clausal & trees.bears("ccomp", "xcomp"))[found.verbs]
    # In "dabei sagte er, dass", the adverb only links two sentences.
    announces = (beside > tokens) & (trees.previous[tokens] != NONE)
    announces &= ~found.having(adverb & (below != NONE))[found.verbs]
    clause = np.where(adverb, np.where((below == NONE) & announces, beside, below), NONE)
    category = found.category.put(adverb, "PP").put(clause != NONE, "VPinf")
    return replace(
        found,
        category=category.put(syntax.finite[clause], "Ssub").put(np.isin(tokens, clause), ""),
        preposition=found.preposition.put(adverb, trees.form[tokens][adverb].renamed(inside)),
        label=found.label.put(clause != NONE, "argument"),
    )
