"""A lexicon with planted regularities, large enough to learn from."""

import random

from lexlattice.model.frame import parse_frame
from lexlattice.model.lexicon import Entry, Lexicon

BARE, OBJECT, REFLEXIVE = "SUJ:NP", "SUJ:NP,OBJ:NP", "SUJ:NP,REFL:CL"
DATIVE, PLACE = "SUJ:NP,OBJ:NP,A-OBJ:PP", "SUJ:NP,LOC:PP"

# Only the table tells `change` from `groom` when a verb is seen with OBJECT alone.
KINDS = {
    "change": (BARE, OBJECT),
    "groom": (OBJECT, REFLEXIVE),
    "give": (OBJECT, DATIVE),
    "move": (BARE, PLACE),
}


def frames(each=60, start=0):
    return {f"{kind}{i}": list(KINDS[kind]) for kind in KINDS for i in range(start, start + each)}


def kind_of(verb):
    return verb.rstrip("0123456789")


def tables(verbs, frame=None):
    """Each verb's kind as its table. Every verb has the same `frame`, or none."""
    parsed = parse_frame(frame) if frame else None
    return Lexicon([Entry(verb, parsed, features=(f"table:{kind_of(verb)}",)) for verb in verbs])


def random_rows(seed, verbs, attributes, density=0.5):
    chance = random.Random(seed)
    return {
        f"v{i}": frozenset(name for name in attributes if chance.random() < density)
        for i in range(verbs)
    }
