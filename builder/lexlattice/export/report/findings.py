"""Figures, tables and plots under a heading."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from lexlattice.export.plots import plot_svg
from lexlattice.model.plot import Plot
from lexlattice.model.table import Table


@dataclass(frozen=True)
class Findings:
    title: str = ""
    figures: Mapping[str, object] = field(default_factory=dict)
    tables: Mapping[str, Table] = field(default_factory=dict)
    plots: Sequence[Plot] = ()
    notes: Sequence[str] = ()

    @cached_property
    def images(self) -> list[tuple[str, str]]:
        """The title and SVG of each plot."""
        return [(plot.title, plot_svg(plot)) for plot in self.plots if len(plot.table)]
