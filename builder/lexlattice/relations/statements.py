"""A corpus's triples over the terms of an ontology, and how far each speaks of a whole class."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import prod
from typing import NamedTuple, Protocol

from lexlattice.languages.relations import RelationWords
from lexlattice.languages.terms import term_words
from lexlattice.model.corpus import Corpus
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.model.triple import Clause, Use

_CLAUSE_DOUBTS = {
    Clause.MODAL: 0.5,
    Clause.PAST: 0.25,
    Clause.SUPPOSED: 0.1,
    Clause.LIMITED: 0.55,
    Clause.SUBORDINATE: 0.7,
    Clause.FUTURE: 0.75,
    Clause.DISTANT: 0.75,
    Clause.ATTACHED: 0.85,
    Clause.UNFINISHED: 0.25,
}
_PARTICULAR = Use.SOME | Use.COUNTED | Use.NARROWED
_WORTH_SAYING = 0.7
_TYPICAL_KINDS = 12
"""A class with this many subclasses is spoken of as a whole about half of the time."""


class Lookup(Protocol):
    def find(self, phrase: str) -> tuple[str, bool] | None: ...

    def head(self, phrase: str) -> str: ...

    @property
    def key(self) -> Callable[[str], str]: ...


class Mention(NamedTuple):
    term: str
    exact: bool
    """Otherwise the phrase names only a kind of the term."""
    use: Use
    phrase: str


class Statement(NamedTuple):
    subject: Mention
    verb: str
    preposition: str
    object: Mention
    word: str
    """The verb as written or, where there is none, the noun that has the preposition."""
    clause: Clause
    occurrences: int
    examples: Sequence[int]
    wording: str
    """As a language's lists spell it: `consist of`, `-divide into`. Empty if it has no verb."""


def statements(
    corpus: Corpus, classes: Taxonomy, lookup: Lookup, words: RelationWords
) -> list[Statement]:
    """A phrase that denotes no term has the empty term, as has one that could denote anything."""
    general = term_words(corpus.language)
    empty = {*words.portions, *words.collections, *general.vague_nouns, *words.manners}
    known = {
        term.id
        for term in classes.terms
        if term.label not in empty
        and term.label.partition(" ")[0] not in words.pointers
        and term.label.lower().strip(" .0123456789") not in general.references
    }

    @cache
    def mention(phrase: str, use: str) -> Mention:
        term, exact = found(phrase)
        return Mention(term, exact, Use.read(use), phrase)

    @cache
    def found(phrase: str) -> tuple[str, bool]:
        match = lookup.find(phrase)
        return match if match and match[0] in known else ("", False)

    @cache
    def wording(verb: str, preposition: str, clause: str) -> str:
        passive = preposition and Clause.PASSIVE in Clause.read(clause)
        return verb and f"{'-' if passive else ''}{verb} {preposition}".strip()

    rows = zip(*(column.to_pylist() for column in corpus.triples.columns), strict=True)
    return [
        Statement(
            *(mention(subject, s_use), verb, link, mention(object_, o_use), word),
            *(Clause.read(clause), count, examples, wording(verb, link, clause)),
        )
        for subject, verb, link, object_, word, clause, s_use, o_use, count, examples in rows
    ]


def denial(each: Statement, filler: Mention) -> float:
    """One exception is enough, so *some cells have no nucleus* denies it of *cell* too."""
    return (0.5 if Clause.SUPPOSED in each.clause else 1) * (1 if filler.exact else 0.3)


def firmness(each: Statement) -> float:
    """A relative that defines its noun is safer than one that a parser hung on any other."""
    loose = (
        Clause.ATTACHED in each.clause and Use.RESTATED not in each.subject.use | each.object.use
    )
    return _of_clause(each.clause) * (0.75 if loose else 1)


@cache
def _of_clause(clause: Clause) -> float:
    """How likely the clause is to state what is always so, whether it affirms or denies."""
    return prod(doubt for mark, doubt in _CLAUSE_DOUBTS.items() if mark in clause)


class Generality:
    """How likely a mention is to speak of every member of its term.

    *The pancreas* does, and *the cell* seldom: a text that has many kinds of cell mostly means
    one of them. So a term's breadth is measured, from its subclasses and its narrower mentions.
    """

    def __init__(self, said: Sequence[Statement], classes: Taxonomy, words: RelationWords) -> None:
        self._words, self.tree = words, classes.hierarchy()
        self.individuals = {term.id for term in classes.terms if term.individual}
        self._vague = {*words.vague_fillers, *words.portions}
        self._defined = {term.id for term in classes.terms if term.definition}
        self.standing = _standing(classes)
        self._mentions: Counter[str] = Counter()
        self._indefinite: Counter[str] = Counter()
        self._narrower: dict[str, Counter[str]] = {}
        for mention in _mentions(said):
            self._mentions[mention.term] += 1
            self._indefinite[mention.term] += Use.DEFINITE not in mention.use
            if not mention.exact or Use.SOME in mention.use:
                self._narrower.setdefault(mention.term, Counter())[mention.phrase] += 1
        self.breadth: Callable[[str], float] = cache(self._breadth)
        self.holder: Callable[[Mention], float] = cache(self._holder)
        self.filler: Callable[[Mention], float] = cache(self._filler)

    def _breadth(self, term: str) -> float:
        if term in self.individuals:
            return 0
        narrower = self._narrower.get(term, Counter())
        # "The acromion of the scapula" is the only acromion, so one variant is free.
        free = max((count for phrase, count in narrower.items() if phrase != term), default=0)
        usual = 0.05 if " " in term else 0.1
        by_use = (narrower.total() - free + 3 * usual) / (self._mentions[term] + 3)
        kinds = len(self.tree.descendants(term, steps=2))
        return min(0.95, max(1.3 * by_use, kinds / (kinds + _TYPICAL_KINDS)))

    def fixity(self, term: str) -> float:
        """A term that the text never defines may mean something else on each page."""
        return 1 if term in self._defined or not self._defined else 0.8

    def is_worth_saying(self, term: str) -> bool:
        return self.filler(Mention(term, True, Use(0), term)) >= _WORTH_SAYING

    def _holder(self, mention: Mention) -> float:
        return self.standing[mention.term] * self._of_all(mention)

    def _filler(self, mention: Mention) -> float:
        """*Secretes some substance* is true and says little; *secretes A or B* says neither."""
        term, exact, use, _ = mention
        weight = self.standing[term] * (1 - 0.3 * self.breadth(term) ** 2)
        weight *= 0.5 if term in self._vague else 1
        weight *= 1 if exact else 0.45
        weight *= 0.75 if use & (Use.NARROWED | Use.SOME) else 1
        return weight * (0.45 if Use.ALTERNATIVE in use else 1)

    def _of_all(self, mention: Mention) -> float:
        term, exact, use, _ = mention
        if term in self.individuals:
            return 0.8 * exact
        breadth = self.breadth(term)
        if Use.DEFINITE | Use.COUNTED in use:
            use &= ~Use.COUNTED
        if not exact or use & _PARTICULAR:
            return 0.15 * (1 - breadth)
        if Use.EVERY in use:
            return 0.95
        if Use.DEFINITE in use and not self._words.generic_definites:
            # There is "the pancreas", but there are alpha particles, and "the particle" is one.
            counted = self._indefinite[term] / (self._mentions[term] + 2)
            return (0.85 if Use.PLURAL in use else 0.95) * (1 - breadth) * (1 - 0.5 * counted**2)
        return 0.92 * (1 - 0.6 * breadth)


def _standing(classes: Taxonomy) -> dict[str, float]:
    """A relation is worth no more than its terms. One with no score is not the field's own."""
    borrowed = 0.6 if any(term.score for term in classes.terms) else 1
    return {
        term.id: borrowed if term.score is None else min(1, 0.5 + 0.65 * term.score)
        for term in classes.terms
    }


def _mentions(said: Sequence[Statement]) -> Iterator[Mention]:
    for statement in said:
        if statement.verb:
            yield statement.subject
        yield statement.object
