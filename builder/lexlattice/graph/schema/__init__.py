"""Every node and relationship table, a module for each kind of dataset."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from lexlattice.graph.tables import AnyTable, DatasetTable, Nodes

FORMAT = 2
"""Raise this when the last release could no longer read what this one stores."""


@cache
def all_tables() -> tuple[AnyTable, ...]:
    modules = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    declared = (value for module in modules for value in vars(module).values())
    return tuple(dict.fromkeys(value for value in declared if isinstance(value, AnyTable)))


def dataset_tables() -> list[DatasetTable]:
    return [table for table in all_tables() if isinstance(table, DatasetTable)]


def owned_patterns() -> list[tuple[str, str]]:
    """What to delete with a dataset, as patterns and their variables. Nodes take their edges."""
    return [
        (table.pattern, "n" if isinstance(table, Nodes) else "e")
        for table in dataset_tables()
        if isinstance(table, Nodes) or table.carries_key
    ]
