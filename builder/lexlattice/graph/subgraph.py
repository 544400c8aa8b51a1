"""One dataset's nodes and relationships as Arrow tables: what mappings give and take.

A node table has the declared properties as columns. A relationship table also has `start` and
`end`: the word itself for a shared node, and otherwise the row number in that node table.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

import pyarrow as pa

from lexlattice.graph.tables import DatasetTable, Relationships, Type, Words

ARROW_TYPES: dict[Type, pa.DataType] = {
    "STRING": pa.string(),
    "INT64": pa.int64(),
    "DOUBLE": pa.float64(),
    "BOOLEAN": pa.bool_(),
    "STRING[]": pa.list_(pa.string()),
    "INT64[]": pa.list_(pa.int64()),
    "DOUBLE[]": pa.list_(pa.float64()),
}


def arrow_schema(table: DatasetTable) -> pa.Schema:
    types: dict[str, Type] = {}
    if isinstance(table, Relationships):
        for name, end in (("start", table.start), ("end", table.end)):
            types[name] = "STRING" if isinstance(end, Words) else "INT64"
    types.update(table.properties)
    return pa.schema({name: ARROW_TYPES[type_] for name, type_ in types.items()})


def columns_to_arrow(columns: Mapping[str, Any], schema: pa.Schema) -> pa.Table:
    return pa.table({name: columns[name] for name in schema.names}, schema=schema)


def rows_to_arrow(rows: Iterable[Sequence[Any]], schema: pa.Schema) -> pa.Table:
    columns = list(zip(*rows, strict=True)) or [() for _ in schema]
    return columns_to_arrow(dict(zip(schema.names, columns, strict=True)), schema)


@dataclass
class Subgraph:
    tables: dict[DatasetTable, pa.Table] = field(default_factory=dict)
    attributes: dict[str, Any] = field(default_factory=dict)
    """JSON values kept on the dataset's own node."""

    def add(self, table: DatasetTable, /, **columns: Any) -> None:
        """Set a table from its columns: lists, NumPy arrays or Arrow arrays."""
        self.tables[table] = columns_to_arrow(columns, arrow_schema(table))

    def add_rows(self, table: DatasetTable, rows: Iterable[Sequence[Any]]) -> None:
        """Set a table from rows: `start` and `end` if any, then the properties as declared."""
        self.tables[table] = rows_to_arrow(rows, arrow_schema(table))

    @property
    def bytes(self) -> int:
        return sum(rows.nbytes for rows in self.tables.values())


class StoredSubgraph(Protocol):
    """A dataset in the graph, read a table at a time."""

    @property
    def attributes(self) -> Mapping[str, Any]: ...

    def read(
        self,
        table: DatasetTable,
        columns: Sequence[str] | None = None,
        where: Mapping[str, Any] | None = None,
    ) -> pa.Table:
        """Nodes come in the order written, and relationships sorted by their columns.

        `where` keeps the rows whose properties, or words at either end, have these values.
        """


def arrow_rows(table: pa.Table) -> Iterable[tuple[Any, ...]]:
    return zip(*(column.to_pylist() for column in table.columns), strict=True)


def tuples_for_lists(attributes: Mapping[str, Any]) -> dict[str, Any]:
    """A dataset's attributes as fields of a model value: JSON has no tuples."""
    return {name: tuple(v) if isinstance(v, list) else v for name, v in attributes.items()}
