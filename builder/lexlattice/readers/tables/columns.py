"""The names that people give to columns."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from lexlattice.model.wording import folded

# Each column's other names, the likeliest first: English and French, then German, Dutch, Spanish,
# Italian and Portuguese.
_VERB = "verbs verbe verbes lemma lemme lemmas verben verbo verbos verbi werkwoord lema"
_COUNT = "frequency freq frequence haufigkeit frequenz anzahl frecuencia frequenza frequencia"
_SYNONYMS = {
    "verb": f"{_VERB} predicate word mot infinitive infinitif infinitiv infinitivo",
    "frame": "cadre scf subcat subcategorization subcategorisation valency valence valencyframe "
    "subcatframe subcategorizationframe subcategorisationframe valenz valenzrahmen rahmen "
    "satzbauplan rektion valentie valencia valenza marco esquema regimen regencia construction "
    "konstruktion construccion costruzione construcao pattern",
    "frames": "cadres patterns constructions satzbauplane marcos esquemas",
    "class": "classe classes cluster verbclass klasse verbklasse clase",
    "members": "verbs verbes verben verbos verbi membres mitglieder miembros",
    "noun": "nouns nom noms substantif substantiv nomen sustantivo sostantivo substantivo "
    "argument object objet objekt objeto oggetto",
    "subject": "sujet subjekt sujeto soggetto sujeito",
    "count": f"counts {_COUNT} occurrences n nombre effectif",
    "occurrences": f"count counts {_COUNT}",
    "relation": "rel deprel function fonction role funktion relacion funcion",
    "child": "hyponym hyponyme narrower subclass enfant unterbegriff hiponimo iponimo hijo "
    "term terme concept begriff termino termine termo concepto",
    "parent": "hypernym hyperonym hyperonyme broader broaderterm superclass oberbegriff "
    "hiperonimo iperonimo padre",
    "level": "niveau ebene stufe nivel livello",
    "score": "weight confidence",
    "term": "terms terme word words mot lemma noun nouns nom verb verbs verbe begriff wort "
    "termino palabra",
    "example": "exemple beispiel beispielsatz voorbeeld ejemplo esempio exemplo",
    "examples": "exemples beispiele ejemplos esempi exemplos",
}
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
    return (heading(column), *_SYNONYMS.get(column, "").split())


COLUMN_NAMES = {name for kind in KINDS.values() for column in kind for name in names_of(column)}
BOOKKEEPING = {"", "id", "no", "nr", "num", "index", "total", "summe", *names_of("count")}
"""Columns of a cross table whose numbers are no marks."""


def has_columns(cells: Iterable[str], columns: Iterable[str]) -> bool:
    headings = set(map(heading, cells))
    return all(headings.intersection(names_of(column)) for column in columns)


def is_header(cells: Sequence[str]) -> bool:
    known = COLUMN_NAMES.intersection(map(heading, cells))
    return len(known) > 1 and any(has_columns(known, columns) for columns in KINDS.values())
