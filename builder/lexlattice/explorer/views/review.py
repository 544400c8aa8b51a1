"""The review queue, from remembered cases."""

from collections.abc import Callable

from lexlattice.explorer.views.snapshot import Snapshot, remembered_across_decisions, stored_value
from lexlattice.model.dataset import Dataset
from lexlattice.project.review import ReviewQueue, queue_of
from lexlattice.project.review_cases import Cases, cases_of


@remembered_across_decisions
def cases(snapshot: Snapshot, dataset: Dataset) -> Cases:
    return cases_of(stored_value(snapshot, dataset))


def review_queue(
    snapshot: Snapshot,
    dataset: Dataset,
    limit: int,
    subject: str | None = None,
    decided: bool = False,
) -> ReviewQueue:
    decisions = snapshot.decisions_on(dataset)
    return queue_of(dataset.name, cases(snapshot, dataset), decisions, limit, subject, decided)


@remembered_across_decisions
def labeller(snapshot: Snapshot, dataset: Dataset) -> Callable[[str], str]:
    """How to show a case's subject: a reference's terms have ids that are not words."""
    terms = getattr(stored_value(snapshot, dataset), "terms", ())
    labels = {term.id: term.label for term in terms}
    return lambda id: labels.get(id, id)


def queue_size(snapshot: Snapshot, dataset: Dataset) -> ReviewQueue:
    """The counts alone."""
    return review_queue(snapshot, dataset, 0)
