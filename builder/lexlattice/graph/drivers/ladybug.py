"""The embedded database, LadybugDB. It is open only for the length of one read or write."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import ladybug

from lexlattice.graph.drivers import ladybug_tables
from lexlattice.graph.drivers.file_lock import locked
from lexlattice.graph.schema import dataset_tables, owned_patterns
from lexlattice.graph.schema.store import STORE
from lexlattice.graph.tables import Nodes, Relationships, Words
from lexlattice.model.errors import LimitError, StoreError, UsageError
from lexlattice.model.progress import Advance
from lexlattice.model.table import Table

if TYPE_CHECKING:
    import pyarrow as pa

_LOGS = (".wal", ".wal.checkpoint", ".shadow")
_TABLE_NAMES = "CALL show_tables() RETURN name"
_INTERNAL_KEYS = {"_ID", "_LABEL", "_SRC", "_DST"}


class LadybugDriver:
    def __init__(self, path: Path) -> None:
        if path.is_dir():
            raise StoreError(f"{path} is a folder. Name a file, such as {path / 'lexlattice.db'}.")
        if file := next((parent for parent in path.parents if parent.is_file()), None):
            raise StoreError(f"{file} is a file, so it cannot hold the database {path.name}.")
        self.location = str(path)
        self.path = path.resolve()

    @contextmanager
    def reading(self, patience: float) -> Iterator[LadybugConnection]:
        if not self._exists():
            with _opened(None) as connection:  # reading creates no file
                yield connection
            return
        with locked(self.path, write=False, patience=patience):
            if not any(Path(f"{self.path}{suffix}").exists() for suffix in _LOGS):
                with _opened(self.path, read_only=True) as connection:
                    yield connection
                return
        with self.writing(patience, 0) as connection:
            connection.secure()  # a writer died, and only a writer can replay its log
        with (
            locked(self.path, write=False, patience=patience),
            _opened(self.path, read_only=True) as connection,
        ):
            yield connection

    @contextmanager
    def writing(self, patience: float, incoming_bytes: int) -> Iterator[LadybugConnection]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with locked(self.path, write=True, patience=patience):
            if not self._exists():
                self._create()
            with _opened(self.path, incoming_bytes=incoming_bytes) as connection:
                if not connection.has_store():
                    raise StoreError(f"{self.location} is a database that lexlattice did not make.")
                yield connection

    def close(self) -> None:
        pass

    def _exists(self) -> bool:
        return self.path.exists() and self.path.stat().st_size > 0

    def _create(self) -> None:
        draft = Path(f"{self.path}.new")
        for suffix in ("", *_LOGS):
            Path(f"{draft}{suffix}").unlink(missing_ok=True)
        with _opened(draft) as connection:
            connection.create_schema()
            connection.secure()
        draft.replace(self.path)


@contextmanager
def _opened(
    path: Path | None, *, read_only: bool = False, incoming_bytes: int = 0
) -> Iterator[LadybugConnection]:
    # The defaults reserve 8 TB of address space and 80% of the memory, so size both to the job.
    room = 4 * (path.stat().st_size if path and path.exists() else 0) + 16 * incoming_bytes
    try:
        database = ladybug.Database(
            path,
            read_only=read_only,
            buffer_pool_size=2**30 + room,
            max_db_size=1 << (2**28 + room).bit_length(),
        )
    except (RuntimeError, IndexError, MemoryError) as error:
        raise StoreError(f"Cannot open {path} as a lexlattice database: {error}") from error
    with database, ladybug.Connection(database) as connection:
        yield LadybugConnection(connection)


class LadybugConnection:
    def __init__(self, connection: ladybug.Connection) -> None:
        self._connection, self._has_store = connection, False

    def _execute(self, cypher: str, parameters: Mapping[str, Any]) -> Any:
        try:
            return self._connection.execute(cypher, dict(parameters))
        except RuntimeError as error:
            raise StoreError(str(error)) from error

    def run(self, cypher: str, **parameters: Any) -> list[list[Any]]:
        with self._execute(cypher, parameters) as result:
            return result.get_all()

    def query(
        self, cypher: str, parameters: Mapping[str, Any], seconds: float, limit: int | None
    ) -> Table:
        if not self.has_store():
            self.create_schema()
        self._connection.set_query_timeout(max(1, round(seconds * 1000)))
        try:
            with self._execute(cypher, parameters) as result:
                rows = result.get_all() if limit is None else result.get_n(limit)
                return Table(tuple(result.get_column_names()), _plain(rows))
        except StoreError as error:
            if str(error).startswith("Interrupted"):
                raise LimitError(f"The query ran past its limit of {seconds:g} s.") from error
            if "ANY type" in str(error):
                raise UsageError(
                    "The embedded database cannot tell the type of an empty list here. "
                    "Give the list an item, or write [] in place of the parameter."
                ) from error
            raise
        except ValueError as error:
            raise UsageError(
                f"The embedded database needs a list's items to be of one type ({error})."
            ) from error
        finally:
            self._connection.set_query_timeout(0)

    def fetch(self, match: str, returned: str, schema: pa.Schema, **parameters: Any) -> pa.Table:
        with self._execute(f"{match} RETURN {returned}", parameters) as result:
            return result.get_as_arrow().rename_columns(schema.names).cast(schema)

    def has_store(self) -> bool:
        self._has_store = self._has_store or [STORE.label] in self.run(_TABLE_NAMES)
        return self._has_store

    def create_schema(self) -> None:
        for statement in ("BEGIN TRANSACTION", *ladybug_tables.declarations(), "COMMIT"):
            self.run(statement)

    def loader(self) -> Self:
        return self

    def add_words(self, table: Words, words: pa.Array) -> None:
        import pyarrow as pa
        import pyarrow.compute as pc

        with self._execute(f"MATCH (n:{table.label}) RETURN n.lxid", {}) as result:
            known = result.get_as_arrow().column(0)
        new = words.filter(pc.invert(pc.is_in(words, value_set=known.combine_chunks())))
        if len(new):
            self.run(
                f"COPY {table.label} FROM $rows", rows=pa.table({"lxid": new, table.name: new})
            )

    def add_nodes(self, table: Nodes, rows: pa.Table, advance: Advance) -> None:
        self.run(f"COPY {table.label} FROM $rows", rows=rows)
        advance(len(rows))

    def add_relationships(self, table: Relationships, rows: pa.Table, advance: Advance) -> None:
        ends = f"from='{table.start.label}', to='{table.end.label}'"
        self.run(f"COPY {table.type} FROM $rows ({ends})", rows=rows)
        advance(len(rows))

    def delete(self, key: str) -> None:
        ladybug_tables.discard_draft(self.run)
        for table in dataset_tables():
            if isinstance(table, Relationships):
                ladybug_tables.rewrite_without(self.run, table, key)
        for pattern, variable in owned_patterns():
            detach = "" if variable == "e" else "DETACH"
            self.run(f"MATCH {pattern} {detach} DELETE {variable}", key=key)

    def secure(self) -> None:
        self.run("CHECKPOINT")


def _plain(value: Any) -> Any:
    """Nodes and relationships become their properties, and paths a list of both, as on Neo4j."""
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, Decimal):
        return int(value) if value == value.to_integral_value() else float(value)
    if not isinstance(value, dict):
        return value
    if value.keys() == {"_NODES", "_RELS"}:
        return {"nodes": _plain(value["_NODES"]), "relationships": _plain(value["_RELS"])}
    if "_LABEL" in value:
        value = {k: value[k] for k in sorted(value.keys() - _INTERNAL_KEYS) if value[k] is not None}
    return {name: _plain(item) for name, item in value.items()}
