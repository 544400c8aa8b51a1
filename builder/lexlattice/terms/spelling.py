"""When two spellings are one term: *B-tree* and *btree*, *vertebra* and *vertebrae*."""

import re
import unicodedata
from collections import Counter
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
        rows = corpus.phrases.filter(pc.equal(corpus.phrases["category"], "noun"))
        singles = rows.filter(pc.equal(rows["phrase"], rows["head"]))
        self._heads: Counter[str] = Counter()
        plurals: set[str] = set()
        for head, form, count in columns(singles, "head", "form", "count"):
            self._heads[head] += count
            if form.lower() != head.lower():
                plurals.add(form.lower())
        self._singular = self._singulars(corpus.language, plurals)
        self._folded = cache(self._fold)

    def _singulars(self, language: str, tagged_plural: set[str]) -> dict[str, str]:
        words, found = term_words(language), {}
        for head in self._heads:
            if head.endswith(words.singulars):
                continue
            rules = words.plurals + (words.learned_plurals if head in tagged_plural else ())
            for plural, singular in rules:
                other = head.removesuffix(plural) + singular
                long_enough = len(other) > 3 or is_acronym(other) or head in tagged_plural
                if head.endswith(plural) and other in self._heads and long_enough:
                    found.setdefault(head, other)
        return {plural: found.get(singular, singular) for plural, singular in found.items()}

    def singular(self, word: str) -> str:
        return self._singular.get(word, word)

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


def columns(table: pa.Table, *names: str) -> Iterator[tuple[Any, ...]]:
    return zip(*(table[name].to_pylist() for name in names), strict=True)
