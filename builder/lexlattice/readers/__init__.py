"""Lexicons, contexts, tables and reference ontologies, read into model values."""

from lexlattice.readers.formats import FORMATS, read, recognise
from lexlattice.readers.reading import Reading
from lexlattice.readers.verbnet import verbenet_folder

__all__ = ["FORMATS", "Reading", "read", "recognise", "verbenet_folder"]
