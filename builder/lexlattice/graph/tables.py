"""The terms in which the schema is declared.

Every node of ours has the property `lxid`, which tells it from a user's node of the same label.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Type = Literal["STRING", "INT64", "DOUBLE", "BOOLEAN", "STRING[]", "INT64[]", "DOUBLE[]"]


@dataclass(frozen=True, eq=False)
class Words:
    """Nodes shared between datasets. One exists for as long as a relationship touches it."""

    label: str
    name: str
    """The property that holds the word. `lxid` holds it too."""


@dataclass(frozen=True, eq=False)
class Nodes:
    """Nodes that belong to one dataset and carry its key as `dataset`."""

    label: str
    properties: Mapping[str, Type]
    indexed: tuple[str, ...] = ()

    @property
    def pattern(self) -> str:
        """Matches those of the dataset `$key`, as `(n)`."""
        return f"(n:{self.label}) WHERE n.dataset = $key AND n.lxid IS NOT NULL"


@dataclass(frozen=True, eq=False)
class Records:
    """Nodes that belong to the store, with a text `lxid`."""

    label: str
    properties: Mapping[str, Type]


@dataclass(frozen=True, eq=False)
class Relationships:
    """One type may be declared for several pairs of ends, with the same properties."""

    type: str
    start: Words | Nodes
    end: Words | Nodes
    properties: Mapping[str, Type] = field(default_factory=dict)

    @property
    def carries_key(self) -> bool:
        """Between shared nodes, only the relationship itself can say whose it is."""
        return isinstance(self.start, Words) and isinstance(self.end, Words)

    @property
    def path(self) -> str:
        return f"(a:{self.start.label})-[e:{self.type}]->(b:{self.end.label})"

    @property
    def owner(self) -> str:
        """Which of `(a)-[e]->(b)` has the dataset's key."""
        return "e" if self.carries_key else "a" if isinstance(self.start, Nodes) else "b"

    @property
    def pattern(self) -> str:
        """Matches those of the dataset `$key`, as `(a)-[e]->(b)`."""
        return (
            f"{self.path} WHERE {self.owner}.dataset = $key "
            "AND a.lxid IS NOT NULL AND b.lxid IS NOT NULL"
        )


DatasetTable = Nodes | Relationships
AnyTable = Words | Records | DatasetTable


def table_name(table: DatasetTable) -> str:
    if isinstance(table, Nodes):
        return table.label
    return f"{table.start.label}-{table.type}-{table.end.label}"


def stored_properties(table: AnyTable) -> dict[str, Type]:
    """The declared properties, after those that the store adds."""
    if isinstance(table, Words):
        return {"lxid": "STRING", table.name: "STRING"}
    if isinstance(table, Records):
        return {"lxid": "STRING", **table.properties}
    if isinstance(table, Nodes):
        return {"lxid": "INT64", "dataset": "STRING", **table.properties}
    return {"dataset": "STRING", **table.properties} if table.carries_key else {**table.properties}
