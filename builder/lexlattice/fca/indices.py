"""Concept probability and separation (Klimushkin, Obiedkov and Roth, "Approaches to the selection
of relevant concepts in the case of noisy data", 2010)."""

import math

import numpy as np

from lexlattice.fca.bits import at, lowest_bit
from lexlattice.fca.kernels import in_slices, kernel
from lexlattice.fca.sets import Sets, intersect_into

_NEGLIGIBLE = 40.0
"""A term this far below a sum, in natural logarithms, does not show in a float64."""


def log_probability(columns: Sets, intents: Sets) -> np.ndarray:
    """The natural logarithm of the chance that each intent is closed, if objects drew their
    attributes independently, each with its frequency in the context.

    With n objects and p the chance of having all of B, it is the sum over k of
    C(n, k) p^k (1 - p)^(n - k) * product over m outside B of (1 - p_m^k).
    """
    objects = columns.universe
    result = np.zeros(len(intents))
    if objects == 0:
        return result
    counts = np.arange(objects + 1)
    log_factorials = np.array([math.lgamma(count + 1) for count in range(objects + 1)])
    log_choose = log_factorials[-1] - log_factorials - log_factorials[::-1]
    # A full column is in every intent, so its factor, which is zero, never counts.
    log_none_shared = np.zeros(objects + 1)
    for support, repeats in zip(*np.unique(columns.sizes, return_counts=True), strict=True):
        if 0 < support < objects:
            reach = counts[1 : 2 + int(_NEGLIGIBLE / -math.log(support / objects))]
            log_none_shared[reach] += repeats * np.log1p(-((support / objects) ** reach))
    frequencies = columns.sizes / objects

    def add_up(start: int, stop: int) -> None:
        offsets, powers = intents.offsets[start : stop + 1], np.empty(len(columns))
        tables = (frequencies, log_choose, log_none_shared)
        _log_probability(offsets, intents.members, tables, powers, result[start:stop])

    in_slices(add_up, len(intents))
    return np.minimum(result, 0.0)


def separation(rows: Sets, columns: Sets, intents: Sets, extent_sizes: np.ndarray) -> np.ndarray:
    """The share of the crosses in a concept's rows and columns that lie in its rectangle."""
    in_rows = np.zeros(len(intents), np.int64)
    bitsets = columns.bitsets

    def add_up(start: int, stop: int) -> None:
        offsets = intents.offsets[start : stop + 1]
        scratch = np.empty((2, bitsets.shape[1]), np.int64)
        _sum_over_extents(
            bitsets, rows.sizes, offsets, intents.members, scratch, in_rows[start:stop]
        )

    in_slices(add_up, len(intents))
    area = extent_sizes * intents.sizes
    return area / np.maximum(1, in_rows + intents.sums(columns.sizes) - area)


@kernel
def _log_probability(
    offsets: np.ndarray,
    attributes: np.ndarray,
    tables: tuple[np.ndarray, np.ndarray, np.ndarray],
    powers: np.ndarray,
    out: np.ndarray,
) -> None:
    frequencies, log_choose, log_none_shared = tables
    objects = len(log_choose) - 1
    for concept in range(len(out)):
        intent, size = at(attributes, offsets[concept]), offsets[concept + 1] - offsets[concept]
        if size == len(frequencies):
            continue
        log_p = 0.0
        for i in range(size):
            log_p += math.log(frequencies[intent[i]])
        if log_p == 0:
            out[concept] = log_none_shared[objects]
            continue
        log_q, mean = math.log(-math.expm1(log_p)), objects * math.exp(log_p)
        # Below `first` the binomial is negligible, and the other factor only grows with k.
        first = max(1, int(mean - math.sqrt(2 * _NEGLIGIBLE * mean)))
        for i in range(size):
            powers[i] = frequencies[intent[i]] ** first if frequencies[intent[i]] < 1 else 0.0
        largest, total = -math.inf, 0.0
        for k in range(first, objects + 1):
            binomial = log_choose[k] + k * log_p + (objects - k) * log_q
            if k > mean and binomial < largest - _NEGLIGIBLE:
                break
            own = 1.0  # the intent's factors, which the table includes
            for i in range(size):
                own *= 1 - powers[i]
                powers[i] *= frequencies[intent[i]]
            term = binomial + log_none_shared[k] - math.log(max(own, 1e-300))
            if term > largest:
                largest, total = term, total * math.exp(largest - term) + 1
            else:
                total += math.exp(term - largest)
        out[concept] = largest + math.log(total)


@kernel
def _sum_over_extents(
    bitsets: np.ndarray,
    values: np.ndarray,
    offsets: np.ndarray,
    attributes: np.ndarray,
    scratch: np.ndarray,
    out: np.ndarray,
) -> None:
    words, places = at(scratch, 0), at(scratch, scratch.shape[1])
    for concept in range(len(out)):
        intent, size = at(attributes, offsets[concept]), offsets[concept + 1] - offsets[concept]
        for w in range(intersect_into(bitsets, len(values), intent, size, words, places)):
            while words[w]:
                out[concept] += values[64 * places[w] + lowest_bit(words[w])]
                words[w] &= words[w] - 1
