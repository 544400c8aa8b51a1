import numpy as np
import pytest
from scipy import sparse

from lexlattice.fca import order


def implied(arcs):
    return (arcs.astype(int) @ arcs.astype(int)) > 0


@pytest.mark.parametrize("count", [0, 1, 5, 63, 64, 65, 300])
@pytest.mark.parametrize("width", [0, 3, 9, 70])
def test_inclusion(count, width):
    random = np.random.default_rng(count + width)
    matrix = random.random((count, width)) < random.random((count, 1)) ** 2
    within = ~(matrix[:, None] & ~matrix[None]).any(axis=2)
    strict = within & ~within.T
    for sets in (matrix, sparse.csr_array(matrix)):
        assert np.array_equal(order.inclusion_covers(sets), np.argwhere(strict & ~implied(strict)))
        assert order.equal_sets(sets).tolist() == [row.argmax() for row in within & within.T]
