"""Which of the names that a text gives one thing can be believed."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from lexlattice.languages.terms import term_words
from lexlattice.model.corpus import Corpus
from lexlattice.terms.candidates import Candidate
from lexlattice.terms.general import General
from lexlattice.terms.spelling import Spelling, columns, is_acronym

type Pair = tuple[Candidate, Candidate]

_USES_PER_STATEMENT = {"renaming": 60, "alternative": 12, "brackets": 3}
"""Two words that are both common and only once equated are seldom synonyms: *atom, or ion*."""
_EVERYDAY = 4.0
"""On the Zipf scale. So common a word only glosses a term: *fascicle, or bundle*."""


class Aliases:
    def __init__(
        self, corpus: Corpus, known: Mapping[str, Candidate], spelling: Spelling, general: General
    ) -> None:
        self._general, self._language = general, term_words(corpus.language)
        self._stated: dict[str, Counter[Pair]] = defaultdict(Counter)
        for *names, pattern, count in columns(
            corpus.aliases, "phrase", "alias", "pattern", "count"
        ):
            first, second = (known.get(spelling.key(name)) for name in names)
            if first and second and first is not second:
                self._stated[pattern][first, second] += count
        self.keys = {c.key for pairs in self._stated.values() for pair in pairs for c in pair}
        self._listed: Counter[frozenset[str]] = Counter()
        for *names, count in columns(corpus.conjuncts, "phrase", "other", "count"):
            if (keys := frozenset(map(spelling.key, names))) <= self.keys:
                self._listed[keys] += count

    def expansions(self) -> dict[Candidate, list[Candidate]]:
        """The long forms of each abbreviation, the one that is stated most first."""
        found = defaultdict(list)
        for (long, short), _ in self._stated["abbreviation"].most_common():
            found[short].append(long)
        return found

    def plurals(self) -> list[Pair]:
        return [
            (a, b)
            for a, b in self._stated["number"]
            if len(a.words) == len(b.words) and a.key[:3] == b.key[:3]
        ]

    def synonyms(self) -> list[Pair]:
        stated = sum((self._stated[pattern] for pattern in _USES_PER_STATEMENT), Counter[Pair]())
        return [pair for pair in stated if self._believed(*pair, stated[pair] + stated[pair[::-1]])]

    def _believed(self, first: Candidate, second: Candidate, statements: int) -> bool:
        support = sum(
            uses * (self._stated[pattern][first, second] + self._stated[pattern][second, first])
            for pattern, uses in _USES_PER_STATEMENT.items()
        )
        renamed = (first, second) in self._stated["renaming"]
        if support < min(first.count, second.count):
            return False
        if self._listed[frozenset((first.key, second.key))] > statements:
            return False
        if first.category != "noun" or second.category != "noun":
            return False
        if any(self._describes(c) for c in (first, second)):
            return False
        if renamed:
            return not self._everyday(first) or first.count < 100
        if first.key in second.key or second.key in first.key:
            return False
        if self._everyday(first) or self._everyday(second):
            return False
        only_bracketed = (first, second) not in self._stated["alternative"]
        return (
            not only_bracketed
            or statements > 1
            or first.head == second.head
            or is_acronym(second.phrase)
        )

    def _everyday(self, name: Candidate) -> bool:
        return len(name.words) == 1 and self._general.zipf(name.forms) > _EVERYDAY

    def _describes(self, name: Candidate) -> bool:
        language = self._language
        vague = name.words[0] in language.vague_modifiers and name.count < 3
        return (
            vague
            or name.head in language.references
            or any(word in language.articles for word in name.words)
        )
