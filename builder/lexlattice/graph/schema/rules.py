"""Association rules, each tied to the frames and features on its two sides."""

from lexlattice.graph.schema.words import FEATURE, FRAME
from lexlattice.graph.tables import Nodes, Relationships

RULE = Nodes(
    "Rule",
    {
        "id": "STRING",
        "rank": "INT64",
        "antecedent": "STRING[]",
        "consequent": "STRING[]",
        "support": "INT64",
        "confidence": "DOUBLE",
        "lift": "DOUBLE",
    },
)
REQUIRES_FRAME = Relationships("REQUIRES", RULE, FRAME)
REQUIRES_FEATURE = Relationships("REQUIRES", RULE, FEATURE)
CONCLUDES_FRAME = Relationships("CONCLUDES", RULE, FRAME)
CONCLUDES_FEATURE = Relationships("CONCLUDES", RULE, FEATURE)
