"""A grammar: for each level, the weights and the ranking of its constraints. It is a TOML file."""

import json
import math
import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from lexlattice.frames.constraint import LEVELS, Constraint, Level
from lexlattice.languages.valency import valency_of
from lexlattice.model.errors import InputError, UsageError
from lexlattice.model.files import read_text


@dataclass(frozen=True)
class ConstraintSet:
    constraints: tuple[Constraint, ...]
    weights: Mapping[str, float] = field(default_factory=dict)
    threshold: float = 0.5
    """Weighted evaluation keeps a candidate whose probability reaches this."""
    ranking: tuple[tuple[str, float], ...] = ()
    """For strict evaluation, highest first: a constraint, and the violations that it tolerates."""

    @property
    def names(self) -> list[str]:
        return [constraint.name for constraint in self.constraints]

    def weight(self, constraint: Constraint) -> float:
        return self.weights.get(constraint.name, constraint.weight)

    def without(self, names: Iterable[str]) -> Self:
        gone = set(names)
        return replace(
            self,
            constraints=tuple(c for c in self.constraints if c.name not in gone),
            ranking=tuple(rank for rank in self.ranking if rank[0] not in gone),
        )

    def at(self, threshold: float) -> Self:
        return replace(self, threshold=threshold)

    def in_force(self) -> Self:
        """Less the constraints that have neither weight nor rank."""
        ranked = {name for name, _ in self.ranking}
        return self.without(
            c.name for c in self.constraints if not self.weight(c) and c.name not in ranked
        )


Grammar = Mapping[Level, ConstraintSet]


def default_grammar(language: str, constraints: Sequence[Constraint]) -> Grammar:
    """The shipped weights for a language, or those that rest on no language's own cues."""
    names = [constraint.name for constraint in constraints]
    if repeated := sorted({name for name in names if names.count(name) > 1}):
        raise UsageError(f"Two constraints are named {repeated[0]}.")
    blank = {
        level: ConstraintSet(tuple(c for c in constraints if c.level == level)) for level in LEVELS
    }
    return amended(blank, valency_of(language).weights)


def amended(grammar: Grammar, path: Path) -> Grammar:
    """The grammar with whatever the file sets."""
    text = read_text(path)
    try:
        settings = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise InputError(path, f"it is not valid TOML: {error}") from None
    try:
        _known(settings, LEVELS, "section")
        return {level: _amended(grammar[level], settings.get(level, {})) for level in LEVELS}
    except _Wrong as wrong:
        key, cause = wrong.args
        lines = (n for n, line in enumerate(text.split("\n"), 1) if key in re.findall(r"\w+", line))
        raise InputError(path, cause, next(lines, None)) from None


def as_toml(grammar: Grammar, comment: str, left_out: Sequence[Constraint] = ()) -> str:
    """The constraints `left_out` are written with no weight, so that no default revives them."""
    lines = [f"# {line}" for line in comment.splitlines()]
    for level, hierarchy in grammar.items():
        lines += ["", f"[{level}]", f"threshold = {hierarchy.threshold}", "ranking = ["]
        lines += [f"    {json.dumps(rank, ensure_ascii=False)}," for rank in hierarchy.ranking]
        lines += ["]", "", f"[{level}.weights]"]
        weights = {c.name: hierarchy.weight(c) for c in hierarchy.constraints}
        weights |= {c.name: 0.0 for c in left_out if c.level == level}
        for name, weight in weights.items():
            key = name if re.fullmatch(r"\w+", name, re.ASCII) else json.dumps(name)
            lines.append(f"{key} = {weight}")
    return "\n".join(lines) + "\n"


class _Wrong(Exception):
    """A key of the file, and what is wrong with it."""


def _amended(hierarchy: ConstraintSet, settings: Any) -> ConstraintSet:
    _known(settings, ("threshold", "ranking", "weights"), "setting")
    weights = settings.get("weights", {})
    _known(weights, hierarchy.names, "constraint")
    ranks = settings.get("ranking", list(hierarchy.ranking))
    if not isinstance(ranks, list):
        raise _Wrong("ranking", "the ranking must be a list")
    ranking = []
    for rank in ranks:
        name, tolerance = rank if isinstance(rank, list | tuple) and len(rank) == 2 else (rank, 0)
        _known({str(name): 0}, hierarchy.names, "constraint")
        ranking.append((name, _number(name, tolerance)))
    return replace(
        hierarchy,
        weights={**hierarchy.weights, **{k: _number(k, value) for k, value in weights.items()}},
        threshold=_number("threshold", settings.get("threshold", hierarchy.threshold), most=1),
        ranking=tuple(ranking),
    )


def _known(table: Any, names: Sequence[str], what: str) -> None:
    if not isinstance(table, dict):
        raise _Wrong(str(table), f"expected a table of {what}s, found {table!r}")
    for key in table:
        if key not in names:
            raise _Wrong(key, f"no {what} here is named {key!r}. There are: {', '.join(names)}")


def _number(key: str, value: Any, most: float = math.inf) -> float:
    if type(value) not in (int, float) or not (0 <= value <= most and math.isfinite(value)):
        limit = "up" if most == math.inf else f"to {most}"
        raise _Wrong(key, f"{key} must be a number from 0 {limit}, not {value!r}")
    return float(value)
