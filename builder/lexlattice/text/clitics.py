"""French clitic pronouns, placed by their position, which parsers trained on news often misread."""

import numpy as np

from lexlattice.text.labels import Labels
from lexlattice.text.languages.grammar import words
from lexlattice.text.trees import NONE, Trees

_SUBJECTS = words("je j' tu il ils on l'on")
_INVERTED = words("-je -tu -il -elle -on -ils -elles -t-il -t-elle -t-on -ce")
_ARTICLES = words("le la les l' leur")
_PERSONAL = words("me m' te t' se s' nous vous -moi -toi -m' -t' -nous -vous")
_ACCUSATIVE = words("le la les l' -le -la -les")
_DATIVE = words("lui leur -lui -leur")
_ADVERBIAL = words("y en -y -en")
_BEFORE_VERB = (*_ARTICLES, *words("me m' te t' se s' nous vous lui y en ne n'"))


def attach_clitics(trees: Trees) -> Trees:
    """Each clitic beside a verb depends on it, with a relation that its form allows."""
    form, verbal = trees.form, trees.pos.isin("VERB", "AUX")
    finite = verbal & trees.features.matches("VerbForm=Fin")
    gerund = verbal & form.matches("ant$")
    participle = verbal & trees.features.matches("VerbForm=Part") & ~gerund
    host = np.where(verbal & ~participle, trees.position, NONE)
    before, after = form.isin(*_BEFORE_VERB, *_SUBJECTS), form.matches("^-[a-z]")
    after &= ~form.isin("-là", "-ci")
    # "pour lui" and "de nous" hold strong pronouns, unless an infinitive follows.
    strong = form.isin("lui", "nous", "vous") & trees.pos.isin("ADP")[trees.previous]
    subject = form.isin(*_SUBJECTS, *_INVERTED)
    proclitics, enclitics = np.flatnonzero(before), np.flatnonzero(after)
    for _ in range(5):
        following = trees.next[proclitics]
        joins = (verbal | before & ~subject)[following]
        joins &= ~(strong[proclitics] & finite[host[following]])
        host[proclitics] = np.where(joins, host[following], NONE)
        host[enclitics] = host[trees.previous[enclitics]]
    clitic = (before | after) & (host != NONE) & ~form.isin("ne", "n'")
    clitic &= ~(form.isin("en") & gerund[host])

    auxiliary = trees.bears("aux", "aux:pass", "cop")
    tokens = np.flatnonzero(clitic)
    verb = np.where(auxiliary[host], trees.head[host], host)[tokens]
    trees = trees.rewired(tokens, verb, trees.relation[tokens]).retagged(tokens, "PRON")

    # The first nous or vous is the subject of a finite verb that has no other.
    plural = clitic & form.isin("nous", "vous", "-nous", "-vous")
    has_subject = trees.has_child(
        (clitic & subject) | (~clitic & trees.bears("nsubj", "nsubj:pass"))
    )
    agrees = np.where(
        form.matches("nous"), form.matches("(ons|mes)$")[host], form.matches("(ez|tes)$")[host]
    )
    subject |= (
        plural
        & agrees
        & ~has_subject[trees.head]
        & (trees.child(plural)[trees.head] == trees.position)
    )
    fits = {
        "nsubj": subject & ~trees.bears("nsubj", "nsubj:pass", "expl"),
        "obj": form.isin(*_ACCUSATIVE),
        "iobj": form.isin(*_DATIVE)
        | (form.isin(*_PERSONAL, *_ADVERBIAL) & ~subject & ~trees.bears("obj", "iobj", "expl")),
    }
    relation = Labels.choose({name: mask[tokens] for name, mask in fits.items()})
    changed = ~relation.isin("")
    return trees.relabelled(tokens[changed], relation[changed])
