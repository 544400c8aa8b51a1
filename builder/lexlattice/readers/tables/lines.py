"""A table as lines of cells, whatever it was saved as."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

MAX_TABLE_BYTES = 128 * 2**20
MAX_CELLS = 20_000_000
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
HEADER_WITHIN = 30
"""How many lines, empty ones aside, are searched for the header."""


class Line(NamedTuple):
    number: int
    cells: list[str]
    """Stripped of spaces, and ending at the last cell that is not empty."""

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    path: Path
    lines: list[Line]
    """Empty lines are left out."""
    notes: tuple[tuple[str, str], ...] = ()
    """Remarks on how it was read, each with its case."""

    def widest(self) -> int:
        """The index of the first of the widest lines near the top, which titles are not."""
        widths = [len(line.cells) for line in self.lines[:HEADER_WITHIN]]
        return widths.index(max(widths))


def trimmed(cells: list[str]) -> list[str]:
    cells = list(map(str.strip, cells))
    while cells and not cells[-1]:
        cells.pop()
    return cells
