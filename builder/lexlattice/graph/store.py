"""Datasets in a database: each appears whole or not at all.

A dataset is written under a fresh key. One statement then points its `Dataset` node at that
key, and whatever no `Dataset` points to is swept away.
"""

import hashlib
import json
import secrets
from dataclasses import asdict, replace
from typing import TYPE_CHECKING

from lexlattice.graph.drivers import Connection
from lexlattice.graph.schema import FORMAT, all_tables
from lexlattice.graph.schema.store import DATASET, KEY, STORE
from lexlattice.graph.tables import Words, stored_properties
from lexlattice.model import progress
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import StoreError

if TYPE_CHECKING:
    from lexlattice.graph.subgraph import Subgraph

_OWN_PROPERTIES = [name for name in DATASET.properties if name != "provenance"]


class Store:
    """The store as seen through one open connection."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._exists = connection.has_store()
        header = f"MATCH (s:{STORE.label}) RETURN s.format, s.tables"
        found = connection.run(header) if self._exists else []
        stored_format, tables = found[0] if found else (FORMAT, "")
        self._tables: str = tables
        require_known_format(stored_format, "This store")

    def prepare(self) -> None:
        """Before writing: create the tables that the store lacks."""
        layout = repr([(type(t).__name__, stored_properties(t)) for t in all_tables()])
        fingerprint = hashlib.sha256(layout.encode()).hexdigest()[:16]
        if self._tables != fingerprint:
            self.connection.create_schema()
            self.connection.run(
                f"MERGE (s:{STORE.label} {{lxid: 'store'}}) "
                "SET s.format = $format, s.tables = $tables",
                format=FORMAT,
                tables=fingerprint,
            )

    def datasets(self) -> dict[str, Dataset]:
        if not self._exists:
            return {}
        returned = ", ".join(f"d.{name}" for name in ["provenance", *_OWN_PROPERTIES])
        rows = self.connection.run(f"MATCH (d:Dataset) WHERE d.lxid IS NOT NULL RETURN {returned}")
        found = (
            Dataset.from_json(json.loads(rest) | dict(zip(_OWN_PROPERTIES, own, strict=True)))
            for rest, *own in rows
        )
        return {dataset.name: dataset for dataset in sorted(found, key=lambda d: d.name)}

    def publish(self, dataset: Dataset, subgraph: Subgraph) -> Dataset:
        from lexlattice.graph import bulk

        bulk.validate(subgraph)
        dataset = replace(dataset, key=self._fresh_key(), attributes=subgraph.attributes)
        fields = asdict(dataset)
        own = {name: fields.pop(name) for name in _OWN_PROPERTIES}
        own["provenance"] = json.dumps(fields, default=str)
        self.connection.run(f"CREATE (:{KEY.label} {{lxid: $key}})", key=dataset.key)
        bulk.write(self.connection, dataset.key, subgraph)
        self.connection.secure()
        assignments = ", ".join(f"d.{name} = ${name}" for name in own)
        self.connection.run(f"MERGE (d:Dataset {{lxid: $name}}) SET {assignments}", **own)
        self.connection.secure()
        return dataset

    def unpublish(self, name: str) -> None:
        self.connection.run("MATCH (d:Dataset {lxid: $name}) DETACH DELETE d", name=name)
        self.connection.secure()

    def sweep(self) -> None:
        """Delete replaced, dropped and unfinished datasets, and the words only they used."""
        dead = self._keys() - {dataset.key for dataset in self.datasets().values()}
        if not dead:
            return
        with progress.task("Removing old data"):
            for key in dead:
                self.connection.delete(key)
            for table in all_tables():
                if isinstance(table, Words):
                    self.connection.run(
                        f"MATCH (n:{table.label}) WHERE n.lxid IS NOT NULL "
                        "AND NOT EXISTS { MATCH (n)-[]-() } DELETE n"
                    )
            self.connection.run(
                f"MATCH (k:{KEY.label}) WHERE k.lxid IN $dead DELETE k", dead=[*dead]
            )
            self.connection.secure()

    def _keys(self) -> set[str]:
        return {key for [key] in self.connection.run(f"MATCH (k:{KEY.label}) RETURN k.lxid")}

    def _fresh_key(self) -> str:
        taken = self._keys()
        while (key := f"{secrets.randbits(31):08x}") in taken:
            pass
        return key


def require_known_format(found: int, what: str) -> None:
    if found > FORMAT:
        raise StoreError(
            f"{what} has format {found}, and this release of lexlattice reads up to format "
            f"{FORMAT}. Upgrade lexlattice. Nothing was changed."
        )
