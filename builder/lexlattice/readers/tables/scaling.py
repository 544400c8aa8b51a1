"""Conceptual scaling (Ganter and Wille): a column of values becomes columns of marks."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal

from lexlattice.model.errors import UsageError
from lexlattice.readers.reading import Scales
from lexlattice.readers.tables.columns import heading, is_named
from lexlattice.readers.tables.marks import mark

type Content = Literal["marks", "numbers", "categories", "remarks"]
type Attributes = dict[str, list[int]]
"""The rows that have each attribute."""

MAX_LEVELS = 10
"""A column with more distinct numbers is cut into this many groups of about the same size."""

_NUMBER = re.compile(r"([-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d{1,3})?) ?%?", re.IGNORECASE)
_GROUPED = re.compile(r"(-?[1-9]\d{0,2}([,. '])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?")


class OffScale(UsageError):
    def __init__(self, cause: str, row: int) -> None:
        super().__init__(cause)
        self.row = row


def content_of(name: str, cells: Sequence[str]) -> Content:
    filled = [cell for cell in cells if not is_missing(cell)]
    if all(mark(cell) is not None for cell in filled):
        return "marks"
    if is_named(name, "id", "total", "remark", "example", "examples"):
        return "remarks"
    if 2 * sum(_number(cell) is not None for cell in filled) > len(filled):
        return "numbers"
    return "remarks" if len(set(filled)) > max(7, 0.8 * len(filled)) else "categories"


def is_missing(cell: str) -> bool:
    return cell in ("", "?", "-", "–", "—", "NA", "NaN", "n/a", "N/A")


def scaled(columns: Mapping[str, Sequence[str]], scales: Scales) -> dict[str, Attributes | None]:
    """The attributes that each column gives, or None for one of remarks."""
    names = {heading(name): name for name in columns} | {name: name for name in columns}
    asked = {}
    for typed, scale in scales.items():
        if isinstance(scale, str) and scale not in ("nominal", "ordinal"):
            raise UsageError(f"A scale is nominal, ordinal or a list of levels, not {scale!r}.")
        if typed and typed not in names and heading(typed) not in names:
            raise UsageError(f"`scale` names {typed!r}, and the columns are {', '.join(columns)}.")
        asked[typed and (names.get(typed) or names[heading(typed)])] = scale
    return {name: _attributes(name, cells, asked) for name, cells in columns.items()}


def _attributes(name: str, cells: Sequence[str], scales: Scales) -> Attributes | None:
    scale = scales.get(name)
    if scale is None:
        content = content_of(name, cells)
        if content == "marks":
            return {name: [row for row, cell in enumerate(cells) if mark(cell)]}
        if content == "remarks":
            return None
        scale = scales.get("", "ordinal") if content == "numbers" else "nominal"
    values = {row: cell for row, cell in enumerate(cells) if not is_missing(cell)}
    if scale == "nominal":
        return _nominal(name, values)
    return _ordinal(name, values, () if scale == "ordinal" else [str(level) for level in scale])


def _nominal(name: str, values: dict[int, str]) -> Attributes:
    """An attribute for each category. A cell may list several."""
    attributes: Attributes = {}
    spellings: dict[str, str] = {}
    for row, cell in values.items():
        for value in filter(None, map(str.strip, cell.split(";"))):
            usual = spellings.setdefault(value.casefold(), value)
            attributes.setdefault(f"{name}={usual}", []).append(row)
    return attributes


def _ordinal(name: str, values: dict[int, str], levels: Sequence[str]) -> Attributes:
    """An attribute for each level, which a row has if it reaches that level."""
    numeric = all(_number(level) is not None for level in levels)
    places = {level.casefold(): float(place) for place, level in enumerate(levels)}

    def rank(cell: str) -> float | None:
        return _number(cell) if numeric else places.get(cell.casefold())

    ranks = {}
    for row, cell in values.items():
        if (found := rank(cell)) is None:
            wanted = "a number" if numeric else f"one of {', '.join(levels)}"
            advice = "mend it, or name the column's levels or `nominal` in `scale`"
            raise OffScale(f"{cell[:40]!r} under {name} is not {wanted}: {advice}", row)
        ranks[row] = found
    steps = {level: least for level in levels if (least := rank(level)) is not None}
    if not levels:
        ascending = sorted(ranks.values())
        if len(set(ascending)) > MAX_LEVELS:
            ascending = [ascending[len(ascending) * n // MAX_LEVELS] for n in range(MAX_LEVELS)]
        steps = {str(least).removesuffix(".0"): least for least in ascending}
    return {
        f"{name}>={level}": [row for row in ranks if ranks[row] >= least]
        for level, least in steps.items()
    }


def _number(cell: str) -> float | None:
    if (grouped := _GROUPED.fullmatch(cell)) and not re.fullmatch(r"-?\d+\.\d+", cell):
        cell = grouped[1].replace(grouped[2], "") + (grouped[3] or "")
    found = _NUMBER.fullmatch(cell.replace("−", "-"))
    return float(found[1].replace(",", ".")) if found else None
