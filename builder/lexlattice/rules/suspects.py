"""Rules turned round: the entries of a lexicon that go against them."""

from collections import Counter

import numpy as np

from lexlattice.model.rules import Proposal, RuleSet
from lexlattice.rules.application import Described, Target
from lexlattice.rules.clues import Clues
from lexlattice.rules.completion import frames_of
from lexlattice.rules.explanation import Explainer, sureness
from lexlattice.rules.prediction import Predictor

MIN_SURENESS = 0.7
"""An exception is suspect if its rule's confidence is, with 97.5% certainty, at least this."""
MIN_SHARE = 0.02
"""A rarer frame is unexpected wherever it occurs, so nothing can be said against it."""
MAX_LIFT = 0.5
"""An entry is suspect if its frame is at most this likely, relative to the frame's frequency."""


def exceptions(target: Target) -> list[Proposal]:
    """Verbs that have a rule's antecedent and lack a frame of its consequent, surest rule first.

    Either the frame is missing, or one of the antecedent is wrong.
    """
    sure = {rule: bound for rule in target.rules if (bound := sureness(rule)) >= MIN_SURENESS}
    found = target.apply(sorted(sure, key=sure.__getitem__, reverse=True))
    return sorted(found, key=lambda case: (-sure[case.rule], case.verb, case.frame))


def unexpected(rule_set: RuleSet, target: Described, clues: Clues, most: int) -> list[Proposal]:
    """Entries that the rest of the verb's description speaks against, least expected first.

    Each has the probability of its frame, and a rule that concludes `not` that frame.
    """
    source = frames_of(rule_set)
    predictor = Predictor(source, clues)
    takers = Counter(frame for frames in source.values() for frame in frames)
    column = {f: i for i, f in enumerate(predictor.frames) if takers[f] >= MIN_SHARE * len(source)}
    pairs = [
        (verb, frame)
        for verb, frames in sorted(target.items())
        for frame in sorted(frames)
        if len(frames) > 1 and frame in column
    ]
    table = predictor.probabilities([v for v, _ in pairs], [target[v] - {f} for v, f in pairs])
    missing = table[np.arange(len(pairs)), [column[frame] for _, frame in pairs]]
    # Against `nothing is missing` alone, since that another frame is likelier counts for nothing.
    chances = missing / (missing + np.maximum(1 - table.sum(axis=1), 0.01))
    lifts = chances * len(source) / np.array([takers[frame] for _, frame in pairs])
    explainer = Explainer({verb: row | clues.of(verb) for verb, row in source.items()}, source)
    found = []
    for index in np.argsort(lifts, kind="stable")[: min(most, (lifts <= MAX_LIFT).sum())]:
        verb, frame = pairs[index]
        rule = explainer.rule_against(target[verb] - {frame} | clues.of(verb), frame)
        found.append(Proposal(verb, frame, round(float(chances[index]), 4), rule))
    return found
