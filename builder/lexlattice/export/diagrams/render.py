"""DOT to images, with the Graphviz inside the pygraphviz wheel."""

import os
import re
from functools import cache
from math import sqrt
from pathlib import Path
from threading import Lock

from lexlattice.model.errors import UsageError

FORMATS = ("svg", "png", "pdf", "dot")

_SHARP_DPI = 144
_MOST_PIXELS, _LONGEST_SIDE = 80_000_000, 32_000
_graphviz = Lock()  # Graphviz keeps global state


def render(dot: str, image_format: str) -> bytes:
    """The contents of a file in one of `FORMATS`. The same DOT always gives the same bytes."""
    if image_format not in FORMATS:
        raise UsageError(f"A diagram is written as .svg, .png, .pdf or .dot, not .{image_format}.")
    if image_format == "dot":
        return dot.encode()
    from pygraphviz import AGraph

    with _graphviz:
        _load_fonts()
        graph = AGraph(string=dot)
        if image_format == "png":
            graph.layout("dot")
            graph.graph_attr["dpi"] = _resolution(graph.graph_attr["bb"])
            return graph.draw(format="png")
        image = graph.draw(format=image_format, prog="dot")
    if image_format == "pdf":
        # The same number of digits, so that the file's offsets still hold.
        return re.sub(rb"(/CreationDate \(D:)\d{14}", rb"\g<1>20000101000000", image)
    # Browsers would show each title, which is only a node's number, as a tooltip.
    return re.sub(rb"<title>[^<]*</title>\n|<!--.*?-->\n|<!DOCTYPE[^>]*>\n", b"", image, flags=re.S)


def svg_element(dot: str) -> str:
    """An `<svg>` element, ready to stand in a page."""
    document = render(dot, "svg").decode()
    return document[document.index("<svg") :]


def _resolution(bounding_box: str) -> int:
    width, height = (float(points) / 72 + 1 for points in bounding_box.split(",")[2:])
    fitting = min(sqrt(_MOST_PIXELS / (width * height)), _LONGEST_SIDE / max(width, height))
    return int(min(_SHARP_DPI, fitting))


@cache
def _load_fonts() -> None:
    """The wheel's old fontconfig warns, as it starts, about a current Linux's configuration."""
    from pygraphviz import AGraph

    standard_error = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
            AGraph(string="digraph { a }").layout("dot")
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)
