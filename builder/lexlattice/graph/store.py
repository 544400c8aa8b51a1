"""Datasets in a database: each appears whole or not at all.

A dataset is written under a fresh key. One statement then points its `Dataset` node at that
key, and whatever no `Dataset` points to is swept away.
"""

import json
import secrets
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import TYPE_CHECKING

from lexlattice.graph import migration
from lexlattice.graph.drivers import Connection
from lexlattice.graph.schema import FORMAT, all_tables
from lexlattice.graph.schema.store import CHANGE, DATASET, KEY, STORE
from lexlattice.graph.tables import Words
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
        stored_format, layout = found[0] if found else (FORMAT, "")
        self._layout: str = layout
        require_known_format(stored_format, "This store")

    @property
    def is_outdated(self) -> bool:
        """Whether an earlier release wrote it, so that it cannot be read until it is prepared."""
        return self._layout not in ("", migration.layout())

    def prepare(self, settle: Callable[[], None]) -> None:
        """Before writing: add what the store lacks. `settle` applies an old store's decisions."""
        if self._layout == migration.layout():
            return
        header = f"MERGE (s:{STORE.label} {{lxid: 'store'}}) SET s.format = $format"
        self.connection.create_schema()
        if self.is_outdated:
            with progress.task("Upgrading the database"):
                self.connection.run(header, format=FORMAT)
                migration.migrate(self.connection, self._layout)
                self.connection.secure()
                settle()
        self._layout = migration.layout()
        self.connection.run(f"{header}, s.tables = $layout", format=FORMAT, layout=self._layout)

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

    def stage(self, dataset: Dataset, subgraph: Subgraph) -> Dataset:
        """Write it under a fresh key, where no reader looks until it is published."""
        from lexlattice.graph import bulk

        bulk.validate(subgraph)
        dataset = replace(dataset, key=self._fresh_key(), attributes=subgraph.attributes)
        self.connection.run(f"CREATE (:{KEY.label} {{lxid: $key}})", key=dataset.key)
        bulk.write(self.connection, dataset.key, subgraph)
        self.connection.secure()
        return dataset

    def publish(self, dataset: Dataset) -> None:
        """Point the dataset's name at its key, in one statement."""
        fields = asdict(dataset)
        own = {name: fields.pop(name) for name in _OWN_PROPERTIES}
        own["provenance"] = json.dumps(fields, default=str)
        assignments = ", ".join(f"d.{name} = ${name}" for name in own)
        self.connection.run(f"MERGE (d:Dataset {{lxid: $name}}) SET {assignments}", **own)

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
            self.connection.run(
                f"MATCH (n:{CHANGE.label}) WHERE n.dataset IN $dead DELETE n", dead=[*dead]
            )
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
