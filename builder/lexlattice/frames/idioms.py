"""Idioms and light verbs: a verb with a noun that has lost its determiner and its freedom."""

import numpy as np
import pandas as pd

from lexlattice.frames.observations import Observations
from lexlattice.frames.phrases import sums

_FEWEST_OCCURRENCES = 5
_LIGHT_VERB_NOUNS = 4


def idiomatic(observed: Observations) -> np.ndarray:
    """Marks the rows of `heads` that belong to fixed expressions."""
    heads, valency = observed.heads, observed.valency
    count, bare = heads["count"], heads["count"] * heads["bare"]
    phrase = heads["preposition"].astype(np.int64) * len(observed.nouns) + heads["head"]
    expression = (phrase * len(observed.verbs) + heads["verb"]) * 2 + heads["reflexive"]
    here = sums(bare, expression)
    frequent = here >= max(_FEWEST_OCCURRENCES, count.sum() / 50_000)
    frozen = here >= 0.5 * sums(count, expression)
    captive = here >= 0.4 * sums(bare, phrase)
    marked: np.ndarray = heads["bare"].to_numpy() & frequent & frozen & captive
    marked &= np.array([noun not in valency.false_nouns for noun in observed.nouns], bool)[
        heads["head"]
    ]
    if valency.partitives:
        # In "pas de bruit" and "tant de peine", de is the determiner of an object.
        genitive = np.array([p == valency.genitive for p in observed.prepositions], bool)[
            heads["preposition"]
        ]
        noun = heads["verb"].astype(np.int64) * len(observed.nouns) + heads["head"]
        marked &= ~genitive | (sums(count * _direct(observed, heads), noun) < here / 2)
    else:
        # Where mass nouns are bare, a verb's usual object is no idiom: drink water.
        slot = heads["verb"].astype(np.int64) * len(observed.prepositions) + heads["preposition"]
        marked &= (here < 0.5 * sums(count, slot)) | ~_direct(observed, heads)
    return marked


def expressions(observed: Observations, fixed: np.ndarray) -> pd.DataFrame:
    """Columns `verb`, `reflexive`, `preposition`, `head`, `count`, and `light`.

    A light verb is one that makes several expressions with a bare object.
    """
    keys = ["verb", "reflexive", "preposition", "head"]
    found = observed.heads[fixed].groupby(keys, as_index=False)["count"].sum()
    direct = _direct(observed, found)
    return found.assign(light=direct & (sums(direct, found["verb"]) >= _LIGHT_VERB_NOUNS))


def _direct(observed: Observations, rows: pd.DataFrame) -> np.ndarray:
    return np.array([not name for name in observed.prepositions], bool)[rows["preposition"]]
