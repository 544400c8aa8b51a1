"""Review: the queue of doubtful cases, decisions and edits, their history, and undo."""

import getpass
import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from lexlattice.model.decision import About, Decision, Verdict, in_force
from lexlattice.model.errors import NotFoundError, UsageError
from lexlattice.model.frame import Detail
from lexlattice.model.table import Table
from lexlattice.model.wording import counted
from lexlattice.project.results import Result
from lexlattice.project.workspace import Workspace, now
from lexlattice.review.edits import Edit, edits_of
from lexlattice.review.history import Stroke, last_stroke, with_states, withdraw
from lexlattice.review.queue import page
from lexlattice.review.reviewer import Case, Draft, Reviewer

_NAMED_IN_A_NOTE = 5
_SAID = ("subject", "item", "verdict", "note", "about", "relation")


@dataclass(frozen=True)
class ReviewQueue(Result):
    name: str
    kind: str
    pending: int
    decided: int
    cases: Table


@dataclass(frozen=True)
class Decided(Result):
    name: str
    accepted: int
    rejected: int
    withdrawn: int
    decisions: Table
    notes: tuple[str, ...] = ()
    decided: str | None = None
    """When, if anything was recorded. `undo(decided=...)` withdraws exactly this."""


def review_queue(
    project: Workspace,
    name: str,
    *,
    limit: int | None = 50,
    offset: int = 0,
    subject: str | None = None,
    about: About | None = None,
    decided: bool = False,
) -> ReviewQueue:
    """The undecided cases, most doubtful and weighty first; or with `decided` the others.

    `subject` keeps the cases of one verb or term, and `about` those of one sort, such as `term`.
    """
    if min(limit or 0, offset) < 0:
        raise UsageError("`limit` and `offset` cannot be negative.")
    with project.reading():
        kind, reviewer = project.dataset(name).kind, project.reviewer(name)
        log = project.decision_log(name)
    if about not in (None, *reviewer.aspects):
        raise UsageError(f"Cases of {name!r} are about: {', '.join(reviewer.aspects)}.")
    draft = reviewer.draft(log)
    current = [decision for decision in reviewer.own(log) if about in (None, decision.about)]
    meant = None if subject is None else draft.subject(subject)
    sorts = [about] if about else reviewer.queued
    found = page(draft, current, sorts, meant, decided=decided, offset=offset, limit=limit)
    if meant is not None and not found.decided and not any(draft.cases(meant)):
        raise NotFoundError(f"{name!r} has no {reviewer.aspects[0]} for {meant!r}.")
    return ReviewQueue(name, kind, found.pending, found.decided, Table(Case._fields, found.cases))


def decide(
    project: Workspace,
    name: str,
    subject: str,
    item: str,
    verdict: Verdict | Literal[""],
    note: str | None = None,
    *,
    about: About | None = None,
    relation: str = "",
    detail: Detail | None = None,
    new: bool = False,
    seen: str | None = None,
    author: str | None = None,
) -> Decided:
    """Accept or reject a verb's frame, a term's parent, or any other case of the queue.

    Accepting what is absent adds it, and `new` vouches for a word that looks like a slip. An empty
    verdict keeps the note alone. `seen` is the case's `decided` as you saw it: if someone has
    decided it since, nothing is recorded.
    """
    if verdict not in ("accept", "reject") and (verdict != "" or note is None):
        raise UsageError(f"The verdict is one of accept, reject, not {verdict!r}.")
    one = Edit(subject, item, verdict, note, about, relation, detail, new=new, seen=seen)
    return decide_all(project, name, [one], author=author)


def edit(
    project: Workspace,
    name: str,
    action: str,
    *words: str,
    note: str | None = None,
    branch: bool = False,
    new: bool = False,
    author: str | None = None,
) -> Decided:
    """Edit terms, as in `edit("anatomy", "move", "liver", "spleen", "organ")`.

    With `branch`, accepting or rejecting a term also holds for all that is under it.
    """
    edits = (replace(one, note=note, branch=branch, new=new) for one in edits_of(action, words))
    return decide_all(project, name, edits, author=author)


def decide_all(
    project: Workspace, name: str, edits: Iterable[Edit], *, author: str | None = None
) -> Decided:
    """Make these edits in order: all of them or none. One undo withdraws them all."""
    listed = list(edits)

    def make(stroke: Stroke) -> None:
        for one in listed:
            stroke.add(one)

    return at_one_stroke(project, name, author, make)


def at_one_stroke(
    project: Workspace, name: str, author: str | None, make: Callable[[Stroke], None]
) -> Decided:
    strokes: list[Stroke] = []

    def change(log: list[Decision]) -> list[Decision]:
        strokes.append(Stroke(project.reviewer(name), name, log, _author(author), now()))
        make(strokes[0])
        return strokes[0].history()

    project.reviewer(name)  # the slow read comes before the lock
    project.revise(name, change)
    [stroke] = strokes
    accepted, rejected = (
        sum(d.verdict == verdict and not d.note_only for d in stroke.made)
        for verdict in ("accept", "reject")
    )
    rows = [_said(stroke.draft, decision) for decision in stroke.made]
    rows += [_said(stroke.draft, decision, "withdrawn") for decision in stroke.withdrawn]
    notes = _remarks(stroke) if rows else ("That was recorded already, so nothing has changed.",)
    time = stroke.time if stroke.made else None
    return Decided(name, accepted, rejected, len(stroke.withdrawn), Table(_SAID, rows), notes, time)


def undo(
    project: Workspace,
    name: str,
    subject: str | None = None,
    item: str | None = None,
    *,
    decided: str | None = None,
    author: str | None = None,
) -> Decided:
    """Go back one step: on one case, on all those of a subject, or else in your own work.

    `decided` names the step by its time. What it had overruled is in force again.
    """
    chosen: list[Decision] = []

    def change(log: list[Decision]) -> list[Decision]:
        if subject is None:
            chosen.extend(last_stroke(log, _author(author), decided))
        else:
            current = [d for d in in_force(log).values() if d.about != "keep"]
            chosen.extend(d for d in current if d.subject == subject and item in (None, d.item))
            if not chosen:  # the dataset may be gone, so it is read only to mend a spelling
                chosen.extend(_on(project.reviewer(name), name, log, subject, item))
        if not chosen:
            whose = f" by {_author(author)}" if subject is decided is None and log else ""
            raise NotFoundError(f"There is no such decision on {name!r}{whose} to undo.")
        return withdraw(log, chosen, now())

    if not project.decision_log(name):
        raise NotFoundError(f"There is no decision on {name!r} to undo.")
    project.revise(name, change)
    rows = [(d.subject, d.item, "withdrawn", d.note, d.about, d.relation) for d in chosen]
    return Decided(name, 0, 0, len(chosen), Table(_SAID, rows))


def _on(
    reviewer: Reviewer[Any], name: str, log: list[Decision], subject: str, item: str | None
) -> list[Decision]:
    stroke = Stroke(reviewer, name, log, "", now())
    if item is not None:
        return [*filter(None, [stroke.resolve(Edit(subject, item, "undo"))[1]])]
    own = (decision for decision in reviewer.own(log) if decision.about != "keep")
    return [decision for decision in own if _concerns(stroke.draft, decision, subject)]


def history(project: Workspace, name: str, subject: str | None = None) -> Table:
    """Every decision and note on a dataset, or on one verb or term, newest first."""
    log = with_states(project.decision_log(name))
    if subject is not None or not log:
        draft = project.reviewer(name).draft(decision for decision, _ in log)
        log = [(d, state) for d, state in log if _concerns(draft, d, subject or "")]
    columns = ("decided", "author", "about", "subject", "relation", "item", "verdict", "note")
    said = ((d, state) for d, state in reversed(log) if d.about != "keep")
    rows = [(*(getattr(d, column) for column in columns), state) for d, state in said]
    return Table((*columns, "state"), rows)


def _concerns(draft: Draft[Any], decision: Decision, typed: str) -> bool:
    return draft.subject(decision.subject) == draft.subject(typed)


def _author(given: str | None) -> str:
    try:
        return given or os.environ.get("LEXLATTICE_AUTHOR") or getpass.getuser()
    except OSError:  # a container's user may have no name
        return ""


def _said(draft: Draft[Any], d: Decision, verdict: str | None = None) -> tuple[str, ...]:
    subject, item = draft.names(d)
    return subject, item, verdict or d.verdict, d.note, d.about, d.relation


def _remarks(stroke: Stroke) -> tuple[str, ...]:
    named = ((stroke.draft.names(decision), decision.relation) for decision in stroke.absent)
    added = [" ".join(filter(None, (subject, link, item))) for (subject, item), link in named]
    coarse = [f"{d.subject} {d.item}" for d in stroke.made if d.about == "frame" and d.detail]
    return (*_listed("Added", added), *_listed("This covers every frame that is shown as", coarse))


def _listed(title: str, cases: Sequence[str]) -> list[str]:
    rest = len(cases) - _NAMED_IN_A_NOTE
    more = f", and {counted(rest, 'other')}" if rest > 0 else ""
    return [f"{title}: {'; '.join(cases[:_NAMED_IN_A_NOTE])}{more}."] if cases else []
