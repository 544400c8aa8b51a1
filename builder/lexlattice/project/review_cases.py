"""A lexicon's entries and a taxonomy's links, seen alike as cases to decide."""

from abc import ABC, abstractmethod
from collections import ChainMap
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from lexlattice.frames.notation import read_frame
from lexlattice.model.decision import Decision, path_up
from lexlattice.model.errors import UsageError
from lexlattice.model.frame import Frame, project
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.taxonomy import Link, Taxonomy
from lexlattice.model.words import normalise

Pair = tuple[str, str]


class Case(NamedTuple):
    subject: str
    item: str
    status: str = "absent"
    confidence: float | None = None
    occurrences: int | None = None
    evidence: str = ""
    examples: tuple[str, ...] = ()
    verdict: str = ""
    note: str = ""


def _forgiving(spellings: dict[str, str]) -> dict[str, str]:
    """Letter case is forgiven, but accents tell words apart: pécher, pêcher."""
    return {word.casefold(): meant for word, meant in spellings.items()} | spellings


def _meant(word: str, spellings: Mapping[str, str]) -> str:
    return spellings.get(word) or spellings.get(word.casefold(), word)


class Cases(ABC):
    kind: str
    columns: Pair

    def __init__(self, cases: Iterable[Case], spellings: dict[str, str]) -> None:
        self._cases = list(cases)
        self._spellings = _forgiving(spellings)

    def by_doubt(self, subject: str | None) -> Mapping[Pair, Case]:
        """Most doubtful first, and among equals, the commonest."""
        if subject is None:
            return self._queue
        return self._sorted(case for case in self._cases if case.subject == subject)

    @cached_property
    def _queue(self) -> Mapping[Pair, Case]:
        return self._sorted(filter(self._in_queue, self._cases))

    def _sorted(self, cases: Iterable[Case]) -> dict[Pair, Case]:
        ordered = sorted(cases, key=lambda c: (self._certainty(c), -(c.occurrences or 0), c[:2]))
        return {(case.subject, case.item): case for case in ordered}

    def subject(self, typed: str, decisions: Iterable[Decision] = ()) -> str:
        """The dataset's spelling, or else that of a word which one of `decisions` added."""
        word = typed if typed in self._spellings else normalise(typed)
        spellings = ChainMap(self._spellings, _forgiving({d.subject: d.subject for d in decisions}))
        return _meant(word, spellings)

    def named(self, case: Case) -> Case:
        """The case as a person reads it. `resolve` gives back its pair."""
        return case

    def resolve(self, subject: str, item: str) -> Pair:
        """What was typed, as the dataset spells it."""
        if not subject.strip() or not item.strip():
            raise UsageError("A decision needs a {} and a {}.".format(*self.columns))
        return self.subject(subject), self.item(item)

    def _in_queue(self, case: Case) -> bool:
        return True

    @abstractmethod
    def item(self, typed: str) -> str: ...

    @abstractmethod
    def _certainty(self, case: Case) -> float: ...

    @abstractmethod
    def holds(self, subject: str, item: str) -> bool: ...

    @abstractmethod
    def check(self, decision: Decision, earlier: Mapping[Pair, Decision]) -> None:
        """Raises `UsageError` if the decision cannot stand."""


class _LexiconCases(Cases):
    kind, columns = "lexicon", ("verb", "frame")

    def __init__(self, lexicon: Lexicon) -> None:
        self._detail, self._language = lexicon.detail, lexicon.language
        self._frames: dict[str, list[Frame]] = {}
        self._names: dict[Frame, str] = {}
        cases = []
        for e in lexicon.entries:
            if e.frame is not None:
                name = self._names.get(e.frame) or self._names.setdefault(e.frame, str(e.frame))
                self._frames.setdefault(e.verb, []).append(e.frame)
                shown = (e.status, e.confidence, e.occurrences, e.evidence, e.examples)
                cases.append(Case(e.verb, name, *shown))
        super().__init__(cases, {verb: verb for verb in self._frames})

    def _in_queue(self, case: Case) -> bool:
        return case.status != "attested"

    def _certainty(self, case: Case) -> float:
        return 0.5 if case.confidence is None else round(abs(case.confidence - 0.5), 9)

    def item(self, typed: str) -> str:
        if typed in self._names.values():
            return typed
        if labels := _forgiving({frame.label: frame.label for frame in self._names if frame.label}):
            return _meant(normalise(typed), labels)
        return str(read_frame(typed, self._language))

    def holds(self, subject: str, item: str) -> bool:
        return any(
            item in map(str, (frame, *project(frame, "preposition"), *project(frame, self._detail)))
            for frame in self._frames.get(subject, ())
        )

    def check(self, decision: Decision, earlier: Mapping[Pair, Decision]) -> None:
        """Any verb may have any frame."""


class _TaxonomyCases(Cases):
    kind, columns = "taxonomy", ("child", "parent")

    def __init__(self, taxonomy: Taxonomy) -> None:
        self._links = dict.fromkeys((link.child, link.parent) for link in taxonomy.links)
        counts = {term.id: term.occurrences for term in taxonomy.terms}
        cases = (
            Case(*k[:2], k.status, k.score, counts[k.child], "; ".join(k.evidence), k.examples)
            for k in taxonomy.links
        )
        labels = {label: term.id for term in reversed(taxonomy.terms) for label in term.labels}
        super().__init__(cases, labels | {term.id: term.id for term in taxonomy.terms})
        self._labels = {t.id: t.label for t in taxonomy.terms if self.subject(t.label) == t.id}

    def named(self, case: Case) -> Case:
        """A reference's term goes by its label, unless that would mean another term."""
        child, parent = (self._labels.get(id, id) for id in case[:2])
        return case._replace(subject=child, item=parent)

    def _certainty(self, case: Case) -> float:
        return case.confidence or 0.0

    def item(self, typed: str) -> str:
        return self.subject(typed)

    def holds(self, subject: str, item: str) -> bool:
        return (subject, item) in self._links

    def check(self, decision: Decision, earlier: Mapping[Pair, Decision]) -> None:
        """A link may not close a cycle of links that are not rejected."""
        if decision.verdict == "reject":
            return
        parents: dict[str, dict[str, Link]] = {}
        for pair in (*self._links, *earlier):
            if pair not in earlier or earlier[pair].verdict == "accept":
                parents.setdefault(pair[0], {})[pair[1]] = Link(*pair)
        path = path_up(parents, decision.item, decision.subject)
        if path is not None:
            terms = [decision.subject, decision.item, *(link.parent for link in path)]
            advice = " Reject one of the other links first." if path else ""
            raise UsageError(f"That would make a cycle: {' < '.join(terms)}.{advice}")


def cases_of(undecided: Lexicon | Taxonomy) -> Cases:
    return _LexiconCases(undecided) if isinstance(undecided, Lexicon) else _TaxonomyCases(undecided)
