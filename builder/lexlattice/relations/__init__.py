"""From a taxonomy and what a corpus says of its terms, to an ontology."""

from lexlattice.relations.method import TABLES, relate
from lexlattice.relations.background import Known

__all__ = ["TABLES", "Known", "relate"]
