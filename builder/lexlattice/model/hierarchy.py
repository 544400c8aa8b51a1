"""Every walk over a graph of children and parents. None recurses, and a cycle stops none."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, islice
from typing import Self


class Hierarchy[Node: Hashable]:
    """Each node's parents. `children` may be given where it is already at hand."""

    def __init__(
        self,
        parents: Mapping[Node, Sequence[Node]],
        children: Mapping[Node, Sequence[Node]] | None = None,
    ) -> None:
        self.parents = parents
        if children is not None:
            self.children = children

    @classmethod
    def of(cls, links: Iterable[tuple[Node, Node]], nodes: Iterable[Node] = ()) -> Self:
        """From (child, parent) pairs. `nodes` adds those with no link, and sets the order."""
        parents: dict[Node, list[Node]] = {node: [] for node in nodes}
        for child, parent in links:
            parents.setdefault(child, []).append(parent)
            parents.setdefault(parent, [])
        return cls(parents)

    @cached_property
    def children(self) -> Mapping[Node, Sequence[Node]]:
        children: dict[Node, list[Node]] = {node: [] for node in self.parents}
        for child, parents in self.parents.items():
            for parent in parents:
                children.setdefault(parent, []).append(child)
        return children

    def roots(self) -> list[Node]:
        return [node for node in self.children if not self.parents.get(node)]

    def ancestors(self, *nodes: Node, steps: int | None = None) -> list[Node]:
        """The other nodes at most `steps` links above any of `nodes`, nearest first."""
        return list(chain.from_iterable(islice(self.levels_above(*nodes), steps)))

    def descendants(self, *nodes: Node, steps: int | None = None) -> list[Node]:
        return list(chain.from_iterable(islice(self.levels_below(*nodes), steps)))

    def levels_above(self, *nodes: Node) -> Iterator[list[Node]]:
        """The parents, then the grandparents not yet seen, and so on."""
        return _levels(nodes, self.parents)

    def levels_below(self, *nodes: Node) -> Iterator[list[Node]]:
        return _levels(nodes, self.children)

    def nearest_above(self, node: Node, wanted: Callable[[Node], bool]) -> list[Node]:
        """The first wanted node on each way up."""
        found: list[Node] = []
        seen, passed = {node}, [node]
        for lower in passed:
            for parent in self.parents.get(lower, ()):
                if parent not in seen:
                    seen.add(parent)
                    (found if wanted(parent) else passed).append(parent)
        return found

    def path_up(self, start: Node, goal: Node) -> list[Node] | None:
        """The nodes of a shortest way up, both ends included."""
        below, reached = {start: start}, [start]
        for node in reached:
            if node == goal:
                path = [node]
                while path[-1] != start:
                    path.append(below[path[-1]])
                return path[::-1]
            for parent in self.parents.get(node, ()):
                if parent not in below:
                    below[parent] = node
                    reached.append(parent)
        return None

    def top_down(self) -> list[Node]:
        """Each node after all its parents. Those on or under a cycle are left out."""
        waiting = {node: len(parents) for node, parents in self.parents.items()}
        order = self.roots()
        for node in order:
            for child in self.children.get(node, ()):
                waiting[child] -= 1
                if not waiting[child]:
                    order.append(child)
        return order

    def cycle(self) -> list[Node]:
        """The nodes of some cycle, each a child of the next, or none."""
        sound = set(self.top_down())
        unsound = [node for node in self.parents if node not in sound]
        if not unsound:
            return []
        node, met = unsound[0], {}
        while node not in met:
            met[node] = True
            node = next(parent for parent in self.parents[node] if parent not in sound)
        path = list(met)
        return path[path.index(node) :]

    def direct_parents(self, node: Node) -> list[Node]:
        """The parents that are not also above another of them."""
        parents = self.parents.get(node, ())
        if len(parents) < 2:
            return list(parents)
        higher = {upper for parent in parents for upper in self.ancestors(parent)}
        return [parent for parent in parents if parent not in higher]


def _levels[Node](
    starts: Sequence[Node], neighbours: Mapping[Node, Sequence[Node]]
) -> Iterator[list[Node]]:
    seen, level = set(starts), list(starts)
    while True:
        reached = dict.fromkeys(other for node in level for other in neighbours.get(node, ()))
        level = [node for node in reached if node not in seen]
        if not level:
            return
        seen.update(level)
        yield level
