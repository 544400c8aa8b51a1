"""GEN: every frame that each observed pattern could realise, with its share of the occurrences.

No list of frames is given. A dependent has one or more readings, each a slot or none at all, and
an analysis of a pattern chooses one reading for each dependent.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
import pandas as pd

from lexlattice.frames.observations import Observations
from lexlattice.frames.odds import Odds
from lexlattice.frames.readings import Clause, Question, Reading, governed, readings
from lexlattice.languages.valency import Valency
from lexlattice.model.frame import Frame, Slot, project

_LEAST_SHARE = 0.08


@dataclass(frozen=True)
class Analyses:
    """`rows` has a pattern's columns, with `pattern` (its row), `frame` and `core` (positions in
    the two lists), `share`, `count` (that share of its occurrences) and
    `whole` (no dependent was left out)."""

    rows: pd.DataFrame
    frames: list[Frame]
    cores: list[Frame]
    core_of_frame: np.ndarray


def generate(observed: Observations, odds: Odds) -> Analyses:
    patterns = observed.patterns[observed.informative]
    keys = patterns["dependents"].astype(np.int64) * 4 + patterns["reflexive"] * 2
    structure, distinct = pd.factorize(keys + patterns["passive"])
    clauses: dict[Clause, int] = {}
    clause_of = [
        clauses.setdefault(_clause(observed, odds, key), len(clauses)) for key in distinct.tolist()
    ]
    frames: dict[frozenset[Slot], int] = {}
    options: list[tuple[int, int, bool]] = []
    factors: list[tuple[int, Question, bool]] = []
    for number, clause in enumerate(clauses):
        for chosen, slots in _analyses(clause, observed.valency):
            whole = all(reading.slot for reading in chosen)
            factors += [(len(options), *factor) for reading in chosen for factor in reading.factors]
            options.append((number, frames.setdefault(slots, len(frames)), whole))
    table = pd.DataFrame(options, columns=["clause", "frame", "whole"])
    patterns = patterns.assign(clause=np.array(clause_of, int)[structure])
    uses = patterns[["verb", "clause"]].drop_duplicates()
    uses = uses.merge(table.astype({"clause": int}).reset_index(names="option"))
    uses["share"] = odds.products(uses, factors)
    uses = uses[uses["share"] >= _LEAST_SHARE].drop(columns="option")
    rows = patterns.reset_index(names="pattern").merge(uses)
    rows["count"] *= rows["share"]
    listed = [Frame(tuple(slots)) for slots in frames]
    cores = sorted({core_of(frame) for frame in listed}, key=str)
    positions = {core: position for position, core in enumerate(cores)}
    core_of_frame = np.array([positions[core_of(frame)] for frame in listed], int)
    return Analyses(rows.assign(core=core_of_frame[rows["frame"]]), listed, cores, core_of_frame)


def core_of(frame: Frame) -> Frame:
    return project(frame, "core")[0]


def _clause(observed: Observations, odds: Odds, key: int) -> Clause:
    dependents = odds.worth_reading(observed.dependents[key >> 2])
    return Clause(dependents, reflexive=bool(key & 2), passive=bool(key & 1))


def _analyses(
    clause: Clause, valency: Valency
) -> Iterator[tuple[tuple[Reading, ...], frozenset[Slot]]]:
    for chosen in product(*(readings(d, clause, valency) for d in clause.dependents)):
        slots = _assembled([reading.slot for reading in chosen if reading.slot], clause, valency)
        yield chosen, slots


def _assembled(slots: list[Slot], clause: Clause, valency: Valency) -> frozenset[Slot]:
    """Names the slots whose function depends on the others."""
    nominal = Slot("OBJ", "NP")
    objects = slots.count(nominal) + clause.passive
    clausal = [slot for slot in slots if slot.function == "OBJ" and slot.category != "NP"]
    # An object in an oblique case comes second to any other.
    inflected = [
        slot for slot in slots if slot.function == "OBJ" and slot not in (nominal, *clausal)
    ]
    frame = {Slot.usual("SUJ"), *(slot for slot in slots if slot.function not in ("OBJ", "ATS"))}
    frame.update(
        replace(slot, function="OBJ2") if objects or clausal else slot for slot in inflected[:1]
    )
    if clause.reflexive:
        frame.add(Slot.usual("REFL"))
    if objects and clausal and valency.second_objects:
        frame |= {Slot("OBJ2", "NP"), clausal[0]}
    elif objects:
        frame.add(nominal)
        # Beside an object, an infinitive with a preposition is oblique: "je te prie de venir".
        frame.update(
            governed(slot.category, slot.preposition, valency)
            for slot in clausal
            if slot.preposition
        )
        if objects > 1 and valency.second_objects:
            frame.add(Slot("OBJ2", "NP"))
    else:
        frame.update(clausal[:1])
    attributes = [slot for slot in slots if slot.function == "ATS"]
    frame.update(Slot("ATO" if objects else "ATS", slot.category) for slot in attributes[:1])
    return frozenset(frame)
