"""Releases, and what each OWL export held."""

from lexlattice.graph.tables import Records

EDITION = Records(
    "Edition",
    dict.fromkeys(
        ("dataset_name", "version", "digest", "stamp", "base", "created", "content"), "STRING"
    ),
)
