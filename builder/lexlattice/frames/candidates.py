"""GEN's analyses summed for each verb: the candidates of the `frames` and `forms` levels."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from lexlattice.frames.generation import Analyses
from lexlattice.frames.observations import Observations
from lexlattice.frames.phrases import sums
from lexlattice.model.frame import Frame, Slot
from lexlattice.model.pattern import Dependent

_SLOTS = {
    "object": "OBJ",
    "indirect": "A-OBJ",
    "genitive": "DE-OBJ",
    "oblique": "P-OBJ",
    "reflexive": "REFL",
}
_BITS = {name: 1 << bit for bit, name in enumerate(_SLOTS)}
_PREPOSITIONAL = [_BITS[name] for name in ("indirect", "genitive", "oblique")]
_TRAITS: dict[str, Callable[[Slot], bool]] = {
    "attribute": lambda slot: slot.function in ("ATS", "ATO"),
    "object_attribute": lambda slot: slot.function == "ATO",
    "second_object": lambda slot: slot.function == "OBJ2",
    "infinitival": lambda slot: slot.category in ("VPinf", "VPing"),
    "clausal": lambda slot: slot.category == "Ssub",
    "locative": lambda slot: slot.function == "LOC",
    "adverbial": lambda slot: slot.category == "ADV",
    "other_preposition": lambda slot: slot.function == "P-OBJ",
}
_PRONOUNS = {
    "object_pronoun": {Dependent("NP", "", "clitic"), Dependent("NP", "", "relative")},
    "personal_pronoun": {Dependent("NP", "", "personal")},
}


def frame_candidates(
    observed: Observations, analyses: Analyses, phrases: pd.DataFrame
) -> pd.DataFrame:
    """A row for each verb (`lemma`) and set of core slots.

    `object`, `indirect`, `genitive`, `oblique`, `reflexive`: whether it has the slot.
    `count`: its expected occurrences, among the verb's `total` and the corpus's `all_verbs`.
    Parts of `count`: `passive`, `infinitive`, `complex`, `plural` and `annotated` (marks); each of
    `_PRONOUNS` and `_TRAITS`; `genitive_pronoun`; `alone` (a finite verb ends the clause and its
    subject is a noun);
    `dispersed` and `concentrated` (weighed by its prepositions' dispersion over verbs, and by the
    concentration of their head nouns). With `verb_` before it, a slot or a part is counted over
    all the verb's frames.
    The counts of related frames: `shorter` (less one prepositional slot), `toggled_oblique` (with
    or without P-OBJ), and `active_twin` (with an object for the reflexive).
    """
    rows = analyses.rows
    parts = {mark: rows[mark].to_numpy() for mark in ("passive", "infinitive", "complex", "plural")}
    parts |= {mark: rows[mark].to_numpy() for mark in ("alone", "annotated")}
    genitives = {Dependent("PP", observed.valency.genitive, f) for f in ("clitic", "relative")}
    for name, forms in (*_PRONOUNS.items(), ("genitive_pronoun", genitives)):
        has_one = np.array(
            [any(d._replace(label="") in forms for d in found) for found in observed.dependents],
            bool,
        )
        parts[name] = has_one[rows["dependents"]]
    parts |= {name: has[rows["frame"]] for name, has in _traits(analyses.frames).items()}
    parts |= _preposition_measures(observed, analyses, phrases)
    table = _summed(rows, "core", parts)
    for name, function in _SLOTS.items():
        has_slot = np.array([Slot.usual(function) in core.slots for core in analyses.cores], bool)
        table[name] = has_slot[table["core"]]
    more = {f"verb_{name}": sums(table[name], table["verb"]) for name in parts}
    more |= {f"verb_{name}": sums(table["count"] * table[name], table["verb"]) for name in _SLOTS}
    table = _with_totals(table.assign(**more, **_related(table, len(observed.verbs))), observed)
    return _attested(table, table.groupby("verb")["count"].transform("max"), observed)


def form_candidates(
    observed: Observations, analyses: Analyses, phrases: pd.DataFrame
) -> pd.DataFrame:
    """A row for each verb and frame in full.

    `lemma`, `count`, `total`, `all_verbs`, `dispersed` and `concentrated` are as for frames.
    `in_core`: the count of all the verb's forms of the same core slots, and `best`: of the
    commonest. `usual`: the share of this frame among all verbs' occurrences. `certain`: the
    part of `count` that a treebank's labels settle. Each of `_TRAITS` is a Boolean column.
    """
    rows = analyses.rows
    labelled = [
        all(d.label or not d.preposition or d.category == "NP" or d.form == "clitic" for d in found)
        for found in observed.dependents
    ]
    certain = rows["annotated"].to_numpy() & np.array(labelled, bool)[rows["dependents"]]
    parts = _preposition_measures(observed, analyses, phrases) | {"certain": certain}
    table = _summed(rows, "frame", parts)
    table["core"] = analyses.core_of_frame[table["frame"]]
    siblings = table.groupby(["verb", "core"])["count"]
    table = table.assign(
        in_core=siblings.transform("sum"),
        best=siblings.transform("max"),
        usual=sums(table["count"], table["frame"]) / max(table["count"].sum(), 1),
        **{name: has[table["frame"]] for name, has in _traits(analyses.frames).items()},
    )
    return _attested(_with_totals(table, observed), table["best"], observed)


def _attested(table: pd.DataFrame, best: pd.Series[float], observed: Observations) -> pd.DataFrame:
    """Less than half an expected occurrence is too little to set beside a better rival.

    In a treebank a quarter will do, since the phrase is surely the verb's.
    """
    least = 0.25 if observed.patterns["annotated"][observed.informative].all() else 0.5
    return table[table["count"] >= best.clip(upper=least)].reset_index(drop=True)


def _related(table: pd.DataFrame, verbs: int) -> dict[str, np.ndarray]:
    verb = table["verb"].to_numpy()
    shape = sum(table[name].to_numpy() * bit for name, bit in _BITS.items())
    counts = np.zeros((verbs, 1 << len(_SLOTS)))
    counts[verb, shape] = table["count"]
    twin = shape & ~_BITS["reflexive"] | _BITS["object"]
    return {
        "shorter": sum(counts[verb, shape & ~bit] * (shape & bit > 0) for bit in _PREPOSITIONAL),
        "toggled_oblique": counts[verb, shape ^ _BITS["oblique"]],
        "active_twin": counts[verb, twin] * table["reflexive"].to_numpy(),
    }


def _preposition_measures(
    observed: Observations, analyses: Analyses, phrases: pd.DataFrame
) -> dict[str, np.ndarray]:
    """For each analysis, measures of the most dispersed of its P-OBJ and LOC prepositions."""
    nominal, rows = phrases[~phrases["infinitive"]], analyses.rows
    dispersion = np.zeros(len(observed.prepositions) + 1)
    dispersion[nominal["preposition"]] = nominal["dispersion"]
    codes = {name: code for code, name in enumerate(observed.prepositions)}

    def freest(frame: Frame) -> int:
        slots = [s for s in frame.slots if s.preposition and s.function in ("P-OBJ", "LOC")]
        own = [codes.get(slot.preposition, -1) for slot in slots]
        return max(own, key=dispersion.__getitem__, default=-1)

    preposition = np.array([freest(frame) for frame in analyses.frames], int)[rows["frame"]]
    weighed = nominal.assign(same_head=nominal["count"] * nominal["concentration"])
    totals = weighed.groupby(["verb", "preposition"])[["same_head", "count"]].sum()
    pairs = pd.MultiIndex.from_arrays([rows["verb"], preposition])
    concentration = (totals["same_head"] / totals["count"]).reindex(pairs, fill_value=0)
    return {"dispersed": dispersion[preposition], "concentrated": concentration.to_numpy()}


def _traits(frames: list[Frame]) -> dict[str, np.ndarray]:
    return {
        name: np.array([any(map(test, frame.slots)) for frame in frames], bool)
        for name, test in _TRAITS.items()
    }


def _summed(rows: pd.DataFrame, key: str, parts: dict[str, np.ndarray]) -> pd.DataFrame:
    codes, pairs = pd.factorize(rows["verb"].astype(np.int64) * 2**32 + rows[key], sort=True)
    count = rows["count"].to_numpy()
    summed = {
        name: np.bincount(codes, count * part) for name, part in {"count": 1, **parts}.items()
    }
    return pd.DataFrame({"verb": pairs.to_numpy() >> 32, key: pairs.to_numpy() % 2**32, **summed})


def _with_totals(table: pd.DataFrame, observed: Observations) -> pd.DataFrame:
    return table.assign(
        lemma=np.array(observed.verbs, object)[table["verb"]],
        total=sums(table["count"], table["verb"]),
        all_verbs=table["count"].sum(),
    )
