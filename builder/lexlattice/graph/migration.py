"""Bringing what an earlier release stored up to the declared schema."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from lexlattice.graph.drivers import Connection
from lexlattice.graph.schema import all_tables
from lexlattice.graph.schema.taxonomy import TERM
from lexlattice.graph.tables import AnyTable, Relationships, stored_properties

_BLANKS: dict[str, Any] = {"STRING": "", "BOOLEAN": False, "INT64": None, "DOUBLE": None}
_BLANKS_BY_NAME: dict[str, Any] = {"status": "attested", "step": 0}


@cache
def layout() -> str:
    """The declared tables and their columns, as a store records them."""
    return json.dumps({_name(table): [*stored_properties(table)] for table in all_tables()})


def blank(table: AnyTable, column: str) -> Any:
    """What a row holds in a column that is newer than the row."""
    return _BLANKS_BY_NAME.get(column, _BLANKS.get(stored_properties(table)[column], []))


def migrate(connection: Connection, recorded: str) -> None:
    """Add the columns that the recorded layout lacks. This may be interrupted and run again."""
    # Format 1 recorded only a hash of its layout.
    text = recorded if recorded.startswith("{") else _format_1()
    known: Mapping[str, list[str]] = json.loads(text)
    for table in all_tables():
        declared = stored_properties(table)
        for column in declared:
            if column not in known.get(_name(table), declared):
                connection.add_column(table, column, json.dumps(blank(table, column)))
    if "ancestors" in known[TERM.label]:
        connection.drop_column(TERM, "ancestors")


def _format_1() -> str:
    return files("lexlattice.graph.schema").joinpath("format-1.json").read_text(encoding="utf-8")


def _name(table: AnyTable) -> str:
    return table.type if isinstance(table, Relationships) else table.label
