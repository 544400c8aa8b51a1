"""From a model value to the diagram that shows it best."""

from lexlattice.export.diagrams.classes import ClassHierarchy
from lexlattice.export.diagrams.hierarchy import Hierarchy
from lexlattice.export.diagrams.lattice import LatticeHierarchy
from lexlattice.export.diagrams.terms import TermHierarchy
from lexlattice.model.classes import ClassSet
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.taxonomy import Taxonomy

Drawable = ConceptGraph | ClassSet | Taxonomy


def hierarchy_of(value: Drawable) -> Hierarchy:
    if isinstance(value, ConceptGraph):
        return LatticeHierarchy(value)
    return ClassHierarchy(value) if isinstance(value, ClassSet) else TermHierarchy(value)
