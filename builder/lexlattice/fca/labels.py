"""Turns users' labels into the numbers that the algorithms work on."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sized
from contextlib import suppress
from itertools import chain, compress, count
from typing import Any

import numpy as np

from lexlattice.fca.sets import Sets
from lexlattice.model.errors import UsageError


def distinct_labels(
    labels: Iterable[Hashable] | None, expected: int | None, what: str
) -> tuple[Any, ...]:
    """The labels, checked. None stands for the numbers from 0."""
    listed = tuple(range(expected or 0) if labels is None else labels)
    if expected is not None and len(listed) != expected:
        raise UsageError(f"There are {expected:,} {what}s, but {len(listed):,} {what} labels.")
    if len(set(listed)) < len(listed):
        raise UsageError(f"The {what} {Counter(listed).most_common(1)[0][0]!r} is given twice.")
    return listed


def numbered_columns(
    rows: Iterable[Iterable[Hashable]], attributes: Iterable[Hashable] | None
) -> tuple[Sets, tuple[Any, ...]]:
    """The rows that have each attribute, and the attributes: those given, or else all, sorted."""
    given = None if attributes is None else distinct_labels(attributes, None, "attribute")
    numbers: dict[Hashable, int] = (
        defaultdict(count().__next__) if given is None else dict(zip(given, count()))
    )
    listed: list[Any] = list(rows)
    kinds = set(map(type, listed))
    if any(issubclass(kind, str | bytes) for kind in kinds):
        raise UsageError("A row must be a collection of attributes, not one string.")
    if any(issubclass(kind, Mapping) for kind in kinds):  # such as {"flies": True, "swims": False}
        listed = [[*compress(r, r.values())] if isinstance(r, Mapping) else r for r in listed]
    try:
        if not all(issubclass(kind, Sized) for kind in kinds):
            listed = list(map(tuple, listed))
        sizes = np.fromiter(map(len, listed), np.int64, len(listed))
        codes = map(numbers.__getitem__, chain.from_iterable(listed))
        members = np.fromiter(codes, np.int32, sizes.sum())
    except KeyError as error:
        raise UsageError(f"{error.args[0]!r} is not among the attributes.") from None
    except TypeError as error:
        raise UsageError(f"A row must be a collection of hashable labels: {error}.") from None
    if numbers.keys() <= {0, 1} and given is None and sizes.max(initial=0) > 2:
        raise UsageError("These rows hold only 0 and 1. For a cross table, use from_matrix.")
    columns = Sets.from_sizes(sizes, members, len(numbers)).transposed()
    if given is not None:
        return columns, given
    # The order of first use would depend on the hash seed when rows are sets.
    labels = _sorted(numbers)
    return columns.take([numbers[label] for label in labels]), labels


def _sorted(labels: Iterable[Any]) -> tuple[Any, ...]:
    with suppress(TypeError):
        return tuple(sorted(labels))
    return tuple(sorted(labels, key=repr))
