"""The rule that best accounts for one verb's having, or lacking, one frame."""

from collections.abc import Iterable
from collections.abc import Set as AbstractSet
from typing import Any

import numpy as np

from lexlattice.fca import Context
from lexlattice.model.rules import Rule
from lexlattice.rules.application import Described, is_telling

MAX_CONDITIONS = 3

_Z = 1.96


def least_confidence(support: Any, cases: Any) -> Any:
    """The lower end of Wilson's 95% interval, by which 90 of 100 beats 3 of 3."""
    cases = np.maximum(cases, 1)
    spread = _Z * np.sqrt(support * (1 - support / cases) + _Z**2 / 4)
    return (support + _Z**2 / 2 - spread) / (cases + _Z**2)


def sureness(rule: Rule) -> float:
    return float(least_confidence(rule.support, round(rule.support / rule.confidence)))


def with_figures(rule: Rule) -> str:
    if not rule.support:  # its confidence is 0 too, and tells nothing of the number of cases
        return f"{rule} (0 verbs)"
    return f"{rule} ({rule.support:,} of {round(rule.support / rule.confidence):,} verbs)"


class Explainer:
    """Finds rules that lead from what is `known` of some verbs to their `frames`."""

    def __init__(self, known: Described, frames: Described, stored: Iterable[Rule] = ()) -> None:
        conditions = Context.from_rows(known)
        outcomes = Context.from_rows({verb: frames[verb] for verb in known})
        self._verbs = len(known)
        self._everyone = Context.from_rows([[0]] * len(known)).columns.bitsets[0].view(np.uint64)
        self._names = conditions.attributes
        self._position = {name: index for index, name in enumerate(self._names)}
        self._holders = conditions.columns.bitsets.view(np.uint64)
        self._takers = dict(
            zip(outcomes.attributes, outcomes.columns.bitsets.view(np.uint64), strict=True)
        )
        self._stored: dict[str, list[Rule]] = {}
        for rule in sorted(filter(is_telling, stored), key=sureness, reverse=True):
            for frame in rule.consequent:
                self._stored.setdefault(frame, []).append(rule)

    def rule_for(self, known: AbstractSet[str], frame: str) -> Rule:
        """The surest stored rule that applies, or else one that is grown for the case."""
        rules = self._stored.get(frame, ())
        stored = next((rule for rule in rules if known >= {*rule.antecedent}), None)
        return stored or self._grow(known, self._takers.get(frame, 0 * self._everyone), frame)

    def rule_against(self, known: AbstractSet[str], frame: str) -> Rule:
        return self._grow(known, self._everyone & ~self._takers[frame], f"not {frame}")

    def _grow(self, known: AbstractSet[str], takers: np.ndarray, outcome: str) -> Rule:
        """Add the condition that makes the rule surest, for as long as one helps."""
        offered = sorted(self._position[name] for name in known if name in self._position)
        holders, antecedent = self._holders[offered], list[str]()
        base = support = int(np.bitwise_count(takers).sum())
        cases = self._verbs
        while offered and len(antecedent) < MAX_CONDITIONS:
            supports = np.bitwise_count(holders & takers).sum(axis=1)
            sizes = np.bitwise_count(holders).sum(axis=1)
            bounds = least_confidence(supports, sizes)
            best = bounds.argmax()
            if bounds[best] <= least_confidence(support, cases) * 1.0001 + 1e-9:
                break
            support, cases = int(supports[best]), int(sizes[best])
            antecedent.append(self._names[offered[best]])
            holders = holders & holders[best]
        confidence = support / cases
        lift = confidence * self._verbs / max(1, base)
        return Rule(tuple(sorted(antecedent)), (outcome,), support, confidence, lift)
