"""Figures, tables and plots under a heading."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from lexlattice.export.plots import is_wide, plot_svg
from lexlattice.model.plot import Plot
from lexlattice.model.table import Table


class Image(NamedTuple):
    plot: Plot
    svg: str
    wide: bool


@dataclass(frozen=True)
class Findings:
    title: str = ""
    figures: Mapping[str, object] = field(default_factory=dict)
    tables: Mapping[str, Table] = field(default_factory=dict)
    plots: Sequence[Plot] = ()
    notes: Sequence[str] = ()

    @cached_property
    def images(self) -> list[Image]:
        return [Image(p, plot_svg(p), is_wide(p)) for p in self.plots if len(p.table)]
