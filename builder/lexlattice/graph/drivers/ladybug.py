"""The embedded database, LadybugDB. It is open only for the length of one read or write."""

import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import ladybug
import psutil

from lexlattice.graph import guard
from lexlattice.graph.drivers import ladybug_guard, ladybug_tables
from lexlattice.graph.drivers.file_lock import locked, no_room
from lexlattice.graph.schema import dataset_tables, owned_patterns
from lexlattice.graph.schema.store import STORE
from lexlattice.graph.tables import AnyTable, Nodes, Relationships, Words, stored_properties
from lexlattice.model.errors import LimitError, StoreError, UsageError
from lexlattice.model.progress import Advance
from lexlattice.model.table import Table

if TYPE_CHECKING:
    import pyarrow as pa

_LOGS = (".wal", ".wal.checkpoint", ".shadow")
_TABLE_NAMES = "CALL show_tables() RETURN name"
_INTERNAL_KEYS = {"_ID", "_LABEL", "_SRC", "_DST"}
_WRITE_FAILED = re.compile(
    r"IO exception: (Cannot write|Failed to sync)|No space left|quota exceeded"
)
_MOST_HOPS = 65_000

try:
    ladybug.Database.get_version()  # the package imports even when its compiled part cannot
except (RuntimeError, OSError) as error:
    raise ImportError(str(error).rstrip(".")) from error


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
        with locked(self.path, write=False, patience=patience), ExitStack() as stack:
            try:
                connection = stack.enter_context(_opened(self.path, read_only=True))
            except StoreError:
                if not any(Path(f"{self.path}{suffix}").exists() for suffix in _LOGS):
                    raise
            else:
                yield connection
                return
        with self.writing(patience, 0) as connection:
            connection.secure()  # a writer died in a checkpoint, which only a writer can finish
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
        draft.unlink(missing_ok=True)
        for suffix in _LOGS:  # those of a database that was deleted do not fit a new one
            for database in (draft, self.path):
                Path(f"{database}{suffix}").unlink(missing_ok=True)
        with _opened(draft) as connection:
            connection.create_schema()
            connection.secure()
        draft.replace(self.path)


@contextmanager
def _opened(
    path: Path | None, *, read_only: bool = False, incoming_bytes: int = 0, for_a_user: bool = False
) -> Iterator[LadybugConnection]:
    # The defaults reserve 8 TB of address space and 80% of the memory, so size both to the job.
    # No one knows the size of a user's query, so that gets a share of the machine.
    room = 4 * (path.stat().st_size if path and path.exists() else 0) + 16 * incoming_bytes
    memory = psutil.virtual_memory().total
    try:
        database = ladybug.Database(
            path,
            read_only=read_only,
            buffer_pool_size=memory // 4 if for_a_user else min(2**30 + room, memory // 2),
            max_db_size=1 << (2**28 + room).bit_length(),
            # A finished write leaves no log, so a torn one ends in a write that never finished.
            throw_on_wal_replay_failure=False,
        )
    except (RuntimeError, IndexError, MemoryError) as error:
        if _WRITE_FAILED.search(str(error)):
            raise no_room(path) from error
        raise StoreError(f"Cannot open {path} as a lexlattice database: {error}") from error
    connection = LadybugConnection(database, path)
    try:
        yield connection
    finally:
        connection.close()


class LadybugConnection:
    def __init__(self, database: ladybug.Database, path: Path | None) -> None:
        self._connection, self._path = ladybug.Connection(database), path
        self._has_store = self._write_failed = False

    def close(self) -> None:
        if self._write_failed and self._path:
            # Closing would try the write again in a C++ destructor, which aborts the process.
            # So the database is never freed. Closing any handle on its file releases its lock.
            import ctypes

            ctypes.pythonapi.Py_IncRef(ctypes.py_object(self._connection))
            self._path.open("rb").close()
        else:
            self._connection.close()
            self._connection.database.close()

    def _execute(self, cypher: str, parameters: Mapping[str, Any]) -> Any:
        if self._write_failed:
            raise no_room(self._path)
        try:
            return self._connection.execute(cypher, dict(parameters))
        except RuntimeError as error:
            if _WRITE_FAILED.search(str(error)):
                self._write_failed = True
                raise no_room(self._path) from error
            raise StoreError(str(error)) from error

    def run(self, cypher: str, **parameters: Any) -> list[list[Any]]:
        with self._execute(cypher, parameters) as result:
            return result.get_all()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.run("BEGIN TRANSACTION")
        try:
            yield
        except BaseException:
            with suppress(StoreError):  # a statement that fails has rolled back already
                self.run("ROLLBACK")
            raise
        self.run("COMMIT")

    def in_dialect(self, cypher: str) -> str:
        self.run(f"CALL var_length_extend_max_depth={_MOST_HOPS}")
        return cypher.replace("*1..]", f"* SHORTEST 1..{_MOST_HOPS}]")

    def query(
        self, cypher: str, parameters: Mapping[str, Any], seconds: float, limit: int | None
    ) -> Table:
        if not self.has_store():
            self.create_schema()
            self.run("BEGIN TRANSACTION READ ONLY")
        self._connection.set_query_timeout(max(1, round(seconds * 1000)))
        try:
            with self._execute(cypher, parameters) as result:
                rows = result.get_all() if limit is None else result.get_n(limit)
                return Table(tuple(result.get_column_names()), _plain(rows))
        except StoreError as error:
            if str(error).startswith("Interrupted"):
                raise LimitError(f"The query ran past its limit of {seconds:g} s.") from error
            if re.search(r"read.only (database|transaction)|write query inside", str(error)):
                raise guard.not_read_only() from error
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

    def require_read_only(self, cypher: str) -> None:
        ladybug_guard.require_read_only(self._connection, cypher)

    def reopener(self) -> partial[Any]:
        return partial(_opened, self._path, read_only=bool(self._path), for_a_user=True)

    def fetch(self, match: str, returned: str, schema: pa.Schema, **parameters: Any) -> pa.Table:
        with self._execute(f"{match} RETURN {returned}", parameters) as result:
            return result.get_as_arrow().rename_columns(schema.names).cast(schema)

    def has_store(self) -> bool:
        self._has_store = self._has_store or [STORE.label] in self.run(_TABLE_NAMES)
        return self._has_store

    def create_schema(self) -> None:
        with self.transaction():
            for statement in ladybug_tables.declarations():
                self.run(statement)

    def add_column(self, table: AnyTable, name: str, blank: str) -> None:
        owner = table.type if isinstance(table, Relationships) else table.label
        type_ = stored_properties(table)[name]
        self.run(f"ALTER TABLE {owner} ADD IF NOT EXISTS `{name}` {type_} DEFAULT {blank}")

    def drop_column(self, table: Nodes, name: str) -> None:
        self.run(f"ALTER TABLE {table.label} DROP IF EXISTS `{name}`")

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
        self.run(f"COPY {table.label}{_named(rows.column_names)} FROM $rows", rows=rows)
        advance(len(rows))

    def add_relationships(self, table: Relationships, rows: pa.Table, advance: Advance) -> None:
        ends = f"from='{table.start.label}', to='{table.end.label}'"
        self.run(f"COPY {table.type}{_named(rows.column_names[2:])} FROM $rows ({ends})", rows=rows)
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


def _named(columns: list[str]) -> str:
    """A migrated table has its columns in another order than the declared one."""
    return f"({', '.join(f'`{name}`' for name in columns)})" if columns else ""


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
