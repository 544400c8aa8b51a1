"""What the text itself says for a link: sentences that state it, and the form of the term."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from lexlattice.languages.taxonomy import taxonomy_words
from lexlattice.model.corpus import DEFINING, Corpus
from lexlattice.model.taxonomy import Term
from lexlattice.model.wording import counted
from lexlattice.taxonomy.contexts.counts import where
from lexlattice.terms.general import General
from lexlattice.terms.lookup import TermLookup

type Pair = tuple[str, str]
"""The ids of a child and of a parent."""

_SHORTEST_START, _SHORTEST_ENDING, _SAFE_ENDING = 3, 4, 6
_COMMON_ZIPF, _ALONE = 2.8, 0.15


@dataclass
class Claim:
    signs: dict[str, float] = field(default_factory=lambda: {"any": 1})
    """The inputs of the scoring model."""
    reasons: list[str] = field(default_factory=list)
    sentences: list[int] = field(default_factory=list)


class Claims(defaultdict[Pair, Claim]):
    def __init__(self) -> None:
        super().__init__(Claim)
        self.heads: dict[str, str] = {}
        """For a term of several words, the longest term in it that has its head."""
        self._endings: dict[str, str] = {}

    def gather(self, corpus: Corpus, terms: Mapping[str, Term], lookup: TermLookup) -> None:
        self._terms, self._lookup = terms, lookup
        self._genera = cache(self._nested_terms)
        whole = where(where(corpus.phrases, "role", "whole", "governor"), "category", "noun")
        totals = whole.group_by("phrase").aggregate([("count", "sum")])
        self._alone = dict(
            zip(*(totals[c].to_pylist() for c in ("phrase", "count_sum")), strict=True)
        )
        general = General(corpus.language)
        self._is_rare = lambda word: general.zipf([word]) < _COMMON_ZIPF
        self._add_forms(taxonomy_words(corpus.language).negations)
        self._add_statements(corpus)
        self._add_kinds()
        self._add_headings()
        self._add_circumstances()

    def add_vote(self, child: str, parent: str, likeness: str, share: float) -> None:
        # That *sledgehammer* ends like *hammer* does not make the two siblings.
        if likeness == "spelt like" and self._endings.get(child, parent) != parent:
            return
        claim = self[child, parent]
        if "head" not in claim.signs:
            claim.signs[likeness] = share
            claim.signs["named in its sentences"] = self._mentions(child, parent)
            claim.signs["siblings alone"] = not claim.reasons
            claim.signs["siblings alone, and a head"] = child in self.heads and not claim.reasons

    def _nested_terms(self, phrase: str) -> list[str]:
        """The terms that a phrase is or narrows, longest first."""
        matches = map(self._lookup.find, self._lookup.nested(phrase))
        return list(dict.fromkeys(m.term_id for m in matches if m and m.term_id in self._terms))

    def _stands_alone(self, id_: str | None) -> bool:
        """The last word of *adductor pollicis* is seldom a whole phrase, so it is no head."""
        if id_ is None or not self._alone:
            return id_ is not None
        label = self._terms[id_].label
        if " " in label or not label.islower() or not self._is_rare(label):
            return True
        return bool(self._alone.get(label, 0) > _ALONE * self._lookup.occurrences(label))

    def _add_forms(self, negations: tuple[str, ...]) -> None:
        words = {term.label.lower(): id_ for id_, term in self._terms.items()}
        for child, term in self._terms.items():
            for label in term.labels:
                if head := next((t for t in self._genera(label) if t != child), None):
                    claim, own = self[child, head], label == term.label
                    claim.signs["head" if own else "head of a synonym"] = 1
                    claim.reasons[:] = [f'"{self._terms[head].label}" is the head of "{label}"']
                    self.heads.setdefault(child, head)
                    if own:
                        break
            if child not in self.heads and (end := _ending(term.label.lower(), words, negations)):
                claim, self._endings[child] = self[child, words[end]], words[end]
                claim.signs["long ending" if len(end) >= _SAFE_ENDING else "ending"] = 1
                claim.reasons.append(f'the word ends in "{end}"')

    def _add_statements(self, corpus: Corpus) -> None:
        stated: dict[Pair, Counter[str]] = defaultdict(Counter)
        rows = sorted(corpus.hearst.to_pylist(), key=lambda row: row["pattern"] not in DEFINING)
        for row in rows:
            if not (found := self._lookup.find(row["hyponym"])) or found.term_id not in self._terms:
                continue
            child = found.term_id
            for place, parent in enumerate(self._genera(row["hypernym"])):
                if parent == child:
                    break
                claim = self[child, parent]
                if found.exact:
                    stated[child, parent][row["pattern"]] += row["count"]
                    claim.sentences += row["examples"]
                    claim.signs["wider than stated"] = min(
                        place, 1, claim.signs.get("wider than stated", 1)
                    )
                else:
                    claim.signs["stated of a narrower phrase"] = 1
        totals: Counter[str] = Counter()
        for (child, _), patterns in stated.items():
            totals[child] += patterns.total()
        for (child, parent), patterns in stated.items():
            claim = self[child, parent]
            claim.signs |= {f'"{name}"': 1 for name in patterns} | {
                "stated": 1,
                "times stated": math.log(patterns.total()),
                "share of statements": patterns.total() / totals[child],
                "stated of a common word": math.log1p(self._terms[child].occurrences or 0),
                "stated in reverse": float((parent, child) in stated),
            }
            listed = ", ".join(f'"{name}"' for name in patterns)
            claim.reasons.insert(
                0, f"the text says so {counted(patterns.total(), 'time')}: {listed}"
            )
        self._stated = stated

    def _add_kinds(self) -> None:
        """If the ionic and the covalent bond are attractions, so may a bond be."""
        kinds: dict[Pair, list[str]] = defaultdict(list)
        for child, parent in self._stated:
            head = self.heads.get(child)
            if head and parent not in (head, *self._genera(self._terms[head].label)):
                kinds[head, parent].append(self._terms[child].label)
        for pair, labels in kinds.items():
            self[pair].signs["stated of its kinds"] = math.log1p(len(labels))
            self[pair].reasons.append(f"the text says so of its kinds: {', '.join(labels[:3])}")

    def _add_headings(self) -> None:
        """What is defined under *Numeric Types* may be a numeric type."""
        for child, term in self._terms.items():
            if (heading := term.source.partition("#")[2]) and child not in self.heads:
                for parent in self._genera(heading.lstrip("0123456789. ").lower()):
                    if parent != child:
                        self[child, parent].signs["heading"] = 1
                        self[child, parent].reasons.append(
                            f'it stands under the heading "{heading}"'
                        )

    def _mentions(self, child: str, parent: str) -> float:
        """The share of the child's examples, sources included, that name the parent."""
        examples, label = self._terms[child].examples, self._terms[parent].label.lower()
        return sum(label in example.lower() for example in examples) / (len(examples) + 1)

    def _add_circumstances(self) -> None:
        children = Counter(parent for _, parent in self._stated)
        for (child, parent), claim in self.items():
            uses = self._terms[parent].occurrences or 0
            if "head" in claim.signs:
                claim.signs["head that never stands alone"] = not self._stands_alone(parent)
                if "stated" in claim.signs:
                    claim.signs = {"any": 1, "head": 1, "head, and stated": 1}
            else:
                claim.signs["usual genus"] = math.log1p(children[parent])
                claim.signs["common parent"] = math.log1p(uses)
                claim.signs["named in its sentences"] = self._mentions(child, parent)
                claim.signs["has a head"] = float(child in self.heads)


def _ending(word: str, known: Mapping[str, str], negations: tuple[str, ...]) -> str | None:
    """*Gown* for *nightgown*, but not *fortune* for *misfortune*."""
    for cut in range(_SHORTEST_START, len(word) - _SHORTEST_ENDING + 1):
        if word[cut:] in known and " " not in word:
            return None if word[:cut].rstrip("-") in negations else word[cut:]
    return None
