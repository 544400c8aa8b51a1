"""Verb classes as stable concepts (Falk, Gardent and Lorenzo)."""
