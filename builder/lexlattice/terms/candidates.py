"""The corpus's phrases, gathered by spelling: all that is known of each possible term."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexlattice.languages.terms import term_words
from lexlattice.model.corpus import Corpus
from lexlattice.terms.general import General
from lexlattice.terms.spelling import Spelling, columns, words_of


@dataclass(eq=False)
class Candidate:
    key: str
    category: str
    phrase: str
    head: str
    kind: str = ""
    """Its category, or `name`."""
    count: int = 0
    roles: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    forms: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    running: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    """The forms inside sentences, where a capital means something."""
    headings: int = 0
    tagged_as_name: int = 0
    rows: list[int] = field(default_factory=list)
    """In the corpus's table of phrases."""

    @cached_property
    def words(self) -> list[str]:
        return words_of(self.phrase)

    @cached_property
    def head_place(self) -> int:
        return self.words.index(self.head) if self.head in self.words else len(self.words) - 1

    @cached_property
    def capitals(self) -> int:
        """Its running forms whose head opens with a capital, and is no acronym or formula."""
        capitals = 0
        for form, count in self.running.items():
            if not form.islower():
                words = words_of(form)
                head = words[min(self.head_place, len(words) - 1)].rpartition("-")[2] or form
                symbol = head.removesuffix("s").isupper() or any(map(str.isdigit, head))
                capitals += count * (not head[0].islower() and not symbol)
        return capitals


class Vocabulary:
    """Every candidate of a corpus, by its key."""

    def __init__(self, corpus: Corpus, listed: Iterable[str] = ()) -> None:
        self.corpus, self.language = corpus, term_words(corpus.language)
        self.spelling, self.general = Spelling(corpus), General(corpus.language)
        self.vague_nouns = {*self.language.vague_nouns, *self.language.references}
        self.vague_modifiers = {*self.language.vague_modifiers}
        self._listed = [*listed]
        self.candidates = self._gathered()
        _tell_names(self.candidates.values())
        self.find = cache(self._find)

    def _find(self, phrase: str) -> Candidate | None:
        return self.candidates.get(self.spelling.key(phrase))

    def listed_key(self, term: str) -> str:
        """For a term as a user types it, in any letter case and number."""
        keys = [self.spelling.key(spelled) for spelled in (term, term.lower(), term.upper())]
        return next(
            (key for key in keys if key in self.candidates), self._forms.get(term.lower(), keys[1])
        )

    @cached_property
    def _forms(self) -> dict[str, str]:
        return {form.lower(): c.key for c in self.candidates.values() for form in c.forms}

    def among(self, rows: pa.Table, column: str) -> pa.Table:
        """The rows about phrases that are common enough to be candidates."""
        return rows.filter(pc.is_in(rows[column], self._phrases))

    @cached_property
    def _phrases(self) -> pa.Array:
        corpus = self.corpus
        totals = corpus.phrases.group_by("phrase").aggregate([("count", "sum")])
        common = pc.greater_equal(totals["count_sum"], corpus.least_occurrences)
        named = [*corpus.aliases["phrase"].to_pylist(), *corpus.aliases["alias"].to_pylist()]
        named = pa.array([name.lower() for name in (*named, *self._listed)], pa.string())
        wanted = pc.or_(common, pc.is_in(pc.utf8_lower(totals["phrase"]), named))
        return totals["phrase"].filter(wanted).combine_chunks()

    def _gathered(self) -> dict[str, Candidate]:
        """A word that is tagged in several ways goes with the commonest, or else the noun."""
        rows = self.corpus.phrases.drop_columns("examples")
        rows = self.among(rows.append_column("row", pa.array(np.arange(len(rows)))), "phrase")
        found: dict[tuple[str, str], Candidate] = {}
        keys = {phrase: self.spelling.key(phrase) for phrase in self._phrases.to_pylist()}
        for phrase, head, form, tag, role, place, count, row in columns(
            rows.sort_by([("count", "descending")]), *rows.column_names
        ):
            key, category = keys[phrase], "noun" if tag == "name" else tag
            if phrase == head:
                phrase, head, form = (word.removesuffix("'s") for word in (phrase, head, form))
            if (candidate := found.get((key, category))) is None:
                candidate = found[key, category] = Candidate(key, category, phrase, head)
            candidate.count += count
            candidate.tagged_as_name += count * (tag == "name")
            candidate.roles[role] += count
            candidate.forms[form] += count
            candidate.rows.append(row)
            if not place:
                candidate.running[form] += count
            elif place == "heading" and role == "whole":
                candidate.headings += count
        ranked = sorted(found.values(), key=lambda c: c.count * (4 if c.category == "noun" else 1))
        return {candidate.key: candidate for candidate in ranked if candidate.key}


def _tell_names(candidates: Collection[Candidate]) -> None:
    """Taggers take headings, acronyms and rare nouns for names, so the capitals must agree.

    Capitals are enough alone if they recur, unless common nouns have them too, as in German.
    """
    common = [c for c in candidates if c.category == "noun" and not c.tagged_as_name][:1000]
    telling = 2 * sum(bool(c.capitals) for c in common) < len(common)
    for candidate in candidates:
        capitals = candidate.capitals
        likely = 2 * candidate.tagged_as_name > candidate.count or (telling and capitals > 1)
        steady = capitals > 0.8 * sum(candidate.running.values())
        is_name = candidate.category == "noun" and likely and steady
        candidate.kind = "name" if is_name else candidate.category


def commonest(counts: dict[str, int]) -> str:
    return min(counts, key=lambda form: (-counts[form], form))
