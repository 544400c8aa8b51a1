"""The rules of a linguistic context."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from lexlattice.fca import Context
from lexlattice.fca.rules import Rules
from lexlattice.model.errors import LimitError
from lexlattice.model.incidence import Incidence
from lexlattice.model.rules import Basis, Rule, RuleSet

MIN_CONFIDENCE = 0.75
"""The paper's."""
USUAL_RULES = 20_000
"""The default support is the least that gives at most this many rules."""
MAX_RULES = 1_000_000

_TRIAL_CONCEPTS = 200_000


@dataclass(frozen=True)
class Mined:
    rule_set: RuleSet
    min_support: int
    generators: int | None
    """How many minimal generators have that support, unless they are too many to count."""


def mine(
    incidence: Incidence,
    basis: Basis = "non-redundant",
    min_support: int | None = None,
    min_confidence: float = MIN_CONFIDENCE,
    max_rules: int = MAX_RULES,
) -> Mined:
    context = Context.from_rows(incidence.rows, attributes=incidence.attributes)
    if basis == "duquenne-guigues":
        min_support = min_support or 0
        found = context.canonical_basis(min_support, max_rules)
    else:
        if min_support is None:
            min_support = _usual_support(context, min_confidence, min(USUAL_RULES, max_rules))
        found = context.rules(max(1, min_support), min_confidence, max_rules=max_rules)
    generators = None
    with suppress(LimitError):
        generators = len(context.minimal_generators(max(1, min_support)).sets)
    return Mined(RuleSet(_labelled(found), incidence, basis), min_support, generators)


def by_support(rule: Rule) -> tuple[object, ...]:
    """The paper's order: support, lift, confidence. Then shorter rules, and the alphabet."""
    return -rule.support, -rule.lift, -rule.confidence, len(rule.antecedent), rule[:2]


def _usual_support(context: Context, min_confidence: float, most: int) -> int:
    """Lower the support step by step, so that the work never goes far past the budget."""
    verbs = len(context.objects)
    steps = [step * 10**power for power in range(9) for step in (2, 3, 5, 10)]
    fitting = verbs
    for support in reversed([step for step in steps if step < verbs]):
        try:
            context.concepts(support, _TRIAL_CONCEPTS)
            context.rules(support, min_confidence, max_rules=most)
        except LimitError:
            break
        fitting = support
    return fitting


def _labelled(found: Rules) -> list[Rule]:
    attributes = found.context.attributes
    supported, impossible = found.take(found.support > 0), found.take(found.support == 0)
    rules = list(
        map(
            Rule,
            supported.antecedents.all_labelled(attributes),
            supported.consequents.all_labelled(attributes),
            supported.support.tolist(),
            supported.confidence.tolist(),
            np.round(supported.lift, 12).tolist(),
            strict=False,  # so that equal lifts tie
        )
    )
    rules += [
        Rule(side, (), 0, 1.0, 0.0) for side in impossible.antecedents.all_labelled(attributes)
    ]
    return sorted(rules, key=by_support)
