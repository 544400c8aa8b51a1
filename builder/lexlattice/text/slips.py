"""Labels that parsers of many languages get wrong, and that a few function words put right."""

import numpy as np

from lexlattice.languages.grammar import Grammar
from lexlattice.text.trees import NONE, Trees


def without_slips(trees: Trees, grammar: Grammar) -> Trees:
    if trees.gold or grammar.object_markers is None:
        return trees
    # The "hay" of "hay consenso" helps no other verb.
    lexical = trees.pos.isin("AUX") & trees.has_child(trees.bears("obj"))
    trees = trees.retagged(lexical, "VERB")
    return _objects(_passives(trees, grammar), grammar)


def _passives(trees: Trees, grammar: Grammar) -> Trees:
    participle = trees.features.matches("VerbForm=Part")[trees.head]
    auxiliary = trees.bears("aux") & trees.lemma.isin(*grammar.passive_auxiliaries) & participle
    trees = trees.relabelled(auxiliary, "aux:pass")
    by = trees.has_child(trees.bears("case") & trees.form.isin(*grammar.agent_prepositions))
    passive = trees.has_child(trees.bears("aux:pass"))[trees.head] & participle
    return trees.relabelled(trees.bears("obj", "obl") & by & passive, "obl:agent")


def _objects(trees: Trees, grammar: Grammar) -> Trees:
    """*Depende de X* has no object, and of two objects, the marked or the first is indirect."""
    marker = trees.child(trees.bears("case"))
    marked = marker != NONE
    oblique = marked & ~trees.form.isin(*grammar.object_markers or ())[marker]
    trees = trees.relabelled(trees.bears("obj") & oblique, "obl")
    plain = trees.bears("obj") & ~marked
    earlier = plain & (trees.child(plain)[trees.head] == trees.position)
    rivals = np.bincount(trees.head[plain] + 1, minlength=len(plain) + 1)[trees.head + 1]
    indirect = trees.bears("obj") & marked & (rivals > 0) | earlier & (rivals > 1)
    relative = trees.features.matches("PronType=[^|]*Rel") & plain
    subject = indirect & relative & ~trees.has_child(trees.bears("nsubj"))[trees.head]
    return trees.relabelled(indirect, "iobj").relabelled(subject, "nsubj")
