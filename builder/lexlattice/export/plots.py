"""Line, bar and scatter plots of a table. The same plot always gives the same bytes."""

import warnings
from io import BytesIO
from itertools import cycle
from threading import Lock
from typing import TYPE_CHECKING, Any

from lexlattice.model.errors import UsageError
from lexlattice.model.plot import Plot
from lexlattice.model.table import cell_text
from lexlattice.model.wording import visible

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Curves = dict[str, list[tuple[Any, float]]]

# These stay distinct under the common kinds of colour blindness.
_COLOURS = ("#0f766e", "#e69f00", "#3b5bdb", "#cc79a7", "#56b4e9", "#d55e00", "#6b7280", "#111827")
_MARKERS = "os^Dv"
_LINES = ("-", "-", "-", "--", "-.", ":")  # a later line must not hide an equal one
_MOST_MARKERS = 40
_MOST_TICKS = 80
_UNDATED: dict[str, dict[str, Any]] = {
    "svg": {"Date": None, "Creator": None, "Format": None, "Type": None},
    "pdf": {"CreationDate": None},
    "png": {},
}
_STYLE: dict[Any, Any] = {
    "svg.hashsalt": "lexlattice",
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 9.5,
    "font.sans-serif": ["DejaVu Sans", "Helvetica", "Arial"],
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#9ca3af",
    "axes.axisbelow": True,
    "axes.titlelocation": "left",
    "axes.titleweight": "bold",
    "axes.titlesize": 10.5,
    "grid.color": "#e5e7eb",
    "legend.frameon": False,
}
_styling = Lock()  # matplotlib takes some settings only from a table that all threads share


def plot_svg(plot: Plot) -> str:
    """An `<svg>` element, ready to stand in a page."""
    document = plot_bytes(plot, "svg").decode()
    return document[document.index("<svg") :]


def plot_bytes(plot: Plot, image_format: str) -> bytes:
    """The contents of an `svg`, `png` or `pdf` file."""
    if image_format not in _UNDATED:
        raise UsageError(f"A plot is written as .svg, .png or .pdf, not .{image_format}.")
    from matplotlib import style
    from matplotlib.figure import Figure

    curves = _curves(plot)
    with _styling, style.context(["default", _STYLE]), warnings.catch_warnings():
        if image_format == "svg":  # the reader's own fonts will draw the text
            warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(figsize=(10 if is_wide(plot) else 6.4, 3.8), layout="constrained")
        axes = figure.subplots()
        (_draw_bars if plot.kind == "bar" else _draw_points)(axes, plot, curves)
        _label(axes, plot, list(curves))
        image = BytesIO()
        figure.savefig(image, format=image_format, dpi=200, metadata=_UNDATED[image_format])
    return image.getvalue()


def is_wide(plot: Plot) -> bool:
    """Whether it has so many bars that it needs the width of a page."""
    return plot.kind == "bar" and len(set(plot.table.column(plot.x))) > 25


def _curves(plot: Plot) -> Curves:
    curves: Curves = {}
    for row in plot.table:
        for column in plot.y:
            parts = [cell_text(row[plot.series])] if plot.series else []
            if len(plot.y) > 1 or not parts:
                parts.append(_spaced(column))
            if row[plot.x] is not None and row[column] is not None:
                curves.setdefault(visible(", ".join(parts)), []).append((row[plot.x], row[column]))
    return curves


def _draw_points(axes: Axes, plot: Plot, curves: Curves) -> None:
    looks = zip(cycle(_COLOURS), cycle(_MARKERS), cycle(_LINES))
    for points, (colour, marker, line) in zip(curves.values(), looks, strict=False):
        joined = plot.kind == "line"
        axes.plot(
            *zip(*points, strict=True),
            color=colour,
            linestyle=line if joined else "",
            marker="" if joined and len(points) > _MOST_MARKERS else marker,
            markersize=3.5,
        )
    if not plot.point_labels:
        return
    axes.margins(y=0.12)
    for row in plot.table:
        if (y := row[plot.y[0]]) is not None:
            text = visible(cell_text(row[plot.point_labels]))
            axes.annotate(
                text, (row[plot.x], y), (0, 5), textcoords="offset points", ha="center", size=7.5
            )


def _draw_bars(axes: Axes, plot: Plot, curves: Curves) -> None:
    categories = list(dict.fromkeys(plot.table.column(plot.x)))
    position = {category: index for index, category in enumerate(categories)}
    width = 0.8 / max(len(curves), 1)
    for index, (points, colour) in enumerate(zip(curves.values(), cycle(_COLOURS))):
        shift = (index + 0.5) * width - 0.4
        axes.bar(
            [position[x] + shift for x, _ in points], [y for _, y in points], width, color=colour
        )
    ticks = range(0, len(categories), len(categories) // _MOST_TICKS + 1)
    labels = [visible(cell_text(categories[tick])) for tick in ticks]
    if is_wide(plot):
        axes.margins(x=0.01)
        axes.set_xticks(ticks, labels, rotation=90, size=7.5)
    elif max(map(len, labels), default=0) * len(labels) > 65:
        axes.set_xticks(ticks, labels, rotation=35, ha="right", rotation_mode="anchor")
    else:
        axes.set_xticks(ticks, labels)


def _label(axes: Axes, plot: Plot, names: list[str]) -> None:
    axes.set_title(visible(plot.title), wrap=True)
    axes.set_xlabel(plot.x_label or _spaced(plot.x))
    axes.set_ylabel(plot.y_label or (_spaced(plot.y[0]) if len(plot.y) == 1 else ""))
    axes.grid(axis="y")
    for wanted, set_scale, axis in (
        (plot.log_x, axes.set_xscale, axes.xaxis),
        (plot.log_y, axes.set_yscale, axes.yaxis),
    ):
        if wanted:
            set_scale("log")
            # The stock labels are TeX, which is switched off so that users' words stay text.
            axis.set_major_formatter("{x:,g}")
            axis.set_minor_formatter("")
    if len(names) > 1:
        axes.legend([*axes.lines, *axes.containers], names)


def _spaced(column: str) -> str:
    return column.replace("_", " ")
