"""What every kind of comparison gives, and the arithmetic that they share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from lexlattice.model.alignment import Match
from lexlattice.model.table import Table
from lexlattice.model.words import normalise

Scores = dict[str, float]

SHUFFLES = 5


@dataclass(frozen=True)
class Comparison:
    scores: Table
    """Columns: measure, value, trivial, shuffled."""
    counts: Mapping[str, int]
    agreements: Table
    misses: Table
    """What the reference has and the dataset lacks."""
    inventions: Table
    """What the dataset has and the reference lacks."""
    notes: tuple[str, ...]
    alignment: Sequence[Match] = ()


def word_key(word: str) -> str:
    """The form in which two sources' words are matched. Accents count; letter case does not."""
    return normalise(word.replace("_", " ")).casefold()


def ratio(part: float, whole: float) -> float:
    return float(part / whole) if whole else 0.0


def with_f1(name: str, precision: float, recall: float) -> Scores:
    f1 = ratio(2 * precision * recall, precision + recall)
    return {f"{name} precision": precision, f"{name} recall": recall, f"{name} F1": f1}


def beside_baselines(
    scores: Scores, trivial: Scores, shuffled: Callable[[np.random.Generator], Scores], seed: int
) -> Table:
    """The shuffled baseline is the mean of several draws, since one is noisy on small data."""
    random = np.random.default_rng(seed)
    draws = [shuffled(random) for _ in range(SHUFFLES)]
    return Table(
        ("measure", "value", "trivial", "shuffled"),
        [
            (measure, value, trivial[measure], fmean(draw[measure] for draw in draws))
            for measure, value in scores.items()
        ],
    )
