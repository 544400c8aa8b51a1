"""French complements, read from their words and places, where parsers are least sure."""

from dataclasses import replace

import numpy as np

from lexlattice.languages.french.repairs import DE, QUANTIFIERS, QUESTION_WORDS
from lexlattice.languages.grammar import words
from lexlattice.text.dependents import Dependents
from lexlattice.text.labels import Indices, Labels
from lexlattice.text.surface import Surface

PERCEPTION = words("voir entendre regarder sentir écouter")

_NO_OBJECTS = words(
    "peu point fois instant moment lendemain matin soir jour nuit long ensemble sur-le-champ"
)
_SET_PHRASES = {
    "à": words(
        "peine présent fois coup tour contraire moment instant heure mesure lieu cause propos "
        "force hasard point jamais moins plus peu demi"
    ),
    "de": words(
        "abord ailleurs nouveau moins plus reste suite avance temps voix air ton façon manière "
        "sorte geste coup pas œil yeux regard côté loin près tout"
    ),
}
"""Nouns that make an adverbial after each preposition: *à peine*, *d'une voix douce*."""
_PARTS_OF_PLACES = {
    noun: f"au {noun} de" for noun in words("milieu fond bout pied bord coin sommet centre")
} | {"côté": "à côté de", "pieds": "aux pieds de"}
# For each pronoun that shows its function: category, preposition, form.
_PRONOUNS = {
    ("NP", "", "clitic"): words("le la les l' -le -la -les"),
    ("PP", "à", "clitic"): words("lui leur -lui -leur"),
    ("NP", "", "personal"): words("me m' te t' nous vous -moi -toi -m' -t' -nous -vous"),
    ("ADV", "", "clitic"): words("y -y"),
    ("PP", "de", "clitic"): words("en -en"),
    ("PP", "de", "relative"): words("dont"),
}


def reread(found: Dependents) -> Dependents:
    """Corrects the category, preposition and form of verbs' dependents."""
    surface, tokens = found.surface, found.tokens
    category, preposition, form = found.category, found.preposition, found.form
    syntax, trees = surface.syntax, surface.syntax.trees
    verbs, word, opening = trees.head[tokens], trees.form[tokens], surface.start[tokens]
    # "du pain" and "des amis" may be objects or hold the preposition, whatever the parser says.
    article_follows = trees.form[trees.next[opening]].isin("la", "l'")
    before_adjective = trees.pos[trees.next[opening]].isin("ADJ") & syntax.plural[tokens]
    partitive = trees.form[opening].isin("de", "d'")
    partitive &= article_follows | before_adjective | syntax.negated[verbs]
    partitive |= trees.form[opening].isin("du", "des")
    quantified = trees.form[trees.next[opening]].isin("de", "d'")  # "parle beaucoup de musique"
    partitive |= quantified & trees.form[opening].isin(*QUANTIFIERS)
    partitive &= form.isin("adjacent", "bare") & category.isin("NP", "PP")
    partitive &= preposition.isin("", "de") & (not trees.gold)
    form = form.put(partitive, "partitive")

    for name, nouns in _SET_PHRASES.items():
        adverbial = category.isin("PP") & preposition.isin(name) & word.isin(*nouns)
        form = form.put(adverbial & ~form.isin("fronted", "detached"), "formulaic")
    place = preposition.isin("à") & word.isin(*_PARTS_OF_PLACES)
    place &= trees.form[trees.next[tokens]].isin(*DE)
    preposition = preposition.put(place, word[place].renamed(_PARTS_OF_PLACES))

    pronoun = preposition.isin("") & trees.pos[tokens].isin("PRON")
    pronoun &= ~trees.relation[tokens].isin("nsubj", "nsubj:pass")
    pronoun &= (tokens < verbs) | word.matches("^-")
    for (its_category, its_preposition, its_form), spellings in _PRONOUNS.items():
        these = pronoun & word.isin(*spellings)
        category, form = category.put(these, its_category), form.put(these, its_form)
        preposition = preposition.put(these, its_preposition)
    if trees.gold:
        relation = trees.relation[tokens]
        direct = pronoun & relation.isin("obj") & form.isin("personal", "clitic")
        dative = form.isin("personal") & ~direct
        category = category.put(direct, "NP").put(dative, "PP").put(relation.isin("expl"), "")
        preposition = preposition.put(direct, "").put(dative, "à")
        category, form = (
            category.put(category.isin("VPing"), ""),
            form.put(direct | dative, "clitic"),
        )
    else:
        category = category.put(_impostors(surface, tokens, category, form), "")
    return replace(found, category=category, preposition=preposition, form=form)


def _impostors(surface: Surface, tokens: Indices, category: Labels, form: Labels) -> np.ndarray:
    syntax, trees = surface.syntax, surface.syntax.trees
    verbs, word = trees.head[tokens], trees.form[tokens]
    verb = trees.lemma[verbs]
    # A clause with no conjunction is speech, or a parser's slip.
    conjunction = trees.form.isin("que", "qu'", "si", "s'", "où", "qui", *QUESTION_WORDS)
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
    gerund = category.isin("VPing") | word.isin("en") & trees.form[verbs].matches("ant$")
    il_y_a = word.isin("y") & verb.isin("avoir")
    impostor: np.ndarray = speech | adnominal | extracted | adverbial | gerund | il_y_a
    return impostor
