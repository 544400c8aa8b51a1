"""What an ontology adds to a taxonomy."""

from lexlattice.graph.schema.taxonomy import BROADER, TERM
from lexlattice.graph.tables import Nodes, Relationships

PROPERTY = Nodes(
    "Property",
    {
        "id": "STRING",
        "parents": "STRING[]",
        "domain": "STRING",
        "range": "STRING",
        "inverse": "STRING",
    },
)
RELATED = Relationships(
    "RELATED",
    TERM,
    TERM,
    {
        "relation": "STRING",
        "score": "DOUBLE",
        "holds_for": "STRING",
        "evidence": "STRING[]",
        "examples": "STRING[]",
        "status": "STRING",
        "defining": "BOOLEAN",
    },
)

# What is only proposed stands apart, so that a query which follows links finds the axioms alone.
PROPOSED_BROADER = Relationships("PROPOSED_BROADER", TERM, TERM, BROADER.properties)
PROPOSED_RELATED = Relationships("PROPOSED_RELATED", TERM, TERM, RELATED.properties)
