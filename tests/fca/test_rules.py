import math
from fractions import Fraction

import pytest

from lexlattice.fca import Context
from lexlattice.model.errors import LimitError, UsageError
from support.fca_oracle import random_oracle, small_oracles, subsets


@pytest.fixture(scope="module")
def oracles():
    tall = [random_oracle(size, size, 7, 0.35) for size in (63, 64, 65, 200)]
    return [*small_oracles(), *tall, *(random_oracle(seed, 12, 10, 0.6) for seed in range(8))]


def generators_of(oracle, min_support):
    return {
        items
        for items in subsets(oracle.attributes)
        if (oracle.support(items) >= max(1, min_support) or not items)
        and all(oracle.support(items - {item}) > oracle.support(items) for item in items)
    }


def pseudo_intents_of(oracle):
    found = {}
    for items in subsets(oracle.attributes):
        respects = all(closed <= items for premise, closed in found.items() if premise < items)
        if respects and oracle.closure(items) != items:
            found[items] = oracle.closure(items)
    return found


def sides(rules):
    listed = [(frozenset(r.antecedent), frozenset(r.antecedent + r.consequent)) for r in rules]
    assert len(set(listed)) == len(listed)
    assert all(rule.consequent and not {*rule.antecedent} & {*rule.consequent} for rule in rules)
    return set(listed)


@pytest.mark.parametrize("min_support", [0, 3])
def test_minimal_generators(oracles, min_support):
    for oracle in (oracle for oracle in oracles if len(oracle.rows) >= min_support):
        found = oracle.context.minimal_generators(min_support)
        sets = [frozenset(generator.attributes) for generator in found]
        assert sorted(map(sorted, sets)) == sorted(map(sorted, generators_of(oracle, min_support)))
        assert found.support.tolist() == list(map(oracle.support, sets))
        assert [set(closure) for closure in found.closures] == list(map(oracle.closure, sets))


@pytest.mark.parametrize("reduced", [False, True])
@pytest.mark.parametrize(("min_support", "confidence"), [(1, "1"), (1, "0.6"), (2, "0")])
def test_minimal_non_redundant_rules(oracles, min_support, confidence, reduced):
    for oracle in (oracle for oracle in oracles[:-8] if len(oracle.rows) >= min_support):
        support = {intent: oracle.support(intent) for intent in oracle.intents}
        expected = set()
        for generator in generators_of(oracle, min_support):
            own = oracle.closure(generator)
            least = max(min_support, Fraction(confidence) * support[own])
            below = [i for i in oracle.intents if generator < i and support[i] >= least]
            expected |= {
                (generator, intent)
                for intent in below
                if not (reduced and any(own < between < intent for between in below))
            }
        rules = oracle.context.rules(min_support, float(confidence), reduced)
        assert sides(rules) == expected
        for rule in rules:
            both = oracle.support({*rule.antecedent, *rule.consequent})
            left, right = oracle.support({*rule.antecedent}), oracle.support({*rule.consequent})
            assert (rule.support, rule.confidence) == (both, both / left)
            assert math.isclose(rule.lift, both * len(oracle.rows) / left / right)


@pytest.mark.parametrize("min_support", [0, 1, 3])
def test_canonical_basis(oracles, min_support):
    for oracle in (oracle for oracle in oracles if len(oracle.rows) >= min_support):
        basis = oracle.context.canonical_basis(min_support)
        expected = pseudo_intents_of(oracle).items()
        assert sides(basis) == {pair for pair in expected if oracle.support(pair[0]) >= min_support}
        assert basis.support.tolist() == [oracle.support({*rule.antecedent}) for rule in basis]
        assert (basis.confidence == 1).all()


def test_budgets_are_exact_and_give_advice():
    context = random_oracle(0, 30, 12, 0.5).context
    for find, budget in [
        (context.minimal_generators, "max_generators"),
        (context.rules, "max_rules"),
        (context.canonical_basis, "max_rules"),
    ]:
        count = len(find())
        assert len(find(**{budget: count})) == count
        with pytest.raises(LimitError, match=f"`min_support`.*{budget}"):
            find(**{budget: count - 1})


def test_a_deep_search_stops_at_its_budget():
    context = Context.from_rows([set(range(60)) - {i} for i in range(60)])
    with pytest.raises(LimitError):
        context.minimal_generators(max_generators=1000)
    with pytest.raises(LimitError, match="concepts"):
        context.canonical_basis(max_concepts=1000)


def test_rules_as_a_data_frame():
    context = Context.from_rows([["a", "b"], ["a", "b"], ["a"], ["c"]])
    frame = context.rules(2, 0.9).to_pandas()
    assert frame.to_dict("records") == [
        {"antecedent": ("b",), "consequent": ("a",), "support": 2, "confidence": 1, "lift": 4 / 3}
    ]
    with pytest.raises(UsageError, match="from 0 to 1"):
        context.rules(1, 80)
