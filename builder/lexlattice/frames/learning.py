"""Weights, thresholds and rankings, learned from candidates whose outcome is known."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from lexlattice.frames.constraint import Floats
from lexlattice.frames.evaluation import judge, logistic, signs
from lexlattice.frames.grammar import ConstraintSet

_MOST_RANKS = 16
_CAUTION = 10
_QUANTILES = np.linspace(0.02, 0.98, 25)


@dataclass(frozen=True)
class Examples:
    violations: Floats
    right: NDArray[np.bool_]
    """Whether keeping is right."""
    importance: Floats

    @classmethod
    def joined(cls, parts: Iterable[Examples]) -> Self:
        columns = zip(*((p.violations, p.right, p.importance) for p in parts), strict=True)
        return cls(*map(np.concatenate, columns))


def fitted_weights(start: ConstraintSet, examples: Examples, stiffness: float) -> ConstraintSet:
    """Maximum entropy, with weights that stay non-negative and near those of `start`."""
    from scipy.optimize import minimize

    signed, importance = examples.violations * signs(start), examples.importance
    prior = np.array([start.weight(constraint) for constraint in start.constraints])
    # Scaling by each constraint's spread makes the pull the same whatever its unit.
    spread = signed.std(axis=0)
    spread = np.where(spread > 0, np.maximum(spread, 0.2), 0.2)

    def loss(scaled: Floats) -> tuple[float, Floats]:
        harmony, shift = signed @ (scaled / spread), scaled - prior * spread
        surprise = np.logaddexp(0, harmony) - examples.right * harmony
        slope = (importance * (logistic(harmony) - examples.right)) @ signed / spread
        return importance @ surprise + stiffness * shift @ shift / 2, slope + stiffness * shift

    bounds = [(0, None)] * len(prior)
    best = minimize(loss, prior * spread, jac=True, method="L-BFGS-B", bounds=bounds, tol=1e-12)
    return replace(
        start, weights=dict(zip(start.names, (best.x / spread).round(2).tolist(), strict=True))
    )


def fitted_ranking(hierarchy: ConstraintSet, examples: Examples) -> ConstraintSet:
    """Recursive constraint demotion, for noisy data.

    Each rank goes to the constraint and tolerance that best decide the examples which higher ranks
    left undecided. A constraint may return lower down with less tolerance. Whatever passes every
    rank is dropped. The ranking imitates the weights, whose verdicts are less noisy than labels.
    """
    violations, importance = examples.violations, examples.importance
    lean = judge(hierarchy, violations, "weighted").probability - hierarchy.threshold
    gain, sides = importance * np.tanh(4 * lean), signs(hierarchy)
    tests = [
        (column, float(tolerance))
        for column in range(len(sides))
        for tolerance in np.unique([0, *np.quantile(violations[:, column], _QUANTILES).round(2)])
    ]
    fatal = np.array([violations[:, column] > tolerance for column, tolerance in tests])
    side = np.array([sides[column] for column, _ in tests])
    undecided = np.ones(len(gain), bool)
    ranking: list[tuple[str, float]] = []
    while len(ranking) < _MOST_RANKS and (gain[undecided] > 0).any():
        hits, stakes = fatal[:, undecided], gain[undecided]
        balance, involved = side * (hits @ stakes), hits @ np.abs(stakes)
        right, wrong = (involved + balance) / 2, (involved - balance) / 2
        # Errors weigh less as the ranks run out.
        worth = right - wrong * (1 + _CAUTION * (1 - len(ranking) / (_MOST_RANKS - 1)))
        best = int(np.argmax(worth if worth.max() > 0 else balance))
        if balance[best] <= 0:
            break
        ranking.append((hierarchy.names[tests[best][0]], tests[best][1]))
        undecided &= ~fatal[best]
    return replace(hierarchy, ranking=tuple(ranking))


def fitted_threshold(hierarchy: ConstraintSet, examples: Examples) -> ConstraintSet:
    """With calibrated probabilities, F1 is highest at a threshold of half that F1."""
    kept = judge(replace(hierarchy, threshold=0.5), examples.violations, "weighted").kept
    importance, right = examples.importance, examples.right
    half_f1 = importance @ (kept & right) / (importance @ kept + importance @ right + 1e-9)
    return replace(hierarchy, threshold=round(float(half_f1), 2))
