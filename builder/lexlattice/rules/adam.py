"""Gradient descent by Adam (Kingma and Ba 2015), with weight decay and a falling rate."""

from collections.abc import Sequence

import numpy as np


class Adam:
    def __init__(
        self, weights: Sequence[np.ndarray], steps: int, rate: float, decay: float = 0
    ) -> None:
        """The weights change in place. Only matrices decay."""
        self._weights, self._steps, self._rate, self._decay = weights, steps, rate, decay
        self._moments = [(np.zeros_like(w), np.zeros_like(w)) for w in weights]
        self._taken = 0

    def step(self, gradients: Sequence[np.ndarray]) -> None:
        self._taken = step = self._taken + 1
        rate = self._rate * (1 - step / self._steps)
        for weights, gradient, (mean, square) in zip(
            self._weights, gradients, self._moments, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient + 1e-12 - square)
            weights *= 1 - rate * self._decay * (weights.ndim > 1)
            weights -= rate * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step) * mean / np.sqrt(square)
