"""The store as one request sees it, over a memory of what earlier requests worked out."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from threading import Lock
from typing import Any, TypeVar

from lexlattice.model.dataset import Dataset, Kind
from lexlattice.model.decision import Decision, decide_lexicon, decide_taxonomy
from lexlattice.model.errors import NotFoundError
from lexlattice.project.report import in_order
from lexlattice.project.workspace import Workspace

Value = TypeVar("Value")
Reader = Callable[["Snapshot", Dataset], Value]


@dataclass
class _Slot:
    lock: Lock = field(default_factory=Lock)
    decisions: list[Decision] | None = None
    """Those that `value` was worked out under; None until it has been."""
    value: Any = None


class Memory:
    def __init__(self, project: Workspace) -> None:
        self.project = project
        self._slots: dict[str, dict[object, _Slot]] = {}
        self._lock = Lock()

    def snapshot(self) -> "Snapshot":
        """Asks the store what it holds now, and forgets the datasets that have gone."""
        with self.project.reading():
            datasets, decisions = self.project.datasets(), self.project.decisions()
        with self._lock:
            self._slots = {d.key: self._slots.get(d.key, {}) for d in datasets.values()}
            return Snapshot(self.project, in_order(datasets.values()), decisions, self._slots)


@dataclass(frozen=True)
class Snapshot:
    project: Workspace
    datasets: list[Dataset]
    decisions: list[Decision]
    slots: dict[str, dict[object, _Slot]]

    def of_kind(self, *kinds: Kind) -> list[Dataset]:
        return [dataset for dataset in self.datasets if dataset.kind in kinds]

    def dataset(self, name: str, *kinds: Kind) -> Dataset:
        for dataset in self.of_kind(*kinds) if kinds else self.datasets:
            if dataset.name == name:
                return dataset
        raise NotFoundError(
            f"No {' or '.join(kinds) + ' ' if kinds else ''}dataset is named “{name}”."
        )

    def decisions_on(self, dataset: Dataset) -> list[Decision]:
        return [decision for decision in self.decisions if decision.dataset == dataset.name]


def remembered(read: Reader[Value]) -> Reader[Value]:
    """Keeps what `read` gives until the dataset is replaced, or the decisions on it change."""
    return _keeping(read, until_decided=True)


def remembered_across_decisions(read: Reader[Value]) -> Reader[Value]:
    """For what does not depend on the decisions."""
    return _keeping(read, until_decided=False)


def _keeping(read: Reader[Value], until_decided: bool) -> Reader[Value]:
    @wraps(read)
    def recall(snapshot: Snapshot, dataset: Dataset) -> Value:
        slot = snapshot.slots[dataset.key].setdefault(read, _Slot())
        decisions = snapshot.decisions_on(dataset) if until_decided else []
        with slot.lock:
            if slot.decisions != decisions:
                slot.value, slot.decisions = read(snapshot, dataset), decisions
            return slot.value

    return recall


@remembered_across_decisions
def stored_value(snapshot: Snapshot, dataset: Dataset) -> Any:
    return snapshot.project.read(dataset.name, decided=False).value


@remembered
def value_of(snapshot: Snapshot, dataset: Dataset) -> Any:
    """The dataset's model value, with the decisions applied."""
    value = stored_value(snapshot, dataset)
    if dataset.kind == "lexicon":
        return decide_lexicon(value, snapshot.decisions_on(dataset))
    if dataset.kind == "taxonomy":
        return decide_taxonomy(value, snapshot.decisions_on(dataset))
    return value
