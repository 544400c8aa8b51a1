"""GEN, CON and EVAL in a row, from a corpus's observations to verdicts on candidate frames."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from lexlattice.frames.candidates import form_candidates, frame_candidates
from lexlattice.frames.evaluation import Evaluation, Verdicts, evaluate
from lexlattice.frames.generation import Analyses, generate
from lexlattice.frames.grammar import Grammar
from lexlattice.frames.idioms import idiomatic
from lexlattice.frames.observations import Observations
from lexlattice.frames.odds import Odds
from lexlattice.frames.phrases import phrases


@dataclass(frozen=True)
class Candidates:
    analyses: Analyses
    frames: pd.DataFrame
    forms: pd.DataFrame
    """Its column `parent` is a row of `frames`."""
    idiomatic: np.ndarray


@dataclass(frozen=True)
class Outcome:
    frames: Verdicts
    forms: Verdicts
    kept: np.ndarray
    confidence: np.ndarray
    """These two have a row for each form, and join both levels."""


def candidates_of(observed: Observations, grammar: Grammar, evaluation: Evaluation) -> Candidates:
    """Judges every phrase, and generates the frames that follow."""
    found, fixed = phrases(observed), idiomatic(observed)
    arguments = evaluate(grammar["complements"], found, evaluation)
    found["argument_odds"] = arguments.probability if evaluation == "weighted" else arguments.kept
    analyses = generate(observed, Odds(observed, found, fixed))
    frames = frame_candidates(observed, analyses, found)
    forms = form_candidates(observed, analyses, found)
    parents = frames[["verb", "core"]].reset_index(names="parent")
    return Candidates(analyses, frames, forms.merge(parents), fixed)


def compete(candidates: Candidates, grammar: Grammar, evaluation: Evaluation) -> Outcome:
    """A verb keeps at least its best frame, and a kept frame at least its best form.

    With weights, any other form needs a confidence that reaches the threshold of frames.
    """
    frames = evaluate(grammar["frames"], candidates.frames, evaluation)
    forms = evaluate(grammar["forms"], candidates.forms, evaluation)
    parent = candidates.forms["parent"].to_numpy()
    confidence = frames.probability[parent] * forms.probability
    confident = (confidence >= grammar["frames"].threshold) | (evaluation == "strict")
    kept = _or_best(frames.kept, frames.probability, candidates.frames["verb"].to_numpy())[parent]
    kept &= _or_best(forms.kept & confident, forms.probability, parent)
    return Outcome(frames, forms, kept, confidence)


def _or_best(kept: np.ndarray, probability: np.ndarray, groups: np.ndarray) -> np.ndarray:
    best = pd.Series(probability).groupby(groups).idxmax().to_numpy(int)
    rescued = np.zeros_like(kept)
    rescued[best] = np.bincount(groups, kept)[groups[best]] == 0
    return kept | rescued
