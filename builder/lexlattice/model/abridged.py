"""A `repr` that fits in a notebook's cell, however large the value."""

from collections.abc import Mapping
from dataclasses import fields
from itertools import islice
from typing import Any

_MOST_ITEMS = 10


def abridged(self: Any) -> str:
    """A dataclass's `__repr__`, which gives only the start of a long collection."""
    shown = (f"{field.name}={_start(getattr(self, field.name))}" for field in fields(self))
    return f"{type(self).__name__}({', '.join(shown)})"


def _start(value: object) -> str:
    if not isinstance(value, list | tuple | frozenset | Mapping) or len(value) <= _MOST_ITEMS:
        return repr(value)
    items = value.items() if isinstance(value, Mapping) else value
    return f"[{', '.join(map(repr, islice(items, _MOST_ITEMS)))}, ... {len(value):,} in all]"
