"""The tableau of a decision, kept with its entry so that it can be shown without the corpus."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from lexlattice.frames.constraint import Constraint, Floats, Level
from lexlattice.frames.constraints import CONSTRAINTS
from lexlattice.frames.evaluation import deciding_rank, judge, signs
from lexlattice.frames.grammar import ConstraintSet, Grammar
from lexlattice.model.table import Table

_LEVELS: tuple[Level, Level] = ("frames", "forms")
_REASONS = 2


def as_parameters(grammar: Grammar) -> dict[str, Any]:
    """What a dataset records of the grammar that made it."""
    return {
        level: {
            "threshold": hierarchy.threshold,
            "ranking": hierarchy.ranking,
            "constraints": [
                (c.name, c.against, hierarchy.weight(c)) for c in hierarchy.constraints
            ],
        }
        for level, hierarchy in grammar.items()
    }


def encoded(kept: np.ndarray, frames: Floats, forms: Floats) -> list[str]:
    """For each row, 1 if it was kept, and then its violations in hundredths."""
    numbers = np.column_stack([kept, np.rint(frames * 100), np.rint(forms * 100)]).astype(int)
    return [" ".join(map(str, row)) for row in numbers.tolist()]


def reasons(grammar: Grammar, frames: Floats, forms: Floats) -> list[str]:
    """The constraints that weigh most on each side, among those that vary between candidates."""
    names, terms = [], []
    for level, violations in zip(_LEVELS, (frames, forms), strict=True):
        hierarchy = grammar[level]
        names += hierarchy.names
        weights = signs(hierarchy) * [hierarchy.weight(c) for c in hierarchy.constraints]
        terms.append((violations - (violations.min(axis=0) if len(violations) else 0)) * weights)
    pulls = np.hstack(terms)

    def strongest(title: str, sided: Floats) -> list[str]:
        columns = np.argsort(-sided, axis=1, kind="stable")[:, :_REASONS]
        felt = np.where(np.take_along_axis(sided, columns, axis=1) > 0.1, columns, -1).tolist()
        return [
            f"{title}: {', '.join(names[c] for c in row if c >= 0) or 'nothing'}" for row in felt
        ]

    sides = zip(strongest("for", pulls), strongest("against", -pulls), strict=True)
    return [f"{pro}; {con}" for pro, con in sides]


def explained(parameters: Mapping[str, Any], marks: str) -> tuple[str, Table, Table]:
    """The decision in words, then the tableau of the slots and that of the form."""
    kept, *hundredths = map(int, marks.split())
    numbers, evaluation = np.array(hundredths) / 100, parameters["evaluation"]
    sentences, tables, wins = [], [], []
    for level, verbs in zip(
        _LEVELS, (("slots lose", "slots win"), ("form loses", "form wins")), strict=True
    ):
        hierarchy = _hierarchy(level, parameters["grammar"][level])
        own, numbers = np.split(numbers, [len(hierarchy.constraints)])
        verdicts = judge(hierarchy, own[None], evaluation)
        if evaluation == "weighted":
            why = f"probability {verdicts.probability[0]:.3f}, threshold {hierarchy.threshold}"
            tables.append(_weighted(hierarchy, own))
        else:
            rank = int(deciding_rank(hierarchy, own[None])[0])
            deciders = [f"{name} decides" for name, _ in hierarchy.ranking]
            why = [*deciders, "no ranked constraint asks to keep it"][rank]
            tables.append(_strict(hierarchy, own, rank))
        wins.append(bool(verdicts.kept[0]))
        sentences.append(f"The {verbs[wins[-1]]}: {why}.")
    if kept and not all(wins):
        sentences.append("It is kept because no rival does better.")
    elif all(wins) and not kept:
        sentences.append(
            "It loses to a better form: the product of the two is below the first threshold."
        )
    return " ".join(sentences), tables[0], tables[1]


def _hierarchy(level: Level, recorded: Mapping[str, Any]) -> ConstraintSet:
    described = {constraint.name: constraint.description for constraint in CONSTRAINTS}
    constraints = tuple(
        Constraint(name, level, against, described.get(name, ""), len, weight)
        for name, against, weight in recorded["constraints"]
    )
    ranking = tuple((name, tolerance) for name, tolerance in recorded["ranking"])
    return ConstraintSet(constraints, threshold=recorded["threshold"], ranking=ranking)


def _weighted(hierarchy: ConstraintSet, violations: Floats) -> Table:
    rows: list[tuple[Any, ...]] = []
    totals = {"keep": 0.0, "drop": 0.0}
    pairs = zip(hierarchy.constraints, violations.tolist(), strict=True)
    for constraint, count in sorted(pairs, key=lambda pair: -pair[0].weight * pair[1]):
        if cost := round(constraint.weight * count, 4):
            totals[constraint.against] += cost
            costs = (cost if side == constraint.against else None for side in totals)
            rows.append((constraint.name, constraint.weight, count, *costs, constraint.description))
    meaning = "The probability is 1 / (1 + exp(cost of keeping - cost of dropping))."
    rows.append(("total", None, None, *(round(total, 4) for total in totals.values()), meaning))
    columns = ("constraint", "weight", "violations", "cost_of_keeping", "cost_of_dropping")
    return Table((*columns, "meaning"), rows)


def _strict(hierarchy: ConstraintSet, violations: Floats, deciding: int) -> Table:
    rows = []
    for rank, (name, tolerance) in enumerate(hierarchy.ranking):
        column = hierarchy.names.index(name)
        constraint, count = hierarchy.constraints[column], float(violations[column])
        star = "*!" if rank == deciding else "*" if count > tolerance else ""
        marks = (star if side == constraint.against else "" for side in ("keep", "drop"))
        rows.append((name, count, tolerance, *marks, constraint.description))
    return Table(("constraint", "violations", "tolerance", "keep", "drop", "meaning"), rows)
