"""Formal concept analysis on flat arrays. `Context` is the way in."""

from lexlattice.fca.concepts import Concept, Concepts
from lexlattice.fca.context import Context
from lexlattice.fca.lattice import Lattice
from lexlattice.fca.limits import MAX_CONCEPTS
from lexlattice.fca.sets import Sets

__all__ = ["MAX_CONCEPTS", "Concept", "Concepts", "Context", "Lattice", "Sets"]
