"""A made-up French treebank whose verbs have known frames, with adjuncts and idioms as noise."""

import random
from functools import cache

from support.treebanks import conllu, from_trees

NOUNS = ["livre", "pain", "chien", "jardin", "papier", "fruit", "cheval", "tableau", "sac", "mot"]
# For each verb, its uses: complements as (preposition, noun or None for any, determined).
OBJECT = ("", None, True)
USES = {
    "dormir": [[]],
    "tousser": [[]],
    "casser": [[OBJECT]],
    "saisir": [[OBJECT]],
    "manger": [[OBJECT], []],
    "donner": [[OBJECT, ("à", None, True)], [OBJECT, ("à", None, True)], [OBJECT]],
    "dépendre": [[("de", None, True)]],
    "compter": [[("sur", None, True)]],
    "prendre": [[OBJECT], [OBJECT], [OBJECT, ("en", "compte", False)]],
    "avoir": [[OBJECT], [OBJECT], [("", "lieu", False)]],
}


def clause(verb, complements, rng):
    """Adjuncts with *pendant* come with every verb, before it as often as after."""
    adjunct = [("pendant", "nuit", True)] * (rng.random() < 0.4)
    before, after = (adjunct, complements) if rng.random() < 0.5 else ([], complements + adjunct)
    root, words = 3 * len(before) + 2, []

    def add(preposition, noun, determined):
        head = len(words) + 1 + bool(preposition) + determined
        words.extend([f"{preposition}/ADP/{head}/case"] * bool(preposition))
        words.extend([f"ce/DET/{head}/det"] * determined)
        oblique = "obl:mod" if preposition in ("pendant", "en") else "obl:arg"
        words.append(f"{noun or rng.choice(NOUNS)}/NOUN/{root}/{oblique if preposition else 'obj'}")

    for phrase in before:
        add(*phrase)
    words += [f"Anne/PROPN/{root}/nsubj", f"{verb[:-2]}ait={verb}/VERB.fin/0/root"]
    for phrase in after:
        add(*phrase)
    return " ".join([*words, f"./PUNCT/{root}/punct"])


@cache
def sentences(each=240):
    rng = random.Random(0)
    common = [clause(verb, rng.choice(USES[verb]), rng) for verb in USES for _ in range(each)]
    return (*common, *(clause("bricoler", [OBJECT], rng) for _ in range(3)))


@cache
def corpus():
    return from_trees(*sentences(), language="fr")


def write(path, each=240):
    path.write_text(conllu(*sentences(each)), encoding="utf-8")
    return path


def acquire(project, name="lex", **options):
    if "text" not in project.datasets():
        project.publish("text", corpus(), command="extract")
    return project.frames(name, "text", **options)


def kept(lexicon, verb):
    return {
        str(entry.frame)
        for entry in lexicon.entries
        if entry.verb == verb and entry.frame and entry.status != "discarded"
    }
