"""What a constraint is. Every choice is between keeping a candidate and dropping it."""

import runpy
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from inspect import getdoc
from os import PathLike
from traceback import extract_tb
from typing import TYPE_CHECKING, Any, Literal, get_args

import numpy as np
from numpy.typing import NDArray

from lexlattice.model.errors import InputError, UsageError

if TYPE_CHECKING:
    from pandas import DataFrame

Level = Literal["complements", "frames", "forms"]
"""The three choices: whether a phrase is an argument, whether a verb has a set of slots, and
which categories and prepositions fill them."""
LEVELS: tuple[Level, ...] = get_args(Level)
Outcome = Literal["keep", "drop"]
Floats = NDArray[np.float64]
Count = Callable[["DataFrame"], Any]


@dataclass(frozen=True)
class Constraint:
    """`count` gives each candidate's violations, which the outcome `against` would incur.

    Markedness constraints are against keeping, and faithfulness constraints against dropping.
    `weight` applies unless the grammar gives another.
    """

    name: str
    level: Level
    against: Outcome
    description: str
    count: Count
    weight: float = 0.0

    def __post_init__(self) -> None:
        if self.level not in LEVELS or self.against not in get_args(Outcome):
            raise UsageError(
                f"{self.name}: the level must be one of {', '.join(LEVELS)}, "
                "and `against` must be keep or drop."
            )

    def violations(self, candidates: DataFrame) -> Floats:
        """Rounded as a tableau prints them, so that the printed sums are the ones that decided."""
        try:
            counts = np.broadcast_to(np.asarray(self.count(candidates), float), len(candidates))
        except Exception as error:
            raise UsageError(
                f"The constraint {self.name} failed: {error!r}. "
                f"Its candidates have the columns {', '.join(candidates.columns)}."
            ) from error
        if not (np.isfinite(counts) & (counts >= 0)).all():
            raise UsageError(f"The constraint {self.name} must count finite numbers from 0 up.")
        return counts.round(2)


def constraint(
    level: Level, *, against: Outcome, weight: float = 0.0
) -> Callable[[Count], Constraint]:
    """Makes a constraint of a function, with its name and docstring."""

    def make(count: Count) -> Constraint:
        return Constraint(count.__name__, level, against, getdoc(count) or "", count, weight)

    return make


def constraints_among(values: Iterable[object]) -> list[Constraint]:
    return [value for value in values if isinstance(value, Constraint)]


def read_constraints(path: str | PathLike[str]) -> list[Constraint]:
    """The constraints that a Python file defines. The file is run."""
    try:
        found = constraints_among(runpy.run_path(str(path)).values())
    except Exception as error:
        lines = [f.lineno for f in extract_tb(error.__traceback__) if f.filename == str(path)]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        raise InputError(path, f"{type(error).__name__}: {error}", line) from error
    if not found:
        raise InputError(path, "it defines no function marked with @constraint")
    return found
