"""A chart, described as data. `export.plots` draws it."""

from dataclasses import dataclass
from typing import Literal

from lexlattice.model.table import Table


@dataclass(frozen=True)
class Plot:
    """One line, or one set of bars, for each column in `y` and each value in column `series`."""

    title: str
    kind: Literal["line", "bar", "scatter"]
    table: Table
    x: str
    y: tuple[str, ...]
    series: str = ""
    point_labels: str = ""
    """A column whose values are written above the points."""
    x_label: str = ""
    y_label: str = ""
    """The axes are named after their columns unless labels are given."""
    log_x: bool = False
    log_y: bool = False
