"""What the corpus says of each prepositional phrase: the candidates of the `complements` level."""

import numpy as np
import pandas as pd

from lexlattice.frames.observations import Observations


def phrases(observed: Observations) -> pd.DataFrame:
    """The rows of `heads` that have a preposition, with these counts beside their marks.

    `verb_count`, `with_preposition` and `with_phrase`: the verb, the verb with this preposition,
    and with this head noun too. `preposition_count` and `phrase_count`: the same with any verb.
    `per_verb`: the mean of `with_preposition` over the verbs that have the preposition.
    `total`: all verbs. `dispersion`, `phrase_dispersion`: from 0, for a preposition or a phrase
    that keeps to a few verbs, to 1, for one that is spread over verbs as chance would spread it.
    `concentration`: this noun's share of `with_preposition`. `beside_verb`: how many of those are
    adjacent. `fronted_preposition`, `fronted_phrase`: how many are `displaced`.
    """
    heads = observed.heads
    rows = heads[_named(observed.prepositions)[heads["preposition"]]].copy()
    rows["noun"] = _named(observed.nouns)[rows["head"]]
    verb = rows["verb"] * 2 + rows["reflexive"]
    patterns = observed.patterns
    uses = np.bincount(
        patterns["verb"] * 2 + patterns["reflexive"], patterns["count"], 2 * len(observed.verbs)
    )
    rows["verb_count"], rows["total"] = uses[verb], uses.sum()
    preposition = rows["preposition"].astype(np.int64) * 2 + rows["infinitive"]
    phrase = preposition * len(observed.nouns) + rows["head"]
    count = rows["count"]
    rows["preposition_count"] = sums(count, preposition)
    rows["phrase_count"] = sums(count, phrase)
    rows["with_preposition"] = sums(count, preposition * len(uses) + verb)
    verbs_with_it = sums(count / rows["with_preposition"], preposition)
    rows["per_verb"] = rows["preposition_count"] / verbs_with_it
    rows["with_phrase"] = sums(count, phrase * len(uses) + verb)
    # Where verbs come last, a phrase before the verb is in its place.
    in_place = rows["fronted"] & (count @ rows["fronted"] > count.sum() / 2)
    rows["near"] = rows["adjacent"] + in_place / 2
    rows["displaced"] = rows["fronted"] & ~in_place | rows["detached"]
    rows["beside_verb"] = sums(count * rows["near"], preposition * len(uses) + verb)
    rows["fronted_phrase"] = sums(count * rows["displaced"], phrase)
    rows["fronted_preposition"] = sums(count * rows["displaced"], preposition)
    repeats = rows["noun"] * (rows["with_phrase"] - 1)
    rows["concentration"] = repeats / (rows["with_preposition"] + 2)
    chance = rows["verb_count"] / rows["total"]
    for name, key, joint, alone in (
        ("dispersion", preposition, "with_preposition", "preposition_count"),
        ("phrase_dispersion", phrase, "with_phrase", "phrase_count"),
    ):
        # The overlap of two distributions over verbs. One occurrence proves no attraction.
        share = (rows[joint] - 1) / rows[alone]
        overlap = np.minimum(1, chance / share.clip(lower=1e-12))
        rows[name] = sums(count * overlap, key) / rows[alone]
    return rows


def sums(values: pd.Series[float], groups: pd.Series[int]) -> np.ndarray:
    """For each row, the sum over its group."""
    codes, _ = pd.factorize(groups)
    return np.bincount(codes, values)[codes]


def _named(names: list[str]) -> np.ndarray:
    return np.array([bool(name) for name in names], bool)
