import math
from fractions import Fraction
from itertools import product

import pytest

from support.fca_oracle import Oracle, intents_of, random_oracle, small_oracles


def frequencies(oracle):
    return {j: Fraction(oracle.support({j}), len(oracle.rows)) for j in oracle.attributes}


def probability(oracle, intent):
    n, frequency = len(oracle.rows), frequencies(oracle)
    p = math.prod(frequency[j] for j in intent)
    others = [frequency[j] for j in oracle.attributes - intent]
    return sum(
        math.comb(n, k) * p**k * (1 - p) ** (n - k) * math.prod(1 - f**k for f in others)
        for k in range(n + 1)
    )


def test_probability_follows_the_formula():
    tall = [random_oracle(1, 150, 3, 0.9), random_oracle(2, 100, 5, 0.1)]
    for oracle in (oracle for oracle in [*small_oracles(60), *tall] if oracle.rows):
        lattice = oracle.context.lattice()
        expected = [float(probability(oracle, intent)) for intent in intents_of(lattice)]
        assert lattice.probability() == pytest.approx(expected, rel=1e-9, abs=0)


def test_probability_is_the_chance_of_being_closed():
    oracle = Oracle([[0, 1], [0, 2], [1]], 3)
    lattice, frequency = oracle.context.lattice(), frequencies(oracle)
    chance = dict.fromkeys(intents_of(lattice), 0)
    for cells in product([False, True], repeat=9):
        weight = math.prod(
            frequency[i % 3] if x else 1 - frequency[i % 3] for i, x in enumerate(cells)
        )
        drawn = Oracle([[j for j in range(3) if cells[3 * i + j]] for i in range(3)], 3)
        for intent in drawn.intents & chance.keys():
            chance[intent] += weight
    assert lattice.probability() == pytest.approx(list(map(float, chance.values())))


def test_an_improbable_concept_has_a_logarithm():
    lattice = Oracle([range(400), [400], *[[]] * 8], 401).context.lattice()
    index = lattice.find([0])
    assert lattice.probability()[index] == 0
    assert lattice.probability(log=True)[index] == pytest.approx(math.log(9) - 400 * math.log(10))


def test_separation_follows_the_definition():
    for oracle in small_oracles():
        lattice = oracle.context.lattice()
        crosses = [(i, j) for i, row in enumerate(oracle.rows) for j in row]
        expected = [
            len(c.extent)
            * len(c.intent)
            / max(1, sum(i in c.extent or j in c.intent for i, j in crosses))
            for c in lattice
        ]
        assert lattice.separation() == pytest.approx(expected)
