import random
from statistics import fmean

import pytest

from lexlattice.compare.classes import ClassScorer, classes_of, compare_classes
from lexlattice.model.errors import UsageError
from lexlattice.model.lexicon import Entry, Lexicon

# Each letter is a verb. "small" has only two verbs of the context, so x and y are ignored.
REFERENCE = {"one": "abcd", "two": "efgz", "small": "xyq"}
VERBS = "abcdefgxy"
CLASSES = {"A": "abx", "B": "cdefg", "C": "g", "ignored": "xy"}


def values(comparison, column="value"):
    return {row["measure"]: row[column] for row in comparison.scores}


def test_overlap_measures():
    every = values(compare_classes(CLASSES, REFERENCE, VERBS))
    scores = {measure: value for measure, value in every.items() if "B-cubed" not in measure}
    ours, theirs = (4 / 6 + 6 / 8 + 2 / 4) / 3, (4 / 6 + 6 / 8) / 2
    assert scores == pytest.approx(
        {
            "class match": (ours + theirs) / 2,
            "best Dice of each class": ours,
            "best Dice of each reference class": theirs,
            "modified purity": (2 + 3 + 0) / 8,
            "weighted class accuracy": (2 + 3) / 7,
        }
    )


def test_the_trivial_baseline_is_one_class():
    trivial = values(compare_classes(CLASSES, REFERENCE, VERBS), "trivial")
    assert trivial["class match"] == pytest.approx((8 / 11 + (8 / 11 + 6 / 10) / 2) / 2)
    assert trivial["B-cubed precision"] == pytest.approx((4 * 4 / 7 + 3 * 3 / 7) / 7)
    assert trivial["B-cubed recall"] == pytest.approx(1)


def plain_b_cubed(classes, others, verbs):
    def together(side, a, b):
        return sum(a in members and b in members for members in side)

    shares = [
        [min(n, together(others, a, b)) / n for b in verbs if (n := together(classes, a, b))]
        for a in verbs
    ]
    return fmean(fmean(row) for row in shares if row)


@pytest.mark.parametrize("seed", range(10))
def test_b_cubed_follows_its_definition(seed):
    choose = random.Random(seed)
    reference = {f"r{i}": choose.sample("abcdefghijkl", choose.randint(3, 6)) for i in range(4)}
    verbs = sorted(set().union(*reference.values()))
    classes = {f"c{i}": choose.sample(verbs, choose.randint(1, 4)) for i in range(5)}
    scores = values(compare_classes(classes, reference, verbs))
    sides = classes.values(), reference.values()
    assert scores["B-cubed precision"] == pytest.approx(plain_b_cubed(*sides, verbs))
    assert scores["B-cubed recall"] == pytest.approx(plain_b_cubed(*reversed(sides), verbs))


def test_agreements_misses_inventions_and_alignment():
    reference = {"one": "abcd", "two": "efgh", "three": "ijkl"}
    classes = {"same": "abcd", "part": "efg", "mixed": "aei"}
    comparison = compare_classes(classes, reference, "abcdefghijkl", reference_label=str.title)
    assert comparison.agreements.rows == [
        ("same", "One", 1.0, list("abcd"), [], []),
        ("part", "Two", 6 / 7, list("efg"), [], ["h"]),
    ]
    assert comparison.misses.column("reference class") == ["Three"]
    assert comparison.inventions.column("class") == ["mixed"]
    assert [match[:3] for match in comparison.alignment] == [
        ("same", "exactMatch", "one"),
        ("part", "broadMatch", "two"),
        ("mixed", "relatedMatch", "one"),
    ]


def test_a_lexicon_gives_its_top_level_classes():
    entries = [Entry("go", None, features=("class:run-51", "subclass:run-51-1"))]
    assert classes_of(Lexicon(entries)) == {"class:run-51": {"go"}}


def test_a_reference_about_other_verbs_is_an_error():
    with pytest.raises(UsageError, match="No class of the reference"):
        ClassScorer(REFERENCE, "uvw")
