"""Frame precision, recall and F1, micro-averaged over (verb, frame) pairs."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set

from lexlattice.compare.comparison import (
    Comparison,
    Scores,
    beside_baselines,
    ratio,
    with_f1,
    word_key,
)
from lexlattice.model.errors import UsageError
from lexlattice.model.table import Table

FramesByVerb = Mapping[str, Set[str]]

_TRIVIAL_FRAMES = 3


def frame_scores(
    frames: FramesByVerb, reference: FramesByVerb, verbs: Iterable[str] | None = None
) -> Scores:
    """`frame precision`, `frame recall` and `frame F1`, over `verbs` or the verbs in both.

    A listed verb that `frames` lacks has all its frames missed.
    """
    _, found, expected = _paired(frames, reference, verbs)
    return _scores(found, expected)


def compare_lexicons(
    frames: FramesByVerb, reference: FramesByVerb, verbs: Iterable[str] | None = None, seed: int = 0
) -> Comparison:
    scored, found, expected = _paired(frames, reference, verbs)
    usage = Counter(frame for row in expected for frame in sorted(row))
    commonest = {frame for frame, _ in usage.most_common(_TRIVIAL_FRAMES)}
    scores = beside_baselines(
        _scores(found, expected),
        _scores([commonest] * len(scored), expected),
        lambda random: _scores([found[i] for i in random.permutation(len(found))], expected),
        seed,
    )

    def listed(rows: Iterable[Set[str]]) -> Table:
        by_verb = zip(scored, rows, strict=True)
        return Table(("verb", "frame"), [(verb, f) for verb, row in by_verb for f in sorted(row)])

    both = list(zip(found, expected, strict=True))
    return Comparison(
        scores,
        {"verbs": len(frames), "reference verbs": len(reference), "scored verbs": len(scored)},
        agreements=listed(ours & theirs for ours, theirs in both),
        misses=listed(theirs - ours for ours, theirs in both),
        inventions=listed(ours - theirs for ours, theirs in both),
        notes=(
            "Trivial: every verb has the reference's three commonest frames. "
            "Shuffled: the verbs swap their sets of frames at random.",
        ),
    )


def _paired(
    frames: FramesByVerb, reference: FramesByVerb, verbs: Iterable[str] | None
) -> tuple[list[str], list[set[str]], list[set[str]]]:
    found, expected = _by_key(frames), _by_key(reference)
    scored = sorted(expected.keys() & (found if verbs is None else map(word_key, verbs)))
    if not scored:
        raise UsageError("The reference gives frames for none of these verbs.")
    return scored, [found.get(verb, set()) for verb in scored], [expected[v] for v in scored]


def _by_key(frames: FramesByVerb) -> dict[str, set[str]]:
    merged: dict[str, set[str]] = {}
    for verb, row in frames.items():
        merged.setdefault(word_key(verb), set()).update(row)
    return merged


def _scores(found: Sequence[Set[str]], expected: Sequence[Set[str]]) -> Scores:
    right = sum(len(ours & theirs) for ours, theirs in zip(found, expected, strict=True))
    precision, recall = (ratio(right, sum(map(len, rows))) for rows in (found, expected))
    return with_f1("frame", precision, recall)
