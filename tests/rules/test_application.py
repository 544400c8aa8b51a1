import pytest

from lexlattice.model.incidence import Incidence
from lexlattice.model.rules import Rule, RuleSet
from lexlattice.rules.application import Target
from lexlattice.rules.explanation import Explainer, least_confidence
from lexlattice.rules.mining import mine
from support.synthetic import random_rows

WIDE = Rule(("a",), ("b",), 10, 0.8, 1.5)
RICH = Rule(("c", "table:1"), ("b", "d", "table:2"), 20, 0.9, 3.0)
CHANCE = Rule((), ("a",), 30, 0.75, 1.0)
UNUSED = Rule(("d",), ("a",), 40, 1.0, 2.0)
ATTRIBUTES = ("a", "b", "c", "d", "table:1", "table:2")
RULES = RuleSet([UNUSED, CHANCE, RICH, WIDE], Incidence({}, ATTRIBUTES, frozenset(ATTRIBUTES[4:])))
FRAMES = {"one": {"a"}, "two": {"a", "b", "unknown"}, "three": {"c"}, "four": {"c"}}


@pytest.fixture
def target():
    return Target(RULES, FRAMES, {"three": {"table:1"}})


def test_applicability_and_usefulness_worked_out_by_hand(target):
    assert target.effects() == [(RICH, 1 / 4, 2 / 1, 2), (WIDE, 2 / 4, 1 / 4, 1)]


@pytest.mark.parametrize(
    ("ranking", "best"),
    [("applicability", WIDE), ("usefulness", RICH), ("support", RICH), ("confidence", RICH)],
)
def test_rankings(target, ranking, best):
    assert [effect.rule for effect in target.best(ranking, 1)] == [best]


def test_only_missing_frames_are_proposed(target):
    assert {p[:3] for p in target.apply([WIDE, RICH])} == {
        ("one", "b", 0.8),
        ("three", "b", 0.9),
        ("three", "d", 0.9),
    }


def test_effects_agree_with_a_plain_count():
    rule_set = mine(Incidence(random_rows(0, 30, "abcdefg"), tuple("abcdefg")), min_support=2)
    frames = random_rows(1, 50, "abcdefg")
    effects = Target(rule_set.rule_set, frames, {}).effects()
    assert len(effects) > 20
    for rule, applicability, usefulness, _ in effects:
        rows = [row for row in frames.values() if row.issuperset(rule.antecedent)]
        gained = sum(len(set(rule.consequent) - row) for row in rows)
        assert (applicability, usefulness) == (len(rows) / 50, gained / sum(map(len, rows)))


def test_many_cases_beat_a_few_perfect_ones():
    assert least_confidence(90, 100) == pytest.approx(0.8256, abs=1e-4)
    assert least_confidence(3, 3) == pytest.approx(0.4385, abs=1e-4)


def test_a_rule_is_grown_where_no_stored_one_applies():
    known = random_rows(0, 300, "abcde")
    frames = {verb: {"x"} if row >= {"a", "b"} else {"y"} for verb, row in known.items()}
    both = sum(row >= {"a", "b"} for row in known.values())
    stored = Rule(("e",), ("x",), 5, 1.0, 2.0)
    explainer = Explainer(known, frames, [stored])
    assert explainer.rule_for({"a", "b", "e"}, "x") == stored
    assert explainer.rule_for({"a", "b", "c"}, "x") == (("a", "b"), ("x",), both, 1, 300 / both)
    assert explainer.rule_against({"a", "b"}, "y")[:3] == (("a", "b"), ("not y",), both)
