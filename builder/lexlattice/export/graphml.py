"""GraphML, for Gephi, Cytoscape, yEd and NetworkX."""

from html import escape
from typing import IO, Any, NamedTuple, Self

from lexlattice.export.classification import Classification
from lexlattice.export.xml_text import xml_text
from lexlattice.model.table import Table, cell_text

NODE = ("key", "kind", "label")
EDGE = ("source", "target", "kind")
"""The first columns of each table."""


class Graph(NamedTuple):
    nodes: Table
    edges: Table

    @classmethod
    def of_edges(cls, edges: Table) -> Self:
        """Each end is a (kind, label) pair."""
        ends = sorted({end for edge in edges.rows for end in edge[:2]})
        return cls(Table(NODE, [(end, *end) for end in ends]), edges)

    @classmethod
    def of_classification(cls, value: Classification) -> Self:
        """The Hasse graph, with each word under its most specific classes."""
        nodes: list[tuple[Any, ...]] = [
            (
                i,
                "class",
                group.label,
                group.rank,
                group.words.bit_count(),
                group.stability,
                group.attributes,
            )
            for i, group in enumerate(value.groups)
        ]
        edges: list[tuple[Any, ...]] = []
        for i, parents in enumerate(value.parents):
            edges += [(i, parent, "subclass of", None) for parent in parents]
            edges += [
                (word, i, "member of", value.status(word, i)) for word in value.own_members(i)
            ]
        kind = value.incidence.category
        nodes += [(word, kind, word, None, None, None, None) for word in value.words]
        columns = (*NODE, "rank", "words", "stability", "attributes")
        return cls(Table(columns, nodes), Table((*EDGE, "status"), edges))


def write_graphml(nodes: Table, edges: Table, stream: IO[str]) -> None:
    """Nodes begin with a key, and edges with the keys of their ends. Other columns are data."""
    stream.write('<?xml version="1.0" encoding="UTF-8"?>\n')
    stream.write('<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n')
    node_keys = _declare("node", nodes, 1, stream)
    edge_keys = _declare("edge", edges, 2, stream)
    stream.write('<graph edgedefault="directed">\n')
    ids = {row[0]: f"n{i}" for i, row in enumerate(nodes.rows)}
    for row in nodes.rows:
        stream.write(f'<node id="{ids[row[0]]}">{_data(node_keys, row)}</node>\n')
    for row in edges.rows:
        ends = f'source="{ids[row[0]]}" target="{ids[row[1]]}"'
        stream.write(f"<edge {ends}>{_data(edge_keys, row)}</edge>\n")
    stream.write("</graph>\n</graphml>\n")


def _declare(domain: str, table: Table, first: int, stream: IO[str]) -> dict[int, str]:
    """The key of each column that holds a value, by position."""
    keys = {}
    for j, name in enumerate(table.columns[first:], first):
        if kinds := {type(row[j]) for row in table.rows if row[j] is not None}:
            kind = "long" if kinds == {int} else "double" if kinds <= {int, float} else "string"
            keys[j] = key = name if domain == "node" else f"edge_{name}"
            stream.write(
                f'<key id="{key}" for="{domain}" attr.name="{name}" attr.type="{kind}"/>\n'
            )
    return keys


def _data(keys: dict[int, str], row: Any) -> str:
    return "".join(
        f'<data key="{key}">{_text(row[j])}</data>' for j, key in keys.items() if row[j] is not None
    )


def _text(value: object) -> str:
    if isinstance(value, int | float):
        return str(value).replace("inf", "Infinity").replace("nan", "NaN")
    return escape(xml_text(cell_text(value)), quote=False)
