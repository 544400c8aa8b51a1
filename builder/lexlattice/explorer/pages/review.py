"""The review queue."""

from typing import Annotated

from fastapi import APIRouter, Body, Response

from lexlattice.explorer.rendering import DatasetName, Store, render
from lexlattice.explorer.views.review import queue_size
from lexlattice.model.decision import Verdict
from lexlattice.model.errors import NotFoundError
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.project import review

router = APIRouter()
Field = Annotated[str, Body()]

_CASES_AT_A_TIME = 25


@router.get("/review")
def queue(
    store: Store, dataset: str | None = None, subject: str = "", decided: bool = False
) -> Response:
    if dataset is None:
        reviewable = store.holding(Lexicon, Taxonomy)
        queues = [queue_size(store, other) for other in reviewable if other.inputs]
        return render("queues.html", queues=queues)
    chosen, problem = store.dataset(dataset, Lexicon, Taxonomy), ""
    limit = 10 * _CASES_AT_A_TIME if decided else _CASES_AT_A_TIME
    try:
        found = review.review_queue(
            store.project, dataset, limit=limit, subject=subject or None, decided=decided
        )
    except NotFoundError as error:
        found, problem = queue_size(store, chosen), str(error)
    return render(
        "review.html",
        dataset=chosen,
        queue=found,
        subject=subject,
        decided=decided,
        problem=problem,
        label=str,
    )


@router.post("/review/decide", status_code=204)
def decide(
    store: Store,
    name: DatasetName,
    subject: Field,
    item: Field,
    verdict: Annotated[Verdict, Body()],
    note: Field = "",
) -> None:
    review.decide(store.project, name, subject, item, verdict, note)


@router.post("/review/undo", status_code=204)
def undo(
    store: Store,
    name: DatasetName,
    subject: Annotated[str | None, Body()] = None,
    item: Annotated[str | None, Body()] = None,
) -> None:
    review.undo(store.project, name, subject, item)
