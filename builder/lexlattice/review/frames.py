"""Review of a lexicon: a case is a verb and a frame."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from lexlattice.model.decision import Decision
from lexlattice.model.errors import UsageError
from lexlattice.model.frame import Detail, Frame, check_detail, parse_frame, project
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.model.wording import counted
from lexlattice.model.words import normalise
from lexlattice.review.edits import Edit
from lexlattice.review.reviewer import Case, Draft, Part, Reviewer, weighted
from lexlattice.review.spelling import UnfamiliarError, forgiving, refuse_slip

_REPEATABLE = ("P-OBJ", "LOC", "PX")
_CONSTRAINTS = re.compile(r"for: (.*); against: (.*)")


class LexiconReviewer(Reviewer[Lexicon]):
    aspects = queued = ("frame",)
    columns = ("verb", "frame")

    def _draft(self, decisions: Collection[Decision]) -> Draft[Lexicon]:
        draft = _LexiconDraft(self)
        for decision in decisions:
            draft.apply(decision)
        return draft

    @cached_property
    def numbers(self) -> dict[str, list[int]]:
        """Where each verb's entries are."""
        numbers: dict[str, list[int]] = {}
        for number, entry in enumerate(self.original.entries):
            numbers.setdefault(entry.verb, []).append(number)
        return numbers

    @cached_property
    def verbs(self) -> dict[str, str]:
        return forgiving(self.numbers)

    @cached_property
    def names(self) -> dict[Frame, str]:
        frames = {id(entry.frame): entry.frame for entry in self.original.entries}
        return {frame: str(frame) for frame in frames.values() if frame}

    @cached_property
    def labels(self) -> dict[str, str]:
        """The frames in a notation of the user's own."""
        return forgiving(frame.label for frame in self.names if frame.label)

    def entries(self, verb: str) -> list[Entry]:
        return [self.original.entries[number] for number in self.numbers.get(verb, ())]

    def detail_meant(self, verb: str, frame: str) -> str:
        """The lexicon's usual level, if only there does the verb have a frame of that name."""
        entries, usual = self.entries(verb), self.original.detail
        exact = any(_gives(entry, frame, "") for entry in entries)
        return usual if not exact and any(_gives(e, frame, usual) for e in entries) else ""

    def adopted(self, decision: Decision) -> Decision:
        if decision.about:
            return decision
        if not (self.labels or parse_frame(decision.item).slots or decision.item == str(Frame())):
            return super().adopted(decision)
        detail = self.detail_meant(decision.subject, decision.item)
        return replace(decision, about="frame", detail=detail * (decision.verdict == "reject"))


class _LexiconDraft(Draft[Lexicon]):
    def __init__(self, reviewer: LexiconReviewer) -> None:
        self._reviewer, self._lexicon = reviewer, reviewer.original
        # A verb's own entries keep their places, and those that are added follow them.
        self._entries: dict[str, list[Entry]] = {}

    def _of(self, verb: str) -> list[Entry]:
        return self._entries.get(verb) or self._reviewer.entries(verb)

    def apply(self, decision: Decision) -> None:
        change = _accepted if decision.verdict == "accept" else _rejected
        self._entries[decision.subject] = change(self._of(decision.subject), decision)

    def _numbered(self) -> Iterator[tuple[int, Entry]]:
        """The entries of the verbs that have decisions."""
        added = iter(range(len(self._lexicon.entries), 2**32))
        for verb, entries in self._entries.items():
            own = self._reviewer.numbers.get(verb, [])
            for position, entry in enumerate(entries):
                yield own[position] if position < len(own) else next(added), entry

    def value(self) -> Lexicon:
        entries = list(self._lexicon.entries)
        for number, entry in self._numbered():
            entries[number : number + 1] = [entry]
        return replace(self._lexicon, entries=entries)

    def changed(self) -> tuple[Part[Lexicon], Part[Lexicon]]:
        original, after = self._lexicon.entries, dict(self._numbered())
        own = [number for number in after if number < len(original)]
        bare = replace(self._lexicon, fillers=())
        return (
            Part(replace(bare, entries=[original[number] for number in own]), own),
            Part(replace(bare, entries=[*after.values()]), [*after]),
        )

    def subject(self, typed: str) -> str:
        word, verbs = normalise(typed), self._reviewer.verbs
        if typed in self._reviewer.numbers or typed in self._entries:
            return typed
        found = verbs.get(word) or verbs.get(word.casefold())
        return found or forgiving(self._entries).get(word.casefold(), word)

    def resolve(self, edit: Edit) -> Decision:
        if not edit.subject.strip() or not edit.item.strip():
            raise UsageError("A decision needs a verb and a frame.")
        check_detail(edit.detail)
        verb, frame = self.subject(edit.subject), self._frame(edit.item, edit.detail)
        detail = {"preposition": "", None: ""}.get(edit.detail, edit.detail or "")
        if edit.detail is None and edit.verdict == "reject":
            detail = self._reviewer.detail_meant(verb, frame)
        verdict = "" if edit.verdict == "undo" else edit.verdict
        return Decision("", verb, frame, verdict, about="frame", detail=detail)

    def _frame(self, typed: str, detail: Detail | None) -> str:
        from lexlattice.frames.notation import read_frame

        spelled = "source" in (detail, self._lexicon.detail) and any(
            entry.spelling == typed for entry in self._lexicon.entries
        )
        if spelled or typed in self._reviewer.names.values():
            return typed
        if labels := self._reviewer.labels:
            word = normalise(typed)
            return labels.get(word) or labels.get(word.casefold(), word)
        return str(read_frame(typed, self._lexicon.language))

    def check(self, decision: Decision, *, new: bool) -> None:
        if new or decision.verdict != "accept" or self.holds(decision):
            return
        functions = Counter(slot.function for slot in parse_frame(decision.item).slots)
        if twice := [name for name, n in functions.items() if n > 1 and name not in _REPEATABLE]:
            raise UnfamiliarError(f"{decision.item} has {twice[0]} twice.")
        if not self._of(decision.subject):
            refuse_slip("verb", decision.subject, [*self._reviewer.numbers, *self._entries])
        if (labels := self._reviewer.labels) and decision.item not in labels:
            refuse_slip("frame", decision.item, labels.values())

    def holds(self, decision: Decision) -> bool:
        return any(_gives(e, decision.item, decision.detail) for e in self._of(decision.subject))

    def cases(self, subject: str | None) -> Iterable[Case]:
        if subject is not None:
            return map(self._case, (entry for entry in self._of(subject) if entry.frame))
        # A verb's rejected entries have become `discarded`, whatever they were.
        undecided = (
            entry
            for verb, numbers in self._reviewer.numbers.items()
            for number, entry in zip(numbers, self._of(verb), strict=False)
            if entry.status == self._lexicon.entries[number].status != "attested"
        )
        return map(self._case, (entry for entry in undecided if entry.frame))

    def _case(self, e: Entry) -> Case:
        name = self._reviewer.names.get(e.frame) or str(e.frame)  # type: ignore[arg-type]
        known = e.status, e.confidence, e.occurrences, e.evidence, e.examples
        return Case(e.verb, name, *known, about="frame")

    def case_of(self, decision: Decision) -> Case:
        verb, frame = decision.subject, decision.item
        for entry in (*self._of(verb), *self._reviewer.entries(verb)):
            if _gives(entry, frame, decision.detail):
                return self._case(entry)._replace(item=frame)
        return Case(verb, frame, about="frame")

    def urgency(self, case: Case) -> float:
        doubt = 0 if case.confidence is None else 1 - abs(2 * case.confidence - 1)
        return weighted(doubt, case.occurrences or 0)

    def shown(self, case: Case) -> Case:
        sides = _CONSTRAINTS.fullmatch(case.evidence)
        if not sides:
            return case
        uses = sum(entry.occurrences or 0 for entry in self._of(case.subject) if entry.frame)
        seen = f"Seen {counted(case.occurrences or 0, 'time')}, of {uses:,} for the frames listed."
        reasons = map(_in_words, ("For", "Against"), sides.groups(), strict=True)
        return case._replace(evidence=" ".join(filter(None, [seen, *reasons])))


def _in_words(side: str, names: str) -> str:
    from lexlattice.frames.constraints import CONSTRAINTS

    meanings = {constraint.name: constraint.description for constraint in CONSTRAINTS}
    sentences = (meanings.get(name) or f"{name.replace('_', ' ')}." for name in names.split(", "))
    return "" if names == "nothing" else f"{side}: {' '.join(sentences).replace('*', '')}"


def _gives(entry: Entry, frame: str, detail: str) -> bool:
    """Whether the entry, or one of its forms, is shown as `frame` at that level."""
    if entry.frame is None:
        return False
    return frame == str(entry.frame) or frame in entry.frame_names(detail or "preposition")  # type: ignore[arg-type]


def _accepted(entries: list[Entry], decision: Decision) -> list[Entry]:
    def is_meant(entry: Entry) -> bool:
        if decision.detail and entry.status != "discarded":
            return _gives(entry, decision.item, decision.detail)
        return entry.frame is not None and str(entry.frame) == decision.item

    if any(map(is_meant, entries)):
        return [e._replace(status="accepted") if is_meant(e) else e for e in entries]
    frame = parse_frame(decision.item)
    return [*entries, Entry(decision.subject, frame, status="accepted", evidence="added in review")]


def _rejected(entries: list[Entry], decision: Decision) -> list[Entry]:
    """Rejecting one form of a frame with optional slots leaves the others."""
    changed: list[Entry] = []
    more: list[Entry] = []
    broken = set()
    for entry in entries:
        if entry.frame is None or not _gives(entry, decision.item, decision.detail):
            changed.append(entry)
            continue
        broken.add(entry.spelling)
        whole = str(entry.frame) == decision.item or entry.status == "discarded"
        forms = () if whole else project(entry.frame, "preposition")
        left = [entry._replace(frame=form) for form in forms]
        left = [form for form in left if not _gives(form, decision.item, decision.detail)]
        changed.append(left[0] if left else entry._replace(status="discarded"))
        more += (form._replace(features=()) for form in left[1:])
    # A spelling that joins several forms no longer holds once one of them is gone.
    return [
        e._replace(spelling="") if e.spelling in broken and e.status != "discarded" else e
        for e in (*changed, *more)
    ]
