import math

import numpy as np
import pytest

from lexlattice.fca import Context, construction
from support.fca_oracle import covers, intents_of, small_oracles, word_boundary_oracles


@pytest.fixture(scope="module")
def oracles():
    return [*small_oracles(), *word_boundary_oracles()]


@pytest.fixture
def bounds_only(monkeypatch):
    """Treat every lattice as too large to list."""
    monkeypatch.setattr(construction, "_whole_if_small", lambda context, budget: None)


def log_stability(fraction):
    rest = 1 - fraction
    return math.log2(rest.denominator) - math.log2(rest.numerator) if rest else math.inf


def check_order(oracle, lattice, expected):
    intents = intents_of(lattice)
    assert len(intents) == len(expected)
    assert set(intents) == expected
    assert [concept.extent for concept in lattice] == list(map(oracle.extent, intents))
    assert [concept.intent for concept in lattice] == [tuple(sorted(i)) for i in intents]
    assert lattice.extent_sizes.tolist() == list(map(oracle.support, intents))
    assert lattice.intent_sizes.tolist() == list(map(len, intents))
    edges = [(intents[lower], intents[upper]) for lower, upper in lattice.edges]
    assert len(edges) == len(set(edges))
    assert set(edges) == covers(expected)
    assert (lattice.edges[:, 0] > lattice.edges[:, 1]).all()
    index = {intent: i for i, intent in enumerate(intents)}
    assert lattice.object_concepts.tolist() == [index.get(row, -1) for row in oracle.rows]
    closures = [oracle.closure({j}) for j in sorted(oracle.attributes)]
    assert lattice.attribute_concepts.tolist() == [index.get(intent, -1) for intent in closures]


def check_stability(oracle, lattice):
    truth = list(map(oracle.stability().get, intents_of(lattice)))
    values, logarithms = np.array(truth, float), np.array(list(map(log_stability, truth)))
    assert (lattice.stability <= values + 1e-12).all()
    assert (lattice.stability_upper >= values - 1e-12).all()
    assert (lattice.log_stability <= logarithms + 1e-9).all()


def test_concepts_are_those_of_the_definition(oracles):
    for oracle in oracles:
        intents = intents_of(oracle.context.concepts())
        assert len(intents) == len(oracle.intents)
        assert set(intents) == oracle.intents


def test_whole_lattice(oracles):
    for oracle in oracles:
        lattice = oracle.context.lattice()
        check_order(oracle, lattice, oracle.intents)
        truth = list(map(oracle.stability().get, intents_of(lattice)))
        assert lattice.exact
        assert lattice.stability == pytest.approx(np.array(truth, float), abs=1e-13)
        assert lattice.log_stability == pytest.approx(list(map(log_stability, truth)), abs=1e-9)


@pytest.mark.parametrize("min_support", [1, 2, 5])
def test_minimum_support(oracles, min_support):
    for oracle in oracles:
        if len(oracle.rows) >= min_support:
            frequent = {i for i in oracle.intents if oracle.support(i) >= min_support}
            lattice = oracle.context.lattice(min_support)
            check_order(oracle, lattice, frequent)
            check_stability(oracle, lattice)
            assert lattice.exact
            assert set(intents_of(oracle.context.concepts(min_support))) == frequent


def test_bounds_enclose_stability(oracles, bounds_only):
    lattices = [(oracle, oracle.context.lattice(1)) for oracle in oracles if oracle.rows]
    for oracle, lattice in lattices:
        check_order(oracle, lattice, set(filter(oracle.support, oracle.intents)))
        check_stability(oracle, lattice)
        assert lattice.exact or len(oracle.attributes) > 6
    assert not all(lattice.exact for _, lattice in lattices)


def test_aoc_poset(oracles):
    for oracle in oracles:
        introducers = set(oracle.rows) | {oracle.closure({j}) for j in oracle.attributes}
        poset = oracle.context.aoc_poset()
        check_order(oracle, poset, introducers)
        check_stability(oracle, poset)


@pytest.mark.parametrize("k", [1, 4, 30])
def test_most_stable_of_a_small_lattice(oracles, k):
    for oracle in oracles:
        best = oracle.context.most_stable(k)
        check_order(oracle, best, set(intents_of(best)))
        expected = sorted(map(log_stability, oracle.stability().values()))[-k:]
        assert np.sort(best.log_stability) == pytest.approx(expected)


@pytest.mark.parametrize("k", [1, 4, 30])
def test_most_stable_by_search_leaves_out_nothing_provably_better(oracles, k, bounds_only):
    for oracle in oracles:
        best = oracle.context.most_stable(k)
        check_order(oracle, best, set(intents_of(best)) & oracle.intents)
        check_stability(oracle, best)
        if oracle.rows:
            everything = oracle.context.lattice(1).log_stability.tolist()
            everything += [math.inf] * (len(oracle.intents) - len(everything))
            assert np.sort(best.log_stability) == pytest.approx(sorted(everything)[-k:])


def test_falks_example_follows_the_definition():
    frames = ["f1", "f2", "f3"]
    lattice = Context.from_rows({"v1": frames, "v2": frames, "v3": ["f1"]}).lattice()
    assert [concept.extent for concept in lattice] == [("v1", "v2", "v3"), ("v1", "v2")]
    assert lattice.stability.tolist() == [0.5, 1.0]


def test_stabilities_that_round_to_one_still_rank():
    rows = [["a"]] * 3000 + [["b"]] * 2000 + [["a", "b"]]
    lattice = Context.from_rows(rows).lattice()
    assert lattice.stability.tolist() == [1.0] * 4
    assert lattice.log_stability[[lattice.find(["a"]), lattice.find(["b"])]].tolist() == [
        3000,
        2000,
    ]
