"""The kinds of dataset. Each is one file here, which ends by making its `KIND`."""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any

from lexlattice.model.dataset import Dataset

if TYPE_CHECKING:
    from lexlattice.kinds._base import DatasetKind


def named(name: str) -> DatasetKind[Any]:
    kind: DatasetKind[Any] = import_module(f"{__name__}.{name}").KIND
    return kind


@cache
def every() -> list[DatasetKind[Any]]:
    names = (module.name for module in iter_modules(__path__) if module.name[0] != "_")
    return sorted(map(named, names), key=lambda kind: kind.place)


def of_type[Value](value_type: type[Value]) -> DatasetKind[Value]:
    return {kind.value_type: kind for kind in every()}[value_type]


def of[Value](value: Value) -> DatasetKind[Value]:
    return of_type(type(value))


def where(can: Callable[[DatasetKind[Any]], object]) -> tuple[str, ...]:
    return tuple(kind.name for kind in every() if can(kind))


def serving(*names: str) -> tuple[str, ...]:
    """These kinds, and the others that can be read as one of them."""
    return tuple(dict.fromkeys([*names, *where(lambda kind: kind.serves_as in names)]))


def among(datasets: Iterable[Dataset], name: str) -> list[Dataset]:
    """Those of one kind, for a step that takes several kinds of input."""
    return [dataset for dataset in datasets if dataset.kind == name]


def in_order(datasets: Iterable[Dataset]) -> list[Dataset]:
    """What was built comes before what it was built from."""
    return sorted(datasets, key=lambda d: (not d.inputs, named(d.kind).place, d.name))
