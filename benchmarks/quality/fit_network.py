"""Train the network of `lexlattice.taxonomy.contexts.network`."""

import numpy as np
from scipy.special import expit, softmax

from lexlattice.rules.adam import Adam
from lexlattice.taxonomy.contexts.network import Layers, activations

_UNITS, _STEPS, _BATCH, _RATE = 64, 3000, 64, 0.01
_DECAY = 15
"""Of the weights, divided by the number of children."""
_NOISE = 0.15
"""Blurs the inputs, so that a common parent is harder to know by its exact figures."""


def slopes(parameters, values, marks, given_up):
    """Of the cross-entropy of each link, plus the log loss of each child's choice among them."""
    inputs, biases, outputs = parameters
    values = values.reshape(marks.size, -1)
    hidden = activations(values @ inputs + biases)
    logits = (hidden @ outputs).reshape(marks.shape)
    shares = softmax(logits, axis=1)
    hit = (shares * marks).sum(axis=1, keepdims=True)
    errors = (expit(logits) - marks + shares * (hit - marks) / (hit + given_up)).ravel() / len(
        marks
    )
    back = errors[:, None] * outputs * (hidden != 0)
    return values.T @ back, back.sum(axis=0), errors @ hidden


def fit_network(signals, marks, given_up) -> Layers:
    """Each signal and `marks` are children by shortlisted parents."""
    values = np.stack(list(signals.values()), axis=-1, dtype=np.float32)
    mean, scale = (f(values, axis=(0, 1), dtype=float) for f in (np.mean, np.std))
    scale[scale == 0] = 1
    values = np.float32((values - mean) / scale)
    chance = np.random.default_rng(0)
    parameters = [
        np.float32(chance.normal(0, spread, shape))
        for spread, shape in ((0.15, (len(signals), _UNITS)), (0, _UNITS), (0.1, _UNITS))
    ]
    # The linear unit starts at the low odds that a shortlisted parent is right.
    parameters[1][0], parameters[2][0] = -3, 1
    noise = _NOISE * chance.standard_normal(values.shape, np.float32)
    adam = Adam(parameters, _STEPS, _RATE)
    decays = _DECAY / len(marks), 0, _DECAY / len(marks)
    for _ in range(_STEPS):
        rows, blurs = chance.integers(len(marks), size=(2, _BATCH))
        found = slopes(parameters, values[rows] + noise[blurs], marks[rows], given_up)
        adam.step([s + decay * p for s, decay, p in zip(found, decays, parameters, strict=True)])
    inputs, biases, outputs = (np.float64(p) for p in parameters)
    inputs /= scale[:, None]
    used = abs(outputs) > 1e-3
    used[0] = True
    return {
        "inputs": dict(zip(signals, inputs[:, used].round(4).tolist(), strict=True)),
        "biases": (biases - mean @ inputs)[used].round(4).tolist(),
        "outputs": outputs[used].round(4).tolist(),
    }
