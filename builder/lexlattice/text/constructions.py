"""The places where a language may read a tree in its own way."""

from typing import TYPE_CHECKING

import numpy as np

from lexlattice.languages import part
from lexlattice.text.labels import Mask
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import Trees

if TYPE_CHECKING:
    from lexlattice.text.dependents import Dependents


class Constructions:
    """These defaults take Universal Dependencies at its word. The methods are called in order."""

    def universal(self, trees: Trees) -> Trees:
        """With Universal Dependencies for whatever labels the language's models use."""
        return trees

    def mended(self, trees: Trees) -> Trees:
        """Less the slips that would mislead every observer. Copulas do not yet head clauses."""
        return trees

    def repaired(self, syntax: Syntax) -> Syntax:
        """Less the slips around verbs, for their patterns alone."""
        return syntax

    def reread(self, found: Dependents) -> Dependents:
        """With the category, preposition and form that each dependent's own words show."""
        return found

    def gapped(self, found: Dependents) -> Mask:
        """Verbs of relative clauses that the tree does not label as such."""
        return np.zeros_like(found.surface.punctuation)

    def obscured(self, found: Dependents, passive: Mask) -> Mask:
        """Verbs whose arguments a construction of this language hides or displaces."""
        return np.zeros_like(passive)


def constructions_of(language: str) -> Constructions:
    return part(language, "constructions", Constructions())
