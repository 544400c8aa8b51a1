from functools import cache

import numpy as np
import pytest

from lexlattice.fca import Context
from lexlattice.fca.bounds import stability_bounds
from lexlattice.fca.most_stable import most_stable_intents
from lexlattice.model.errors import LimitError


@pytest.fixture(scope="module")
def load(shared):
    @cache
    def load(name):
        path = shared / ("data/fimi" if name == "mushroom" else "contexts") / f"{name}.dat"
        return Context.from_rows(line.split() for line in path.read_text().splitlines())

    return load


@pytest.mark.parametrize(
    ("name", "concepts", "edges", "stability"),
    [
        ("small", 3_746, 15_133, 735.614275),
        ("dicovalence", 2_033, 6_753, 1_052.703222),
        ("verbnet", 11_966, 42_972, 5_366.234823),
        ("zipf-lexicon", 29_911, 117_487, 13_530.555426),
        ("dicovalence-ladl", 57_307, 254_035, 19_516.503667),
        ("mushroom", 238_710, 1_370_991, 187_617.217264),
        ("zipf-sparse", 486_177, 2_221_425, 124_317.059964),
    ],
)
def test_lattice(load, name, concepts, edges, stability):
    lattice = load(name).lattice()
    assert (len(load(name).concepts()), len(lattice), len(lattice.edges)) == (
        concepts,
        concepts,
        edges,
    )
    assert lattice.stability.sum() == pytest.approx(stability, abs=1e-6)


@pytest.mark.parametrize(
    ("name", "generators", "implications"),
    [
        ("small", 23_883, 3_162),
        ("verbnet", 84_419, 12_814),
        ("zipf-lexicon", 75_755, 93_459),
        ("mushroom", 482_551, 2_323),
    ],
)
def test_generators_and_basis(load, name, generators, implications):
    assert len(load(name).minimal_generators()) == generators
    assert len(load(name).canonical_basis()) == implications


def test_burmeister_contexts(shared):
    folder = shared / "data" / "fca-contexts"
    listed = [line.split("\t") for line in (folder / "counts.tsv").read_text().splitlines()]
    assert len(listed) == 17
    for name, objects, attributes, concepts in listed:
        lines = (folder / name).read_text("utf-8").split()[-int(objects) :]
        context = Context.from_matrix([[cell in "Xx" for cell in line] for line in lines])
        assert (context.shape[1], len(context.lattice())) == (int(attributes), int(concepts)), name


@pytest.mark.parametrize("name", ["verbnet", "dicovalence-ladl"])
def test_exact_stability_of_either_orientation_lies_within_the_bounds(load, name):
    for context in (load(name), load(name).transposed()):
        lattice = context.lattice()
        bounds = stability_bounds(context.rows, context.columns, lattice.intents)
        assert (bounds.lower <= lattice.stability + 1e-12).all()
        assert (bounds.upper >= lattice.stability - 1e-12).all()
        assert np.allclose(bounds.logarithm[bounds.exact], lattice.log_stability[bounds.exact])


def test_the_search_finds_the_most_stable(load):
    context = load("dicovalence-ladl")
    intents, stability = most_stable_intents(context.rows, context.columns, 500, 10**6)
    best = context.most_stable(500)
    assert (intents.find(best.intents) >= 0).all()
    chosen = intents.take(np.argsort(-stability.logarithm)[:500])
    assert (chosen.find(best.intents) >= 0).sum() >= 495  # the bounds blur the last places


def test_a_lattice_that_explodes(load):
    context = load("pairs-1000")
    with pytest.raises(LimitError, match="`most_stable=K`"):
        context.lattice(max_concepts=200_000)
    frequent, best, poset = context.lattice(100), context.most_stable(200), context.aoc_poset()
    assert (len(frequent), len(best), len(poset)) == (15_062, 200, 1_999)
    assert len(frequent.edges) == len(context.part(frequent.intents).edges)
    assert not frequent.exact
    left_out = best.intents.find(frequent.intents) < 0
    assert frequent.log_stability[left_out].max() <= best.log_stability.min()
