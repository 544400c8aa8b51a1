"""Weights, thresholds and rankings, learned from candidates whose outcome is known."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from lexlattice.frames.constraint import Floats
from lexlattice.frames.evaluation import judge, logistic, signs
from lexlattice.frames.grammar import Hierarchy

_MOST_RANKS = 14
_TOLERANCES = np.linspace(0, 0.98, 50)


@dataclass(frozen=True)
class Examples:
    violations: Floats
    right: NDArray[np.bool_]
    """Whether keeping is right."""
    importance: Floats


def fitted_weights(start: Hierarchy, examples: Examples, stiffness: float) -> Hierarchy:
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


def fitted_ranking(hierarchy: Hierarchy, examples: Examples) -> Hierarchy:
    """Recursive constraint demotion for noisy data.

    Each rank goes to the constraint and tolerance that decide the most undecided examples with the
    fewest errors. Whatever passes every rank is dropped.
    """
    violations, right, importance = examples.violations, examples.right, examples.importance
    caution = importance.sum() / 100
    ranking: list[tuple[str, float]] = []
    while len(ranking) < _MOST_RANKS and right.any():
        options = []
        for column, constraint in enumerate(hierarchy.constraints):
            if constraint.name not in dict(ranking):
                agrees = right == (constraint.against == "drop")
                for tolerance in np.unique(
                    [0, *np.quantile(violations[:, column], _TOLERANCES).round(2)]
                ):
                    fatal = violations[:, column] > tolerance
                    margin = importance @ (fatal & agrees) - importance @ (fatal & ~agrees)
                    options.append(
                        (margin / (importance @ fatal + 8 * caution), -column, float(tolerance))
                    )
        worth, column, tolerance = max(options, default=(0, 0, 0))
        if worth <= 0:
            break
        ranking.append((hierarchy.names[-column], tolerance))
        left = violations[:, -column] <= tolerance
        violations, right, importance = violations[left], right[left], importance[left]
    return replace(hierarchy, ranking=tuple(ranking))


def fitted_threshold(hierarchy: Hierarchy, examples: Examples) -> Hierarchy:
    """With calibrated probabilities, F1 is highest at a threshold of half that F1."""
    kept = judge(replace(hierarchy, threshold=0.5), examples.violations, "weighted").kept
    importance, right = examples.importance, examples.right
    half_f1 = importance @ (kept & right) / max(importance @ kept + importance @ right, 1e-9)
    return replace(hierarchy, threshold=round(float(half_f1), 2))
