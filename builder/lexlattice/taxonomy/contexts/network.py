"""The second stage of the ranking: a network with one hidden layer, over a link's signals."""

from collections.abc import Mapping
from typing import TypedDict

import numpy as np
from scipy.special import expit

from lexlattice.taxonomy.contexts.counts import Floats


class Layers(TypedDict):
    """Each list has a number for each unit. The first unit is linear, and the rest rectified."""

    inputs: dict[str, list[float]]
    biases: list[float]
    outputs: list[float]


def activations(sums: Floats) -> Floats:
    rectified = np.maximum(sums, 0)
    rectified[..., 0] = sums[..., 0]
    return rectified


def chances(network: Layers, signals: Mapping[str, Floats]) -> Floats:
    """From 0 to 1 for each link. A signal that a language lacks counts as 0, its average."""
    values = np.stack(list(signals.values()), axis=-1)
    weights = np.array([network["inputs"][name] for name in signals], np.float32)
    sums = values @ weights + np.array(network["biases"], np.float32)
    return expit(activations(sums) @ np.array(network["outputs"], np.float32))
