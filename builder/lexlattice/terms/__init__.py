"""A field's terminology, from the phrases that one pass over its documents observed."""

from lexlattice.terms.glossary import terminology

__all__ = ["terminology"]
