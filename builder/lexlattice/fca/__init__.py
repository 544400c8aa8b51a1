"""Formal concept analysis on flat arrays. `Context` is the way in."""

from lexlattice.fca.concepts import Concept, Concepts
from lexlattice.fca.context import Context
from lexlattice.fca.generators import Generators
from lexlattice.fca.lattice import Lattice
from lexlattice.fca.limits import MAX_CONCEPTS, MAX_RULES
from lexlattice.fca.rules import Rule, Rules
from lexlattice.fca.sets import Sets

__all__ = [
    "MAX_CONCEPTS",
    "MAX_RULES",
    "Concept",
    "Concepts",
    "Context",
    "Generators",
    "Lattice",
    "Rule",
    "Rules",
    "Sets",
]
