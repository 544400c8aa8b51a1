"""Editions hang on a dataset's name, so they outlive its replacement."""

import hashlib
from collections.abc import Iterable
from dataclasses import astuple

from lexlattice.graph.drivers import Connection
from lexlattice.graph.rows import properties
from lexlattice.graph.schema.editions import EDITION
from lexlattice.model.edition import Edition

_MATCH = f"MATCH (n:{EDITION.label}) WHERE n.lxid IS NOT NULL"


def find(connection: Connection, **wanted: str) -> list[Edition]:
    """Those whose columns have these values, oldest first."""
    if not connection.has_store():
        return []
    tests = "".join(f" AND n.`{column}` = ${column}" for column in wanted)
    returned = ", ".join(f"n.`{column}`" for column in EDITION.properties)
    rows = connection.run(f"{_MATCH}{tests} RETURN {returned}", **wanted)
    return sorted((Edition(*row) for row in rows), key=lambda edition: edition.created)


def releases(connection: Connection, name: str) -> list[Edition]:
    return find(connection, dataset_name=name, stamp="")


def add(connection: Connection, editions: Iterable[Edition]) -> None:
    """One that is there already stays as it is."""
    for edition in editions:
        is_reading = edition.stamp not in ("", edition.digest)  # which may be undone and repeated
        identity = *astuple(edition)[:4], edition.created * is_reading
        lxid = hashlib.sha256(repr(identity).encode()).hexdigest()
        if not connection.run(f"{_MATCH} AND n.lxid = $lxid RETURN n.lxid", lxid=lxid):
            row = {"lxid": lxid} | dict(zip(EDITION.properties, astuple(edition), strict=True))
            cells = {column: f"${column}" for column in row}
            connection.run(f"CREATE (:{EDITION.label} {properties(cells, cells)})", **row)
    connection.secure()


def forget(connection: Connection, name: str) -> None:
    connection.run(f"{_MATCH} AND n.dataset_name = $name DELETE n", name=name)
    connection.secure()
