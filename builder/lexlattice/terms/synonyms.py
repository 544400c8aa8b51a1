"""Which of the names that a text gives one thing can be believed.

A wrong synonym fuses two terms, so a doubtful one is passed over.
"""

import re
from collections import Counter, defaultdict

from lexlattice.terms.candidates import Candidate, Vocabulary
from lexlattice.terms.spelling import columns

type Pair = tuple[Candidate, Candidate]

_USES_PER_STATEMENT = {"renaming": 60, "alternative": 8, "brackets": 20}
"""Two words that are both common and only once equated are seldom synonyms: *atom, or ion*."""
_EVERYDAY = 3.6
"""On the Zipf scale. So common a word only glosses a term: *fascicle, or bundle*."""
_TECHNICAL = 3.0
_SYMBOL = re.compile(r"([A-Z][a-z]?\d*){2,8}")


class Aliases:
    def __init__(self, vocabulary: Vocabulary) -> None:
        stated = _Statements(vocabulary)
        expansions: dict[Candidate, list[Candidate]] = defaultdict(list)
        for long, short in stated.by_pattern["abbreviation"]:
            expansions[short].append(long)
        self.short = set(expansions)
        self.shared: dict[Candidate, list[Candidate]] = defaultdict(list)
        """For a long form, its abbreviations that also stand for something else."""
        self.pairs: list[Pair] = []
        """Names of one term."""
        for short, longs in expansions.items():
            if len(longs) == 1:
                self.pairs.append((longs[0], short))
                continue
            for long in longs:
                self.shared[long].append(short)
        numbers = [pair for pair in stated.by_pattern["number"] if _one_word(*pair)]
        self.plurals = {plural for _, plural in numbers}
        synonyms = [pair for pair in stated.synonyms() if self.short.isdisjoint(pair)]
        self.short |= {name for _, name in synonyms if _SYMBOL.fullmatch(name.phrase)}
        self.pairs += numbers + synonyms
        self.named = {name for pair in self.pairs for name in pair} | {*self.shared, *self.short}


def _one_word(singular: Candidate, plural: Candidate) -> bool:
    return len(singular.words) == len(plural.words) and singular.key[:3] == plural.key[:3]


class _Statements:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, corpus, find = vocabulary, vocabulary.corpus, vocabulary.find
        self.by_pattern: dict[str, Counter[Pair]] = defaultdict(Counter)
        sentences: dict[frozenset[Candidate | None], set[int]] = defaultdict(set)
        for phrase, alias, pattern, _, ids in columns(corpus.aliases, *corpus.aliases.column_names):
            if (first := find(phrase)) and (second := find(alias)) and first is not second:
                self.by_pattern[pattern][first, second] += len(ids)
                sentences[frozenset((first, second))].update(ids)
        self._bracketed = Counter(second for _, second in self.by_pattern["brackets"])

        # Members of one list differ, and so do a kind and its genus.
        self._apart: Counter[frozenset[Candidate | None]] = Counter()
        lists = vocabulary.among(corpus.conjuncts, "phrase")
        for phrase, other, count in columns(lists, "phrase", "other", "count"):
            if (pair := frozenset((find(phrase), find(other)))) in sentences:
                self._apart[pair] += count
        kinds = vocabulary.among(corpus.hearst, "hyponym")
        for kind, genus, ids in columns(kinds, "hyponym", "hypernym", "examples"):
            if (pair := frozenset((find(kind), find(genus)))) in sentences:
                self._apart[pair] += 2 * len({*ids} - sentences[pair])

    def synonyms(self) -> list[Pair]:
        pairs = (pair for pattern in _USES_PER_STATEMENT for pair in self.by_pattern[pattern])
        return [pair for pair in dict.fromkeys(pairs) if self._believed(*pair)]

    def _believed(self, first: Candidate, second: Candidate) -> bool:
        times = {
            pattern: self.by_pattern[pattern][first, second]
            + self.by_pattern[pattern][second, first]
            for pattern in _USES_PER_STATEMENT
        }
        statements, pair = sum(times.values()), (first, second)
        support = sum(uses * times[pattern] for pattern, uses in _USES_PER_STATEMENT.items())
        if support < min(first.count, second.count) or self._apart[frozenset(pair)] > statements:
            return False
        if any(name.category != "noun" or self._describes(name) for name in pair):
            return False
        if times["renaming"]:
            return not any(self._everyday(name) and name.count > 50 for name in pair)
        if _SYMBOL.fullmatch(second.phrase):
            # One bracket may hold anything: a formula needs a digit, and an acronym a second use.
            formula = any(map(str.isdigit, second.phrase)) and first.kind == "noun"
            return self._bracketed[second] <= 1 and (formula or statements > 1)
        if first.key in second.key or second.key in first.key or first.kind != second.kind:
            return False
        return not any(map(self._everyday, pair)) and (times["alternative"] > 0 or statements > 2)

    def _everyday(self, name: Candidate) -> bool:
        return len(name.words) == 1 and self._vocabulary.general.zipf(name.forms) > _EVERYDAY

    def _describes(self, name: Candidate) -> bool:
        """*The fluid portion*, *a preparation of antibodies*: said of a thing, and no name."""
        vocabulary, language = self._vocabulary, self._vocabulary.language
        if name.head in vocabulary.vague_nouns or not {*name.words}.isdisjoint(language.articles):
            return True
        if name.count == 1 and self._is_titled(name):
            return True
        linked = not (language.head_first or {*name.words}.isdisjoint(language.linkers))
        return name.count < 3 and (linked or name.words[0] in vocabulary.vague_modifiers)

    def _is_titled(self, name: Candidate) -> bool:
        """*The hormone epinephrine* is a genus and a name, which parsers take for a compound."""
        first, head = map(self._vocabulary.find, (name.words[0], name.head))
        if not first or not head or first is head or first.category == "adjective":
            return False
        zipf = self._vocabulary.general.zipf
        return zipf(head.forms) < min(zipf(first.forms), _TECHNICAL)
