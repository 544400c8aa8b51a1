"""Lexicons, contexts, tables and reference ontologies, read into model values."""

from lexlattice.readers.formats import FORMATS, read, recognise
from lexlattice.readers.reading import Reading, Scale
from lexlattice.readers.tables.rows import Row, read_table
from lexlattice.readers.verbnet import verbenet_folder
from lexlattice.readers.word_list import read_words

__all__ = [
    "FORMATS",
    "Reading",
    "Row",
    "Scale",
    "read",
    "read_table",
    "read_words",
    "recognise",
    "verbenet_folder",
]
