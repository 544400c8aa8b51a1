"""Frames proposed by everything the rules' lexicon teaches, each with a rule that supports it."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import islice

import numpy as np

from lexlattice.model.frame import Detail, parse_frame
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.model.rules import Proposal, RuleSet
from lexlattice.rules.application import Described
from lexlattice.rules.clues import Clues
from lexlattice.rules.explanation import Explainer, with_figures
from lexlattice.rules.mining import USUAL_RULES
from lexlattice.rules.prediction import Predictor

LIKELY = 0.5
WORTH_A_LOOK = 0.05
"""The least confidence of a best guess."""


def learned_proposals(
    rule_set: RuleSet,
    target: Described,
    clues: Clues,
    *,
    carry_over: bool = False,
    min_confidence: float | None = None,
    per_verb: int | None = None,
    rejected: Collection[tuple[str, str]] = (),
) -> list[Proposal]:
    """The frames whose probability reaches `min_confidence`.

    By default those are the frames more likely than not. Unless shared verbs `carry_over` and so
    show how much the lexicon lacks, a verb that the rules never saw also gets its best guess.
    """
    source = frames_of(rule_set)
    predictor = Predictor(source, clues, target if carry_over else None)
    shown = target if carry_over else source
    known = {verb: shown[verb] | clues.of(verb) for verb in source if verb in shown}
    explainer = Explainer(known, source, rule_set.rules[:USUAL_RULES])

    verbs = sorted(target)
    table = predictor.probabilities(verbs, [target[verb] for verb in verbs])
    least = LIKELY if min_confidence is None else min_confidence
    guessing, proposals = min_confidence is None and not carry_over, []
    for verb, row in zip(verbs, table, strict=True):
        ranked = ((predictor.frames[i], float(row[i])) for i in np.argsort(-row, kind="stable"))
        allowed = (pair for pair in ranked if pair[1] > 0 and (verb, pair[0]) not in rejected)
        for rank, (frame, confidence) in enumerate(islice(allowed, per_verb)):
            is_guess = guessing and rank == 0 and verb not in source
            if confidence < (WORTH_A_LOOK if is_guess else least):
                break
            rule = explainer.rule_for(target[verb] | clues.of(verb), frame)
            proposals.append(Proposal(verb, frame, round(confidence, 4), rule))
    return proposals


def frames_of(rule_set: RuleSet) -> dict[str, frozenset[str]]:
    incidence = rule_set.incidence
    return {verb: row - incidence.features for verb, row in incidence.rows.items()}


def completed(lexicon: Lexicon, proposals: Iterable[Proposal], detail: Detail) -> Lexicon:
    """The lexicon with an entry for each proposal, at the rules' level of detail."""
    added = [
        Entry(
            verb,
            parse_frame(frame),
            status="proposed",
            confidence=confidence,
            evidence=with_figures(rule),
        )
        for verb, frame, confidence, rule in proposals
    ]
    return replace(lexicon, entries=[*lexicon.entries, *added], detail=detail)
