"""What differs between the two databases: connecting, locking, schema statements, bulk loading."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from os import PathLike, fspath
from typing import TYPE_CHECKING, Any, Protocol

from lexlattice.graph.tables import AnyTable, Nodes, Relationships, Words
from lexlattice.model.errors import StoreError
from lexlattice.model.files import user_path
from lexlattice.model.progress import Advance
from lexlattice.model.table import Table

if TYPE_CHECKING:
    import pyarrow as pa


class Loader(Protocol):
    """Adds one dataset: words and nodes first, then the relationships between them."""

    def add_words(self, table: Words, words: pa.Array) -> None:
        """Create those of the distinct words that do not exist yet."""

    def add_nodes(self, table: Nodes, rows: pa.Table, advance: Advance) -> None: ...

    def add_relationships(self, table: Relationships, rows: pa.Table, advance: Advance) -> None:
        """`start` and `end` hold the `lxid` of each end."""


class Connection(Protocol):
    def run(self, cypher: str, **parameters: Any) -> list[list[Any]]:
        """Run one statement of ours as a transaction of its own."""

    def transaction(self) -> AbstractContextManager[None]:
        """Make one transaction of the calls to `run` in this block."""

    def in_dialect(self, cypher: str) -> str:
        """A saved query, in which `*1..]` reaches each node once, however far away it is."""

    def query(
        self, cypher: str, parameters: Mapping[str, Any], seconds: float, limit: int | None
    ) -> Table:
        """Run a read-only query, giving plain Python values."""

    def require_read_only(self, cypher: str) -> None:
        """Refuse, without running it, anything but one statement that reads the graph."""

    def reopener(self) -> Callable[[], AbstractContextManager[Connection]]:
        """Lets another process read the same database, while this connection holds the lock."""

    def fetch(
        self, match: str, returned: str, schema: pa.Schema, **parameters: Any
    ) -> pa.Table: ...

    def has_store(self) -> bool:
        """Whether the store's own node can be asked for."""

    def create_schema(self) -> None:
        """Create the declared tables that the store lacks."""

    def add_column(self, table: AnyTable, name: str, blank: str) -> None:
        """Give our rows that lack this declared property the Cypher literal `blank`."""

    def drop_column(self, table: Nodes, name: str) -> None: ...

    def loader(self) -> Loader: ...

    def delete(self, key: str) -> None:
        """Delete a dataset's nodes and relationships, however many they are."""

    def secure(self) -> None:
        """Make sure that everything written so far will last, and that the lock is still ours."""


class Driver(Protocol):
    location: str
    """The database's address, without credentials."""

    def reading(self, patience: float) -> AbstractContextManager[Connection]: ...

    def writing(self, patience: float, incoming_bytes: int) -> AbstractContextManager[Connection]:
        """Exclude other writers, after waiting up to `patience` seconds for them."""

    def close(self) -> None: ...


def driver_for(database: str | PathLike[str]) -> Driver:
    address = fspath(database)
    if "://" in address:
        from lexlattice.graph.drivers.neo4j import Neo4jDriver

        return Neo4jDriver(address)
    try:
        from lexlattice.graph.drivers.ladybug import LadybugDriver
    except ImportError as error:
        raise StoreError(
            f"The embedded database, LadybugDB, cannot be loaded: {error}. It needs Python 3.14 on "
            "Linux, macOS 15 or later, or Windows, and on the last two OpenSSL 3 as well. "
            "Or use Neo4j, by giving a bolt:// address as the database."
        ) from error
    try:
        return LadybugDriver(user_path(address))
    except (OSError, RuntimeError, ValueError) as error:
        raise StoreError(f"Cannot use {address!r} as a database: {error}") from error
