"""The names that people give to columns."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from lexlattice.model.wording import folded

# Each column's other names, the likeliest first.
_SYNONYMS = {
    "verb": "verbs verbe verbes lemma lemme lemmas predicate word mot",
    "frame": "cadre scf subcat subcategorization subcategorisation valency valence construction "
    "pattern",
    "frames": "cadres",
    "class": "classe classes cluster verbclass",
    "noun": "nouns nom noms substantif argument object objet",
    "count": "counts frequency freq frequence occurrences n nombre effectif",
    "occurrences": "count counts frequency freq frequence",
    "relation": "rel deprel function fonction role",
    "child": "hyponym hyponyme narrower subclass enfant term terme concept",
    "parent": "hypernym hyperonym hyperonyme broader superclass",
    "score": "weight confidence",
    "term": "terms terme word words mot lemma noun nouns nom verb verbs verbe",
    "examples": "example exemple exemples",
}
KINDS = {
    "frames": ("verb", "frame"),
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
    return (heading(column), *_SYNONYMS.get(column, "").split())


COLUMN_NAMES = {name for kind in KINDS.values() for column in kind for name in names_of(column)}


def has_columns(cells: Iterable[str], columns: Iterable[str]) -> bool:
    headings = set(map(heading, cells))
    return all(headings.intersection(names_of(column)) for column in columns)


def is_header(cells: Sequence[str]) -> bool:
    known = COLUMN_NAMES.intersection(map(heading, cells))
    return len(known) > 1 and any(has_columns(known, columns) for columns in KINDS.values())
