"""Review in the terminal. Questions go to stderr, and each answer is stored at once."""

import shlex
import sys
from dataclasses import dataclass, field
from typing import Any

from lexlattice.cli.output import console, print_error
from lexlattice.model.decision import Verdict
from lexlattice.model.errors import LexlatticeError, StoreError, UsageError
from lexlattice.model.table import cell_text
from lexlattice.model.wording import visible
from lexlattice.project.api import Project
from lexlattice.project.results import Result
from lexlattice.project.review import Decided, ReviewQueue
from lexlattice.review.edits import ACTIONS
from lexlattice.review.history import ConflictError
from lexlattice.review.spelling import UnfamiliarError, did_you_mean

_KEYS = "[a]ccept  [r]eject  [s]kip  [n]ew {}  [u]ndo  [q]uit  (a note may follow a, r or s)"
_EDITS = "or an edit of this term, such as: rename LABEL, merge TERM, move PARENT, define TEXT"
_VERDICTS: dict[str, Verdict] = {"a": "accept", "y": "accept", "r": "reject"}
_WORDS = {word: word[0] for word in ("accept", "yes", "reject", "skip", "new", "undo", "quit")}


@dataclass(frozen=True)
class Reviewed(Result):
    name: str
    accepted: int
    rejected: int
    pending: int


@dataclass
class _Sitting:
    project: Project
    queue: ReviewQueue
    position: int = 0
    steps: list[tuple[int, Decided]] = field(default_factory=list)
    """What was recorded, each with the position at which it was."""
    seen: dict[int, str] = field(default_factory=dict)
    """By position, the time of another's decision that has since been pointed out."""

    def answer(self, key: str, rest: str) -> None:
        case, name = self.queue.cases[self.position], self.queue.name
        if key in _VERDICTS or key == "s":
            if key != "s" or rest:
                self._decide(case, key, rest)
            self.position += 1
        elif key == "n":
            item = rest or _answer(f"A new {_item(case)} for {visible(case['subject'])}") or ""
            self._confirmed(self.project.decide, name, case["subject"], item, "accept")
        elif key in ACTIONS and case["about"] != "frame":
            words = _split(rest) if ACTIONS[key].about == "relation" else filter(None, [rest])
            self._confirmed(self.project.edit, name, key, case["subject"], *words)
        elif key == "u" and self.steps:
            self.position, step = self.steps.pop()
            self.project.undo(name, decided=step.decided)
        else:
            raise UsageError("Nothing to undo." if key == "u" else f"{key!r} is not a choice.")

    def _decide(self, case: dict[str, Any], key: str, note: str) -> None:
        pair = self.queue.name, case["subject"], case["item"]
        try:
            step = self.project.decide(
                *pair,
                _VERDICTS.get(key, ""),
                note or None,
                about=case["about"],
                relation=case["relation"],
                seen=self.seen.get(self.position, case["decided"]),
            )
        except ConflictError as error:
            self.seen[self.position] = error.current.decided if error.current else ""
            raise UsageError(f"{error} Answer again to overrule that.") from None
        self._keep(step)

    def _confirmed(self, step: Any, *arguments: str) -> None:
        try:
            self._keep(step(*arguments))
        except UnfamiliarError as error:
            question = f"{error.doubt}{did_you_mean(error.suggestions)} Add it as typed? [y/n]"
            if (_answer(visible(question)) or "").lower() in ("y", "yes"):
                self._keep(step(*arguments, new=True))

    def _keep(self, step: Decided) -> None:
        if step.decided:
            self.steps.append((self.position, step))


def ask(project: Project, name: str, **which: Any) -> Reviewed | None:
    """Go through the cases that `review_queue` gives. None if nobody is there to answer."""
    queue = project.review_queue(name, **which)
    sitting, answered = _Sitting(project, queue), False
    while sitting.position < len(queue.cases):
        case = queue.cases[sitting.position]
        _show(case, f"{sitting.position + 1} of {queue.pending:,}")
        keys = _KEYS.format(_item(case))
        answer = _answer(keys if case["about"] == "frame" else f"{keys}\n{_EDITS}")
        if answer is None and not answered:
            return None
        answered = True
        word, _, rest = ("q" if answer is None else answer or "s").partition(" ")
        if (key := _WORDS.get(word.lower(), word.lower())) == "q":
            break
        try:
            sitting.answer(key, rest.strip())
        except StoreError:
            raise
        except LexlatticeError as error:
            print_error(str(error))
    steps = [step for _, step in sitting.steps]
    which["limit"] = 0
    pending = project.review_queue(name, **which).pending
    return Reviewed(name, sum(s.accepted for s in steps), sum(s.rejected for s in steps), pending)


def _item(case: dict[str, Any]) -> str:
    return "frame" if case["about"] == "frame" else "parent"


def _split(text: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError:
        raise UsageError("A quotation mark is not closed.") from None


def _show(case: dict[str, Any], place: str) -> None:
    out = console(stderr=True)
    joint = {"parent": "is a"}.get(case["about"], case["relation"])
    title = "  ".join(filter(None, (case["subject"], joint, case["item"])))
    out.print()
    out.print(visible(title), style="bold", soft_wrap=True)
    figures = [f"{k} {cell_text(case[k])}" for k in ("confidence", "occurrences") if case[k]]
    out.print(", ".join([place, case["about"], case["status"], *figures]), style="cyan")
    note = case["note"] and f"Note: {case['note']}"
    for line in filter(None, [case["evidence"], *(f"> {text}" for text in case["examples"]), note]):
        out.print(visible(line), soft_wrap=True)


def _answer(question: str) -> str | None:
    print(f"{question}: ", end="", file=sys.stderr, flush=True)
    try:
        line = sys.stdin.readline()
    except KeyboardInterrupt:
        line = "q"
    return line.strip() if line else None
