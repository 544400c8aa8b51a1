"""When two spellings are one term: *B-tree* and *btree*, *vertebra* and *vertebrae*."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from lexlattice.languages.terms import term_words
from lexlattice.model.corpus import Corpus

_WORD = re.compile(r"[^\s']+(?:'s\b|')?")
_SEPARATORS = re.compile(r"'s\b|[\s'-]")
_LONGEST_ACRONYM = 5


def words_of(phrase: str) -> list[str]:
    """*masse d'air* has three words, and *Bowman's capsule* two."""
    return _WORD.findall(phrase)


def spans(phrase: str) -> list[tuple[int, int]]:
    return [match.span() for match in _WORD.finditer(phrase)]


def is_acronym(word: str) -> bool:
    return any(map(str.isupper, word[1:])) and "-" not in word[:2]


class Spelling:
    """Folds the phrases of one corpus. A plural is folded only if its singular occurs too."""

    def __init__(self, corpus: Corpus) -> None:
        self._language, rows = term_words(corpus.language), noun_rows(corpus)
        words = [*columns(rows.filter(pc.equal(rows["phrase"], rows["head"])), "head", "form")]
        self._heads = {head for head, _ in words}
        self._tagged_plural = {form.lower() for head, form in words if form.lower() != head.lower()}
        self._folded = cache(self._fold)

    def singular(self, word: str) -> str:
        language, sure = self._language, word in self._tagged_plural
        if word.endswith(language.singulars):
            return word
        for ending, singular_ending in language.plurals + language.learned_plurals * sure:
            singular = word.removesuffix(ending) + singular_ending
            if (
                word.endswith(ending)
                and singular in self._heads
                and (sure or len(singular) > 3 or is_acronym(singular))
            ):
                return singular
        return word

    def key(self, phrase: str) -> str:
        """The same for all the spellings of a term. A lone acronym is no word: *AIDS*, *aids*."""
        words = words_of(phrase)
        if len(words) == 1 and is_acronym(phrase) and len(phrase) <= _LONGEST_ACRONYM:
            return self.singular(phrase).replace("-", "")
        return "".join(map(self._folded, words))

    def _fold(self, word: str) -> str:
        word = self.singular(word if is_acronym(word) else word.lower()).lower()
        # Capitals often lose their accents.
        return _SEPARATORS.sub("", unicodedata.normalize("NFD", word[0])[0] + word[1:])


def noun_rows(corpus: Corpus) -> pa.Table:
    rows = corpus.phrases.select(["phrase", "head", "form", "category", "count"])
    return rows.filter(pc.is_in(rows["category"], pa.array(["noun", "name"])))


def columns(table: pa.Table, *names: str) -> Iterator[tuple[Any, ...]]:
    return zip(*(table[name].to_pylist() for name in names), strict=True)
