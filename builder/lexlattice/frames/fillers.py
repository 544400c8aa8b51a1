"""The nouns that are typical of each slot, and the classes that sum them up.

Both are ranked by Resnik's selectional association, p log(p / q), where p is the share of the
slot's nouns and q the share of all verbs' nouns.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd

from lexlattice.languages.valency import Valency, valency_of
from lexlattice.model.corpus import OBJECT, SUBJECT, Corpus
from lexlattice.model.frame import Slot
from lexlattice.model.lexicon import Entry, Filler
from lexlattice.model.pattern import DATIVE, WITH_CASE

TABLES = ("pairs", "terms")
_NOUNS, _CLASSES, _MEMBERS = 5, 2, 5
_FEWEST_OCCURRENCES, _FEWEST_MEMBERS = 2, 3
_LEAST_CLASS_SHARE, _LEAST_CLASS_STRENGTH = 0.1, 0.5
_INDIRECT = "indirect object"

type Classes = Callable[[str], Mapping[tuple[str, str], float]]
"""The id and label of each class that a noun is in, with the share of its uses that are."""


def fillers(
    corpus: Corpus, entries: Iterable[Entry], classes: Classes | None
) -> tuple[Filler, ...]:
    """For the slots of the kept frames. A slot's classes come before its nouns."""
    pairs = corpus.pairs.drop_columns("examples").to_pandas()
    terms = corpus.terms.to_pandas().query("category in ('noun', 'pronoun')")
    terms = terms.sort_values("count", ascending=False, kind="stable").drop_duplicates("term")
    common = {*terms["term"][terms["category"] == "noun"], *corpus.merges.values()}
    pairs = _without_partitives(pairs[pairs["noun"].isin(common)], valency_of(corpus.language))
    usual = pairs.groupby("noun")["count"].sum() / pairs["count"].sum()
    slots = pd.DataFrame(sorted(set(_slots(entries))), columns=["verb", "relation", "slot"])
    rows = pairs.merge(slots).groupby(["verb", "slot", "noun"], as_index=False)["count"].sum()
    if rows.empty:
        return ()
    nouns = _associated(
        _with_totals(rows).assign(label=rows["noun"], usual=rows["noun"].map(usual))
    )
    nouns = nouns[(nouns["count"] >= _FEWEST_OCCURRENCES) & (nouns["strength"] > 0)]
    # The "thing" that stands for "it" says nothing of a class.
    literal = usual.drop(list(corpus.merges.values()), errors="ignore")
    rows = _with_totals(rows[rows["noun"].isin(literal.index)])
    found = list(_classes(rows, literal / literal.sum(), classes)) if classes and len(rows) else []
    best = nouns.groupby(["verb", "slot"]).head(_NOUNS)
    found += [_filler(row) for row in best.to_dict("records")]
    return tuple(sorted(found, key=lambda filler: filler[:2]))


def _without_partitives(pairs: pd.DataFrame, valency: Valency) -> pd.DataFrame:
    """*Boire du vin* has an object, as *boire le vin* shows."""
    if not valency.partitives:
        return pairs
    direct = pairs["count"] * (pairs["relation"] == OBJECT)
    as_object = direct.groupby([pairs["verb"], pairs["noun"]]).transform("sum")
    partitive = (pairs["relation"] == valency.genitive) & (5 * as_object >= pairs["count"])
    return pairs.assign(relation=pairs["relation"].mask(partitive, OBJECT))


def _slots(entries: Iterable[Entry]) -> Iterator[tuple[str, str, str]]:
    """Each verb with a relation of its pairs, and the slot that the relation fills."""
    for entry in entries:
        if entry.frame and entry.status != "discarded":
            for slot in entry.frame.slots:
                # Pairs do not tell a place from a prepositional object, nor case from case.
                marker = slot.preposition.partition(WITH_CASE)[0] if slot.category == "PP" else ""
                name = f"PP[{marker}]" if marker else slot.function
                yield from ((entry.verb, relation, name) for relation in _relations(slot, marker))


def _relations(slot: Slot, marker: str) -> list[str]:
    if slot.category not in ("NP", "PP"):
        return []
    if marker:
        return [marker, _INDIRECT] if slot.function == "A-OBJ" else [marker]
    if slot.function == "OBJ2" or slot.preposition == DATIVE:
        return [_INDIRECT]
    return {"SUJ": [SUBJECT], "OBJ": [OBJECT]}.get(slot.function, [])


def _with_totals(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.assign(total=rows.groupby(["verb", "slot"])["count"].transform("sum"))


def _associated(rows: pd.DataFrame) -> pd.DataFrame:
    """With `probability` and `strength`, the best first."""
    probability = rows["count"] / rows["total"]
    strength = np.log2(probability / rows["usual"])
    score = (probability * strength).round(9)
    rows = rows.assign(probability=probability, strength=strength, score=score)
    return rows.sort_values(["score", "count", "label"], ascending=[False, False, True])


def _classes(rows: pd.DataFrame, usual: pd.Series[float], classes: Classes) -> Iterator[Filler]:
    """The best class of each slot, and then the best for the nouns that it leaves."""
    above = pd.DataFrame(
        [(noun, *key, share) for noun in usual.index for key, share in classes(noun).items()],
        columns=["noun", "id", "label", "share"],
    ).astype({"noun": rows["noun"].dtype, "share": float})
    if above.empty:
        return
    above["class"], _ = pd.factorize(above["id"], sort=True)
    labels = above.groupby("class")["label"].first()
    prior = (above["share"] * above["noun"].map(usual)).groupby(above["class"]).sum()
    rows = rows.assign(key=rows.groupby(["verb", "slot"]).ngroup())
    slots = rows.groupby("key")[["verb", "slot", "total"]].first()
    left = rows.sort_values("count", ascending=False, kind="stable")[["key", "noun", "count"]]
    left = left.reset_index(names="row").merge(above[["noun", "class", "share"]])
    left["count"] *= left["share"]
    for _ in range(_CLASSES):
        summed = left.groupby(["key", "class"], as_index=False).agg(
            count=("count", "sum"), members=("share", "sum")
        )
        summed = summed[summed["members"] > _FEWEST_MEMBERS - 1].join(slots, on="key")
        if summed.empty:
            return
        found = _associated(
            summed.assign(label=summed["class"].map(labels), usual=summed["class"].map(prior))
        )
        sound = found["probability"] >= _LEAST_CLASS_SHARE
        best = found[sound & (found["strength"] >= _LEAST_CLASS_STRENGTH)].drop_duplicates("key")
        inside = left.merge(best[["key", "class"]])
        commonest = inside.sort_values("count", ascending=False, kind="stable").groupby("key")
        members = commonest.head(_MEMBERS).groupby("key")["noun"].agg(tuple)
        yield from (_filler(row, members[row["key"]]) for row in best.to_dict("records"))
        left = left[~left["row"].isin(inside["row"])]


def _filler(row: Mapping[Hashable, Any], nouns: tuple[str, ...] = ()) -> Filler:
    figures = round(row["count"]), round(row["probability"], 4), round(row["strength"], 2)
    return Filler(row["verb"], row["slot"], row["label"], *figures, nouns)
