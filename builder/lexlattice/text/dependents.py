"""The dependents of verbs that could be complements, each with a category and a form."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lexlattice.text.labels import Indices, Labels, Mask
from lexlattice.text.languages.grammar import words
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import NONE

_PLACE_ADVERBS = {
    "fr": words("où là ici là-bas là-haut ailleurs partout dehors dedans dessus dessous"),
    "en": words("where here there home somewhere anywhere everywhere nowhere"),
}
_INDEFINITES = words("tout rien cela ça ceci")
_QUESTION_WORDS = words("pourquoi comment combien quel quelle quels quelles")
# For each French pronoun that shows its function: category, preposition, form.
_FRENCH_PRONOUNS = {
    ("NP", "", "clitic"): words("le la les l' -le -la -les"),
    ("PP", "à", "clitic"): words("lui leur -lui -leur"),
    ("NP", "", "personal"): words("me m' te t' nous vous -moi -toi -m' -t' -nous -vous"),
    ("ADV", "", "clitic"): words("y -y"),
    ("PP", "de", "clitic"): words("en -en"),
    ("PP", "de", "relative"): words("dont"),
}


@dataclass(frozen=True)
class Dependents:
    """Columns with a row for each dependent. `model.pattern` explains their values."""

    tokens: Indices
    verbs: Indices
    category: Labels
    preposition: Labels
    form: Labels


@dataclass(frozen=True)
class Surface:
    """Word order, which is right more often than a parser's labels are."""

    syntax: Syntax

    @cached_property
    def punctuation(self) -> Mask:
        return self.syntax.trees.pos.isin("PUNCT")

    @cached_property
    def light(self) -> Mask:
        """Words that may stand between a verb and its first complement."""
        trees = self.syntax.trees
        adverb = trees.pos.isin("ADV") | trees.form.isin(*self.syntax.grammar.negations)
        return adverb | trees.bears("compound:prt") | trees.form.matches("^-[a-z]")

    @cached_property
    def following(self) -> Indices:
        """The next token that is not light."""
        trees = self.syntax.trees
        solid = np.flatnonzero(~self.light)
        found = solid[np.minimum(np.cumsum(~self.light), len(solid) - 1)]
        return np.where(trees.sentence[found] == trees.sentence, found, NONE)

    def start(self, tokens: Indices) -> Indices:
        trees = self.syntax.trees
        first = trees.child(~self.punctuation)[tokens]
        return np.where(first == NONE, tokens, np.minimum(first, tokens))

    def form(self, tokens: Indices, verbs: Indices) -> Labels:
        start, pauses = self.start(tokens), np.cumsum(self.punctuation)
        relative = self.syntax.referent[tokens] != tokens
        cases = {
            "relative": relative,
            "fronted": tokens < verbs,
            "detached": pauses[start] != pauses[verbs],
            "adjacent": start <= self.following[verbs],
        }
        return Labels.choose(cases, "later")


def reattached(syntax: Syntax) -> Syntax:
    """In French, the phrase that opens right after a verb is the verb's, whatever the parse."""
    if syntax.grammar.language != "fr":
        return syntax
    trees = syntax.trees
    verbs = np.flatnonzero(syntax.verb & ~trees.lemma.isin(*syntax.grammar.copulas))
    opener, beside = Surface(syntax).following[verbs], trees.next[verbs]
    opener = np.where(trees.form[beside].isin(*_INDEFINITES, *_QUESTION_WORDS), beside, opener)
    word, role = trees.form[opener], trees.relation[opener]
    pronoun = word.isin(*_INDEFINITES) & ~role.isin("det", "amod")
    pronoun |= word.isin("ce") & trees.form[trees.next[opener]].isin("que", "qu'", "qui", "dont")
    # Not the que of "ne mange que" or of "crie si fort que".
    clause = word.isin("que", "qu'") & (opener == beside) & ~syntax.negated[verbs]
    clause |= word.isin(*_QUESTION_WORDS)
    phrase = np.where(pronoun | clause & (trees.head[opener] <= verbs), opener, trees.head[opener])
    active = ~(syntax.passive | syntax.past_participle & (syntax.auxiliary == NONE))[verbs]
    nominal = role.isin("det") & syntax.preposition.isin("")[phrase] & ~trees.bears("nsubj")[phrase]
    cases = {
        "obj": (pronoun | nominal) & active,
        "ccomp": clause & active,
        "obl": role.isin("case"),
        "xcomp": role.isin("mark") & trees.pos[opener].isin("ADP") & syntax.verb[phrase],
    }
    relation = Labels.choose(cases)
    settled = trees.bears("obj", "obl", "obl:agent", "xcomp", "advcl")[phrase] & ~pronoun & ~clause
    stray = ~relation.isin("") & (phrase >= opener) & (opener != NONE)
    stray &= ~(settled & (trees.head[phrase] == verbs))
    # The parse may have hung the verb from its own complement.
    upside_down = stray & (trees.head[verbs] == phrase)
    trees = trees.rewired(verbs[upside_down], trees.head[phrase[upside_down]], "dep")
    return Syntax(trees.rewired(phrase[stray], verbs[stray], relation[stray]), syntax.grammar)


def dependents_of(surface: Surface) -> Dependents:
    syntax, trees = surface.syntax, surface.syntax.trees
    tokens = np.flatnonzero(syntax.verb[trees.head] & ~syntax.reflexive_form & ~surface.punctuation)
    verbs = trees.head[tokens]
    preposition = _prepositions(syntax, tokens)
    category = _categories(syntax, tokens, ~preposition.isin(""))
    form = surface.form(tokens, verbs).put(trees.pos[tokens].isin("ADP"), "relative")
    bare = syntax.common_noun[tokens] & syntax.bare[tokens] & ~syntax.plural[tokens]
    form = form.put(bare & category.isin("NP") & form.isin("adjacent"), "bare")
    preposition = preposition.put(category.isin("NP", "AP", "XP", "ADV", "Ssub"), "")
    if syntax.grammar.language == "fr":
        category, preposition, form = _read_french(surface, tokens, category, preposition, form)
    kept = ~category.isin("")
    return Dependents(tokens[kept], verbs[kept], category[kept], preposition[kept], form[kept])


def _prepositions(syntax: Syntax, tokens: Indices) -> Labels:
    """A stranded preposition stands for its phrase, and an oblique case for a preposition."""
    trees, preposition = syntax.trees, syntax.preposition[tokens]
    oblique = trees.bears("obl", "iobj", "obj")[tokens] & preposition.isin("")
    stranded = oblique & trees.pos[tokens].isin("ADP") & syntax.wordlike[tokens]
    case = trees.features[tokens].map(lambda text: text.partition("Case=")[2].partition("|")[0])
    inflected = oblique & ~case.isin("", "Nom", "Acc", "Abs", "Erg") & ~trees.bears("obj")[tokens]
    preposition = preposition.put(inflected, case[inflected])
    return preposition.put(stranded, trees.lemma[tokens][stranded])


def _categories(syntax: Syntax, tokens: Indices, marked: Mask) -> Labels:
    trees = syntax.trees
    relation, verb, finite = trees.relation[tokens], syntax.verb[tokens], syntax.finite[tokens]
    completive = relation.isin("xcomp", "ccomp")
    clause = verb & ~finite & (completive | marked & relation.isin("advcl", "obl", "obj"))
    in_ing = trees.features[tokens].matches("VerbForm=Ger|Tense=Pres.*VerbForm=Part")
    participle = syntax.past_participle[tokens] & (syntax.auxiliary[tokens] == NONE)
    place = trees.form[tokens].isin(*_PLACE_ADVERBS.get(syntax.grammar.language, ()))
    has_subject = syntax.own_subject[tokens] != NONE
    return Labels.choose(
        {
            "Ssub": relation.isin("ccomp") & (finite | has_subject | ~verb),
            "AP": completive & (participle | trees.pos[tokens].isin("ADJ")) & ~marked,
            "VPing": clause & in_ing,
            "VPinf": clause & ~participle,
            "PP": marked & relation.isin("obl", "obj", "iobj"),
            "ADV": place & ~marked & ~relation.isin("expl", "nsubj"),
            "NP": relation.isin("obj", "iobj") & ~verb,
            "XP": relation.isin("xcomp") & ~verb & ~marked,
        }
    )


def _read_french(
    surface: Surface, tokens: Indices, category: Labels, preposition: Labels, form: Labels
) -> tuple[Labels, Labels, Labels]:
    syntax, trees = surface.syntax, surface.syntax.trees
    verbs, word = trees.head[tokens], trees.form[tokens]
    # "du pain" and "des amis" may be objects or hold the preposition, whatever the parser says.
    opening = surface.start(tokens)
    partitive = trees.form[opening].isin("du", "des") | trees.form[opening].isin("de", "d'") & (
        trees.form[trees.next[opening]].isin("la", "l'") | syntax.negated[verbs]
    )
    partitive &= (
        form.isin("adjacent", "bare") & category.isin("NP", "PP") & preposition.isin("", "de")
    )
    category, form = category.put(partitive, "NP"), form.put(partitive, "partitive")
    preposition = preposition.put(partitive, "")
    # A gerund is an adjunct, and a clause with no conjunction is speech or a parser's slip.
    introduced = trees.has_child(trees.bears("mark") | trees.features.matches("PronType=(Int|Rel)"))
    category = category.put(
        category.isin("VPing") | category.isin("Ssub") & ~introduced[tokens], ""
    )

    pronoun = preposition.isin("") & trees.pos[tokens].isin("PRON")
    pronoun &= ~trees.bears("nsubj", "nsubj:pass")[tokens]
    pronoun &= (tokens < verbs) | word.matches("^-")
    for (its_category, its_preposition, its_form), forms in _FRENCH_PRONOUNS.items():
        found = pronoun & word.isin(*forms)
        category, form = category.put(found, its_category), form.put(found, its_form)
        preposition = preposition.put(found, its_preposition)
    # "dont le frère partit" and "il en a trois" complete a noun.
    has_noun = trees.has_child(trees.bears("obj") & (trees.position > trees.head))[verbs]
    adnominal = word.isin("dont") & (has_noun | syntax.common_noun[syntax.own_subject[verbs]])
    adnominal |= word.isin("en") & has_noun & ~syntax.reflexive[verbs]
    return category.put(pronoun & adnominal, ""), preposition, form
