"""Budgets, and the checks on numbers that users give."""

from math import ceil
from numbers import Integral

from lexlattice.model.errors import LimitError, UsageError

MAX_CONCEPTS = 5_000_000


def too_many_concepts(max_concepts: int) -> LimitError:
    return LimitError(
        f"This context has more than {max_concepts:,} concepts. Ask for a part of the lattice:\n"
        "  --min-support N   concepts with at least N objects: lattice(min_support=N)\n"
        "  --most-stable K   the K most stable concepts: most_stable(K)\n"
        "  --aoc             concepts that introduce an object or an attribute: aoc_poset()\n"
        "or raise the budget with --max-concepts N: lattice(max_concepts=N)."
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
