"""Exact intensional stability (Kuznetsov, "On stability of a formal concept", 2007).

A concept's stability is the share of the subsets of its extent whose closure is that extent. Those
counts are the Möbius inversion of 2^|extent| over the lattice, which takes one subtraction for each
link, attribute by attribute (Björklund et al., "Fast zeta transforms for lattices with few
irreducibles", 2012).

What is summed is 1 - stability, scaled by 2^gap, where a concept's gap is the fewest objects that
it loses along a link. All the terms are positive and the largest is near 1, so nothing cancels or
underflows.
"""

from dataclasses import dataclass

import numpy as np

from lexlattice.fca.bits import at
from lexlattice.fca.kernels import kernel

NO_GAP = 2**31 - 1
HALVES = np.append(np.ldexp(1.0, -np.arange(1022)), 0.0)
"""2^-i, and 0 from the last index on."""


@dataclass(frozen=True)
class Stability:
    lower: np.ndarray
    upper: np.ndarray
    logarithm: np.ndarray
    """-log2(1 - lower)"""
    exact: np.ndarray

    @staticmethod
    def from_scaled(gaps: np.ndarray, most: np.ndarray, least: np.ndarray) -> Stability:
        """From bounds on (1 - stability) * 2^gap."""
        scale = HALVES[np.minimum(gaps, len(HALVES) - 1)]
        with np.errstate(divide="ignore"):
            logarithm = gaps - np.log2(most)
        lower = 1 - most * scale
        return Stability(
            lower, lower if least is most else 1 - least * scale, logarithm, least == most
        )

    def take(self, indices: np.ndarray) -> Stability:
        return Stability(*(array[indices] for array in vars(self).values()))


_SUM = np.dtype([("scaled", np.float64), ("size", np.int32), ("gap", np.int32)])


def exact_stability(extent_sizes: np.ndarray, links: np.ndarray, transposed: bool) -> Stability:
    """`links` are in order of label. In a transposed context they lead up, and apply backwards."""
    sums = np.zeros(len(extent_sizes), _SUM)
    sums["size"], sums["gap"] = extent_sizes, NO_GAP
    _invert(links, transposed, sums, HALVES)
    scaled = sums["scaled"]
    return Stability.from_scaled(sums["gap"], scaled, scaled)


@kernel
def _invert(links: np.ndarray, transposed: bool, sums: np.ndarray, powers: np.ndarray) -> None:
    halves, last = at(powers, 0), len(powers) - 1
    for step in range(len(links)):
        link = at(links, 2 * (len(links) - 1 - step if transposed else step))
        lower, upper = sums[link[int(transposed)]], sums[link[1 - transposed]]
        lost = upper.size - lower.size
        gap = min(upper.gap, lost)
        share = 1 - lower.scaled * halves[min(lower.gap, last)]
        upper.scaled *= halves[min(upper.gap - gap, last)]
        upper.scaled += share * halves[min(lost - gap, last)]
        upper.gap = gap
