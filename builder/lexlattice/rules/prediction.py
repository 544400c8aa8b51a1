"""How likely each verb is to take each frame, as learnt from the lexicon that gave the rules.

There are two ways to learn. If the lexicon to complete describes many of the same verbs
differently, they show how one lexicon's descriptions carry over to the other's frames. Otherwise
each frame of each verb is hidden in turn, and predicted from the rest.

No verb is ever scored by a network that was shown it.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from threadpoolctl import threadpool_limits

from lexlattice.fca.kernels import on_threads
from lexlattice.model import progress
from lexlattice.rules.application import Described
from lexlattice.rules.clues import ALSO, Clues
from lexlattice.rules.network import Cases, FrameScorer, Lessons

MIN_VERBS = 100
"""Fewer verbs than this are too few to learn from."""
FOLDS = 5
MAX_FRAMES, MAX_CLUES = 400, 1000
"""Only the commonest frames are predicted, and only the commonest clues are read."""

_LEAST_FRAME, _LEAST_CLUE = 3, 8
_CALIBRATION_LESSONS = 10_000
_BLOCK = 4096


def carries_over(source: Described, target: Described) -> bool:
    """Whether the shared verbs are enough, and different enough, to learn from."""
    shared = source.keys() & target.keys()
    lacking = sum(not source[verb] <= target[verb] for verb in shared)
    return len(shared) >= MIN_VERBS and lacking >= len(shared) / 4


def learnable(source: Described) -> bool:
    several = sum(len(frames) > 1 for frames in source.values())
    return several >= MIN_VERBS and bool(_commonest(source.values(), _LEAST_FRAME, 1))


class Predictor:
    """Learns the frames of `source`, from `described` if given and else from one another."""

    def __init__(self, source: Described, clues: Clues, described: Described | None = None) -> None:
        verbs = sorted(source if described is None else source.keys() & described.keys())
        self._clues, self._exclusive = clues, described is None
        self.frames = _commonest(source.values(), _LEAST_FRAME, MAX_FRAMES)
        self._hints = [ALSO + frame for frame in self.frames]
        self._read = _commonest(map(clues.of, verbs), _LEAST_CLUE, MAX_CLUES)

        cases = self._cases(verbs, [source[verb] for verb in verbs])
        if described is None:
            lessons = _hiding_each(cases.frames)
        else:
            shown = _matrix([described[verb] for verb in verbs], self.frames)
            lessons = Lessons(np.arange(len(verbs)), shown, cases.frames & ~shown, False)
        folds = np.random.default_rng(0).permutation(len(verbs)) % FOLDS
        self._fold = dict(zip(verbs, folds.tolist(), strict=True))
        self._networks = [FrameScorer(self.frames, len(self._read), fold) for fold in range(FOLDS)]

        def teach(fold: int) -> None:
            self._networks[fold].fit(cases, lessons.take(folds[lessons.verbs] != fold))
            done(1)

        # With one BLAS thread for each network, the sums are the same on any number of cores.
        with threadpool_limits(1), progress.task("Learning from the rules' verbs", FOLDS) as done:
            on_threads(teach, range(FOLDS))
        some = lessons.take(
            np.random.default_rng(0).permutation(len(lessons.verbs))[:_CALIBRATION_LESSONS]
        )
        self._scale, self._shift = _calibration(
            self._log_odds(some.cases(cases), folds[some.verbs]), some
        )

    def probabilities(self, verbs: Sequence[str], shown: Sequence[Collection[str]]) -> np.ndarray:
        """For each verb, seen with only those frames, and each of `frames`. 0 for one shown."""
        blocks = [np.empty((0, len(self.frames)))]
        for start in range(0, len(verbs), _BLOCK):
            some = verbs[start : start + _BLOCK]
            cases = self._cases(some, shown[start : start + _BLOCK])
            log_odds = self._log_odds(cases, np.array([self._fold.get(verb, -1) for verb in some]))
            blocks.append(expit(self._scale * log_odds + self._shift) * ~cases.frames)
        return np.vstack(blocks)

    def _cases(self, verbs: Sequence[str], frames: Sequence[Collection[str]]) -> Cases:
        clues = [self._clues.of(verb) for verb in verbs]
        return Cases(
            _matrix(frames, self.frames), _matrix(clues, self._hints), _matrix(clues, self._read)
        )

    def _log_odds(self, cases: Cases, folds: np.ndarray) -> np.ndarray:
        """A verb that taught is scored by the network that missed it, and any other by all."""
        total = np.zeros(cases.frames.shape)
        with threadpool_limits(1):
            for fold, network in enumerate(self._networks):
                rows = np.flatnonzero((folds == fold) | (folds < 0))
                total[rows] += network.log_odds(cases.take(rows))
        log_odds = total / np.where(folds < 0, FOLDS, 1)[:, None]
        if not self._exclusive:
            return log_odds
        # From the odds against `nothing is missing` to the odds against every other answer.
        odds = np.exp(log_odds.clip(-20, 20)) * ~cases.frames
        return log_odds - np.log1p(odds.sum(axis=1, keepdims=True) - odds)


def _hiding_each(frames: np.ndarray) -> Lessons:
    """Each verb whole, and then without each of its frames."""
    verbs, hidden = np.nonzero(frames)
    missing = np.zeros((len(frames) + len(verbs), frames.shape[1]), bool)
    missing[len(frames) + np.arange(len(verbs)), hidden] = True
    verbs = np.concatenate([np.arange(len(frames)), verbs])
    return Lessons(verbs, frames[verbs] & ~missing, missing, True)


def _calibration(log_odds: np.ndarray, lessons: Lessons) -> tuple[float, float]:
    """Platt's scaling: the line that makes held-out log odds fit what was really missing."""
    scores, truth = log_odds[~lessons.shown], lessons.missing[~lessons.shown]

    def loss(line: np.ndarray) -> tuple[float, np.ndarray]:
        fitted, away = line[0] * scores + line[1], line - (1, 0)
        error = expit(fitted) - truth
        value = (np.logaddexp(0, fitted) - truth * fitted).sum() + away @ away / 2
        return value, np.array([(error * scores).sum(), error.sum()]) + away

    bounds = [(0.05, None), (None, None)]
    scale, shift = minimize(loss, (1.0, 0.0), jac=True, bounds=bounds).x
    return scale, shift


def _commonest(rows: Iterable[Collection[str]], least: int, most: int) -> list[str]:
    counts = Counter(name for row in rows for name in row)
    common = sorted((-count, name) for name, count in counts.items() if count >= least)
    return [name for _, name in common[:most]]


def _matrix(rows: Sequence[Collection[str]], names: Sequence[str]) -> np.ndarray:
    column = {name: index for index, name in enumerate(names)}
    matrix = np.zeros((len(rows), len(names)), bool)
    for index, row in enumerate(rows):
        matrix[index, [column[name] for name in row if name in column]] = True
    return matrix
