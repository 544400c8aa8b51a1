"""French complements, read from their words and places, where parsers are least sure."""

import numpy as np

from lexlattice.text.labels import Indices, Labels
from lexlattice.text.languages.grammar import words
from lexlattice.text.surface import Surface
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import NONE

PERCEPTION = words("voir entendre regarder sentir écouter")

_INDEFINITES = words("tout rien cela ça ceci")
_QUESTION_WORDS = words("pourquoi comment combien quel quelle quels quelles")
_NO_OBJECTS = words("peu point fois instant moment lendemain matin soir jour nuit long")
# For each pronoun that shows its function: category, preposition, form.
_PRONOUNS = {
    ("NP", "", "clitic"): words("le la les l' -le -la -les"),
    ("PP", "à", "clitic"): words("lui leur -lui -leur"),
    ("NP", "", "personal"): words("me m' te t' nous vous -moi -toi -m' -t' -nous -vous"),
    ("ADV", "", "clitic"): words("y -y"),
    ("PP", "de", "clitic"): words("en -en"),
    ("PP", "de", "relative"): words("dont"),
}


def reattached(surface: Surface) -> Syntax:
    """The phrase that opens right after a verb is the verb's, whatever the parse."""
    syntax, trees = surface.syntax, surface.syntax.trees
    verbs = np.flatnonzero(syntax.verb & ~trees.lemma.isin(*syntax.grammar.copulas))
    beside = trees.next[verbs]
    passes_for_adverb = trees.form[beside].isin(*_INDEFINITES, *_QUESTION_WORDS)
    opener = np.where(passes_for_adverb, beside, surface.following[verbs])
    word, role, then = trees.form[opener], trees.relation[opener], trees.next[opener]
    pronoun = word.isin(*_INDEFINITES) & ~role.isin("det", "amod")
    pronoun &= ~trees.pos[then].isin("ADP", "ADJ", "ADV") | ~word.isin("tout")
    pronoun |= word.isin("ce") & trees.form[then].isin("que", "qu'", "qui", "dont")
    # Not the que of "ne mange que" or of "crie si fort que".
    clause = word.isin("que", "qu'") & (opener == beside) & ~syntax.negated[verbs]
    clause |= word.isin(*_QUESTION_WORDS)
    phrase = np.where(pronoun | clause & (trees.head[opener] <= verbs), opener, trees.head[opener])
    active = ~(syntax.passive | surface.lone_participle)[verbs]
    nominal = role.isin("det") & syntax.preposition[phrase].isin("")
    nominal &= ~trees.relation[phrase].isin("nsubj")
    cases = {
        "obj": (pronoun | nominal) & active,
        "ccomp": clause & active,
        "obl": role.isin("case"),
        "xcomp": role.isin("mark") & trees.pos[opener].isin("ADP") & syntax.verb[phrase],
    }
    relation = Labels.choose(cases)
    settled = trees.relation[phrase].isin("obj", "obl", "obl:agent", "xcomp", "advcl")
    settled &= (trees.head[phrase] == verbs) & ~pronoun & ~clause
    stray = ~relation.isin("") & (phrase >= opener) & (opener != NONE) & ~settled
    upside_down = stray & (trees.head[verbs] == phrase)
    trees = trees.rewired(verbs[upside_down], trees.head[phrase[upside_down]], "dep")
    return Syntax(trees.rewired(phrase[stray], verbs[stray], relation[stray]), syntax.grammar)


def reread(
    surface: Surface, tokens: Indices, category: Labels, preposition: Labels, form: Labels
) -> tuple[Labels, Labels, Labels]:
    """Corrects the category, preposition and form of verbs' dependents."""
    syntax, trees = surface.syntax, surface.syntax.trees
    verbs, word, opening = trees.head[tokens], trees.form[tokens], surface.start[tokens]
    # "du pain" and "des amis" may be objects or hold the preposition, whatever the parser says.
    article_follows = trees.form[trees.next[opening]].isin("la", "l'")
    before_adjective = trees.pos[trees.next[opening]].isin("ADJ") & syntax.plural[tokens]
    partitive = trees.form[opening].isin("de", "d'")
    partitive &= article_follows | before_adjective | syntax.negated[verbs]
    partitive |= trees.form[opening].isin("du", "des")
    partitive &= form.isin("adjacent", "bare") & category.isin("NP", "PP")
    partitive &= preposition.isin("", "de")
    form = form.put(partitive, "partitive")

    pronoun = preposition.isin("") & trees.pos[tokens].isin("PRON")
    pronoun &= ~trees.relation[tokens].isin("nsubj", "nsubj:pass")
    pronoun &= (tokens < verbs) | word.matches("^-")
    for (its_category, its_preposition, its_form), spellings in _PRONOUNS.items():
        found = pronoun & word.isin(*spellings)
        category, form = category.put(found, its_category), form.put(found, its_form)
        preposition = preposition.put(found, its_preposition)
    return category.put(_impostors(surface, tokens, category, form), ""), preposition, form


def _impostors(surface: Surface, tokens: Indices, category: Labels, form: Labels) -> np.ndarray:
    syntax, trees = surface.syntax, surface.syntax.trees
    verbs, word = trees.head[tokens], trees.form[tokens]
    verb = trees.lemma[verbs]
    # A clause with no conjunction is speech, or a parser's slip.
    conjunction = trees.form.isin("que", "qu'", "si", "s'", "où", "qui", *_QUESTION_WORDS)
    speech = category.isin("Ssub") & ~(conjunction | trees.has_child(conjunction))[tokens]
    # "dont le frère partit" and "il en a trois" complete a noun.
    has_noun = trees.has_child(trees.bears("obj") & (trees.position > trees.head))[verbs]
    adnominal = word.isin("dont") & (has_noun | syntax.common_noun[syntax.own_subject[verbs]])
    adnominal |= word.isin("en") & form.isin("clitic") & has_noun & ~syntax.reflexive[verbs]
    # In "le livre qu'il vient de lire", the object is the infinitive's.
    governs = trees.has_child(trees.bears("xcomp") & syntax.verb & ~syntax.past_participle)[verbs]
    extracted = category.isin("NP") & form.isin("relative", "fronted") & governs
    extracted &= ~verb.isin(*PERCEPTION)
    adverbial = category.isin("NP") & word.isin(*_NO_OBJECTS) & ~verb.isin("passer", "avoir")
    gerund, il_y_a = category.isin("VPing"), word.isin("y") & verb.isin("avoir")
    impostor: np.ndarray = speech | adnominal | extracted | adverbial | gerund | il_y_a
    return impostor
