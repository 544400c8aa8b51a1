"""The store's own bookkeeping."""

from lexlattice.graph.tables import Records

STORE = Records("LexlatticeStore", {"format": "INT64", "tables": "STRING"})
KEY = Records("LexlatticeKey", {})
"""Every key that may have nodes. One that no dataset points to is due to be swept."""
DATASET = Records(
    "Dataset",
    {
        "name": "STRING",
        "key": "STRING",
        "kind": "STRING",
        "language": "STRING",
        "version": "STRING",
        "created": "STRING",
        "provenance": "STRING",
    },
)
DECISION = Records(
    "Decision",
    {
        "dataset_name": "STRING",
        "subject": "STRING",
        "item": "STRING",
        "verdict": "STRING",
        "note": "STRING",
        "decided": "STRING",
        "about": "STRING",
        "relation": "STRING",
        "detail": "STRING",
        "author": "STRING",
        "step": "INT64",
        "kept": "STRING",
        "note_only": "BOOLEAN",
        "withdrawn": "STRING",
    },
)
"""The verdicts in force."""
PAST_DECISION = Records("DecisionHistory", DECISION.properties)
"""Those that were overruled or undone, and notes with no verdict."""
CHANGE = Records(
    "LexlatticeChange",
    {"dataset": "STRING", "added": "BOOLEAN", "table": "STRING", "row": "STRING"},
)
"""A row that decisions put into a dataset, or took out of it."""
