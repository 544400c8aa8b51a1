"""The review queue."""

from lexlattice.explorer.views.snapshot import Snapshot, remembered
from lexlattice.model.dataset import Dataset
from lexlattice.project.review import ReviewQueue, review_queue


@remembered
def queue_size(snapshot: Snapshot, dataset: Dataset) -> ReviewQueue:
    """The counts alone."""
    return review_queue(snapshot.project, dataset.name, limit=0)
