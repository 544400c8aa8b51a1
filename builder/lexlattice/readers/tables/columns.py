"""The names that people give to columns."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from lexlattice.languages.tables import words_for
from lexlattice.model.wording import folded

KINDS = {
    "frames": ("verb", "frame"),
    "class lists": ("class", "members"),
    "classes": ("class", "verb"),
    "frame lists": ("verb", "frames"),
    "pairs": ("verb", "noun"),
    "hierarchy": ("child", "parent"),
    "incidences": ("object", "attribute"),
}
"""The columns that make each kind of table. The first that fits wins."""


@lru_cache(4096)
def heading(cell: str) -> str:
    """A column's name, whatever its case, accents and punctuation."""
    return "".join(filter(str.isalnum, folded(cell)))


@cache
def names_of(column: str) -> tuple[str, ...]:
    """A column's own name, then its others, the likeliest first."""
    others = names_of("count") if column == "occurrences" else words_for(column)
    return (heading(column), *others)


def is_named(cell: str, *columns: str) -> bool:
    return any(heading(cell) in names_of(column) for column in columns)


COLUMN_NAMES = {name for kind in KINDS.values() for column in kind for name in names_of(column)}
BOOKKEEPING = {"", *names_of("id"), *names_of("total"), *names_of("count")}
"""Columns of a cross table whose numbers are no marks."""


def has_columns(cells: Iterable[str], columns: Iterable[str]) -> bool:
    headings = set(map(heading, cells))
    return all(headings.intersection(names_of(column)) for column in columns)


def is_header(cells: Sequence[str]) -> bool:
    known = COLUMN_NAMES.intersection(map(heading, cells))
    return len(known) > 1 and any(has_columns(known, columns) for columns in KINDS.values())
