"""The words of people's tables and ontologies. A file may be in any language, so all are pooled."""

from collections.abc import Mapping
from functools import cache
from itertools import chain, zip_longest

from lexlattice import languages

type TableWords = Mapping[str, str]
"""The words for each meaning, the likeliest first, with no accent, capital, space or sign."""

LINGUA_FRANCA = "en"
"""The language to read a multilingual resource in, where it covers about as much as any other."""


@cache
def words_for(meaning: str) -> tuple[str, ...]:
    none: TableWords = {}
    lists = (
        languages.part(language.tag, "tables", none).get(meaning, "").split()
        for language in languages.known()
    )
    return tuple(dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*lists)))))
