"""A Neo4j server, over Bolt."""

import os
import re
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from itertools import islice
from typing import TYPE_CHECKING, Any

import neo4j
from neo4j.exceptions import AuthError, DriverError, Neo4jError, ServiceUnavailable, SessionExpired

from lexlattice.graph.schema import all_tables, owned_patterns
from lexlattice.graph.tables import Nodes, Records, Words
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


class Neo4jDriver:
    def __init__(self, uri: str) -> None:
        if "@" in uri:
            raise UsageError(
                "Leave credentials out of the address: set NEO4J_USERNAME and NEO4J_PASSWORD."
            )
        if not re.match(r"(bolt|neo4j)(\+s|\+ssc)?://", uri, re.IGNORECASE):
            raise UsageError(
                "Neo4j's address starts with bolt:// or neo4j://, such as bolt://localhost:7687."
            )
        self.location = uri
        password = os.environ.get("NEO4J_PASSWORD")
        try:
            self._driver = neo4j.GraphDatabase.driver(
                uri,
                auth=(os.environ.get("NEO4J_USERNAME", "neo4j"), password) if password else None,
                database=os.environ.get("NEO4J_DATABASE"),
                connection_timeout=10,
                fetch_size=_BATCH,
                notifications_min_severity="OFF",
                telemetry_disabled=True,
            )
        except (DriverError, ValueError) as error:
            raise UsageError(f"Cannot use this address for Neo4j: {error}") from error
        # Bookmarks let each session see what the last one wrote, on a cluster too.
        self._bookmarks = neo4j.GraphDatabase.bookmark_manager()

    @contextmanager
    def _session(self, mode: str = neo4j.WRITE_ACCESS) -> Iterator[neo4j.Session]:
        try:
            with self._driver.session(
                default_access_mode=mode, bookmark_manager=self._bookmarks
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
        with self._session(neo4j.READ_ACCESS) as session:
            yield Neo4jConnection(session, self._session)

    @contextmanager
    def writing(self, patience: float, incoming_bytes: int) -> Iterator[Neo4jConnection]:
        # The lock is an open transaction, which the server ends if this process dies.
        with self._session() as holder, self._session() as work:
            if not work.run(f"MATCH (n:{_LOCK}) RETURN n.lxid").values():
                work.run(_unique(_LOCK)).consume()
            self._await(lambda: _lock_is_free(holder), patience)
            with holder.begin_transaction(timeout=0) as lock:
                lock.run(_TAKE_LOCK).consume()
                # The last commit of a killed writer can outlast its lock.
                self._await(lambda: _writes_have_ended(work), patience)
                yield Neo4jConnection(work, self._session, lock)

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

    def close(self) -> None:
        self._driver.close()


class Neo4jConnection:
    def __init__(
        self,
        session: neo4j.Session,
        new_session: Callable[[], AbstractContextManager[neo4j.Session]],
        lock: neo4j.Transaction | None = None,
    ) -> None:
        self._session, self._new_session, self._lock = session, new_session, lock
        self._mark = _WRITER_MARK if lock else None

    def run(self, cypher: str, **parameters: Any) -> list[list[Any]]:
        return self._in_transaction(self._session, cypher, parameters)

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

    def fetch(self, match: str, returned: str, schema: pa.Schema, **parameters: Any) -> pa.Table:
        import pyarrow as pa

        from lexlattice.graph.subgraph import rows_to_arrow

        # One record that holds every row is five times as fast as a record for each, if it fits.
        row = f"{match} WITH [{returned}] AS row"
        try:
            [[rows]] = self.run(f"{row} LIMIT {_ONE_RECORD} RETURN collect(row)", **parameters)
            if len(rows) < _ONE_RECORD:
                return rows_to_arrow(rows, schema)
        except Neo4jError as error:
            if "Memory" not in (error.code or ""):
                raise
        parts = [schema.empty_table()]
        with self._session.begin_transaction() as transaction:
            records = iter(transaction.run(f"{row} RETURN row", parameters))
            while rows := [record[0] for record in islice(records, _BATCH)]:
                parts.append(rows_to_arrow(rows, schema))
        return pa.concat_tables(parts)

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
        for statement in dict.fromkeys(statements):
            self.run(statement)
        self.run("CALL db.awaitIndexes()")

    def loader(self) -> Loader:
        from lexlattice.graph.drivers.neo4j_loading import Loader

        return Loader(self._write)

    def _write(self, cypher: str, parameters: dict[str, Any]) -> list[list[Any]]:
        while True:
            with self._new_session() as session:
                try:
                    return self._in_transaction(session, cypher, parameters)
                except Neo4jError as error:
                    # The loser of a deadlock is rolled back whole, so only it is safe to repeat.
                    if "DeadlockDetected" not in (error.code or ""):
                        raise

    def delete(self, key: str) -> None:
        for pattern, variable in owned_patterns():
            cypher = (
                f"MATCH {pattern} CALL {{ WITH {variable} DETACH DELETE {variable} }} "
                "IN TRANSACTIONS OF 5000 ROWS"
            )
            self._session.run(neo4j.Query(cypher, self._mark), key=key).consume()

    def secure(self) -> None:
        if self._lock:
            self._lock.run("RETURN 1").consume()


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
        return dict(sorted(value.items()))
    if isinstance(value, dict):
        return {name: _plain(item) for name, item in value.items()}
    return value
