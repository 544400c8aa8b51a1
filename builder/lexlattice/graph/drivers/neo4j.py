"""A Neo4j server, over Bolt."""

import os
import random
import re
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any

import neo4j
from neo4j.exceptions import AuthError, DriverError, Neo4jError, ServiceUnavailable, SessionExpired

from lexlattice.graph.drivers import neo4j_guard
from lexlattice.graph.schema import all_tables, owned_patterns
from lexlattice.graph.tables import AnyTable, Nodes, Records, Relationships, Words
from lexlattice.model import progress
from lexlattice.model.errors import LimitError, StoreError, UsageError
from lexlattice.model.table import Table

if TYPE_CHECKING:
    import pyarrow as pa

    from lexlattice.graph.drivers.neo4j_loading import Loader

_BATCH, _ONE_RECORD = 20_000, 1_000_000  # rows
_LOCK = "LexlatticeLock"
_TAKE_LOCK = f"MERGE (n:{_LOCK} {{lxid: 'lock'}}) SET n.taken = timestamp()"
_WRITER_MARK = {"lexlattice": "writer"}
_UNFINISHED_WRITES = (
    "SHOW TRANSACTIONS YIELD metaData, database WHERE metaData.lexlattice = 'writer'"
)
_RETRY_SECONDS = 30
_SETTINGS = ("NEO4J_USERNAME", "NEO4J_PASSWORD", "NEO4J_DATABASE")


class Neo4jDriver:
    def __init__(
        self, uri: str, settings: Mapping[str, str] = os.environ, bookmarks: Iterable[str] = ()
    ) -> None:
        if "@" in uri:
            raise UsageError(
                "Leave credentials out of the address: set NEO4J_USERNAME and NEO4J_PASSWORD."
            )
        if not re.match(r"(bolt|neo4j)(\+s|\+ssc)?://", uri, re.IGNORECASE):
            raise UsageError(
                "Neo4j's address starts with bolt:// or neo4j://, such as bolt://localhost:7687."
            )
        self.location = uri
        self._settings = {name: settings[name] for name in _SETTINGS if settings.get(name)}
        password = self._settings.get("NEO4J_PASSWORD")
        try:
            self._driver = neo4j.GraphDatabase.driver(
                uri,
                auth=(self._settings.get("NEO4J_USERNAME", "neo4j"), password)
                if password
                else None,
                connection_timeout=10,
                notifications_min_severity="OFF",
                telemetry_disabled=True,
            )
        except (DriverError, ValueError) as error:
            raise UsageError(f"Cannot use this address for Neo4j: {error}") from error
        # Bookmarks let each session see what the last one wrote, on a cluster too.
        self._bookmarks = neo4j.GraphDatabase.bookmark_manager(
            neo4j.Bookmarks.from_raw_values(bookmarks)
        )

    @contextmanager
    def session(self, mode: str = neo4j.WRITE_ACCESS) -> Iterator[neo4j.Session]:
        try:
            with self._driver.session(
                database=self._settings.get("NEO4J_DATABASE"),
                default_access_mode=mode,
                fetch_size=_BATCH,
                bookmark_manager=self._bookmarks,
            ) as session:
                yield session
        except AuthError:
            raise StoreError(
                f"Neo4j at {self.location} refused the credentials. "
                "Check NEO4J_USERNAME and NEO4J_PASSWORD."
            ) from None
        except (ServiceUnavailable, SessionExpired) as error:
            raise StoreError(
                f"Cannot reach Neo4j at {self.location}. Check that it is running, and try again."
            ) from error
        except Neo4jError as error:
            raise StoreError(error.message or str(error)) from error
        except DriverError as error:
            raise StoreError(f"Neo4j at {self.location}: {error}") from error

    @contextmanager
    def reading(self, patience: float) -> Iterator[Neo4jConnection]:
        with self.session(neo4j.READ_ACCESS) as session:
            yield Neo4jConnection(session, self)

    @contextmanager
    def writing(self, patience: float, incoming_bytes: int) -> Iterator[Neo4jConnection]:
        # The lock is an open transaction, which the server ends if this process dies.
        with self.session() as holder, self.session() as work:
            if not work.run(f"MATCH (n:{_LOCK}) RETURN n.lxid").values():
                work.run(_unique(_LOCK)).consume()
            self._await(lambda: _lock_is_free(holder), patience)
            with holder.begin_transaction(timeout=0) as lock:
                lock.run(_TAKE_LOCK).consume()
                # The last commit of a killed writer can outlast its lock.
                self._await(lambda: _writes_have_ended(work), patience)
                yield Neo4jConnection(work, self, lock)

    def _await(self, ready: Callable[[], bool], patience: float) -> None:
        deadline, announced = time.monotonic() + patience, False
        while not ready():
            if time.monotonic() > deadline:
                raise StoreError(
                    f"Another lexlattice command is writing to {self.location}. "
                    "Try again when it ends."
                )
            if not announced:
                progress.notice(f"Waiting for another command that writes to {self.location}.")
                announced = True
            time.sleep(0.05)

    def reopener(self) -> partial[Any]:
        return partial(_reopened, self.location, self._settings, self._bookmarks.get_bookmarks())

    def close(self) -> None:
        self._driver.close()


@contextmanager
def _reopened(*arguments: Any) -> Iterator[Neo4jConnection]:
    with closing(Neo4jDriver(*arguments)) as driver, driver.reading(0) as connection:
        yield connection


class Neo4jConnection:
    def __init__(
        self,
        session: neo4j.Session,
        driver: Neo4jDriver,
        lock: neo4j.Transaction | None = None,
    ) -> None:
        self._session, self._driver, self._lock = session, driver, lock
        self._mark = _WRITER_MARK if lock else None
        self._transaction: neo4j.Transaction | None = None

    def run(self, cypher: str, **parameters: Any) -> list[list[Any]]:
        if self._transaction:
            return self._transaction.run(cypher, parameters).values()
        return _retried(partial(self._in_transaction, self._session, cypher, parameters))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        try:
            with self._session.begin_transaction(metadata=self._mark) as self._transaction:
                yield
        finally:
            self._transaction = None

    def in_dialect(self, cypher: str) -> str:
        return cypher

    def _in_transaction(
        self, session: neo4j.Session, cypher: str, parameters: dict[str, Any]
    ) -> list[list[Any]]:
        """An explicit transaction commits nothing for a client that has died meanwhile."""
        with session.begin_transaction(metadata=self._mark) as transaction:
            return transaction.run(cypher, parameters).values()

    def query(
        self, cypher: str, parameters: Mapping[str, Any], seconds: float, limit: int | None
    ) -> Table:
        transaction = self._session.begin_transaction(timeout=seconds)
        try:
            result = transaction.run(cypher, dict(parameters))
            rows = [_plain(record.values()) for record in islice(result, limit)]
            return Table(tuple(result.keys()), rows)
        except Neo4jError as error:
            if _timed_out(error):
                raise LimitError(f"The query ran past its limit of {seconds:g} s.") from error
            raise StoreError(error.message or str(error)) from error
        finally:
            transaction.close()  # rolls back

    def require_read_only(self, cypher: str) -> None:
        neo4j_guard.require_read_only(self._session, cypher)

    def reopener(self) -> partial[Any]:
        return self._driver.reopener()

    def fetch(self, match: str, returned: str, schema: pa.Schema, **parameters: Any) -> pa.Table:
        import pyarrow as pa

        from lexlattice.graph.subgraph import rows_to_arrow

        # One record that holds every row is five times as fast as a record for each, if it fits.
        row = f"{match} WITH [{returned}] AS row"
        try:
            collected = f"{row} LIMIT {_ONE_RECORD} RETURN collect(row)"
            [[rows]] = self._in_transaction(self._session, collected, parameters)
            if len(rows) < _ONE_RECORD:
                return rows_to_arrow(rows, schema)
        except Neo4jError as error:
            if not error.is_retryable() and "Memory" not in (error.code or ""):
                raise

        def streamed() -> pa.Table:
            parts = [schema.empty_table()]
            with self._session.begin_transaction() as transaction:
                records = iter(transaction.run(f"{row} RETURN row", parameters))
                while rows := [record[0] for record in islice(records, _BATCH)]:
                    parts.append(rows_to_arrow(rows, schema))
            return pa.concat_tables(parts)

        return _retried(streamed)

    def has_store(self) -> bool:
        return True

    def create_schema(self) -> None:
        statements = []
        for table in all_tables():
            if isinstance(table, Words):
                statements += [_unique(table.label), _index(table.label, table.name)]
            elif isinstance(table, Nodes):
                statements += [_index(table.label, name) for name in ("dataset", *table.indexed)]
            elif isinstance(table, Records):
                statements.append(_unique(table.label))
            elif table.carries_key:
                statements.append(
                    f"CREATE INDEX lexlattice_{table.type}_dataset IF NOT EXISTS "
                    f"FOR ()-[e:{table.type}]-() ON (e.dataset)"
                )

        def declare() -> None:
            with self.transaction():
                for statement in dict.fromkeys(statements):
                    self.run(statement)

        _retried(declare)
        self.run("CALL db.awaitIndexes()")

    def add_column(self, table: AnyTable, name: str, blank: str) -> None:
        if isinstance(table, Relationships):
            ours, n = f"{table.path} WHERE a.lxid IS NOT NULL AND b.lxid IS NOT NULL", "e"
        else:
            ours, n = f"(n:{table.label}) WHERE n.lxid IS NOT NULL", "n"
        self._in_batches(f"{ours} AND {n}.`{name}` IS NULL", n, f"SET {n}.`{name}` = {blank}")

    def drop_column(self, table: Nodes, name: str) -> None:
        self._in_batches(f"(n:{table.label}) WHERE n.lxid IS NOT NULL", "n", f"REMOVE n.`{name}`")

    def loader(self) -> Loader:
        from lexlattice.graph.drivers.neo4j_loading import Loader

        return Loader(self._write)

    def _write(self, cypher: str, parameters: dict[str, Any]) -> list[list[Any]]:
        with self._driver.session() as session:
            return _retried(partial(self._in_transaction, session, cypher, parameters))

    def delete(self, key: str) -> None:
        for pattern, variable in owned_patterns():
            self._in_batches(pattern, variable, f"DETACH DELETE {variable}", key=key)

    def _in_batches(self, pattern: str, variable: str, change: str, **parameters: Any) -> None:
        cypher = f"MATCH {pattern} CALL ({variable}) {{ {change} }} IN TRANSACTIONS OF 5000 ROWS"
        _retried(lambda: self._session.run(neo4j.Query(cypher, self._mark), parameters).consume())

    def secure(self) -> None:
        if self._lock:
            self._lock.run("RETURN 1").consume()


def _retried[Value](work: Callable[[], Value]) -> Value:
    """Repeat what the server rolled back with a transient error, such as a deadlock.

    The driver's managed transactions would also carry on after a lost connection. By then the
    writer's lock has gone, and the ids of the nodes it added may belong to others.
    """
    deadline, pause = time.monotonic() + _RETRY_SECONDS, 0.02
    while True:
        try:
            return work()
        except Neo4jError as error:
            if not error.is_retryable() or time.monotonic() > deadline:
                raise
        time.sleep(pause * random.uniform(0.5, 1.5))
        pause = min(2 * pause, 2)


def _lock_is_free(session: neo4j.Session) -> bool:
    try:
        session.run(neo4j.Query(_TAKE_LOCK, timeout=2)).consume()
    except Neo4jError as error:
        if not _timed_out(error):
            raise
        return False
    return True


def _writes_have_ended(session: neo4j.Session) -> bool:
    result = session.run(_UNFINISHED_WRITES)
    databases = result.value("database")
    return result.consume().database not in databases


def _unique(label: str) -> str:
    return (
        f"CREATE CONSTRAINT lexlattice_{label}_lxid IF NOT EXISTS "
        f"FOR (n:{label}) REQUIRE n.lxid IS UNIQUE"
    )


def _index(label: str, name: str) -> str:
    return f"CREATE INDEX lexlattice_{label}_{name} IF NOT EXISTS FOR (n:{label}) ON (n.{name})"


def _timed_out(error: Neo4jError) -> bool:
    return any(part in (error.code or "") for part in ("TimedOut", "LockClientStopped"))


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, neo4j.graph.Path):
        return {"nodes": _plain([*value.nodes]), "relationships": _plain([*value.relationships])}
    if isinstance(value, neo4j.graph.Node | neo4j.graph.Relationship):
        return _plain(dict(sorted(value.items())))
    if isinstance(value, dict):
        return {name: _plain(item) for name, item in value.items()}
    if isinstance(value, neo4j.time.Date | neo4j.time.Time | neo4j.time.DateTime):
        return value.to_native()
    return value
