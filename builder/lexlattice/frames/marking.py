"""One spelling for each way of marking a slot, which only the whole corpus can settle.

A preposition keeps the cases that its nouns show. A dative pronoun joins its full phrase where
nouns have a preposition and no dative: *le* and *a la portera*.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache

import pyarrow as pa
import pyarrow.compute as pc

from lexlattice.languages.valency import Valency
from lexlattice.model.corpus import Corpus
from lexlattice.model.pattern import DATIVE, WITH_CASE, Dependent, read_dependents

_LEAST_SHARE = 0.1
"""A rarer case is a slip, or belongs to pronouns alone."""


def settled(corpus: Corpus, valency: Valency) -> tuple[Corpus, Valency]:
    """The tables keep their rows, so that some may have one key."""
    marked = pc.match_substring_regex(corpus.patterns["dependents"], rf"\+|NP:{DATIVE}:")
    if not pc.any(marked).as_py():
        return corpus, valency
    heads = [*zip(*corpus.heads.select(_HEADS).to_pydict().values(), strict=True)]
    cases, dative = _Cases(heads), valency.dative or _dative_preposition(heads)

    def respelled(verb: str, dependent: Dependent) -> Dependent:
        if dative and dependent[:2] == ("NP", DATIVE):
            return Dependent("PP", dative, "clitic")
        if dependent.category != "PP":
            return dependent
        return dependent._replace(preposition=cases.spelling(verb, dependent.preposition))

    def pattern(verb: str, text: str) -> str:
        found = [respelled(verb, dependent) for dependent in read(text)]
        if Dependent("PP", dative, "clitic") in found:  # its full phrase is no second complement
            found = [d for d in found if d[:2] != ("PP", dative) or d.form == "clitic"]
        return "|".join(sorted(map(str, found)))

    read, columns = cache(read_dependents), corpus.patterns.select(["verb", "dependents"])
    patterns = [*map(pattern, *columns.to_pydict().values(), strict=True)]
    prepositions = [
        own
        if "infinitive" in marks
        else dative
        if dative and own == DATIVE
        else cases.spelling(verb, own)
        for verb, own, marks, _ in heads
    ]
    corpus = replace(
        corpus,
        patterns=_with(corpus.patterns, "dependents", patterns),
        heads=_with(corpus.heads, "preposition", prepositions),
    )
    return corpus, replace(valency, dative=dative)


_HEADS = ["verb", "preposition", "marks", "count"]
type _Head = tuple[str, str, str, int]


class _Cases:
    def __init__(self, heads: list[_Head]) -> None:
        nouns: dict[str, Counter[str]] = defaultdict(Counter)
        self._with_verb: Counter[tuple[str, str]] = Counter()
        for verb, spelled, marks, count in heads:
            self._with_verb[verb, spelled] += count
            if "pronoun" not in marks and "infinitive" not in marks:
                nouns[spelled.partition(WITH_CASE)[0]][spelled] += count
        self._usual = {
            preposition: [
                spelled
                for spelled, count in sorted(own.items(), key=lambda item: (-item[1], item[0]))
                if spelled != preposition and count >= _LEAST_SHARE * own.total()
            ]
            for preposition, own in nouns.items()
        }

    def spelling(self, verb: str, spelled: str) -> str:
        """A word that shows no usual case takes the one that the verb mostly has."""
        preposition = spelled.partition(WITH_CASE)[0]
        usual = self._usual.get(preposition) or [preposition]
        return spelled if spelled in usual else max(usual, key=lambda s: self._with_verb[verb, s])


def _dative_preposition(heads: list[_Head]) -> str:
    """The one that labelled arguments have with the verbs of dative pronouns, if only pronouns
    have a dative."""
    datives = [(verb, marks) for verb, own, marks, _ in heads if own == DATIVE]
    if sum("pronoun" not in marks for _, marks in datives) > _LEAST_SHARE * len(datives):
        return ""
    verbs = {verb for verb, _ in datives}
    rivals = Counter(
        own
        for verb, own, marks, _ in sorted(heads)
        if verb in verbs and "argument" in marks and "pronoun" not in marks
    )
    return next((own for own, _ in rivals.most_common() if own and WITH_CASE not in own), "")


def _with(table: pa.Table, name: str, values: list[str]) -> pa.Table:
    return table.set_column(table.column_names.index(name), name, pa.array(values, pa.string()))
