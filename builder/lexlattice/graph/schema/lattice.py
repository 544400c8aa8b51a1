"""The Hasse graph, with reduced labels."""

from lexlattice.graph.schema.words import FEATURE, FRAME, NOUN, VERB
from lexlattice.graph.tables import Nodes, Relationships

CONCEPT = Nodes(
    "Concept",
    {
        "id": "STRING",
        "rank": "INT64",
        "intent": "STRING[]",
        "extent_size": "INT64",
        "intent_size": "INT64",
        "stability": "DOUBLE",
        "stability_upper": "DOUBLE",
        "log_stability": "DOUBLE",
    },
)
SUBCONCEPT_OF = Relationships("SUBCONCEPT_OF", CONCEPT, CONCEPT)
INTRODUCES_VERB = Relationships("INTRODUCES", CONCEPT, VERB)
INTRODUCES_NOUN = Relationships("INTRODUCES", CONCEPT, NOUN)
INTRODUCES_FRAME = Relationships("INTRODUCES", CONCEPT, FRAME)
INTRODUCES_FEATURE = Relationships("INTRODUCES", CONCEPT, FEATURE)
