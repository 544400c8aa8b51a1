"""Mends the attachments around French verbs that word order gives away."""

from dataclasses import replace

import numpy as np

from lexlattice.languages.french.order import last_break
from lexlattice.languages.grammar import words
from lexlattice.text.labels import Labels
from lexlattice.text.surface import Surface
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import NONE, Trees

DE = words("de d' du des")
QUANTIFIERS = words("tant autant beaucoup peu plus moins trop assez guère tellement davantage")
QUESTION_WORDS = words("pourquoi comment combien quel quelle quels quelles")

_INDEFINITES = words("tout rien cela ça ceci")
_BEFORE_DE = words(
    "près auprès autour loin hors vis-à-vis au-dessus au-dessous au-devant au-delà lors afin"
)
_PERSONAL = words("me m' te t' nous vous")


def repaired(syntax: Syntax) -> Syntax:
    slips = () if syntax.trees.gold else (_false_reflexives, _next_phrase, _late_objects)
    for repair in (_compound_prepositions, *slips):
        syntax = Syntax(repair(Surface(syntax)), syntax.grammar)
    return syntax


def second_subjects(trees: Trees) -> Trees:
    """A noun after a verb whose subject precedes it is its object."""
    subject = trees.bears("nsubj") & ~trees.form.isin("que", "qu'", "où", "dont", "ce", "c'", "il")
    before = trees.child(subject & (trees.position < trees.head))[trees.head]
    # In "la pluie, dit Anne", a pause sets off what is no subject.
    pauses = np.cumsum(trees.pos.isin("PUNCT"))
    second = subject & trees.pos.isin("NOUN") & (trees.position > trees.head) & (before != NONE)
    second &= pauses == pauses[before]
    wanting = trees.pos.isin("VERB") & ~trees.has_child(trees.bears("obj", "expl"))
    return trees.relabelled(second & wanting[trees.head], "obj")


def _compound_prepositions(surface: Surface) -> Trees:
    """*Près de* is one preposition, and *tant de* a determiner: neither is a phrase with *de*."""
    syntax, trees = surface.syntax, surface.syntax.trees
    before = trees.form[trees.previous]
    de = trees.form.isin(*DE) & trees.bears("case", "det", "mark") & (trees.head > trees.position)
    compound = de & before.isin(*_BEFORE_DE)
    quantity = de & before.isin(*QUANTIFIERS) & trees.form.isin("de", "d'")
    quantity &= syntax.common_noun[trees.head] & ~trees.pos.isin("DET")[trees.next]
    quantity &= ~(before.isin("plus", "guère") & syntax.negated[last_break(trees)])
    second = np.flatnonzero(compound | quantity)
    first, noun, counts = second - 1, trees.head[second], quantity[second]
    below = trees.head[noun] == first
    trees = trees.rewired(noun[below], trees.head[first[below]], "obl")
    # A treebank's obl:arg said that the noun completes the adverb, and nothing of the verb.
    unlabelled = trees.features[noun[below]].map(lambda text: text.replace("Oblique=arg", ""))
    trees = replace(trees, features=trees.features.put(noun[below], unlabelled))
    relation = Labels.choose({"det": counts}, "case")
    trees = trees.rewired(first, noun, relation).rewired(second, noun, relation)
    trees = trees.retagged(first[~counts], "ADP").retagged(first[counts], "DET")
    return trees.relabelled(noun[counts & trees.bears("obl")[noun]], "obj")


def _false_reflexives(surface: Surface) -> Trees:
    """In *il me voit* and *il veut me voir*, the third person shows that *me* is no reflexive."""
    syntax, trees = surface.syntax, surface.syntax.trees
    third = trees.has_child(trees.form.isin("il", "-il", "-t-il"))
    third |= third[trees.head] & trees.bears("xcomp")
    third |= syntax.finite & trees.form.matches("[ta]$") & (syntax.auxiliary == NONE)
    false = trees.bears("expl") & trees.form.isin(*_PERSONAL) & third[trees.head]
    return trees.relabelled(false, "iobj")


def _next_phrase(surface: Surface) -> Trees:
    """The phrase that opens right after a verb is the verb's, whatever the parse."""
    syntax, trees = surface.syntax, surface.syntax.trees
    verbs = np.flatnonzero(syntax.verb & ~trees.lemma.isin(*syntax.grammar.copulas))
    beside = trees.next[verbs]
    passes_for_adverb = trees.form[beside].isin(*_INDEFINITES, *QUESTION_WORDS)
    opener = np.where(passes_for_adverb, beside, surface.following[verbs])
    word, role, then = trees.form[opener], trees.relation[opener], trees.next[opener]
    pronoun = word.isin(*_INDEFINITES) & ~role.isin("det", "amod")
    pronoun &= ~trees.pos[then].isin("ADP", "ADJ", "ADV") | ~word.isin("tout")
    pronoun |= word.isin("ce") & trees.form[then].isin("que", "qu'", "qui", "dont")
    # Not the que of "ne mange que" or of "crie si fort que".
    clause = word.isin("que", "qu'") & (opener == beside) & ~syntax.negated[verbs]
    clause |= word.isin(*QUESTION_WORDS)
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
    return trees.rewired(phrase[stray], verbs[stray], relation[stray])


def _late_objects(surface: Surface) -> Trees:
    """In *il tira de sa poche une clé*, a determiner straight after a phrase opens the object."""
    syntax, trees = surface.syntax, surface.syntax.trees
    verb = last_break(trees)
    has_object = trees.has_child(trees.bears("obj") & ~trees.form.isin(*_PERSONAL))
    wanting = syntax.verb & ~trees.lemma.isin(*syntax.grammar.copulas) & ~has_object
    wanting &= ~(syntax.reflexive | syntax.passive | surface.lone_participle)
    opens = trees.pos.isin("DET") & (trees.head > trees.position)
    opens &= ~trees.form.isin(*DE, "au", "aux")
    opens &= trees.pos.isin("NOUN", "PROPN", "PRON", "ADJ")[trees.previous]
    opens &= ~trees.form.isin("tout", "tous", "toute", "toutes")[trees.previous]
    # "à Pierre le Grand" and "chez Jean le meunier" hold one phrase.
    epithet = ~syntax.common_noun[trees.head] | syntax.name[trees.previous]
    opens &= ~epithet | trees.form.isin("un", "une")
    found = np.flatnonzero(opens & wanting[verb] & syntax.preposition.isin("")[trees.head])
    verbs, first = np.unique(verb[found], return_index=True)
    return trees.rewired(trees.head[found[first]], verbs, "obj")
