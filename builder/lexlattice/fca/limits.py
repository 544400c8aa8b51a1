"""Budgets, and the checks on numbers that users give."""

import threading
from math import ceil
from numbers import Integral

from lexlattice.model.errors import LimitError, UsageError
from lexlattice.model.progress import Advance

MAX_CONCEPTS = 5_000_000
MAX_LISTED_CONCEPTS = 20_000_000
MAX_GENERATORS = 20_000_000
MAX_RULES = 5_000_000


class Budget:
    """A count of results that threads share, and report as progress."""

    def __init__(self, limit: int, refusal: LimitError, advance: Advance, spent: int) -> None:
        self._left, self._refusal, self._advance = limit - spent, refusal, advance
        self._lock = threading.Lock()

    def spend(self, count: int) -> None:
        with self._lock:
            self._left -= count
            if self._left < 0:
                # A copy, because a kept error would keep the arrays in its traceback alive.
                raise LimitError(*self._refusal.args)
            self._advance(count)


def too_many(what: str, limit: int, budget: str, *thresholds: str) -> LimitError:
    options = " or ".join(["`min_support`", *thresholds])
    return LimitError(
        f"There are more than {limit:,} {what}. Raise {options}, or the budget, {budget}."
    )


def too_many_concepts(max_concepts: int) -> LimitError:
    return LimitError(
        f"This context has more than {max_concepts:,} concepts. Ask for a part of the lattice:\n"
        "  the concepts with at least N objects: `min_support=N`\n"
        "  the K most stable concepts: `most_stable=K`\n"
        "  the concepts that introduce an object or an attribute (the aoc_poset): `aoc=True`\n"
        "or raise the budget with `max_concepts=N`."
    )


def too_large_a_matrix(gigabytes: float) -> LimitError:
    return LimitError(
        f"The objects of one attribute, by all their attributes, take over {gigabytes:.0f} GB as "
        "bits. Leave out the rare attributes with `min_support=N`."
    )


def support_count(min_support: float, objects: int) -> int:
    """A minimum support as a number of objects. Between 0 and 1 it is a share of them."""
    if 0 < min_support < 1:
        return max(1, ceil(round(min_support * objects, 9))) if objects else 0
    if not 0 <= min_support <= objects or min_support != int(min_support):
        raise UsageError(
            f"The minimum support must be a whole number from 0 to {objects:,} (the number of "
            f"objects) or a share between 0 and 1, not {min_support}."
        )
    return int(min_support)


def require_positive(what: str, number: int) -> None:
    if not isinstance(number, Integral) or number < 1:
        raise UsageError(f"{what} must be a whole number of at least 1, not {number}.")
