"""From a taxonomy and what a corpus says of its terms, to an ontology."""

from lexlattice.relations.background import Known
from lexlattice.relations.method import TABLES, relate

__all__ = ["TABLES", "Known", "relate"]
