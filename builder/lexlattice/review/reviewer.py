"""How one kind of dataset is reviewed."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from math import log2
from typing import ClassVar, NamedTuple

from lexlattice.model.decision import About, CaseKey, Decision, case_key, in_force
from lexlattice.model.errors import UsageError
from lexlattice.model.frame import parse_frame
from lexlattice.review.edits import Edit


class Case(NamedTuple):
    """Something to decide, with what is known about it."""

    subject: str
    item: str
    status: str = "absent"
    confidence: float | None = None
    occurrences: int | None = None
    evidence: str = ""
    examples: tuple[str, ...] = ()
    verdict: str = ""
    note: str = ""
    about: str = ""
    relation: str = ""
    detail: str = ""
    author: str = ""
    decided: str = ""

    @property
    def key(self) -> CaseKey:
        return case_key(self.about, self.subject, self.relation, self.item)


class Part[Value](NamedTuple):
    """Some of a dataset's rows, with all that they refer to."""

    value: Value
    numbers: Sequence[int]
    """Where its entries or terms stand in the method's result. Added ones come after those."""


class Draft[Value](ABC):
    """A dataset with decisions laid over it. Its cost follows the decisions, not the dataset."""

    @abstractmethod
    def apply(self, decision: Decision) -> None: ...

    @abstractmethod
    def value(self) -> Value: ...

    @abstractmethod
    def changed(self) -> tuple[Part[Value], Part[Value]]:
        """All that the decisions touch, before them and after."""

    @abstractmethod
    def subject(self, typed: str) -> str:
        """The verb or term that is meant, as decisions name it."""

    @abstractmethod
    def resolve(self, edit: Edit) -> Decision:
        """What was typed, as the dataset spells it. It raises `UsageError` if it names nothing."""

    @abstractmethod
    def check(self, decision: Decision, *, new: bool) -> None:
        """Raise unless the verdict can stand. `new` vouches for words that the dataset lacks."""

    @abstractmethod
    def holds(self, decision: Decision) -> bool:
        """Whether the dataset has what the decision is about."""

    @abstractmethod
    def cases(self, subject: str | None) -> Iterable[Case]:
        """The doubtful cases, or all those of one verb or term."""

    @abstractmethod
    def case_of(self, decision: Decision) -> Case: ...

    @abstractmethod
    def urgency(self, case: Case) -> float:
        """How doubtful the case is, and how much hangs on it."""

    @abstractmethod
    def shown(self, case: Case) -> Case:
        """The case as a person reads it. `resolve` understands its names."""

    def followed(self, decision: Decision) -> Decision:
        """The decision, with its terms as rebuilds and merges have left them."""
        return decision

    def names(self, decision: Decision) -> tuple[str, str]:
        """Its subject and item as a person knows them."""
        return decision.subject, decision.item

    def obeys(self, decision: Decision) -> bool:
        """Whether a decision in force has not been outdone by one on another case."""
        return True

    def branch(self, edit: Edit) -> list[Edit]:
        """The same verdict on all that lies under the edit's subject."""
        raise UsageError("Only a term has a branch.")


class Reviewer[Value](ABC):
    """A method's own result, indexed once so that any decisions can be laid over it."""

    aspects: ClassVar[tuple[About, ...]]
    """What its decisions may be about. The first is what a subject and an item usually mean."""
    queued: ClassVar[tuple[About, ...]]
    """What the queue asks about unless told otherwise."""
    columns: ClassVar[tuple[str, str]]
    """What a sheet calls the subject and the item."""

    def __init__(self, original: Value) -> None:
        self.original = original

    @abstractmethod
    def _draft(self, decisions: Collection[Decision]) -> Draft[Value]: ...

    def draft(self, history: Iterable[Decision]) -> Draft[Value]:
        """The one place where decisions are applied. Those on another kind of dataset wait."""
        return self._draft([decision for decision in self.own(history) if decision.verdict])

    def own(self, history: Iterable[Decision]) -> list[Decision]:
        """The decisions and notes in force that fit this kind."""
        current = in_force(map(self.adopted, history)).values()
        return [decision for decision in current if decision.about in self.aspects]

    def adopted(self, decision: Decision) -> Decision:
        """A decision of format 1, with what it is about."""
        if decision.about:
            return decision
        return replace(decision, about="frame" if parse_frame(decision.item).slots else "parent")


def weighted(doubt: float, weight: float) -> float:
    return round(doubt * log2(2 + weight), 9)
