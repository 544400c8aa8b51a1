"""Idioms and light verbs: a verb with a noun that has lost its determiner and its freedom."""

import numpy as np
import pandas as pd

from lexlattice.frames.observations import Observations
from lexlattice.frames.phrases import sums

_FEWEST_OCCURRENCES = 5
_LIGHT_VERB_NOUNS = 4


def idiomatic(observed: Observations) -> np.ndarray:
    """Marks the rows of `heads` that belong to fixed expressions."""
    heads = observed.heads
    count, bare = heads["count"], heads["count"] * heads["bare"]
    phrase = heads["preposition"].astype(np.int64) * len(observed.nouns) + heads["head"]
    expression = (phrase * len(observed.verbs) + heads["verb"]) * 2 + heads["reflexive"]
    here = sums(bare, expression)
    frequent = here >= max(_FEWEST_OCCURRENCES, count.sum() / 50_000)
    frozen = here >= 0.5 * sums(count, expression)
    captive = here >= 0.4 * sums(bare, phrase)
    # "Drink water" is free: the noun needs no determiner with other verbs either.
    others = sums(count, phrase) - sums(count, expression)
    mass = sums(bare, phrase) - here > 0.5 * others + here
    marked: np.ndarray = heads["bare"].to_numpy() & frequent & frozen & captive & ~mass
    return marked


def expressions(observed: Observations, fixed: np.ndarray) -> pd.DataFrame:
    """Columns `verb`, `reflexive`, `preposition`, `head`, `count`, and `light`.

    A light verb is one that makes several expressions with a bare object.
    """
    keys = ["verb", "reflexive", "preposition", "head"]
    found = observed.heads[fixed].groupby(keys, as_index=False)["count"].sum()
    direct = np.array([observed.prepositions[code] == "" for code in found["preposition"]], bool)
    return found.assign(light=direct & (sums(direct, found["verb"]) >= _LIGHT_VERB_NOUNS))
