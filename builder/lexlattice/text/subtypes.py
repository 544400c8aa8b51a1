"""What the subtypes of Universal Dependencies' relations say, put into the few that rules read."""

from dataclasses import replace

import numpy as np

from lexlattice.model.errors import InputError
from lexlattice.text.trees import NONE, Trees

_KEPT = {
    *("nsubj:pass", "csubj:pass", "aux:pass", "aux:caus", "obl:agent"),
    *("compound:prt", "nmod:poss", "acl:relcl"),
}
_RENAMED = {
    **dict.fromkeys(("obl:tmod", "obl:npmod", "obl:unmarked"), "advmod"),
    "compound:preverb": "compound:prt",
    # The clitic of "se reparan bicicletas" marks a passive, and that of "se vive" no reflexive.
    "expl:pass": "aux:pass",
    "expl:impers": "discourse",
    # Version 1.
    "dobj": "obj",
    "nsubjpass": "nsubj:pass",
    "csubjpass": "csubj:pass",
    "auxpass": "aux:pass",
    "neg": "advmod",
    "mwe": "fixed",
    "name": "flat",
}
_UNIVERSAL = (
    "^(acl|advcl|advmod|amod|appos|aux|case|cc|ccomp|clf|compound|conj|cop|csubj|dep|det|discourse"
    "|dislocated|expl|fixed|flat|goeswith|iobj|list|mark|nmod|nsubj|nummod|obj|obl|orphan"
    "|parataxis|punct|reparandum|root|vocative|xcomp)(:|$)"
)


def plain_relations(trees: Trees) -> Trees:
    trees = replace(trees, relation=trees.relation.lower().renamed(_RENAMED))
    for step in (_outer_subjects, _causatives, _pronominal_verbs, _bare_arguments, _relatives):
        trees = step(trees)
    relation = trees.relation.map(lambda name: name if name in _KEPT else name.partition(":")[0])
    return replace(trees, relation=relation)


def check_labels(trees: Trees) -> None:
    """A scheme such as SUD shares many labels, but would leave every verb with no argument."""
    foreign = ~trees.relation.matches(_UNIVERSAL)
    foreign[NONE] = False
    if trees.gold and 5 * foreign.sum() > len(foreign):
        labels, counts = np.unique(trees.relation[foreign].tolist(), return_counts=True)
        commonest = ", ".join(labels[np.argsort(-counts, kind="stable")[:3]])
        raise InputError(
            trees.sources[0].as_py().partition("#")[0],
            f"its relations, such as {commonest}, are not those of Universal Dependencies. "
            "Convert the treebank to UD, or check `lang`",
        )


def _outer_subjects(trees: Trees) -> Trees:
    """In *the trouble is that she left*, the copula heads a clause of its own."""
    outer = trees.bears("nsubj:outer", "csubj:outer")
    if not outer.any():
        return trees
    copula = np.where(trees.has_child(outer), trees.child(trees.bears("cop")), NONE)
    clauses, own = np.flatnonzero(copula != NONE), copula[trees.head]
    moved = np.flatnonzero((own != NONE) & (outer | (trees.position < own)))
    return (
        trees.relabelled(outer & (own == NONE), "dislocated")  # a topic
        .rewired(moved, own[moved], trees.relation[moved])
        .rewired(copula[clauses], trees.head[clauses], trees.relation[clauses])
        .rewired(clauses, copula[clauses], "ccomp")
        .retagged(copula[clauses], "VERB")
    )


def _causatives(trees: Trees) -> Trees:
    """In *le clown fait rire la fillette*, it is the girl who laughs."""
    caused = trees.has_child(trees.bears("aux:caus", "nsubj:caus"))[trees.head]
    causee = trees.bears("obj:agent", "iobj:agent", "obl:agent") & caused
    causer = trees.bears("nsubj", "nsubj:caus") & caused
    return trees.relabelled(causer, "dislocated").relabelled(causee, "nsubj")


def _pronominal_verbs(trees: Trees) -> Trees:
    clitics = trees.bears("expl:pv") & ~trees.features.matches("Reflex=Yes")
    features = trees.features[clitics].compact().map(lambda own: f"{own}|Reflex=Yes")
    return replace(trees, features=trees.features.put(clitics, features))


def _bare_arguments(trees: Trees) -> Trees:
    """Treebanks disagree on whether a dative is `iobj` or `obl:arg`."""
    bare = ~trees.has_child(trees.bears("case")) & trees.pos.isin("NOUN", "PROPN", "PRON")
    return trees.relabelled(trees.bears("obl:arg") & bare, "iobj")


def _relatives(trees: Trees) -> Trees:
    """The subtype is optional, but a relative pronoun shows it."""
    pronoun = trees.pos.isin("PRON") & trees.features.matches("PronType=[^|]*Rel")
    pronoun &= trees.bears("nsubj", "nsubj:pass", "obj", "iobj", "obl")
    return trees.relabelled(trees.bears("acl") & trees.has_child(pronoun), "acl:relcl")
