"""What a verb's clause is like, and above all whether it hides or displaces an argument."""

import numpy as np

from lexlattice.text.constructions import constructions_of
from lexlattice.text.dependents import Dependents
from lexlattice.text.labels import Mask
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import NONE

_MANY_CLAUSES = 5
OBJECTS = ("NP", "Ssub", "VPinf")


def clause_marks(found: Dependents) -> dict[str, Mask]:
    """For each token. `model.pattern` explains the names."""
    surface, syntax, trees = found.surface, found.surface.syntax, found.surface.syntax.trees
    reduced = surface.lone_participle & ~trees.bears("conj")
    passive = reduced & ~trees.lemma.isin(*syntax.grammar.never_passive) & ~syntax.reflexive
    passive = passive & ~found.having(found.category.isin("NP")) | syntax.passive
    passive &= ~found.having(trees.pos[found.tokens].isin("ADP"))  # "it was laughed at"
    passive &= ~trees.lemma.isin(*syntax.grammar.copulas)
    obscured = trees.has_child(trees.bears("aux:caus"))  # its object may be its subject
    obscured |= trees.features.matches("Voice=Cau")
    # A treebank may join the noun of "hacer falta" to its verb, and label no object.
    obscured |= trees.has_child(trees.bears("fixed", "compound") & syntax.noun) & syntax.trusted
    obscured |= _gapped(found) & ~passive & ~syntax.reflexive
    obscured |= reduced & ~found.having(~found.category.isin("ADV"))  # it may be an adjective
    obscured |= constructions_of(syntax.grammar.language).obscured(found, passive)
    clauses = np.bincount(trees.sentence[syntax.verb], minlength=len(trees.texts) + 1)
    after = surface.following
    final = (after == NONE) | surface.punctuation[after] | trees.pos[after].isin("CCONJ")
    marks = {
        "passive": passive,
        "participle": reduced,
        "annotated": syntax.verb & trees.gold,
        "infinitive": ~syntax.finite & ~reduced,
        "complex": clauses[trees.sentence] >= _MANY_CLAUSES,
        "alone": final & syntax.finite & syntax.common_noun[syntax.subject],
        "plural": syntax.reflexive & (syntax.plural | syntax.plural[syntax.subject]),
    }
    plain = {name: mask & ~obscured for name, mask in marks.items()}
    return {"reflexive": syntax.reflexive, "obscured": obscured, "unsure": _unsure(syntax), **plain}


def quotative(found: Dependents, opens: Mask, told: Mask) -> Mask:
    """*..., said Mary*: the noun is no object, and the speech is no ordinary complement.

    `told` marks the forms that can report speech, and `opens` those that need no pause before.
    """
    surface, syntax, trees = found.surface, found.surface.syntax, found.surface.syntax.trees
    before, clitic = trees.previous, trees.pos.isin("PRON") & ~trees.bears("nsubj")
    for _ in range(2):
        before = np.where(clitic[before], trees.previous[before], before)
    subject, nominal = syntax.own_subject, syntax.name | trees.pos.isin("DET", "NOUN")
    inverted = (subject > trees.position) | (subject == NONE) & nominal[surface.following]
    inverted &= opens | surface.punctuation[before] | (before == NONE)
    after_speech = found.having(found.category.isin("Ssub") & found.form.isin("fronted"))
    closes_speech = trees.form.isin('"', "”", "’", "'") & surface.punctuation[trees.previous]
    after_speech |= closes_speech[trees.previous[subject]] & surface.punctuation[surface.following]
    return inverted & told & ~trees.form.isin("?")[surface.following] | after_speech


def _unsure(syntax: Syntax) -> Mask:
    """A subject before it, an auxiliary or *to* vouches for a verb whose form alone is in doubt."""
    trees, subject = syntax.trees, syntax.own_subject
    vouched = (subject != NONE) & (subject < trees.position)
    vouched |= trees.has_child(trees.bears("aux", "mark"))
    return trees.features.matches("Doubt=Lemma") | trees.features.matches("Doubt=Form") & ~vouched


def _gapped(found: Dependents) -> Mask:
    """The object may be elsewhere: *the book he read*, *easy to read*, *read and sign it*."""
    surface, syntax, trees = found.surface, found.surface.syntax, found.surface.syntax.trees
    grammar = syntax.grammar
    objects, detached = found.category.isin(*OBJECTS), found.form.isin("detached")
    has_object = found.having(objects & ~detached)
    fronted_object = found.having(found.category.isin("NP") & (found.tokens < found.verbs))
    filled = found.having(found.form.isin("relative", "fronted"))
    filled |= trees.has_child(
        (syntax.referent != trees.position) | trees.form.isin(*grammar.oblique_relatives)
    )
    relative = trees.bears("acl:relcl") & ~filled
    chained = trees.bears("xcomp") & (relative | fronted_object & filled)[trees.head]
    relative |= constructions_of(grammar.language).gapped(found)
    tough = trees.features.matches("VerbForm=Inf") & ~syntax.finite
    tough &= trees.pos.isin("NOUN", "ADJ", "PRON")[trees.head]
    tough &= ~syntax.preposition.isin(*grammar.whole_infinitives)
    second = trees.next[trees.next]
    shared = trees.pos.isin("CCONJ")[trees.next] & syntax.verb[second] & has_object[second]
    shared |= trees.bears("conj") & surface.lone_participle & fronted_object[trees.head]
    compared = trees.has_child(trees.bears("mark") & trees.form.isin(*grammar.comparatives))
    set_off = found.having(objects & detached) | trees.form.isin(":", "«", "“")[surface.following]
    return (relative | chained | tough | shared | compared | set_off) & ~has_object
