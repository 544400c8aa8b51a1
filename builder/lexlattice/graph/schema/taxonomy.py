"""Term hierarchies, built or loaded."""

from lexlattice.graph.schema.words import NOUN, VERB
from lexlattice.graph.tables import Nodes, Relationships

TERM = Nodes(
    "Term",
    {
        "id": "STRING",
        "label": "STRING",
        "labels": "STRING[]",
        "occurrences": "INT64",
        "definition": "STRING",
        "part_of_speech": "STRING",
        "score": "DOUBLE",
        "forms": "STRING[]",
        "source": "STRING",
        "examples": "STRING[]",
        "individual": "BOOLEAN",
        "matches": "STRING[]",
        "iri": "STRING",
        "status": "STRING",
    },
    indexed=("lxid",),
)
BROADER = Relationships(
    "BROADER",
    TERM,
    TERM,
    {"score": "DOUBLE", "evidence": "STRING[]", "examples": "STRING[]", "status": "STRING"},
)
NOUN_DENOTES = Relationships("DENOTES", NOUN, TERM)
VERB_DENOTES = Relationships("DENOTES", VERB, TERM)
