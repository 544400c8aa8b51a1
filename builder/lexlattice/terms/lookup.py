"""From a phrase of the text to the term that it denotes."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from lexlattice.languages.terms import term_words
from lexlattice.model.corpus import Corpus
from lexlattice.model.terminology import Terminology
from lexlattice.terms.spelling import Spelling, columns, noun_rows, spans, words_of


class Match(NamedTuple):
    term_id: str
    exact: bool
    """Otherwise the phrase is a kind of the term: *thick bone of the skull* for *bone*."""


class TermLookup:
    """For any terminology, and for phrases and labels that the corpus does not hold too."""

    def __init__(self, corpus: Corpus, terminology: Terminology) -> None:
        self._spelling, self._language = Spelling(corpus), term_words(corpus.language)
        self.key = cache(self._spelling.key)
        rows = noun_rows(corpus)
        rows = rows.group_by(["phrase", "head"], use_threads=False).aggregate([("count", "sum")])
        self._heads: dict[str, str] = {}
        self._counts: Counter[str] = Counter()
        for phrase, head, count in columns(
            rows.sort_by("count_sum"), "phrase", "head", "count_sum"
        ):
            key = self.key(phrase)
            self._heads[key] = self.key(head)
            self._counts[key] += count
        nouns = [t for t in terminology.terms if t.part_of_speech in ("", "noun", "name")]
        self._terms: dict[str, str | None] = {}
        # A term's own label comes before another's synonym, and a shared synonym means neither.
        for term in nouns:
            for key in map(self.key, (*term.labels[1:], *term.forms)):
                self._terms[key] = term.id if self._terms.get(key, term.id) == term.id else None
        self._terms |= {self.key(term.label): term.id for term in reversed(nouns)}

    def find(self, phrase: str) -> Match | None:
        """The term that the phrase is a spelling of, or else the longest one with its head."""
        for place, shorter in enumerate(self.nested(phrase)):
            if (term := self._terms.get(self.key(shorter))) is not None:
                return Match(term, exact=not place)
        return None

    def head(self, phrase: str) -> str:
        words = words_of(phrase)
        return words[self._head_place(phrase)] if words else phrase

    def nested(self, phrase: str) -> list[str]:
        """The phrase, then the shorter ones with the same head, longest first."""
        places, words = spans(phrase), words_of(phrase)
        if len(places) < 2:
            return [phrase]
        head = self._head_place(phrase)
        dangling = (*self._language.linkers, *self._language.articles, *self._language.name_linkers)
        stretches = [
            (first, last)
            for first in range(head + 1)
            for last in range(head, len(words))
            if last in (head, len(words) - 1) or words[last] not in dangling
        ]
        stretches.sort(key=lambda stretch: (stretch[0] - stretch[1], stretch[0]))
        return [phrase, *(phrase[places[a][0] : places[b][1]] for a, b in stretches[1:])]

    def occurrences(self, phrase: str) -> int:
        return self._counts[self.key(phrase)]

    def _head_place(self, phrase: str) -> int:
        words = words_of(phrase)
        keys = [self.key(word) for word in words]
        if (head := self._heads.get(self.key(phrase))) in keys:
            return keys.index(head)
        if self._language.head_first:
            return 0
        links = [place for place, word in enumerate(words) if word in self._language.linkers]
        return max((links or [len(words)])[0] - 1, 0)
