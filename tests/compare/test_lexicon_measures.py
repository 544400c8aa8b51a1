import pytest

from lexlattice.compare.lexicons import compare_lexicons, frame_scores
from lexlattice.model.errors import UsageError

REFERENCE = {"eat": {"a", "b"}, "give": {"a", "b", "c"}, "rain": {"d"}, "put": {"a", "c"}}
FOUND = {"Eat": {"a", "c"}, "give": {"a", "b"}, "blorp": {"a"}}


def test_only_shared_verbs_are_scored():
    assert frame_scores(FOUND, REFERENCE) == pytest.approx(
        {"frame precision": 3 / 4, "frame recall": 3 / 5, "frame F1": 2 / 3}
    )


def test_a_listed_verb_with_no_frames_is_missed():
    scores = frame_scores(FOUND, REFERENCE, ["eat", "give", "put"])
    assert scores["frame recall"] == pytest.approx(3 / 7)


def test_differences_and_the_trivial_baseline():
    comparison = compare_lexicons(FOUND, REFERENCE, REFERENCE)
    assert comparison.agreements.rows == [("eat", "a"), ("give", "a"), ("give", "b")]
    assert comparison.inventions.rows == [("eat", "c")]
    assert len(comparison.misses) == 5
    # a, b and c for all four verbs: 7 of 12 pairs are right, of 8 expected.
    assert comparison.scores.column("trivial") == pytest.approx([7 / 12, 7 / 8, 0.7])


def test_shuffling_is_seeded_and_loses_the_signal():
    frames = {f"v{i}": {f"f{i}"} for i in range(50)}
    scores = compare_lexicons(frames, frames).scores
    assert scores[2]["value"] == 1
    assert scores[2]["shuffled"] < 0.1
    assert scores == compare_lexicons(frames, frames).scores


def test_no_shared_verb_is_an_error():
    with pytest.raises(UsageError, match="none of these verbs"):
        frame_scores({"blorp": {"a"}}, REFERENCE)
