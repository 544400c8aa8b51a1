"""Keeping each dataset in the graph as its decisions leave it."""

from dataclasses import replace
from typing import Any

from lexlattice import kinds
from lexlattice.graph import changes
from lexlattice.graph.decisions import Log
from lexlattice.graph.store import Store
from lexlattice.model.dataset import Dataset
from lexlattice.model.decision import Decision
from lexlattice.project.results import jsonable
from lexlattice.review.reviewer import Reviewer


def settle(
    store: Store,
    dataset: Dataset,
    reviewer: Reviewer[Any] | None,
    log: Log,
    decisions: list[Decision],
) -> Dataset:
    """In one transaction: make these decisions the log, and publish the dataset under them."""
    kind, connection = kinds.named(dataset.kind), store.connection
    old = changes.recorded(connection, dataset.key) if dataset.revision else set()
    new: set[changes.Change] = set()
    settled = dataset.undecided()
    if reviewer:
        decisions = [*map(reviewer.adopted, decisions)]
        draft = reviewer.draft(decisions)
        before, after = ((kind.to_graph(part.value), part.numbers) for part in draft.changed())
        if new := changes.between(before, after):
            figures = jsonable(kind.recounted(dataset, draft.value()))
            settled = replace(
                settled,
                summary={name: figures.get(name, own) for name, own in settled.summary.items()},
                own_summary=settled.summary,
                revision=changes.revision(new),
            )
    with connection.transaction():
        changes.write(connection, dataset.key, old, new)
        log.save(decisions)
        store.publish(settled)
    connection.secure()
    return settled
