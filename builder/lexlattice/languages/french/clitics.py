"""French clitic pronouns, placed by their position, which parsers trained on news often misread."""

import numpy as np

from lexlattice.languages.grammar import words
from lexlattice.text.labels import Indices, Labels, Mask
from lexlattice.text.trees import NONE, Trees

OBJECT_CLITICS = words("le la les l' leur me m' te t' se s' lui y en")
"""Before a verb. *Nous* and *vous* may be its subject instead."""

_SUBJECTS = words("je j' tu il ils on l'on")
_INVERTED = words("-je -tu -il -elle -on -ils -elles -t-il -t-elle -t-on -ce")
_PERSONAL = words("me m' te t' se s' nous vous -moi -toi -m' -t' -nous -vous")
_ACCUSATIVE = words("le la les l' -le -la -les")
_DATIVE = words("lui leur -lui -leur")
_ADVERBIAL = words("y en -y -en")
_BEFORE_VERB = (*OBJECT_CLITICS, *words("nous vous ne n'"))
_LONGEST_RUN = 5


def attach_clitics(trees: Trees) -> Trees:
    """Each clitic beside a verb depends on it, with a relation that its form allows."""
    form, host = trees.form, _hosts(trees)
    tokens = np.flatnonzero(host != NONE)
    auxiliary = trees.bears("aux", "aux:pass", "cop")
    verb = np.where(auxiliary[host], trees.head[host], host)[tokens]
    trees = trees.rewired(tokens, verb, trees.relation[tokens]).retagged(tokens, "PRON")

    subject = _subjects(trees, host)
    either_object = form.isin(*_PERSONAL, *_ADVERBIAL) & ~subject
    fits = {
        "nsubj": subject & ~trees.bears("nsubj", "nsubj:pass", "expl"),
        "obj": form.isin(*_ACCUSATIVE),
        "iobj": form.isin(*_DATIVE) | (either_object & ~trees.bears("obj", "iobj", "expl")),
    }
    relation = Labels.choose({name: mask[tokens] for name, mask in fits.items()})
    changed = ~relation.isin("")
    return trees.relabelled(tokens[changed], relation[changed])


def _hosts(trees: Trees) -> Indices:
    """For each clitic, the verb or auxiliary that its run of clitics leans on."""
    form, verbal = trees.form, trees.pos.isin("VERB", "AUX")
    finite = verbal & trees.features.matches("VerbForm=Fin")
    gerund = verbal & form.matches("ant$")
    participle = verbal & trees.features.matches("VerbForm=Part") & ~gerund
    host = np.where(verbal & ~participle, trees.position, NONE)
    before = form.isin(*_BEFORE_VERB, *_SUBJECTS)
    after = form.matches("^-[a-z]") & ~form.isin("-là", "-ci")
    proclitics, enclitics = np.flatnonzero(before), np.flatnonzero(after)
    following = trees.next[proclitics]
    leans = (verbal | before & ~form.isin(*_SUBJECTS))[following]
    # "pour lui" and "de nous" hold strong pronouns, unless an infinitive follows.
    strong = (form.isin("lui", "nous", "vous") & trees.pos.isin("ADP")[trees.previous])[proclitics]
    for _ in range(_LONGEST_RUN):
        joins = leans & ~(strong & finite[host[following]])
        host[proclitics] = np.where(joins, host[following], NONE)
        host[enclitics] = host[trees.previous[enclitics]]
    pronoun = (before | after) & ~form.isin("ne", "n'") & ~(form.isin("en") & gerund[host])
    return np.where(pronoun, host, NONE)


def _subjects(trees: Trees, host: Indices) -> Mask:
    """The first *nous* or *vous* is the subject of a verb that agrees with it and has no other."""
    form, clitic = trees.form, host != NONE
    certain = form.isin(*_SUBJECTS, *_INVERTED)
    has_subject = trees.has_child(np.where(clitic, certain, trees.bears("nsubj", "nsubj:pass")))
    we, you = clitic & form.isin("nous", "-nous"), clitic & form.isin("vous", "-vous")
    agrees = we & form.matches("(ons|mes)$")[host] | you & form.matches("(ez|tes)$")[host]
    first = trees.child(we | you)[trees.head] == trees.position
    subjects: Mask = certain | (agrees & first & ~has_subject[trees.head])
    return subjects
