"""Which of the names that a text gives one thing can be believed."""

from collections import Counter, defaultdict

from lexlattice.terms.candidates import Candidate, Vocabulary
from lexlattice.terms.spelling import columns

type Pair = tuple[Candidate, Candidate]

_USES_PER_STATEMENT = {"renaming": 60, "alternative": 12, "symbol": 12}
"""Two words that are both common and only once equated are seldom synonyms: *atom, or ion*."""
_EVERYDAY = 4.0
"""On the Zipf scale. So common a word only glosses a term: *fascicle, or bundle*."""


class Aliases:
    def __init__(self, vocabulary: Vocabulary) -> None:
        corpus, find = vocabulary.corpus, vocabulary.find
        self._general, self._language = vocabulary.general, vocabulary.language
        self._stated: dict[str, Counter[Pair]] = defaultdict(Counter)
        for phrase, alias, pattern, count in columns(
            corpus.aliases, *corpus.aliases.column_names[:4]
        ):
            if (first := find(phrase)) and (second := find(alias)) and first is not second:
                self._stated[pattern][first, second] += count
        self._listed: Counter[tuple[Candidate | None, ...]] = Counter()
        lists = vocabulary.among(corpus.conjuncts, "phrase")
        for phrase, other, count in columns(lists, "phrase", "other", "count"):
            self._listed[find(phrase), find(other)] += count

        self._symbolised = Counter(symbol for _, symbol in self._stated["symbol"])

        expansions: dict[Candidate, list[Candidate]] = defaultdict(list)
        for long, short in self._stated["abbreviation"]:
            expansions[short].append(long)
        self.short = set(expansions)
        self.shared: dict[Candidate, list[Candidate]] = defaultdict(list)
        """For a long form, the abbreviations that also stand for something else."""
        self.pairs: list[Pair] = []
        """Names of one term."""
        for short, longs in expansions.items():
            if len(longs) == 1:
                self.pairs.append((longs[0], short))
            for long in longs if len(longs) > 1 else ():
                self.shared[long].append(short)
        numbers = [pair for pair in self._stated["number"] if _one_word(*pair)]
        self.plurals = {plural for _, plural in numbers}
        self.pairs += numbers + self._synonyms()
        self.named = {name for pair in self.pairs for name in pair} | {*self.shared, *self.short}

    def _synonyms(self) -> list[Pair]:
        stated = sum((self._stated[pattern] for pattern in _USES_PER_STATEMENT), Counter[Pair]())
        return [
            pair
            for pair in stated
            if self.short.isdisjoint(pair)
            and self._believed(*pair, stated[pair] + stated[pair[::-1]])
        ]

    def _believed(self, first: Candidate, second: Candidate, statements: int) -> bool:
        support = sum(
            uses * (self._stated[pattern][first, second] + self._stated[pattern][second, first])
            for pattern, uses in _USES_PER_STATEMENT.items()
        )
        if support < min(first.count, second.count):
            return False
        if self._listed[first, second] + self._listed[second, first] > statements:
            return False
        if any(name.category != "noun" or self._describes(name) for name in (first, second)):
            return False
        if (first, second) in self._stated["symbol"]:
            # One bracket may hold anything: a formula needs a digit, and an acronym a second use.
            formula = any(map(str.isdigit, second.phrase)) and first.kind == "noun"
            return self._symbolised[second] == 1 and (formula or statements > 1)
        if (first, second) in self._stated["renaming"]:
            return not any(self._everyday(name) and name.count > 50 for name in (first, second))
        nested = first.key in second.key or second.key in first.key
        return not (
            nested or first.kind != second.kind or any(map(self._everyday, (first, second)))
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


def _one_word(singular: Candidate, plural: Candidate) -> bool:
    return len(singular.words) == len(plural.words) and singular.key[:3] == plural.key[:3]
