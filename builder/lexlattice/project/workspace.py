"""What every step needs: datasets read from the graph, and published to it."""

import os
import threading
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar, overload

from lexlattice import kinds as dataset_kinds
from lexlattice.graph.decisions import Log
from lexlattice.graph.drivers import driver_for
from lexlattice.graph.store import Store
from lexlattice.model.dataset import Dataset, Kind, Source
from lexlattice.model.decision import Decision, verdicts
from lexlattice.model.errors import NotFoundError, StoreError, UsageError
from lexlattice.model.files import user_path
from lexlattice.project.results import jsonable

if TYPE_CHECKING:
    from lexlattice.graph.subgraph import Subgraph
    from lexlattice.kinds._base import DatasetKind
    from lexlattice.review.reviewer import Reviewer

DEFAULT_DATABASE = "lexlattice.db"
Value = TypeVar("Value")
PathLike = str | os.PathLike[str]
_LONGEST_NAME = 200


@dataclass(frozen=True)
class Stored[Value]:
    dataset: Dataset
    value: Value


class Workspace:
    """A database. It is locked only while a dataset is read or written.

    `patience` is how many seconds to wait for another process that holds it.
    """

    def __init__(self, database: PathLike | None = None, *, patience: float = 300) -> None:
        self._driver = driver_for(database or os.environ.get("LEXLATTICE_DB") or DEFAULT_DATABASE)
        self._close = weakref.finalize(self, self._driver.close)
        self._open = threading.local()
        self._reviewers: dict[str, tuple[str, Reviewer[Any]]] = {}
        self.patience = patience
        self.location = self._driver.location

    def close(self) -> None:
        self._close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.location!r})"

    @contextmanager
    def reading(self) -> Iterator[Store]:
        """Share one connection between the reads in this block. Do not write inside it."""
        if store := getattr(self._open, "store", None):
            yield store
            return
        while True:
            with self._driver.reading(self.patience) as connection:
                if not (store := Store(connection)).is_outdated:
                    with self._held(store):
                        yield store
                    return
            with self.writing() as store:
                store.connection.secure()

    @contextmanager
    def writing(self, incoming_bytes: int = 0) -> Iterator[Store]:
        assert not getattr(self._open, "store", None), "a write inside a read would wait for ever"
        with (
            self._driver.writing(self.patience, incoming_bytes) as connection,
            self._held(Store(connection)) as store,
        ):
            store.prepare(lambda: self._merge(store, Log(connection).decisions))
            yield store

    @contextmanager
    def _held(self, store: Store) -> Iterator[Store]:
        self._open.store = store
        try:
            yield store
        finally:
            self._open.store = None

    def datasets(self) -> dict[str, Dataset]:
        with self.reading() as store:
            return store.datasets()

    def dataset(self, name: str, *kinds: Kind) -> Dataset:
        """The provenance of a dataset, which must be of one of `kinds` if any are given."""
        name, datasets = as_name(name), self.datasets()
        if name not in datasets:
            known = (
                f"It has: {', '.join(datasets)}." if datasets else "Start with `lexlattice load`."
            )
            raise NotFoundError(f"{self.location} has no dataset named {name!r}. {known}")
        if kinds and datasets[name].kind not in dataset_kinds.serving(*kinds):
            raise UsageError(
                f"{name!r} is of kind {datasets[name].kind}, and this needs {' or '.join(kinds)}."
            )
        return datasets[name]

    @overload
    def read(self, name: str, as_type: type[Value], **options: Any) -> Stored[Value]: ...

    @overload
    def read(self, name: str, as_type: None = None, **options: Any) -> Stored[Any]: ...

    def read(self, name: str, as_type: type | None = None, **options: Any) -> Stored[Any]:
        """A dataset's model value. With `decided=False`, it is as the method gave it.

        Classes can also be read as their `ConceptGraph`. Other options go to the kind's mapping.
        """
        from lexlattice.graph.bulk import DatasetReader
        from lexlattice.graph.changes import OriginalReader

        reader = DatasetReader if options.pop("decided", True) else OriginalReader
        wanted: list[DatasetKind[Any]] = [dataset_kinds.of_type(as_type)] if as_type else []
        with self.reading() as store:
            while True:
                dataset = self.dataset(name, *(kind.name for kind in wanted))
                kind = dataset_kinds.named(dataset.kind)
                if as_type and not issubclass(kind.value_type, as_type):
                    [kind] = wanted
                try:
                    value = kind.from_graph(reader(store.connection, dataset), **options)
                except Exception:
                    if self._is_unchanged(dataset):
                        raise
                if self._is_unchanged(dataset):
                    return Stored(dataset, value)

    def _is_unchanged(self, dataset: Dataset) -> bool:
        """Readers of Neo4j take no lock, so a writer may have come between."""
        current = self.dataset(dataset.name)
        return (current.key, current.revision) == (dataset.key, dataset.revision)

    def check_name(self, name: str, replace: bool) -> None:
        """Call this before long work. `publish` checks again, under the lock."""
        if not as_name(name).strip() or not name.isprintable() or len(name) > _LONGEST_NAME:
            raise UsageError(f"A name needs 1 to {_LONGEST_NAME} printable characters: {name!r}.")
        if name in self.datasets() and not replace:
            raise UsageError(
                f"A dataset named {name!r} exists. Choose another name, or pass `replace=True`."
            )

    def publish(
        self,
        name: str,
        value: object,
        *,
        command: str,
        parameters: Mapping[str, Any] | None = None,
        inputs: Sequence[Dataset] = (),
        sources: Sequence[Source] = (),
        summary: Mapping[str, Any] | None = None,
        replace: bool = False,
        **options: Any,
    ) -> Dataset:
        """Write a method's result as a dataset, and apply the decisions made under that name.

        Its language and credits follow from its inputs.
        """
        if name in (source.name for source in inputs):
            raise UsageError(
                f"{name!r} is an input of this step, so the result needs another name."
            )
        kind = dataset_kinds.of(value)
        languages = {source.language for source in inputs} - {""}
        credits = [
            credit for source in (*inputs, value) for credit in getattr(source, "credits", ())
        ]
        dataset = Dataset(
            name=name,
            kind=kind.name,
            command=command,
            parameters=jsonable({k: v for k, v in (parameters or {}).items() if v is not None}),
            inputs={source.name: source.key for source in inputs},
            input_revisions={source.name: source.revision for source in inputs if source.revision},
            sources=tuple(sources),
            credits=tuple(dict.fromkeys(credits)),
            language=getattr(value, "language", "")
            or (min(languages) if len(languages) == 1 else ""),
            summary=jsonable(summary or {}),
            created=now(),
        )
        return self.publish_subgraph(dataset, kind.to_graph(value, **options), replace)

    def publish_subgraph(self, dataset: Dataset, subgraph: Subgraph, replace: bool) -> Dataset:
        self.check_name(dataset.name, replace)
        with self.writing(subgraph.bytes) as store:
            self.check_name(dataset.name, replace)
            store.sweep()
            staged, log = store.stage(dataset, subgraph), Log(store.connection, dataset.name)
            published = self._settle(store, staged, log, log.decisions)
            with suppress(StoreError):  # the dataset is safe, and the next write sweeps again
                store.sweep()
        if dataset.command != "extract":
            from lexlattice.project.parses import forget_parses

            forget_parses(self, dataset.name)  # those of a corpus that this has replaced
        return published

    def decisions(self, name: str | None = None) -> list[Decision]:
        """The verdicts in force on one dataset or on all, oldest first."""
        return verdicts(self.decision_log(name))

    def decision_log(self, name: str | None = None) -> list[Decision]:
        """Every decision and note, with those that were overruled or undone."""
        with self.reading() as store:
            return Log(store.connection, name).decisions

    def decided(self, name: str, value: Value) -> Value:
        """A method's result as it reads once published under `name`."""
        reviewer, log = dataset_kinds.of(value).reviewer, self.decision_log(name)
        return reviewer(value).draft(log).value() if reviewer and log else value

    def reviewer(self, name: str) -> Reviewer[Any]:
        """Kept until the dataset is replaced, so that only the first decision reads it all."""
        with self.reading():
            dataset = self.dataset(name, *dataset_kinds.where(lambda kind: kind.reviewer))
            if dataset.key != self._reviewers.get(name, [""])[0]:
                stored = self.read(name, decided=False)
                self._remember(stored.dataset, stored.value)
            return self._reviewers[name][1]

    def _remember(self, dataset: Dataset, original: object) -> None:
        if reviewer := dataset_kinds.named(dataset.kind).reviewer:
            self._reviewers[dataset.name] = dataset.key, reviewer(original)

    def revise(self, name: str, change: Callable[[list[Decision]], list[Decision]]) -> None:
        """Change a dataset's log of decisions, and its contents with it, as one transaction."""
        with self.writing() as store:
            self._revise(store, name, change)

    def record(self, decisions: Iterable[Decision]) -> None:
        """Add decisions that were made elsewhere, such as an archive's."""
        with self.writing() as store:
            self._merge(store, list(decisions))

    def _merge(self, store: Store, decisions: list[Decision]) -> None:
        from lexlattice.review.history import merged

        for name in dict.fromkeys(decision.dataset for decision in decisions):
            other = [decision for decision in decisions if decision.dataset == name]
            self._revise(store, name, partial(merged, other=other))

    def _revise(
        self, store: Store, name: str, change: Callable[[list[Decision]], list[Decision]]
    ) -> None:
        log = Log(store.connection, name)
        decisions = change(log.decisions)
        if dataset := store.datasets().get(name):
            self._settle(store, dataset, log, decisions)
        else:
            with store.connection.transaction():
                log.save(decisions)
            store.connection.secure()

    def _settle(
        self, store: Store, dataset: Dataset, log: Log, decisions: list[Decision]
    ) -> Dataset:
        from lexlattice.graph.changes import OriginalReader
        from lexlattice.project.settling import settle

        kind, reviewer = dataset_kinds.named(dataset.kind), None
        if decisions and kind.reviewer:
            if dataset.key != self._reviewers.get(dataset.name, [""])[0]:
                self._remember(dataset, kind.from_graph(OriginalReader(store.connection, dataset)))
            reviewer = self._reviewers[dataset.name][1]
        else:
            self._reviewers.pop(dataset.name, None)
        return settle(store, dataset, reviewer, log, decisions)

    def output_path(self, path: PathLike, inputs: Iterable[PathLike] = ()) -> Path:
        """`path`, unless it is the database, an input, or a sheet of unrecorded verdicts."""
        from lexlattice.project import outputs
        from lexlattice.project.review_sheets import holds_unrecorded_verdicts

        return outputs.checked(self, path, inputs, partial(holds_unrecorded_verdicts, self))


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def as_name(name: object) -> str:
    if not isinstance(name, str):
        raise UsageError(f"A dataset's name is a string, not a {type(name).__name__}.")
    return name


def as_paths(paths: Iterable[PathLike | Iterable[PathLike]]) -> list[Path]:
    """The `*paths` of a step, each a path or a list of them."""
    groups = ([path] if isinstance(path, str | os.PathLike) else path for path in paths)
    try:
        found = [user_path(path) for group in groups for path in group]
    except TypeError:
        raise UsageError("Name each file or folder with a string or a Path.") from None
    if not found:
        raise UsageError("Name at least one file or folder.")
    return found
