"""What a verb's clause is like, and above all whether it hides or displaces an argument."""

import numpy as np

from lexlattice.languages.french.dependents import PERCEPTION
from lexlattice.languages.grammar import words
from lexlattice.text.dependents import Dependents
from lexlattice.text.labels import Mask
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import NONE

_MANY_CLAUSES = 5
_OBJECTS = ("NP", "Ssub", "VPinf")
_BEFORE_INVERSION = words(
    "où dont que qu' combien lequel laquelle lesquels lesquelles auquel comme quand"
)


def clause_marks(found: Dependents) -> dict[str, Mask]:
    """For each token. `model.pattern` explains the names."""
    surface, syntax, trees = found.surface, found.surface.syntax, found.surface.syntax.trees
    reduced = surface.lone_participle & ~trees.bears("conj")
    passive = reduced & ~trees.lemma.isin(*syntax.grammar.never_passive) & ~syntax.reflexive
    passive = passive & ~found.having(found.category.isin("NP")) | syntax.passive
    passive &= ~found.having(trees.pos[found.tokens].isin("ADP"))  # "it was laughed at"
    passive &= ~trees.lemma.isin(*syntax.grammar.copulas)
    obscured = _causative(found) | _quotative(found) | _gapped(found) & ~passive & ~syntax.reflexive
    obscured |= reduced & ~found.having(~found.category.isin("ADV"))  # it may be an adjective
    if syntax.grammar.language == "fr":
        obscured |= _inverted(found) | _interrupted(found) & ~passive
        obscured |= syntax.reflexive & trees.lemma.isin("être")  # an auxiliary that lost its verb
    clauses = np.bincount(trees.sentence[syntax.verb], minlength=len(trees.texts) + 1)
    after = surface.following
    final = (after == NONE) | surface.punctuation[after] | trees.pos[after].isin("CCONJ")
    marks = {
        "passive": passive,
        "participle": reduced,
        "infinitive": ~syntax.finite & ~reduced,
        "complex": clauses[trees.sentence] >= _MANY_CLAUSES,
        "alone": final & syntax.finite & syntax.common_noun[syntax.subject],
        "plural": syntax.reflexive & (syntax.plural | syntax.plural[syntax.subject]),
    }
    plain = {name: mask & ~obscured for name, mask in marks.items()}
    return {"reflexive": syntax.reflexive, "obscured": obscured, "unsure": _unsure(syntax), **plain}


def _causative(found: Dependents) -> Mask:
    """In *il fait venir Paul*, the object is the infinitive's subject."""
    syntax, trees = found.surface.syntax, found.surface.syntax.trees
    causative = trees.has_child(trees.bears("aux:caus"))
    if syntax.grammar.language == "fr":
        governed = trees.lemma.isin("faire", "laisser")[trees.head] & trees.bears("xcomp")
        governed |= trees.lemma.isin(*PERCEPTION)[trees.previous]
        governed &= syntax.preposition.isin("")
        governed |= trees.lemma.isin("faire", "laisser")[found.surface.preceding]
        causative |= governed & trees.features.matches("VerbForm=Inf")
    return causative


def _quotative(found: Dependents) -> Mask:
    """*..., dit Marie*: the noun is no object, and the speech is no ordinary complement."""
    surface, syntax, trees = found.surface, found.surface.syntax, found.surface.syntax.trees
    language, subject = syntax.grammar.language, syntax.own_subject
    if language not in ("fr", "en"):
        return np.zeros_like(syntax.verb)
    before, clitic = trees.previous, trees.pos.isin("PRON") & ~trees.bears("nsubj")
    for _ in range(2):
        before = np.where(clitic[before], trees.previous[before], before)
    nominal = syntax.name | trees.pos.isin("DET", "NOUN")
    inverted = (subject > trees.position) | (subject == NONE) & nominal[surface.following]
    opens = surface.punctuation[before] | (before == NONE)
    if language == "fr":  # any inverted noun may pass for an object: "que sourit la fortune"
        opens |= ~trees.pos.isin("PRON")[subject] & (syntax.subject == subject)
    told = (syntax.finite | trees.form.isin("dit")) & ~trees.form.matches("ez$")
    told &= ~trees.form.isin("?")[surface.following]
    after_speech = found.having(found.category.isin("Ssub") & found.form.isin("fronted"))
    closes_speech = trees.form.isin('"', "”", "’", "'") & surface.punctuation[trees.previous]
    after_speech |= closes_speech[trees.previous[subject]] & surface.punctuation[surface.following]
    quotative = inverted & opens & told | after_speech
    if language == "fr":  # "répondit en souriant Marie"
        gerund = trees.form.isin("en")[trees.previous] & trees.form.matches("ant$")
        quotative |= gerund & quotative[surface.preceding[trees.previous]]
    return quotative


def _inverted(found: Dependents) -> Mask:
    """The subject follows, and passes for an object: *où régnait le calme*, *s'écria Marie*."""
    surface, syntax, trees = found.surface, found.surface.syntax, found.surface.syntax.trees
    finite = np.where(syntax.auxiliary == NONE, trees.position, syntax.auxiliary)
    before = surface.preceding[finite]
    subordinate = trees.form.isin(*_BEFORE_INVERSION)[before]
    subordinate &= ~trees.form.matches("^-[a-z]")[trees.next[finite]]
    noun_follows = found.having(found.category.isin("NP") & (found.tokens > found.verbs))
    opens = surface.punctuation[before] | (before == NONE)
    inverted: Mask = syntax.finite & (subordinate | opens & syntax.reflexive & noun_follows)
    return inverted


def _interrupted(found: Dependents) -> Mask:
    """The object may be out of sight: *il atteint, au matin, la côte*, *rien à offrir*."""
    surface, syntax, trees = found.surface, found.surface.syntax, found.surface.syntax.trees
    after, before = surface.following, surface.preceding
    aside = trees.form.isin(",", "(", "--", "—")[after]
    aside &= trees.pos.isin("ADP", "ADV", "DET", "NOUN")[trees.next[after]]
    tough = trees.form.isin("à")[before] & ~syntax.verb[before[before]] & ~syntax.reflexive
    objects = found.category.isin(*_OBJECTS) & ~found.form.isin("detached", "personal")
    return (aside | tough | trees.form.isin("...", "…")[after]) & ~found.having(objects)


def _unsure(syntax: Syntax) -> Mask:
    """A subject before it, an auxiliary or *to* vouches for a verb whose form alone is in doubt."""
    trees, subject = syntax.trees, syntax.own_subject
    vouched = (subject != NONE) & (subject < trees.position)
    vouched |= trees.has_child(trees.bears("aux", "mark"))
    return trees.features.matches("Doubt=Lemma") | trees.features.matches("Doubt=Form") & ~vouched


def _gapped(found: Dependents) -> Mask:
    """The object may be elsewhere: *the book he read*, *easy to read*, *read and sign it*."""
    surface, syntax, trees = found.surface, found.surface.syntax, found.surface.syntax.trees
    objects, detached = found.category.isin(*_OBJECTS), found.form.isin("detached")
    has_object = found.having(objects & ~detached)
    fronted_object = found.having(found.category.isin("NP") & (found.tokens < found.verbs))
    filled = found.having(found.form.isin("relative", "fronted"))
    filled |= trees.has_child((syntax.referent != trees.position) | trees.form.isin("dont"))
    relative = trees.bears("acl:relcl") & ~filled
    chained = trees.bears("xcomp") & (relative | fronted_object & filled)[trees.head]
    if syntax.grammar.language == "fr":
        # Parsers miss many relatives, so any que since the last pause makes a verb suspect.
        opens = trees.form.isin("que", "qu'") & ~syntax.verb[trees.previous]
        closes = surface.punctuation | trees.form.isin("qui") | (trees.previous == NONE)
        relative |= opens[np.maximum.accumulate(np.where(opens | closes, trees.position, 0))]
    tough = trees.features.matches("VerbForm=Inf") & ~syntax.finite
    tough &= trees.pos.isin("NOUN", "ADJ", "PRON")[trees.head]
    tough &= ~syntax.preposition.isin("de", "pour", "sans")
    second = trees.next[trees.next]
    shared = trees.pos.isin("CCONJ")[trees.next] & syntax.verb[second] & has_object[second]
    shared |= trees.bears("conj") & surface.lone_participle & fronted_object[trees.head]
    compared = trees.has_child(trees.bears("mark") & trees.form.isin("comme", "as", "than"))
    set_off = found.having(objects & detached) | trees.form.isin(":", "«", "“")[surface.following]
    return (relative | chained | tough | shared | compared | set_off) & ~has_object
