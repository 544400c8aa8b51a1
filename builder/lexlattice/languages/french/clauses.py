"""French clauses that hide or displace an argument."""

import numpy as np

from lexlattice.languages.french.dependents import PERCEPTION
from lexlattice.languages.french.order import preceding
from lexlattice.languages.grammar import words
from lexlattice.text.clause_marks import OBJECTS, quotative
from lexlattice.text.dependents import Dependents
from lexlattice.text.labels import Indices, Mask
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import NONE

_BEFORE_INVERSION = words(
    "où dont que qu' combien lequel laquelle lesquels lesquelles auquel comme quand"
)


def obscured(found: Dependents, passive: Mask) -> Mask:
    syntax = found.surface.syntax
    before = preceding(syntax)
    if syntax.trees.gold:
        return syntax.trees.bears("parataxis") & _quotative(found, before)
    lost_its_verb = syntax.reflexive & syntax.trees.lemma.isin("être")
    displaced = _causative(syntax, before) | _quotative(found, before) | _inverted(found, before)
    return displaced | _interrupted(found, before) & ~passive | lost_its_verb


def after_que(found: Dependents) -> Mask:
    """Parsers miss many relatives, so any *que* since the last pause makes a verb suspect."""
    surface, syntax, trees = found.surface, found.surface.syntax, found.surface.syntax.trees
    opens = trees.form.isin("que", "qu'") & ~syntax.verb[trees.previous]
    closes = surface.punctuation | trees.form.isin("qui") | (trees.previous == NONE)
    return opens[np.maximum.accumulate(np.where(opens | closes, trees.position, 0))]


def _causative(syntax: Syntax, before: Indices) -> Mask:
    """In *il fait venir Paul*, the object is the infinitive's subject."""
    trees = syntax.trees
    governed = trees.lemma.isin("faire", "laisser")[trees.head] & trees.bears("xcomp")
    governed |= trees.lemma.isin(*PERCEPTION)[trees.previous]
    governed &= syntax.preposition.isin("")
    governed |= trees.lemma.isin("faire", "laisser")[before]
    return governed & trees.features.matches("VerbForm=Inf")


def _quotative(found: Dependents, before: Indices) -> Mask:
    syntax, trees = found.surface.syntax, found.surface.syntax.trees
    # Any inverted noun may pass for an object: "que sourit la fortune".
    opens = ~trees.pos.isin("PRON")[syntax.own_subject] & (syntax.subject == syntax.own_subject)
    told = (syntax.finite | trees.form.isin("dit")) & ~trees.form.matches("ez$")
    reports = quotative(found, opens, told)
    gerund = trees.form.isin("en")[trees.previous] & trees.form.matches("ant$")
    return reports | gerund & reports[before[trees.previous]]  # "répondit en souriant Marie"


def _inverted(found: Dependents, before: Indices) -> Mask:
    """The subject follows, and passes for an object: *où régnait le calme*, *s'écria Marie*."""
    surface, syntax, trees = found.surface, found.surface.syntax, found.surface.syntax.trees
    finite = np.where(syntax.auxiliary == NONE, trees.position, syntax.auxiliary)
    before = before[finite]
    subordinate = trees.form.isin(*_BEFORE_INVERSION)[before]
    subordinate &= ~trees.form.matches("^-[a-z]")[trees.next[finite]]
    noun_follows = found.having(found.category.isin("NP") & (found.tokens > found.verbs))
    opens = surface.punctuation[before] | (before == NONE)
    inverted: Mask = syntax.finite & (subordinate | opens & syntax.reflexive & noun_follows)
    return inverted


def _interrupted(found: Dependents, before: Indices) -> Mask:
    """The object may be out of sight: *il atteint, au matin, la côte*, *rien à offrir*."""
    surface, syntax, trees = found.surface, found.surface.syntax, found.surface.syntax.trees
    after = surface.following
    aside = trees.form.isin(",", "(", "--", "—")[after]
    aside &= trees.pos.isin("ADP", "ADV", "DET", "NOUN")[trees.next[after]]
    tough = trees.form.isin("à")[before] & ~syntax.verb[before[before]] & ~syntax.reflexive
    objects = found.category.isin(*OBJECTS) & ~found.form.isin("detached", "personal")
    return (aside | tough | trees.form.isin("...", "…")[after]) & ~found.having(objects)
