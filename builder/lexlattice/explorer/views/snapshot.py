"""The store as one request sees it, over a memory of what earlier requests worked out."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from pathlib import Path
from threading import Lock
from time import time
from typing import Any

from lexlattice import kinds
from lexlattice.explorer.views.tabs import holds
from lexlattice.model.dataset import Dataset
from lexlattice.model.decision import Decision
from lexlattice.model.errors import NotFoundError
from lexlattice.project.workspace import Workspace

type Reader[Value] = Callable[[Snapshot, Dataset], Value]
_COARSEST_CLOCK = 2  # seconds, on FAT


@dataclass
class _Slot:
    lock: Lock = field(default_factory=Lock)
    decisions: list[Decision] | None = None
    """Those that `value` was worked out under; None until it has been."""
    value: Any = None


class Memory:
    def __init__(self, project: Workspace) -> None:
        self.project = project
        self._latest = Snapshot(project, [], [], {})
        self._stamp: object = None
        self._lock = Lock()

    def snapshot(self) -> Snapshot:
        """What the store holds now. The datasets that have gone are forgotten."""
        stamp = _file_stamp(self.project.location)
        with self._lock:
            if stamp and stamp == self._stamp:
                return self._latest
        with self.project.reading():
            datasets, decisions = (
                kinds.in_order(self.project.datasets().values()),
                self.project.decisions(),
            )
        with self._lock:
            slots = {d.key: self._latest.slots.get(d.key, {}) for d in datasets}
            self._latest, self._stamp = Snapshot(self.project, datasets, decisions, slots), stamp
            return self._latest


def _file_stamp(location: str) -> object:
    """Changes with every write to an embedded database, which is slow to open just to ask.

    None for Neo4j, and for a file so recent that a coarse clock could miss its next change.
    """
    try:
        file = Path(location).stat()
    except OSError:
        return None
    settled = time() - file.st_ctime > _COARSEST_CLOCK
    return (file.st_ino, file.st_size, file.st_mtime_ns, file.st_ctime_ns) if settled else None


@dataclass(frozen=True)
class Snapshot:
    project: Workspace
    datasets: list[Dataset]
    decisions: list[Decision]
    slots: dict[str, dict[object, _Slot]]

    def holding(self, *types: type) -> list[Dataset]:
        return [dataset for dataset in self.datasets if holds(dataset, *types)]

    def dataset(self, name: str, *types: type) -> Dataset:
        for dataset in self.holding(*types) if types else self.datasets:
            if dataset.name == name:
                return dataset
        wanted = " or ".join(kinds.of_type(type_).name for type_ in types)
        raise NotFoundError(f"No {wanted and f'{wanted} '}dataset is named “{name}”.")

    def last_decided(self, dataset: Dataset) -> str:
        return max((decision.decided for decision in self.decisions_on(dataset)), default="")

    def decisions_on(self, dataset: Dataset) -> list[Decision]:
        return [decision for decision in self.decisions if decision.dataset == dataset.name]


def remembered[Value](read: Reader[Value]) -> Reader[Value]:
    """Keeps what `read` gives until the dataset is replaced, or the decisions on it change."""

    @wraps(read)
    def recall(snapshot: Snapshot, dataset: Dataset) -> Value:
        slot = snapshot.slots[dataset.key].setdefault(read, _Slot())
        decisions = snapshot.decisions_on(dataset)
        with slot.lock:
            if slot.decisions != decisions:
                slot.value, slot.decisions = read(snapshot, dataset), decisions
            return slot.value

    return recall


@remembered
def value_of(snapshot: Snapshot, dataset: Dataset) -> Any:
    kind = kinds.named(dataset.kind)
    if kind.reviewer is None:
        return snapshot.project.read(dataset.name, None, **kind.exported_parts).value
    # The project keeps its reviewers, so a decision does not cost a read of the whole dataset.
    return snapshot.project.reviewer(dataset.name).draft(snapshot.decisions_on(dataset)).value()
