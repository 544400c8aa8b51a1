"""What a diagram shows, before it is laid out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self


@dataclass(frozen=True)
class Node:
    """A box of text or, where it has only a note of its figures, a disc that shows `size`."""

    id: str
    headings: Sequence[str] = ()
    words: Sequence[str] = ()
    notes: Sequence[str] = ()
    size: int = 0
    shade: float = 0.0
    """From 0 for white to 1 for the darkest fill."""
    focused: bool = False


class Edge(NamedTuple):
    lower: int
    upper: int
    """Positions in the diagram's nodes."""
    dashed: bool = False
    label: str = ""
    """With one, it is an arrow from `lower` to `upper`."""


@dataclass(frozen=True)
class Diagram:
    nodes: Sequence[Node]
    edges: Sequence[Edge]
    caption: str
    """How to read the diagram, and what it leaves out."""
    sideways: bool = False
    """Whether the general end is on the left instead of at the top."""

    def naming(self, id: str, word: str | None) -> Self:
        """With the word that was asked for first in its node, where a long label may hide it."""
        nodes = [
            replace(node, words=[*dict.fromkeys([word, *node.words])])
            if word and node.id == id
            else node
            for node in self.nodes
        ]
        return replace(self, nodes=nodes)
