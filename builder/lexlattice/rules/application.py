"""The paper's completion: rank rules by their effect on another lexicon, and apply the best n."""

from collections.abc import Callable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from typing import Literal, NamedTuple

import numpy as np

from lexlattice.fca import Context
from lexlattice.model.rules import Proposal, Rule, RuleSet

Ranking = Literal["applicability", "usefulness", "support", "confidence"]
Described = Mapping[str, AbstractSet[str]]
"""The attributes of each verb."""

_BLOCK = 2000


class Effect(NamedTuple):
    """What one rule does to a lexicon."""

    rule: Rule
    applicability: float
    """The share of the lexicon's verbs that have the antecedent."""
    usefulness: float
    """The frames that those verbs gain, over the frames that they have."""
    new_pairs: int


_MERIT: dict[Ranking, Callable[[Effect], float]] = {
    "applicability": lambda effect: effect.applicability,
    "usefulness": lambda effect: effect.usefulness,
    "support": lambda effect: effect.rule.support,
    "confidence": lambda effect: effect.rule.confidence,
}


def is_telling(rule: Rule) -> bool:
    """A rule that does no better than chance, such as `any verb → transitive`, is never applied."""
    return rule.lift > 1 or (rule.confidence == 1 and rule.support > 0)


class Target:
    """The verbs to which a set of rules is applied. `features` are those that the rules mention."""

    def __init__(self, rule_set: RuleSet, frames: Described, features: Described) -> None:
        self._features = rule_set.incidence.features
        self.rules = [rule for rule in rule_set.rules if is_telling(rule) and self._concluded(rule)]
        self._frames = frames
        known = set(rule_set.incidence.attributes)
        self._context = Context.from_rows(
            {verb: known & {*frames[verb], *features.get(verb, ())} for verb in sorted(frames)},
            attributes=rule_set.incidence.attributes,
        )

    def effects(self) -> list[Effect]:
        """Of each rule that applies to some verb."""
        context, effects = self._context, []
        frame_counts = np.array([len(self._frames[verb]) for verb in context.objects])
        for start in range(0, len(self.rules), _BLOCK):
            rules = self.rules[start : start + _BLOCK]
            antecedents = context.attribute_sets(rule.antecedent for rule in rules)
            extents = context.columns.intersections(antecedents)
            sizes, had = extents.sizes, extents.sums(frame_counts)
            concluded = [(i, f) for i, rule in enumerate(rules) for f in self._concluded(rule)]
            owners = np.array([i for i, _ in concluded])
            with_frame = context.attribute_sets((*rules[i].antecedent, f) for i, f in concluded)
            lacking = sizes[owners] - context.columns.intersection_sizes(with_frame)
            gained = np.bincount(owners, lacking, len(rules))
            effects += [
                Effect(rule, size / len(self._frames), new / max(1, old), int(new))
                for rule, size, new, old in zip(
                    rules, sizes.tolist(), gained.tolist(), had.tolist(), strict=True
                )
                if size
            ]
        return effects

    def best(self, ranking: Ranking, top: int, min_confidence: float = 0) -> list[Effect]:
        """Ties go by support, then lift, then confidence."""
        effects = [effect for effect in self.effects() if effect.rule.confidence >= min_confidence]
        return sorted(effects, key=_MERIT[ranking], reverse=True)[:top]

    def apply(self, rules: Sequence[Rule]) -> list[Proposal]:
        """A pair that several rules give carries the first of them."""
        context, found = self._context, {}
        extents = context.columns.intersections(context.attribute_sets(r.antecedent for r in rules))
        for index, rule in enumerate(rules):
            verbs = extents.labelled(index, context.objects)
            for frame in self._concluded(rule):
                for verb in verbs:
                    if frame not in self._frames[verb] and (verb, frame) not in found:
                        found[verb, frame] = Proposal(verb, frame, rule.confidence, rule)
        return list(found.values())

    def _concluded(self, rule: Rule) -> list[str]:
        return [name for name in rule.consequent if name not in self._features]
