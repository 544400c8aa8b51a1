"""What each section of the reproduction gives."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from lexlattice.model.plot import Plot
from lexlattice.model.table import Table
from lexlattice.project.results import Result


@dataclass(frozen=True)
class Section(Result):
    beside_the_paper: Table
    notes: tuple[str, ...]
    plots: tuple[Plot, ...]


def beside_the_paper(rows: Iterable[tuple[str, object, object]]) -> Table:
    return Table(
        ("measure", "paper", "here"), [(name, *map(rounded, pair)) for name, *pair in rows]
    )


def rounded(value: object) -> object:
    return round(value, 3) if isinstance(value, float) else value


def span(values: Iterable[float]) -> str:
    ordered = sorted(values)
    return f"{rounded(ordered[0])} to {rounded(ordered[-1])}" if ordered else ""


def numbered(number: str, plot: Plot) -> Plot:
    return replace(plot, title=f"Figure {number}. {plot.title}")
