"""The TIGER labels of spaCy's German models, as Universal Dependencies."""

import re
from dataclasses import replace

import numpy as np

from lexlattice.languages.grammar import variants, words
from lexlattice.text.labels import Indices, Labels, Mask
from lexlattice.text.trees import NONE, Trees

_RELATIONS = variants(
    nsubj="sb",
    obj="oa oa2 og",
    iobj="da op",  # a prepositional object is an argument too
    obl="cvc",
    xcomp="pd oc",
    expl="ep ph",
    mark="cp pm",
    advmod="mo cc ng ams avc adc",
    nmod="mnr pg",
    appos="app nk",
    acl="re",
    case="cm ac",
    conj="cj",
    cc="cd ju",
    flat="pnc uc nmc",
    parataxis="par rs",
    discourse="dm",
    vocative="vo",
) | {"ag": "nmod:poss", "rc": "acl:relcl", "sbp": "obl:agent", "svp": "compound:prt"}
_CASES = {"oa": "Acc", "da": "Dat", "og": "Gen"}
_NOMINAL = ("NOUN", "PROPN", "PRON", "NUM")
_AUXILIARIES = words("haben sein werden können müssen dürfen sollen wollen mögen")
_MOST_AUXILIARIES = 3


def to_universal(trees: Trees) -> Trees:
    """Copulas stay the heads of their clauses, as the normal form wants them."""
    trees = _demote_prepositions(_demote_conjunctions(trees))
    for _ in range(_MOST_AUXILIARIES):
        trees = _demote_auxiliaries(trees)
    trees = trees.retagged(trees.pos.isin("AUX") & ~trees.bears("aux", "aux:pass"), "VERB")
    trees = trees.retagged(trees.bears("pd", "nk") & trees.pos.isin("ADV"), "ADJ")
    return replace(trees, relation=_relations(trees), features=_cases(trees))


def _relations(trees: Trees) -> Labels:
    verb, of_noun = trees.pos.isin("VERB"), trees.pos.isin(*_NOMINAL)[trees.head]
    finite = trees.features.matches("VerbForm=Fin")
    finite |= trees.has_child(finite & trees.bears("aux", "aux:pass"))
    phrase, in_phrase = trees.has_child(trees.bears("case", "cm")), trees.bears("nk")
    relation = Labels.choose(
        {
            "csubj": trees.bears("sb") & verb,
            "acl": trees.bears("oc", "mnr") & verb & of_noun,
            "ccomp": trees.bears("oc") & finite,
            "advcl": trees.bears("mo", "cc") & verb,
            "nmod": trees.bears("mo", "op", "cc") & phrase & of_noun,
            "obl": trees.bears("mo", "mnr", "cc", "pd") & phrase & ~of_noun,
            "det": in_phrase & trees.pos.isin("DET", "PRON"),
            "amod": in_phrase & trees.pos.isin("ADJ", "VERB"),
            "nummod": in_phrase & trees.pos.isin("NUM"),
        }
    )
    chosen = ~relation.isin("")
    return trees.relation.renamed(_RELATIONS).put(chosen, relation[chosen])


def _cases(trees: Trees) -> Labels:
    """An object's label is surer of its case than the tagger is."""
    objects = trees.bears(*_CASES)
    features = trees.features[objects].combine(
        trees.relation[objects],
        lambda own, label: f"Case={_CASES[label]}|" + re.sub(r"Case=\w+\|?", "", own),
    )
    return trees.features.put(objects, features)


def _demote_conjunctions(trees: Trees) -> Trees:
    conjunct = np.where(trees.bears("cd"), trees.child(trees.bears("cj")), NONE)
    return _demoted(trees.relabelled(conjunct != NONE, "cj"), conjunct, "cd")


def _demote_prepositions(trees: Trees) -> Trees:
    noun = trees.child(trees.bears("nk") & trees.pos.isin(*_NOMINAL[:3]))
    complement = np.where(noun == NONE, trees.child(trees.bears("nk")), noun)
    return _demoted(trees, np.where(trees.pos.isin("ADP"), complement, NONE), "case")


def _demote_auxiliaries(trees: Trees) -> Trees:
    """The lowest of each chain: *worden*, and then *ist*, in *ist repariert worden*."""
    governed = trees.bears("oc") & trees.features.matches("VerbForm=(Inf|Part)")
    governed &= ~trees.has_child(trees.bears("cp"))
    verb = np.where(
        trees.pos.isin("AUX") | trees.lemma.isin(*_AUXILIARIES), trees.child(governed), NONE
    )
    verb = np.where(verb[verb] == NONE, verb, NONE)
    passive: Mask = trees.lemma.isin("werden") & trees.features.matches("VerbForm=Part")[verb]
    return _demoted(trees, verb, "aux").relabelled(passive & (verb != NONE), "aux:pass")


def _demoted(trees: Trees, content: Indices, relation: str) -> Trees:
    """Each token that has a `content` word hands it its place and its dependents."""
    content = np.where(content[content] == NONE, content, NONE)
    functional = np.flatnonzero(content != NONE)
    head = np.where(content != NONE, content, trees.position)[trees.head]
    trees = replace(trees, head=np.where(trees.head == NONE, NONE, head))
    heirs = content[functional]
    trees = trees.rewired(heirs, trees.head[functional], trees.relation[functional])
    return trees.rewired(functional, heirs, relation)
