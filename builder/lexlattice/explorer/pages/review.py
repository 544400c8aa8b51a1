"""The review queue, edits made in place, and their history."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Response

from lexlattice.explorer.rendering import DatasetName, Page, PageNumber, Store, render
from lexlattice.explorer.views.review import queue_size
from lexlattice.explorer.views.tabs import REVIEWED
from lexlattice.model.decision import About, Verdict
from lexlattice.model.errors import NotFoundError, UsageError
from lexlattice.model.frame import Detail
from lexlattice.project import review
from lexlattice.review.edits import Edit, edits_of

router = APIRouter()

_CASES_AT_A_TIME = 25
_ASKED_ABOUT = {"parent": "Links", "term": "Terms", "relation": "Relations"}


@dataclass(frozen=True)
class Answer:
    """On one case of the queue."""

    subject: str
    item: str
    verdict: Verdict | Literal[""]
    note: str | None = None
    about: About | None = None
    relation: str = ""
    detail: Detail | Literal[""] = ""
    new: bool = False
    seen: str | None = None


@dataclass(frozen=True)
class Action:
    action: str
    words: list[str]
    as_of: str
    """The time of the latest decision that the page showed."""
    note: str = ""
    branch: bool = False
    new: bool = False


@router.get("/review")
def queue(
    store: Store,
    dataset: str | None = None,
    subject: str = "",
    about: About | None = None,
    decided: bool = False,
    page: PageNumber = 1,
) -> Response:
    if dataset is None:
        queues = [queue_size(store, other) for other in store.holding(*REVIEWED) if other.inputs]
        return render("queues.html", queues=queues)
    chosen, problem = store.dataset(dataset, *REVIEWED), ""

    def cases(offset: int) -> review.ReviewQueue:
        wanted = {"subject": subject or None, "about": about, "decided": decided}
        return review.review_queue(
            store.project,
            dataset,
            limit=_CASES_AT_A_TIME,
            offset=offset,
            **wanted,  # type: ignore[arg-type]
        )

    try:
        found = cases(asked := (page - 1) * _CASES_AT_A_TIME)
        shown = Page(range(found.decided if decided else found.pending), page, _CASES_AT_A_TIME)
        found = found if shown.start == asked else cases(shown.start)
    except NotFoundError as error:
        found, problem, shown = queue_size(store, chosen), str(error), Page((), 1, 1)
    aspects = store.project.reviewer(dataset).aspects
    return render(
        "review.html",
        dataset=chosen,
        queue=found,
        page=shown,
        subject=subject,
        about=about,
        sorts={sort: title for sort, title in _ASKED_ABOUT.items() if sort in aspects},
        of_frames="frame" in aspects,
        decided=decided,
        problem=problem,
    )


@router.get("/history")
def history(store: Store, name: DatasetName, subject: str = "", page: PageNumber = 1) -> Response:
    dataset = store.dataset(name, *REVIEWED)
    shown = Page(review.history(store.project, name, subject or None), page, 100)
    return render("history.html", dataset=dataset, subject=subject, page=shown)


@router.post("/review/decide")
def decide(store: Store, name: DatasetName, answer: Answer) -> dict[str, object]:
    edit = Edit(**{**vars(answer), "detail": answer.detail or None})
    return _told(review.decide_all(store.project, name, [edit]))


@router.post("/review/edit")
def edit(store: Store, name: DatasetName, asked: Action) -> dict[str, object]:
    options = {"note": asked.note or None, "branch": asked.branch, "new": asked.new}
    edits = [replace(one, **options) for one in edits_of(asked.action, asked.words)]  # type: ignore[arg-type]
    subjects = {one.subject for one in edits}
    for other in store.project.decisions(name):
        if other.subject in subjects and other.decided > asked.as_of:
            raise UsageError(
                f"{other.author or 'Someone'} changed “{other.subject}” since this page loaded. "
                "Nothing was saved. Reload the page to see the change."
            )
    return _told(review.decide_all(store.project, name, edits))


@router.post("/review/undo", status_code=204)
def undo(store: Store, name: DatasetName, decided: Annotated[str, Body(embed=True)]) -> None:
    """A page names the step by its time, so it cannot undo another's."""
    review.undo(store.project, name, decided=decided)


def _told(result: review.Decided) -> dict[str, object]:
    return {"decided": result.decided, "notes": result.notes}
