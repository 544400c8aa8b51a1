"""A network with one hidden layer, which scores the frames that a verb might lack.

Each hidden unit acts as a soft rule over the verb's frames and clues. Frames are scored through
their slots as well as on their own, so a rare frame borrows from common ones. Direct links carry
two more signals: whether the verb has the same frame with a slot more or less, which is what an
optional argument leaves behind, and whether another lexicon gives the frame.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lexlattice.model.frame import parse_frame
from lexlattice.rules.adam import Adam

HIDDEN = 128
BATCH = 256
EPOCHS = 15
STEPS = (150, 700)
"""The fewest and the most batches, whatever the size of the lexicon."""
RATE = 0.01
DECAY = 1.0
DROPOUT = 0.3
NO_CLUES = 0.05
"""How often a verb is shown without its clues, as one that no other lexicon has will be."""

_SIGNALS = 3


class Cases(NamedTuple):
    """Boolean matrices with a row for each case."""

    frames: np.ndarray
    hints: np.ndarray
    """The frames that other lexicons give."""
    clues: np.ndarray

    def take(self, rows: np.ndarray) -> Cases:
        return Cases(*(matrix[rows] for matrix in self))


class Lessons(NamedTuple):
    """Lesson i shows verb `verbs[i]` with the frames `shown[i]`, and expects `missing[i]`."""

    verbs: np.ndarray
    shown: np.ndarray
    missing: np.ndarray
    exclusive: bool
    """Whether at most one frame is missing, so that candidates compete."""

    def take(self, rows: np.ndarray) -> Lessons:
        return Lessons(self.verbs[rows], self.shown[rows], self.missing[rows], self.exclusive)

    def cases(self, verbs: Cases) -> Cases:
        return Cases(self.shown, verbs.hints[self.verbs], verbs.clues[self.verbs])


class FrameScorer:
    def __init__(self, frames: Sequence[str], clues: int, seed: int) -> None:
        slots = _slot_matrix(frames)
        size = slots.sum(axis=1)
        self._slots = slots
        self._wider = ((slots @ slots.T == size) & (size[:, None] == size + 1)).astype(np.float32)
        self._random = np.random.default_rng(seed)
        inputs, outputs = sum(slots.shape) + clues, sum(slots.shape) + _SIGNALS
        self._weights: list[np.ndarray] = [
            self._random.standard_normal((inputs, HIDDEN), np.float32) / 20,
            np.zeros(HIDDEN, np.float32),
            np.zeros((HIDDEN, outputs), np.float32),
            np.zeros(outputs, np.float32),
        ]
        self._prior = np.zeros(len(frames), np.float32)

    def log_odds(self, cases: Cases) -> np.ndarray:
        """For each case and each frame that it is not shown with."""
        return self._forward(self._inputs(cases), self._signals(cases), 1)[1]

    def fit(self, verbs: Cases, lessons: Lessons) -> None:
        """Maximum likelihood."""
        count = len(lessons.verbs)
        negatives = (~lessons.missing.any(axis=1)).sum() if lessons.exclusive else count
        self._prior[:] = np.log((lessons.missing.sum(axis=0) + 0.5) / (negatives + 1))
        steps = int(np.clip(EPOCHS * count // BATCH, *STEPS))
        order = np.concatenate(
            [self._random.permutation(count) for _ in range(steps * BATCH // count + 1)]
        )
        adam = Adam(self._weights, steps, RATE, DECAY)
        for rows in order[: steps * BATCH].reshape(steps, BATCH):
            adam.step(self._gradients(verbs, lessons.take(rows)))

    def _gradients(self, verbs: Cases, lessons: Lessons) -> list[np.ndarray]:
        cases = lessons.cases(verbs)
        with_clues = self._random.random((len(lessons.verbs), 1)) > NO_CLUES
        cases = Cases(cases.frames, cases.hints & with_clues, cases.clues & with_clues)
        inputs, signals = self._inputs(cases), self._signals(cases)
        clues = inputs[:, sum(self._slots.shape) :]
        clues *= self._dropout(clues.shape)
        kept = self._dropout((len(inputs), HIDDEN))
        hidden, scores = self._forward(inputs, signals, kept)

        odds = np.exp(scores.clip(-30, 30)) * ~cases.frames
        total = odds.sum(axis=1, keepdims=True) if lessons.exclusive else odds
        error = (odds / (1 + total) - lessons.missing) / len(inputs)
        at_output = np.hstack([error, error @ self._slots, (signals * error).sum(axis=2).T])
        at_hidden = at_output @ self._weights[2].T * (hidden > 0) * kept
        return [inputs.T @ at_hidden, at_hidden.sum(0), hidden.T @ at_output, at_output.sum(0)]

    def _forward(
        self, inputs: np.ndarray, signals: np.ndarray, kept: np.ndarray | int
    ) -> tuple[np.ndarray, np.ndarray]:
        into_hidden, hidden_bias, into_output, output_bias = self._weights
        hidden = np.maximum(inputs @ into_hidden + hidden_bias, 0) * kept
        output = hidden @ into_output + output_bias
        of_frames, of_slots, of_signals = np.split(output, [len(self._slots), -_SIGNALS], axis=1)
        direct = (signals * of_signals.T[:, :, None]).sum(axis=0)
        return hidden, of_frames + of_slots @ self._slots.T + direct + self._prior

    def _inputs(self, cases: Cases) -> np.ndarray:
        slots = np.minimum(cases.frames @ self._slots, 2) / 2
        return np.hstack([cases.frames, slots, cases.clues], dtype=np.float32)

    def _signals(self, cases: Cases) -> np.ndarray:
        frames = cases.frames.astype(np.float32)
        return np.stack([frames @ self._wider, frames @ self._wider.T, cases.hints])

    def _dropout(self, shape: tuple[int, ...]) -> np.ndarray:
        return (self._random.random(shape, np.float32) > DROPOUT) / np.float32(1 - DROPOUT)


def _slot_matrix(frames: Sequence[str]) -> np.ndarray:
    """Frames by slots. A slot that occurs twice in a frame fills two columns."""
    counts = [Counter(map(str, parse_frame(frame).slots)) for frame in frames]
    rows = [{(slot, n) for slot in found for n in range(found[slot])} for found in counts]
    columns = sorted(set().union(*rows))
    return np.array([[slot in row for slot in columns] for row in rows], np.float32)
