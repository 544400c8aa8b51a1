"""Lexicons, contexts, tables and reference ontologies, read into model values."""

from lexlattice.readers.formats import FORMATS, read, recognise
from lexlattice.readers.reading import Reading, Scale
from lexlattice.readers.tables.rows import Row, header_index, read_table, rows_of
from lexlattice.readers.tables.sheet import read_sheets
from lexlattice.readers.verbnet import verbenet_folder
from lexlattice.readers.word_list import read_words

__all__ = [
    "FORMATS",
    "Reading",
    "Row",
    "Scale",
    "header_index",
    "read",
    "read_sheets",
    "read_table",
    "read_words",
    "recognise",
    "rows_of",
    "verbenet_folder",
]
