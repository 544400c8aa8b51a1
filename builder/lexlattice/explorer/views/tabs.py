"""Which pages a dataset has. Each page names the model value that it shows."""

from typing import NamedTuple

from lexlattice import kinds
from lexlattice.model.classes import ClassSet
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.dataset import Dataset
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.ontology import Ontology
from lexlattice.model.rules import RuleSet
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.model.terminology import Terminology

REVIEWED = tuple(kind.value_type for kind in kinds.every() if kind.reviewer)
_PLAIN_CONTEXTS = ("cxt", "fimi", "conexp", "values")


class _Tab(NamedTuple):
    path: str
    title: str
    shows: tuple[type, ...]


_TABS = (
    _Tab("tree", "Tree", (Taxonomy,)),
    _Tab("terms", "Terms", (Taxonomy, Terminology)),
    _Tab("properties", "Properties", (Ontology,)),
    _Tab("classes", "Classes", (ClassSet,)),
    _Tab("diagram", "Hierarchy", (ClassSet,)),
    _Tab("diagram", "Diagram", (Taxonomy,)),
    _Tab("concepts", "Concepts", (ConceptGraph,)),
    _Tab("lattice", "Lattice", (ConceptGraph,)),
    _Tab("rows", "Verbs", (Lexicon,)),
    _Tab("rules", "Rules", (RuleSet,)),
    _Tab("review", "Review", REVIEWED),
    _Tab("releases", "Releases", (Taxonomy, Terminology)),
)


def holds(dataset: Dataset, *types: type) -> bool:
    """Whether it can be read as one of them."""
    return dataset.kind in kinds.serving(*(kinds.of_type(type_).name for type_ in types))


def tabs_of(dataset: Dataset) -> dict[str, str]:
    tabs = {tab.path: tab.title for tab in _TABS if holds(dataset, *tab.shows)}
    if is_plain(dataset):
        tabs["rows"] = "Objects"
    return tabs | {"overview": "Overview"}


def is_plain(dataset: Dataset) -> bool:
    """A formal context is stored as verbs and frames, whatever it is about."""
    return dataset.parameters.get("format") in _PLAIN_CONTEXTS
