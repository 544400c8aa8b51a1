"""What an ontology adds to a taxonomy."""

from lexlattice.graph.schema.taxonomy import TERM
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
