"""From scored choices to a hierarchy: one parent for each term, and no cycle."""

from collections import Counter
from collections.abc import Iterable

from scipy.cluster.hierarchy import DisjointSet

from lexlattice.taxonomy.ranking import Choice


def forest(choices: Iterable[Choice], max_children: int) -> list[Choice]:
    """Take choices from the best down, so a full parent or a cycle turns away the weaker claim."""
    chosen: dict[str, Choice] = {}
    family: Counter[str] = Counter()
    trees = DisjointSet()
    for choice in sorted(choices, key=lambda c: (-c.score, c.child, c.parent)):
        child, parent, _ = choice
        if child in chosen or family[parent] >= max_children:
            continue
        trees.add(child)
        trees.add(parent)
        # A term with no parent yet is the root of its tree, so a parent within it lies below.
        if trees.merge(child, parent):
            chosen[child] = choice
            family[parent] += 1
    return list(chosen.values())
