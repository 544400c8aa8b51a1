"""A dataset's history only grows: an undone decision stays in it, marked as withdrawn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any

from lexlattice.model.decision import CaseKey, Decision, in_force, oldest_first
from lexlattice.model.errors import LexlatticeError, NotFoundError, UsageError
from lexlattice.review.edits import Edit
from lexlattice.review.reviewer import Reviewer


class ConflictError(LexlatticeError):
    """The case was decided elsewhere after it was shown. `current` is what now stands, if any."""

    def __init__(self, current: Decision | None) -> None:
        super().__init__(current)
        self.current = current

    def __str__(self) -> str:
        if self.current is None:
            return "The decision on this case has been undone since you saw it."
        said = f"chosen to {self.current.verdict} it" if self.current.verdict else "left a note"
        note = f" ({self.current.note})" * bool(self.current.note)
        return f"Since you saw this case, {self.current.author or 'someone'} has {said}{note}."


@dataclass
class Stroke:
    """Decisions made together: all are recorded or none, and one undo withdraws them."""

    reviewer: Reviewer[Any]
    name: str
    earlier: Sequence[Decision]
    author: str
    time: str
    made: list[Decision] = field(default_factory=list)
    withdrawn: list[Decision] = field(default_factory=list)
    absent: list[Decision] = field(default_factory=list)
    """Those made on something that the dataset did not have."""

    def __post_init__(self) -> None:
        self.time = _after(self.earlier, self.time)
        self.draft = self.reviewer.draft(self.earlier)
        self._current = {self._case(d): d for d in self.reviewer.own(self.earlier)}

    def _case(self, decision: Decision) -> CaseKey:
        return self.draft.followed(decision).case

    def effect(self, decision: Decision) -> tuple[str, str]:
        return decision.verdict, self.draft.followed(decision).item

    def history(self) -> list[Decision]:
        return [*withdraw(self.earlier, self.withdrawn, self.time), *self.made]

    def resolve(self, edit: Edit) -> tuple[Decision, Decision | None]:
        """The decision that is meant, and the one in force on its case."""
        aspects = self.reviewer.aspects
        about = edit.about or ("term" if "term" in aspects and not edit.item else aspects[0])
        if about not in aspects:
            raise UsageError(f"Decisions on {self.name!r} are about: {', '.join(aspects)}.")
        decision = self.draft.resolve(replace(edit, about=about))
        return decision, self._current.get(self._case(decision))

    def add(self, edit: Edit) -> None:
        for one in self.draft.branch(edit) if edit.branch else [edit]:
            self._add(one)

    def _add(self, edit: Edit) -> None:
        decision, current = self.resolve(edit)
        if edit.seen is not None and edit.seen != (current.decided if current else ""):
            raise ConflictError(current)
        if edit.verdict == "undo":
            if current and current.decided != self.time:
                self.withdrawn.append(self._current.pop(self._case(decision)))
            return
        if current and not edit.verdict:
            decision = current
        elif current and not (edit.detail or edit.holds_for):
            decision = replace(decision, detail=current.detail)
        repeated = (
            current is not None
            and (self.effect(current), current.detail) == (self.effect(decision), decision.detail)
            and (not edit.verdict or self.draft.obeys(decision))
        )
        note = edit.note
        if note is None:
            note = current.note if current and (repeated or not current.verdict) else ""
        if note == (current.note if current else "") and (repeated or not decision.verdict):
            return
        if repeated and current:
            decision = current
        else:
            self._apply(decision, edit.new, known=current is not None)
        decision = replace(decision, dataset=self.name, author=self.author, decided=self.time)
        decision = replace(decision, note=note, note_only=repeated, step=len(self.made))
        self._current[self._case(decision)] = decision
        self.made.append(decision)

    def _apply(self, decision: Decision, new: bool, known: bool) -> None:
        self.draft.check(decision, new=new or known)
        if not known and not self.draft.holds(decision):
            if decision.verdict != "accept":
                subject, item = self.draft.names(decision)
                what = " ".join(filter(None, (decision.about, decision.relation, repr(item))))
                raise NotFoundError(f"{self.name!r} does not give {subject!r} the {what}.")
            self.absent.append(decision)
        if decision.verdict:
            self.draft.apply(decision)


def _after(history: Sequence[Decision], time: str) -> str:
    """A stroke's time names it, so it must pass the last one's, whatever the clocks say."""
    last = max((decision.decided for decision in history), default="")
    if time > last:
        return time
    later = datetime.fromisoformat(last) + timedelta(milliseconds=1)
    return later.isoformat(timespec="milliseconds")


def withdraw(history: Iterable[Decision], chosen: Iterable[Decision], time: str) -> list[Decision]:
    undone = set(chosen)
    return [replace(d, withdrawn=time) if d in undone else d for d in history]


def last_stroke(history: Sequence[Decision], author: str, decided: str | None) -> list[Decision]:
    """The author's latest stroke that is not undone, or the one made at the time `decided`."""
    live = [d for d in history if not d.withdrawn and (decided or d.author in (author, ""))]
    time = decided or max((decision.decided for decision in live), default=None)
    return [decision for decision in live if decision.decided == time]


def merged(history: Iterable[Decision], other: Iterable[Decision]) -> list[Decision]:
    """Both histories as one. What either has withdrawn stays withdrawn."""
    found: dict[object, Decision] = {}
    for d in (*history, *other):
        known = found.setdefault(key := (d.decided, d.step, d.subject, d.item, d.verdict), d)
        found[key] = replace(known, withdrawn=known.withdrawn or d.withdrawn)
    return oldest_first(found.values())


def with_states(history: Sequence[Decision]) -> list[tuple[Decision, str]]:
    current = set(in_force(history).values())
    return [
        (d, "undone" if d.withdrawn else "in force" if d in current else "overruled")
        for d in history
    ]
