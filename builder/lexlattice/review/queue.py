"""Which cases to ask about, and in what order."""

from collections.abc import Collection, Sequence
from heapq import nsmallest
from typing import Any, NamedTuple

from lexlattice.model.decision import Decision, oldest_first
from lexlattice.review.reviewer import Case, Draft


class Page(NamedTuple):
    cases: list[Case]
    pending: int
    decided: int


def page(
    draft: Draft[Any],
    current: Sequence[Decision],
    about: Collection[str],
    subject: str | None,
    *,
    decided: bool,
    offset: int,
    limit: int | None,
) -> Page:
    """Undecided cases, the most urgent first; or with `decided` the others, newest first."""
    said = [(draft.case_of(decision), decision) for decision in oldest_first(current)]
    judged = [
        _with(case, decision)
        for case, decision in reversed(said)
        if decision.verdict and decision.about != "keep" and subject in (None, case.subject)
    ]
    latest = {case.key: decision for case, decision in said}
    settled = {key for key, decision in latest.items() if decision.verdict}
    pending = {
        key: case
        for case in draft.cases(subject)
        if case.about in about and case.status != "accepted" and (key := case.key) not in settled
    }
    end = None if limit is None else offset + limit
    if decided:
        cases = judged[offset:end]
    else:
        first = nsmallest(
            len(pending) if end is None else end,
            pending.values(),
            key=lambda case: (-draft.urgency(case), -(case.occurrences or 0), case.key),
        )
        cases = [_with(case, latest.get(case.key)) for case in first[offset:]]
    return Page([*map(draft.shown, cases)], len(pending), len(judged))


def _with(case: Case, d: Decision | None) -> Case:
    if d is None:
        return case
    return case._replace(
        verdict=d.verdict, note=d.note, detail=d.detail, author=d.author, decided=d.decided
    )
