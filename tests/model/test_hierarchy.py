import random

import pytest

from lexlattice.model.hierarchy import Hierarchy

NODES = range(9)


def drawn(seed, cyclic):
    choose = random.Random(seed)
    pairs = (choose.sample(NODES, 2) for _ in range(12))
    return sorted({tuple(pair if cyclic else sorted(pair)) for pair in pairs})


def distances(links):
    found = dict.fromkeys(links, 1)
    for steps in range(2, len(NODES) + 1):
        longer = [
            (a, d) for (a, b), n in found.items() for c, d in links if b == c and n == steps - 1
        ]
        found = dict.fromkeys(longer, steps) | found
    return found


@pytest.mark.parametrize("cyclic", [False, True])
@pytest.mark.parametrize("seed", range(15))
def test_walks_agree_with_the_transitive_closure(seed, cyclic):
    links = drawn(seed, cyclic)
    hierarchy, far = Hierarchy.of(links, NODES), distances(links)
    for node in NODES:
        above = {b: n for (a, b), n in far.items() if a == node != b}
        assert [above[b] for b in hierarchy.ancestors(node)] == sorted(above.values())
        assert set(hierarchy.ancestors(node, steps=2)) == {b for b in above if above[b] <= 2}
        assert set(hierarchy.descendants(node)) == {a for a, b in far if b == node != a}
        for goal in set(NODES) - {node}:
            path = hierarchy.path_up(node, goal)
            assert (path and len(path) - 1) == above.get(goal)
    cycle = hierarchy.cycle()
    assert bool(cycle) == any((node, node) in far for node in NODES)
    assert set(zip(cycle, cycle[1:] + cycle[:1], strict=True)) <= set(links)
    if not cycle:
        order = hierarchy.top_down()
        assert all(order.index(parent) < order.index(child) for child, parent in links)
        implied = {(a, d) for a, b in links for c, d in far if b == c}
        direct = {(node, parent) for node in NODES for parent in hierarchy.direct_parents(node)}
        assert direct == set(links) - implied


def test_the_nearest_wanted_nodes_hide_those_above_them():
    hierarchy = Hierarchy.of([("a", "b"), ("b", "C"), ("C", "D"), ("a", "E")])
    assert sorted(hierarchy.nearest_above("a", str.isupper)) == ["C", "E"]


def test_a_long_chain_needs_no_recursion():
    hierarchy = Hierarchy.of((i, i + 1) for i in range(50_000))
    assert len(hierarchy.ancestors(0)) == 50_000
    assert hierarchy.top_down()[-1] == 0
