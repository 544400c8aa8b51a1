import random

import numpy as np
import pytest

from lexlattice.model.frame import parse_frame
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.rules import network
from lexlattice.rules.clues import Clues
from lexlattice.rules.network import Cases, FrameScorer, Lessons
from lexlattice.rules.prediction import Predictor
from support.synthetic import BARE, DATIVE, OBJECT, REFLEXIVE


@pytest.mark.parametrize("exclusive", [True, False])
def test_gradients_agree_with_finite_differences(monkeypatch, exclusive):
    monkeypatch.setattr(network, "DROPOUT", 0)
    monkeypatch.setattr(network, "NO_CLUES", 0)
    chance = np.random.default_rng(0)
    net = FrameScorer([BARE, OBJECT, DATIVE, "opaque"], clues=3, seed=0)
    net._weights = [chance.normal(0, 0.1, weights.shape) for weights in net._weights]
    verbs = Cases(*(chance.random((12, width)) < 0.4 for width in (4, 4, 3)))
    missing = np.eye(4, dtype=bool)[chance.integers(4, size=12)] & ~verbs.frames
    lessons = Lessons(np.arange(12), verbs.frames, missing, exclusive)

    def loss():
        scores = net.log_odds(verbs)
        odds = np.exp(scores) * ~verbs.frames
        return (
            np.log1p(odds.sum(axis=1) if exclusive else odds).sum() - scores[missing].sum()
        ) / 12

    for weights, gradient in zip(net._weights, net._gradients(verbs, lessons), strict=True):
        direction, before = chance.normal(0, 1e-7, weights.shape), loss()
        weights += direction
        assert loss() - before == pytest.approx((gradient * direction).sum(), rel=1e-3)


def test_confidence_is_the_share_of_such_verbs_that_have_the_frame():
    chance, clues, source = random.Random(0), Clues(), {}
    for i in range(1600):
        verb, share = f"v{i}", (0.2, 0.7)[i % 2]
        clues.add(verb, [f"share:{share}"])
        source[verb] = {OBJECT, REFLEXIVE} if chance.random() < share else {OBJECT}
    clues.add("seldom", ["share:0.2"])
    clues.add("often", ["share:0.7"])
    predictor = Predictor(source, clues)
    table = predictor.probabilities(["seldom", "often"], [{OBJECT}] * 2)
    assert table[:, predictor.frames.index(REFLEXIVE)] == pytest.approx([0.2, 0.7], abs=0.06)
    assert not table[:, predictor.frames.index(OBJECT)].any()


def test_a_verb_is_not_scored_by_a_network_that_memorised_it():
    chance, clues, source = random.Random(0), Clues(), {}
    for verb in map(str, range(300)):
        clues.add(verb, (f"noise:{n}" for n in chance.sample(range(200), 30)))
        source[verb] = {OBJECT, chance.choice([BARE, REFLEXIVE])}
    predictor = Predictor(source, clues)
    best = predictor.probabilities([*source], [{OBJECT}] * 300).argmax(axis=1)
    right = [predictor.frames[i] in frames for i, frames in zip(best, source.values(), strict=True)]
    assert 0.35 < np.mean(right) < 0.65


def test_a_corpus_lexicon_tells_how_often_a_frame_was_seen():
    entries = [
        Entry("go", parse_frame(BARE), status="acquired", probability=0.2),
        Entry("go", parse_frame(OBJECT), status="discarded", probability=0.02),
    ]
    clues = Clues()
    clues.add_frames(Lexicon(entries), "function")
    seen = {f"seen:{BARE} in {share}%" for share in (1, 3, 10)} | {f"seen:{OBJECT} in 1%"}
    assert clues.of("go") == {f"elsewhere:{BARE}", *seen}
