"""Falk's Figures 4 and 5: how rules are spread over their measures."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from lexlattice.model.plot import Plot
from lexlattice.model.rules import Rule
from lexlattice.model.table import Table
from lexlattice.rules.application import Effect

_CONFIDENCES = (0.75, 0.8, 0.85, 0.9, 0.95)
_LIFTS = (1, 2, 10, 100, 500, 1000, 2000, 3000)
_APPLICABILITIES = (0.01, 0.05, 0.1, 0.2, 0.4)
_USEFULNESSES = (0, 0.1, 0.2, 0.3, 0.4)


def rule_plots(rules: Sequence[Rule]) -> tuple[Plot, Plot]:
    """Figure 4."""
    supported = [rule for rule in rules if rule.support]
    return (
        _spread("confidence", [rule.confidence for rule in supported], _CONFIDENCES, ".0%"),
        _spread("lift", [rule.lift for rule in supported], _LIFTS, ","),
    )


def effect_plots(effects: Sequence[Effect]) -> tuple[Plot, Plot]:
    """Figure 5."""
    return (
        _spread("applicability", [e.applicability for e in effects], _APPLICABILITIES, ".0%"),
        _spread("usefulness", [e.usefulness for e in effects], _USEFULNESSES, ".0%"),
    )


def _spread(measure: str, values: list[float], bounds: Sequence[float], style: str) -> Plot:
    """Each band includes its upper bound."""
    names = [format(bound, style) for bound in bounds]
    bands = [f"≤ {names[0]}", *(f"{a} to {b}" for a, b in pairwise(names)), f"> {names[-1]}"]
    counts = np.bincount(np.searchsorted(bounds, values), minlength=len(bands))
    table = Table((measure, "rules"), list(zip(bands, counts.tolist(), strict=True)))
    return Plot(f"Rules by {measure}", "bar", table, measure, ("rules",))
