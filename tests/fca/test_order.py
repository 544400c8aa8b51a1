import numpy as np
import pytest
from scipy import sparse

from lexlattice.fca import order
from lexlattice.model.errors import UsageError


def implied(arcs):
    return (arcs.astype(int) @ arcs.astype(int)) > 0


def closure(arcs):
    while (implied(arcs) & ~arcs).any():
        arcs = arcs | implied(arcs)
    return arcs


@pytest.mark.parametrize("count", [0, 1, 5, 63, 64, 65, 300])
@pytest.mark.parametrize("width", [0, 3, 9, 70])
def test_inclusion(count, width):
    random = np.random.default_rng(count + width)
    matrix = random.random((count, width)) < random.random((count, 1)) ** 2
    within = ~(matrix[:, None] & ~matrix[None]).any(axis=2)
    strict = within & ~within.T
    for sets in (matrix, sparse.csr_array(matrix)):
        assert np.array_equal(order.strict_inclusion(sets).matrix(), strict)
        assert np.array_equal(order.inclusion_covers(sets), np.argwhere(strict & ~implied(strict)))
        assert order.equal_sets(sets).tolist() == [row.argmax() for row in within & within.T]


@pytest.mark.parametrize("size", [0, 1, 8, 64, 65, 150])
@pytest.mark.parametrize("density", [0.03, 0.3])
def test_reduction_of_a_graph_in_any_order(size, density):
    random = np.random.default_rng(size)
    shuffle = random.permutation(size)
    arcs = np.triu(random.random((size, size)) < density, 1)[shuffle][:, shuffle]
    paths = closure(arcs)
    reduced = order.transitive_reduction(size, np.argwhere(arcs))
    assert np.array_equal(reduced, np.argwhere(paths & ~implied(paths)))
    assert np.array_equal(order.Relation.from_pairs(size, reduced).closed().matrix(), paths)


@pytest.mark.parametrize("pairs", [[(0, 0)], [(0, 1), (1, 2), (2, 1)]])
def test_a_cycle_is_refused(pairs):
    with pytest.raises(UsageError, match="cycle"):
        order.transitive_reduction(3, pairs)


def test_an_unknown_node_is_refused():
    with pytest.raises(UsageError, match="0 to 2"):
        order.transitive_reduction(3, [(0, 3)])
