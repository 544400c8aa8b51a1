"""What every step needs: datasets read from the graph, and published to it."""

import os
import threading
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar, overload

from lexlattice.graph import decisions as stored_decisions
from lexlattice.graph.drivers import driver_for
from lexlattice.graph.mapping import KINDS, mapping_of
from lexlattice.graph.store import Store
from lexlattice.model.dataset import Dataset, Kind, Source
from lexlattice.model.decision import Decision, decide_lexicon, decide_taxonomy
from lexlattice.model.errors import NotFoundError, StoreError, UsageError
from lexlattice.model.files import user_path
from lexlattice.project.results import jsonable

if TYPE_CHECKING:
    from lexlattice.graph.subgraph import Subgraph

DEFAULT_DATABASE = "lexlattice.db"
Value = TypeVar("Value")
PathLike = str | os.PathLike[str]
_LONGEST_NAME = 200
_DECIDE: dict[Kind, Callable[..., Any]] = {"lexicon": decide_lexicon, "taxonomy": decide_taxonomy}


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
        with (
            self._driver.reading(self.patience) as connection,
            self._held(Store(connection)) as store,
        ):
            yield store

    @contextmanager
    def writing(self, incoming_bytes: int = 0) -> Iterator[Store]:
        assert not getattr(self._open, "store", None), "a write inside a read would wait for ever"
        with self._driver.writing(self.patience, incoming_bytes) as connection:
            store = Store(connection)
            store.prepare()
            with self._held(store):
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
        if kinds and datasets[name].kind not in kinds:
            raise UsageError(
                f"{name!r} is of kind {datasets[name].kind}, and this needs {' or '.join(kinds)}."
            )
        return datasets[name]

    @overload
    def read(self, name: str, as_type: type[Value], **options: Any) -> Stored[Value]: ...

    @overload
    def read(self, name: str, as_type: None = None, **options: Any) -> Stored[Any]: ...

    def read(self, name: str, as_type: type | None = None, **options: Any) -> Stored[Any]:
        """A dataset's model value, with a linguist's decisions applied unless `decided=False`.

        Classes can also be read as their `ConceptGraph`. Other options go to the kind's mapping.
        """
        from lexlattice.graph.bulk import DatasetReader

        decided = options.pop("decided", True)
        kind = KINDS[as_type.__name__] if as_type else None
        kinds: tuple[Kind, ...] = (
            (kind, "classes") if kind == "lattice" else (kind,) if kind else ()
        )
        with self.reading() as store:
            while True:
                dataset = self.dataset(name, *kinds)
                reader = DatasetReader(store.connection, dataset)
                try:
                    value = mapping_of(kind or dataset.kind).from_graph(reader, **options)
                except Exception:
                    if self.dataset(name).key == dataset.key:
                        raise
                # Readers of Neo4j take no lock, so a writer may have swept this version away.
                if self.dataset(name).key == dataset.key:
                    break
            if decided and dataset.kind in _DECIDE:
                value = _DECIDE[dataset.kind](value, self.decisions(name))
        return Stored(dataset, value)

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
        """Write a model value as a dataset. Its language and credits follow from its inputs."""
        if name in (source.name for source in inputs):
            raise UsageError(
                f"{name!r} is an input of this step, so the result needs another name."
            )
        kind = KINDS[type(value).__name__]
        languages = {source.language for source in inputs} - {""}
        credits = [
            credit for source in (*inputs, value) for credit in getattr(source, "credits", ())
        ]
        dataset = Dataset(
            name=name,
            kind=kind,
            command=command,
            parameters=jsonable({k: v for k, v in (parameters or {}).items() if v is not None}),
            inputs={source.name: source.key for source in inputs},
            sources=tuple(sources),
            credits=tuple(dict.fromkeys(credits)),
            language=getattr(value, "language", "")
            or (min(languages) if len(languages) == 1 else ""),
            summary=jsonable(summary or {}),
            created=now(),
        )
        return self.publish_subgraph(dataset, mapping_of(kind).to_graph(value, **options), replace)

    def publish_subgraph(self, dataset: Dataset, subgraph: Subgraph, replace: bool) -> Dataset:
        self.check_name(dataset.name, replace)
        with self.writing(subgraph.bytes) as store:
            self.check_name(dataset.name, replace)
            store.sweep()
            published = store.publish(dataset, subgraph)
            with suppress(StoreError):  # the dataset is safe, and the next write sweeps again
                store.sweep()
        return published

    def decisions(self, name: str | None = None) -> list[Decision]:
        """A linguist's decisions on one dataset or on all, oldest first."""
        with self.reading() as store:
            return stored_decisions.read(store.connection, name)

    def record(self, decisions: Iterable[Decision]) -> None:
        with self.writing() as store:
            stored_decisions.record(store.connection, decisions)

    def retract(self, name: str, cases: Iterable[tuple[str, str]]) -> None:
        """Forget the decisions on these (subject, item) pairs."""
        with self.writing() as store:
            stored_decisions.retract(store.connection, name, cases)

    def output_path(self, path: PathLike, inputs: Iterable[PathLike] = ()) -> Path:
        """`path`, unless it is the database, one of `inputs` or a file behind any dataset."""
        target = user_path(path)
        if target.exists():
            read = [source.path for d in self.datasets().values() for source in d.sources]
            for other in map(Path, (self.location, *inputs, *read)):
                if other.exists() and target.samefile(other):
                    raise UsageError(f"{path} is an input or the database. Write to another file.")
        return target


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
