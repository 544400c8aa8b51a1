"""GEN's analyses summed for each verb: the candidates of the `frames` and `forms` levels."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from lexlattice.frames.generation import Analyses
from lexlattice.frames.observations import Observations
from lexlattice.frames.phrases import sums
from lexlattice.frames.prepositions import DATIVE
from lexlattice.model.frame import Frame, Slot
from lexlattice.model.pattern import Dependent

_SLOTS = {
    "object": "OBJ",
    "indirect": "A-OBJ",
    "genitive": "DE-OBJ",
    "oblique": "P-OBJ",
    "reflexive": "REFL",
}
_TRAITS: dict[str, Callable[[Slot], bool]] = {
    "attribute": lambda slot: slot.function in ("ATS", "ATO"),
    "nominal_attribute": lambda slot: slot.function in ("ATS", "ATO") and slot.category != "AP",
    "second_object": lambda slot: slot.function == "OBJ2",
    "infinitival": lambda slot: slot.category in ("VPinf", "VPing"),
    "clausal": lambda slot: slot.category == "Ssub",
    "locative": lambda slot: slot.function == "LOC",
    "adverbial": lambda slot: slot.category == "ADV",
    "other_preposition": lambda slot: slot.function == "P-OBJ",
}
_CLITICS = {
    "object_clitic": Dependent("NP", "", "clitic"),
    "dative_clitic": Dependent("PP", DATIVE, "clitic"),
}


def frame_candidates(observed: Observations, analyses: Analyses) -> pd.DataFrame:
    """A row for each verb and set of core slots.

    `lemma`, and `object`, `indirect`, `genitive`, `oblique`, `reflexive`: whether it has the slot.
    `count`: its expected occurrences, among the verb's `total` and the corpus's `all_verbs`.
    Parts of `count`: those with each mark of a pattern, each clitic and each trait of a frame, and
    `alone`, where a finite verb with a noun for its subject ends the clause. The prefix `verb_`
    gives the same for all the verb's frames. `toggled_object` and so on: the `count` of the frame
    that differs by just that slot.
    """
    rows = analyses.rows
    finite = ~rows["infinitive"] & ~rows["participle"]
    marks = ("passive", "infinitive", "complex", "plural", "whole")
    flags = {mark: rows[mark].to_numpy() for mark in marks}
    flags["alone"] = (rows["final"] & finite & rows["thing"]).to_numpy()
    for name, clitic in _CLITICS.items():
        has_it = np.array([clitic in found for found in observed.dependents], bool)
        flags[name] = has_it[rows["dependents"]]
    flags |= {name: has[rows["frame"]] for name, has in _traits(analyses.frames).items()}
    table = _summed(rows, "core", flags)
    verb, shape = table["verb"].to_numpy(), np.zeros(len(table), int)
    for bit, (name, function) in enumerate(_SLOTS.items()):
        has_slot = np.array([Slot.usual(function) in core.slots for core in analyses.cores], bool)
        table[name] = has_slot[table["core"]]
        shape |= table[name].to_numpy() << bit
    by_shape = np.zeros((len(observed.verbs), 1 << len(_SLOTS)))
    by_shape[verb, shape] = table["count"]
    more = {f"toggled_{name}": by_shape[verb, shape ^ 1 << bit] for bit, name in enumerate(_SLOTS)}
    more |= {f"verb_{name}": sums(table[name], table["verb"]) for name in flags}
    more |= {f"verb_{name}": sums(table["count"] * table[name], table["verb"]) for name in _SLOTS}
    return _with_totals(table.assign(**more), observed)


def form_candidates(observed: Observations, analyses: Analyses) -> pd.DataFrame:
    """A row for each verb and frame in full, with `lemma`, `count`, `total` and `all_verbs`.

    `in_core`: the count of all the verb's forms of the same core slots, and `best`: of the
    commonest. `usual`: the share of this frame among all verbs' occurrences. Each trait of a frame
    is a Boolean column.
    """
    rows = analyses.rows
    table = _summed(rows, "frame", {"whole": rows["whole"].to_numpy()})
    core = np.zeros(len(analyses.frames), int)
    core[rows["frame"]] = rows["core"]
    table["core"] = core[table["frame"]]
    siblings = table.groupby(["verb", "core"])["count"]
    table = table.assign(
        in_core=siblings.transform("sum"),
        best=siblings.transform("max"),
        usual=sums(table["count"], table["frame"]) / max(table["count"].sum(), 1),
        **{name: has[table["frame"]] for name, has in _traits(analyses.frames).items()},
    )
    return _with_totals(table, observed)


def _traits(frames: list[Frame]) -> dict[str, np.ndarray]:
    return {
        name: np.array([any(map(test, frame.slots)) for frame in frames], bool)
        for name, test in _TRAITS.items()
    }


def _summed(rows: pd.DataFrame, key: str, flags: dict[str, np.ndarray]) -> pd.DataFrame:
    codes, pairs = pd.factorize(rows["verb"].astype(np.int64) * 2**32 + rows[key], sort=True)
    count = rows["count"].to_numpy()
    parts = {name: np.bincount(codes, count * flag) for name, flag in {"count": 1, **flags}.items()}
    return pd.DataFrame({"verb": pairs.to_numpy() >> 32, key: pairs.to_numpy() % 2**32, **parts})


def _with_totals(table: pd.DataFrame, observed: Observations) -> pd.DataFrame:
    return table.assign(
        lemma=np.array(observed.verbs, object)[table["verb"]],
        total=sums(table["count"], table["verb"]),
        all_verbs=table["count"].sum(),
    )
