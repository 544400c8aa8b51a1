"""Writing and reading a dataset's tables, the same way on both databases."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexlattice.graph.drivers import Connection
from lexlattice.graph.subgraph import Subgraph, arrow_schema
from lexlattice.graph.tables import DatasetTable, Nodes, Relationships, Words
from lexlattice.model import progress
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import LimitError, StoreError

NUMBER = "lxid"
"""The column in which nodes that have been read carry their row numbers."""
_LONGEST_WORD = 4000  # bytes; Neo4j's index keys stop near 8 kB


def first_lxid(key: str) -> int:
    """A node's `lxid` is its dataset's key followed by its row number."""
    return int(key, 16) << 32


def ends_of(table: Relationships) -> dict[str, Words | Nodes]:
    return {"start": table.start, "end": table.end}


def validate(subgraph: Subgraph) -> None:
    """Refuse before anything is written: LadybugDB does not survive every failed bulk load."""
    for table, rows in subgraph.tables.items():
        if isinstance(table, Nodes) or not len(rows):
            continue
        for name, end in ends_of(table).items():
            column = rows[name]
            if column.null_count:
                raise StoreError(f"A {table.type} relationship has no {name}.")
            if isinstance(end, Nodes):
                low, high = (bound.as_py() for bound in pc.min_max(column).values())
                if low < 0 or high >= len(subgraph.tables.get(end, ())):
                    raise StoreError(f"A {table.type} relationship names a missing {end.label}.")
            elif pc.max(pc.binary_length(column)).as_py() > _LONGEST_WORD:
                word = max(column.to_pylist(), key=len)
                raise LimitError(
                    f"The {end.label.lower()} {word[:40]!r}… is longer than {_LONGEST_WORD} bytes."
                )


def write(connection: Connection, key: str, subgraph: Subgraph) -> None:
    tables = {table: rows for table, rows in subgraph.tables.items() if len(rows)}
    first, loader = first_lxid(key), connection.loader()
    with progress.task("Writing to the graph", sum(map(len, tables.values()))) as advance:
        for words, distinct in _words(tables).items():
            loader.add_words(words, distinct)
        for table, rows in tables.items():
            if isinstance(table, Nodes):
                rows = rows.add_column(0, "dataset", pa.repeat(key, len(rows)))
                rows = rows.add_column(0, "lxid", pa.array(np.arange(len(rows)) + first))
                loader.add_nodes(table, rows, advance)
        for table, rows in tables.items():
            if isinstance(table, Relationships):
                if table.carries_key:
                    rows = rows.add_column(2, "dataset", pa.repeat(key, len(rows)))
                loader.add_relationships(table, _shifted(table, rows, first), advance)


def _words(tables: Mapping[DatasetTable, pa.Table]) -> dict[Words, pa.Array]:
    chunks: dict[Words, list[pa.Array]] = {}
    for table, rows in tables.items():
        if isinstance(table, Relationships):
            for name, end in ends_of(table).items():
                if isinstance(end, Words):
                    chunks.setdefault(end, []).extend(rows[name].chunks)
    return {words: pa.chunked_array(parts).unique() for words, parts in chunks.items()}


def _shifted(table: Relationships, rows: pa.Table, by: int) -> pa.Table:
    """Turn row numbers into `lxid`s, or back."""
    for name, end in ends_of(table).items():
        if isinstance(end, Nodes) and name in rows.column_names:
            rows = rows.set_column(rows.column_names.index(name), name, pc.add(rows[name], by))
    return rows


@dataclass(frozen=True)
class DatasetReader:
    connection: Connection
    dataset: Dataset

    @property
    def attributes(self) -> Mapping[str, Any]:
        return self.dataset.attributes

    def read(
        self,
        table: DatasetTable,
        columns: Sequence[str] | None = None,
        where: Mapping[str, Any] | None = None,
    ) -> pa.Table:
        rows = self.numbered(table, columns, where or {})
        if isinstance(table, Nodes):
            return rows.sort_by(NUMBER).drop_columns(NUMBER)
        for name, end in ends_of(table).items():
            if isinstance(end, Nodes) and name in rows.column_names:
                closed = self.positions(end, rows[name])
                rows = rows.set_column(rows.column_names.index(name), name, closed)
        order = [(f.name, "ascending") for f in rows.schema if not pa.types.is_list(f.type)]
        return rows.sort_by(order)

    def numbered(
        self, table: DatasetTable, columns: Sequence[str] | None, where: Mapping[str, Any]
    ) -> pa.Table:
        """In any order, with nodes named by the row numbers that they were written with."""
        schema, first = arrow_schema(table), first_lxid(self.dataset.key)
        if columns is not None:
            schema = pa.schema([schema.field(name) for name in columns])
        if isinstance(table, Nodes):
            schema = schema.append(pa.field(NUMBER, pa.int64()))
        conditions = "".join(f" AND {_column(table, name)} = $is_{name}" for name in where)
        returned = ", ".join(_column(table, name) for name in schema.names)
        rows = self.connection.fetch(
            f"MATCH {table.pattern}{conditions}",
            returned,
            schema,
            key=self.dataset.key,
            **{f"is_{name}": value for name, value in where.items()},
        )
        if isinstance(table, Nodes):
            return rows.set_column(len(schema) - 1, NUMBER, pc.subtract(rows[NUMBER], first))
        return _shifted(table, rows, -first)

    def positions(self, table: Nodes, numbers: pa.ChunkedArray) -> pa.Array | pa.ChunkedArray:
        """Where these nodes come among those read: a rejected one leaves a gap in the numbers."""
        if not self.dataset.revision or not len(numbers):
            return numbers
        present = np.sort(self.numbered(table, (), {})[NUMBER].to_numpy())
        return pa.array(np.searchsorted(present, numbers.to_numpy()))


def _column(table: DatasetTable, name: str) -> str:
    if isinstance(table, Nodes):
        return f"n.`{name}`"
    return {"start": "a.lxid", "end": "b.lxid"}.get(name, f"e.`{name}`")
