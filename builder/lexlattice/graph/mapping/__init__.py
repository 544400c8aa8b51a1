"""Model values to subgraphs and back: a module for each kind, with `to_graph` and `from_graph`."""

from importlib import import_module
from types import ModuleType

from lexlattice.model.dataset import Kind

KINDS: dict[str, Kind] = {
    "Lexicon": "lexicon",
    "Corpus": "corpus",
    "ConceptGraph": "lattice",
    "ClassSet": "classes",
    "RuleSet": "rules",
    "Taxonomy": "taxonomy",
    "Terminology": "terminology",
    "Ontology": "ontology",
}
"""By the name of the model class, so that knowing a kind imports nothing."""


def mapping_of(kind: Kind) -> ModuleType:
    return import_module(f"{__name__}.{kind}")
