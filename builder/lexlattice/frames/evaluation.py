"""EVAL: keep or drop each candidate, by weighted sums or by strict ranking."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import numpy as np
from numpy.typing import NDArray

from lexlattice.frames.constraint import Floats
from lexlattice.frames.grammar import ConstraintSet

if TYPE_CHECKING:
    from pandas import DataFrame

Evaluation = Literal["weighted", "strict"]


@dataclass(frozen=True)
class Verdicts:
    violations: Floats
    """A row for each candidate and a column for each constraint."""
    probability: Floats
    """That keeping is right, from the weights under either evaluation."""
    kept: NDArray[np.bool_]


def evaluate(hierarchy: ConstraintSet, candidates: DataFrame, evaluation: Evaluation) -> Verdicts:
    return judge(hierarchy, violations_of(hierarchy, candidates), evaluation)


def violations_of(hierarchy: ConstraintSet, candidates: DataFrame) -> Floats:
    columns = [constraint.violations(candidates) for constraint in hierarchy.constraints]
    return np.array(columns).reshape(len(columns), len(candidates)).T


def judge(hierarchy: ConstraintSet, violations: Floats, evaluation: Evaluation) -> Verdicts:
    weights = np.array([hierarchy.weight(constraint) for constraint in hierarchy.constraints])
    # Not a matrix product, whose last bits would depend on the BLAS and on the number of rows.
    probability = logistic((violations * (signs(hierarchy) * weights)).sum(axis=1))
    if evaluation == "weighted":
        return Verdicts(violations, probability, probability >= hierarchy.threshold)
    against = {constraint.name: constraint.against for constraint in hierarchy.constraints}
    keeps = np.array([*(against[name] == "drop" for name, _ in hierarchy.ranking), False])
    return Verdicts(violations, probability, keeps[deciding_rank(hierarchy, violations)])


def deciding_rank(hierarchy: ConstraintSet, violations: Floats) -> NDArray[np.intp]:
    """The highest rank that is violated beyond its tolerance, or one past the last."""
    names = hierarchy.names
    fatal = [violations[:, names.index(name)] > tolerance for name, tolerance in hierarchy.ranking]
    ranks: NDArray[np.intp] = np.argmax([*fatal, np.ones(len(violations), bool)], axis=0)
    return ranks


def signs(hierarchy: ConstraintSet) -> Floats:
    """1 for a constraint that speaks for keeping, and -1 for one that speaks for dropping."""
    return np.array([1.0 if c.against == "drop" else -1.0 for c in hierarchy.constraints])


def logistic(harmony: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(harmony / 2)
