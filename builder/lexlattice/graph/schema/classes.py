"""Verb classes, with their members and frames spelt out so that queries need no long paths."""

from lexlattice.graph.schema.lattice import CONCEPT
from lexlattice.graph.schema.words import FEATURE, FRAME, VERB
from lexlattice.graph.tables import Nodes, Relationships

VERB_CLASS = Nodes(
    "VerbClass",
    {
        "id": "STRING",
        "label": "STRING",
        "rank": "INT64",
        "frames": "STRING[]",
        "features": "STRING[]",
        "verb_count": "INT64",
        "frame_count": "INT64",
        "stability": "DOUBLE",
        "log_stability": "DOUBLE",
    },
)
SUBCLASS_OF = Relationships("SUBCLASS_OF", VERB_CLASS, VERB_CLASS)
MEMBER_OF = Relationships("MEMBER_OF", VERB, VERB_CLASS)
DEFINED_BY_FRAME = Relationships("DEFINED_BY", VERB_CLASS, FRAME)
DEFINED_BY_FEATURE = Relationships("DEFINED_BY", VERB_CLASS, FEATURE)
FROM_CONCEPT = Relationships("FROM_CONCEPT", VERB_CLASS, CONCEPT)
