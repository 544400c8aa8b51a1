"""The corpus's phrases, gathered by spelling: all that is known of each possible term."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

import pyarrow as pa
import pyarrow.compute as pc

from lexlattice.model.corpus import Corpus
from lexlattice.terms.spelling import Spelling, columns, is_acronym, words_of


@dataclass(eq=False)
class Candidate:
    key: str
    category: str
    phrase: str
    head: str
    count: int = 0
    roles: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    forms: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    running: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    """The forms inside sentences, where a capital means something."""
    headings: int = 0
    rows: list[int] = field(default_factory=list)
    """In the corpus's table of phrases."""

    @cached_property
    def words(self) -> list[str]:
        return words_of(self.phrase)

    @cached_property
    def head_place(self) -> int:
        return self.words.index(self.head) if self.head in self.words else len(self.words) - 1

    @cached_property
    def capitalised(self) -> float:
        """The share of its running forms whose head has a capital, acronyms aside."""
        total = capitals = 0
        for form, count in self.running.items():
            words = words_of(form)
            head = words[min(self.head_place, len(words) - 1)]
            total += count
            capitals += count * (
                head[0].isupper() and not is_acronym(head.replace("-", " ").split()[0])
            )
        return capitals / total if total else 0


def candidates(corpus: Corpus, spelling: Spelling, wanted: pa.Array) -> dict[str, Candidate]:
    """By key. A word that is tagged in several ways goes with the commonest, or else the noun."""
    rows = corpus.phrases.append_column("row", pa.array(range(len(corpus.phrases))))
    rows = rows.filter(wanted).sort_by([("count", "descending")])
    found: dict[tuple[str, str], Candidate] = {}
    keys = {phrase: spelling.key(phrase) for phrase in pc.unique(rows["phrase"]).to_pylist()}
    names = ("phrase", "head", "form", "category", "role", "place", "count", "row")
    for phrase, head, form, category, role, place, count, row in columns(rows, *names):
        key = keys[phrase]
        if (candidate := found.get((key, category))) is None:
            candidate = found[key, category] = Candidate(key, category, phrase, head)
        candidate.count += count
        candidate.roles[role] += count
        candidate.forms[form] += count
        candidate.rows.append(row)
        if not place:
            candidate.running[form] += count
        elif place == "heading" and role == "whole":
            candidate.headings += count
    ranked = sorted(found.values(), key=lambda c: c.count * (4 if c.category == "noun" else 1))
    return {candidate.key: candidate for candidate in ranked if candidate.key}


def commonest(counts: dict[str, int]) -> str:
    return min(counts, key=lambda form: (-counts[form], form))
