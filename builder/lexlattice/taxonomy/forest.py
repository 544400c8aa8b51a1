"""From scored choices to a hierarchy with no cycle."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from scipy.cluster.hierarchy import DisjointSet

from lexlattice.model.hierarchy import Hierarchy

_NEARLY_AS_SURE, _SECOND_PARENT = 0.85, 0.75


class Choice(NamedTuple):
    child: str
    parent: str
    score: float


def best_first(choices: Iterable[Choice]) -> list[Choice]:
    return sorted(choices, key=lambda c: (-c.score, c.child, c.parent))


def forest(choices: Iterable[Choice], max_children: int | None = None) -> list[Choice]:
    """Take choices from the best down, so a full parent or a cycle turns away the weaker claim."""
    chosen: dict[str, Choice] = {}
    family: Counter[str] = Counter()
    trees = DisjointSet()
    for choice in best_first(choices):
        child, parent, _ = choice
        if child in chosen or family[parent] == max_children:
            continue
        trees.add(child)
        trees.add(parent)
        # A term with no parent yet is the root of its tree, so a parent within it lies below.
        if trees.merge(child, parent):
            chosen[child] = choice
            family[parent] += 1
    return list(chosen.values())


def with_second_parents(
    choices: Iterable[Choice], compatible: Callable[[str, str], bool]
) -> list[Choice]:
    """The forest, refined by narrower parents and sure second ones, with no redundant link."""
    ranked = best_first(choices)
    parents = {c.child: {c.parent: c.score} for c in forest(ranked)}
    tree: Hierarchy[str] = Hierarchy(parents)  # type: ignore[arg-type]
    for child, parent, score in ranked:
        own = parents.get(child)
        if not own or parent in own or score < _NEARLY_AS_SURE * max(own.values()):
            continue
        above = tree.ancestors(parent)
        if child in (parent, *above) or parent in tree.ancestors(child):
            continue
        if wider := own.keys() & above:
            for implied in wider:
                del own[implied]
        elif score < _SECOND_PARENT or len(own) > 1 or not compatible(parent, *own):
            continue
        own[parent] = score
    return [Choice(c, p, own[p]) for c, own in parents.items() for p in tree.direct_parents(c)]
