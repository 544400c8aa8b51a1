"""The ClearNLP labels of spaCy's English models, as Universal Dependencies."""

from dataclasses import replace

import numpy as np

from lexlattice.text.labels import Labels
from lexlattice.text.trees import NONE, Trees

_RELATIONS = {
    "acomp": "xcomp",
    "attr": "xcomp",
    "oprd": "xcomp",
    "auxpass": "aux:pass",
    "csubjpass": "csubj:pass",
    "nsubjpass": "nsubj:pass",
    "dative": "iobj",
    "dobj": "obj",
    "neg": "advmod",
    "npadvmod": "advmod",
    "poss": "nmod:poss",
    "predet": "det",
    "prt": "compound:prt",
    "relcl": "acl:relcl",
    # What is left of these once prepositions with a complement are demoted: stranded ones.
    "agent": "obl",
    "prep": "obl",
}


def is_clearnlp(trees: Trees) -> bool:
    return not _RELATIONS.keys().isdisjoint(trees.relation.names.strings)


def to_universal(trees: Trees) -> Trees:
    """Copulas stay the heads of their clauses, as the normal form wants them."""
    trees = _raise_objects(_demote_prepositions(trees))
    existential = trees.bears("attr") & trees.has_child(trees.bears("expl"))[trees.head]
    trees = trees.relabelled(existential, "nsubj")
    trees = trees.relabelled(trees.bears("aux") & trees.pos.isin("PART"), "mark")
    trees = trees.retagged(trees.pos.isin("VERB") & trees.bears("aux", "auxpass"), "AUX")
    trees = trees.retagged(trees.pos.isin("DET") & ~trees.bears("det", "predet"), "PRON")
    return replace(trees, relation=trees.relation.renamed(_RELATIONS))


def _raise_objects(trees: Trees) -> Trees:
    """In *she saw him leave* and *it made him sad*, *him* is the object of the first verb."""
    finite = trees.features.matches("VerbForm=Fin")
    introduced = trees.has_child(trees.bears("mark") | (finite & trees.bears("aux", "auxpass")))
    small = trees.bears("ccomp") & ~finite & ~introduced
    small &= ~trees.has_child(trees.bears("dobj"))[trees.head]
    subject = trees.child(trees.bears("nsubj", "nsubjpass"))
    clauses = np.flatnonzero(small & (subject > trees.head))
    trees = trees.rewired(subject[clauses], trees.head[clauses], "dobj")
    return trees.relabelled(clauses, "xcomp")


def _demote_prepositions(trees: Trees) -> Trees:
    """A preposition's complement takes its place, and the preposition becomes its marker."""
    complement = trees.child(trees.bears("pobj", "pcomp"))
    # In "out of the house", the first preposition takes the complement of the second.
    chained = trees.bears("prep", "pcomp") & trees.pos.isin("ADP") & (complement != NONE)
    second = trees.child(chained & (trees.previous == trees.head))
    opens_chain = trees.bears("prep") & (second != NONE)
    opens_chain &= (complement == NONE) | (complement == second)
    complement = np.where(opens_chain, complement[second], complement)
    marker = complement != NONE
    outermost = np.flatnonzero(marker & ~opens_chain[trees.head])

    # In "in town and at home" both depend on what the first one depends on.
    governor = trees.inherited(trees.head, trees.bears("conj") & marker & marker[trees.head])
    promoted = np.where(marker, complement, trees.position)
    promoted[NONE] = NONE
    governor, nouns = promoted[governor[outermost]], complement[outermost]
    of_noun = trees.pos.isin("NOUN", "PROPN", "PRON", "NUM", "DET")[governor]
    clause = trees.pos.isin("VERB", "AUX")[nouns]
    cases = {
        "obl:agent": trees.bears("agent")[outermost] & ~clause,
        "acl": clause & of_noun,
        "advcl": clause,
        "nmod": of_noun,
    }
    markers = np.flatnonzero(marker)
    kinds = Labels.choose({"mark": trees.pos.isin("VERB", "AUX")[complement[markers]]}, "case")
    trees = replace(trees, head=promoted[trees.head])
    trees = trees.rewired(markers, complement[markers], kinds).retagged(markers, "ADP")
    return trees.rewired(nouns, governor, Labels.choose(cases, "obl"))
