"""Lexicons, and the formal contexts that lattices and classes keep beside them."""

from lexlattice.graph.schema.words import FEATURE, FRAME, NOUN, VERB
from lexlattice.graph.tables import Nodes, Relationships

ENTRY = Nodes(
    "Entry",
    {
        "verb": "STRING",
        "frame": "STRING",
        "spelling": "STRING",
        "sense": "STRING",
        "features": "STRING[]",
        "examples": "STRING[]",
        "status": "STRING",
        "occurrences": "INT64",
        "probability": "DOUBLE",
        "confidence": "DOUBLE",
        "evidence": "STRING",
        "violations": "STRING",
    },
    indexed=("lxid",),
)
HAS_ENTRY = Relationships("HAS_ENTRY", VERB, ENTRY)
HAS_FRAME = Relationships("HAS_FRAME", VERB, FRAME, {"status": "STRING", "confidence": "DOUBLE"})
VERB_HAS_FEATURE = Relationships("HAS_FEATURE", VERB, FEATURE)
NOUN_HAS_FEATURE = Relationships("HAS_FEATURE", NOUN, FEATURE)
FILLER = Nodes(
    "Filler",
    {
        "verb": "STRING",
        "slot": "STRING",
        "label": "STRING",
        "occurrences": "INT64",
        "probability": "DOUBLE",
        "strength": "DOUBLE",
        "nouns": "STRING[]",
    },
    indexed=("verb",),
)
HAS_FILLER = Relationships("HAS_FILLER", VERB, FILLER)
