"""A diagram in Graphviz's DOT language. Users' words appear only inside escaped labels."""

import textwrap
from collections.abc import Iterable, Sequence
from html import escape
from math import sqrt

from lexlattice.export.diagrams.diagram import Diagram, Node
from lexlattice.model.wording import visible

_INK, _MUTED, _ACCENT, _LINE, _FOCUS = "#1c2530", "#52606d", "#0b5650", "#94a3b1", "#c2570c"
_WHITE, _DARKEST = (255, 255, 255), (184, 230, 221)
_FONT = "Arial,Helvetica,sans-serif"
_GAP = '<tr><td height="14"></td></tr>'
_LINE_LENGTH = 22
_LONGEST_NAME = 120
# Beyond this many edges, the full search for few crossings and straight lines takes seconds.
_MANY_EDGES = 150


def to_dot(diagram: Diagram, title: str | None = None) -> str:
    """With a title, the diagram carries it and its caption; without, it is bare."""
    graph = {
        "rankdir": "LR" if diagram.sideways else "TB",
        "nodesep": "0.08" if diagram.sideways else "0.18",
        "ranksep": "0.55",
        "pad": "0.25",
        "pack": "40",  # unconnected parts fill a page, not one long row
        "packmode": "array_t",
        "fontname": _FONT,
    }
    if len(diagram.edges) > _MANY_EDGES:
        graph |= {"mclimit": "0.3", "nslimit": "2"}
    lines = [
        "digraph diagram {",
        "graph [" + ", ".join(f'{key}="{value}"' for key, value in graph.items()) + "]",
        f'node [shape=box, style="rounded,filled", fontname="{_FONT}", fontsize=12, '
        f'fontcolor="{_INK}", color="{_LINE}", margin="0.1,0.06", width=0.3, height=0.28]',
        f'edge [dir=none, color="{_LINE}"]',
    ]
    if title is not None:
        heading = _rows([title], _INK, 15, bold=True)
        caption = _rows(textwrap.wrap(diagram.caption, 90), _MUTED, 10)
        lines.append(f"graph [labelloc=t, labeljust=l, {_label(heading + caption + _GAP)}]")
    largest = max((node.size for node in diagram.nodes), default=0) or 1
    lines += [f'n{i} [id="n{i}", {_look(node, largest)}]' for i, node in enumerate(diagram.nodes)]
    for lower, upper, dashed, label in diagram.edges:
        style = ", style=dashed" if dashed else ""
        if label:
            style += f', dir=back, arrowsize=0.6, fontname="{_FONT}", '
            style += _label(_rows([label], _MUTED, 10))
        lines.append(f'n{upper} -> n{lower} [id="n{upper}-n{lower}"{style}]')
    return "\n  ".join(lines) + "\n}\n"


def _look(node: Node, largest: int) -> str:
    fill = bytes(round(a + (b - a) * node.shade) for a, b in zip(_WHITE, _DARKEST, strict=True))
    look = f'fillcolor="#{fill.hex()}"'
    if node.focused:
        look += f', class=focused, color="{_FOCUS}", penwidth=2.5'
    if not node.headings and not node.words and len(node.notes) < 2:
        width = 0.28 + 0.3 * sqrt(node.size / largest)
        disc = f"shape=circle, style=filled, fixedsize=shape, width={width:.2f}, fontsize=9"
        return f'{look}, {disc}, label="{node.size}"'
    label = (
        _rows(_wrapped(node.headings), _ACCENT, 12, bold=True)
        + _rows(_wrapped(node.words), _INK, 12)
        + _rows(node.notes, _MUTED, 9)
    )
    return f"{look}, {_label(label)}"


def _wrapped(names: Sequence[str]) -> list[str]:
    """Short names share a line. A long list gets longer lines, so that its box stays squarish."""
    width = max(_LINE_LENGTH, sqrt(4 * sum(map(len, names))))
    commas_are_free = not any("," in name for name in names)
    lines: list[str] = []
    for name in names:
        if lines and len(lines[-1]) + len(name) + 2 <= width and commas_are_free:
            lines[-1] += f", {name}"
        else:
            lines += [name[i : i + _LONGEST_NAME] for i in range(0, len(name), _LONGEST_NAME)]
    return lines


def _rows(lines: Iterable[str], colour: str, size: int, bold: bool = False) -> str:
    texts = (f"<b>{_escaped(line)}</b>" if bold else _escaped(line) for line in lines if line)
    return "".join(
        f'<tr><td align="left"><font color="{colour}" point-size="{size}">{text}</font></td></tr>'
        for text in texts
    )


def _label(rows: str) -> str:
    return f'label=<<table border="0" cellspacing="0" cellpadding="1">{rows}</table>>'


def _escaped(text: str) -> str:
    # Graphviz expands \N and the like even in HTML labels.
    return escape(visible(text).replace("\\", "\\\\"), quote=False)
