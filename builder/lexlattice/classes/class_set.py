"""Chosen concepts as verb classes, with labels and their own subsumption order."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from lexlattice.classes.concepts import concept_id
from lexlattice.classes.labels import Labeller
from lexlattice.fca.order import inclusion_covers
from lexlattice.model.classes import ClassSet, VerbClass
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.incidence import Incidence
from lexlattice.model.lexicon import Lexicon


class Chosen(NamedTuple):
    intent: tuple[str, ...]
    stability: float
    log_stability: float


def chosen_from(lattice: ConceptGraph, positions: Iterable[int]) -> list[Chosen]:
    return [
        Chosen(lattice.intent(i), float(lattice.stability[i]), float(lattice.log_stability[i]))
        for i in positions
    ]


def class_set(
    incidence: Incidence, chosen: list[Chosen], lexicons: Iterable[Lexicon] = ()
) -> ClassSet:
    """`chosen` is best first, and each intent is closed and not empty.

    Labels prefer the verbs that `lexicons` saw most often in a corpus.
    """
    occurrences: Counter[str] = Counter()
    for entry in (entry for lexicon in lexicons for entry in lexicon.entries):
        if entry.occurrences and entry.status != "discarded":
            occurrences[entry.verb] += entry.occurrences
    holders: dict[str, set[str]] = {name: set() for name in incidence.attributes}
    for verb, row in incidence.rows.items():
        for name in row:
            holders[name].add(verb)
    label = Labeller(incidence, {name: len(verbs) for name, verbs in holders.items()}, occurrences)
    column = {name: index for index, name in enumerate(incidence.attributes)}
    intents = np.zeros((len(chosen), len(column)), bool)
    classes = []
    for index, (intent, stability, log_stability) in enumerate(chosen):
        intents[index, [column[name] for name in intent]] = True
        verbs = sorted(set.intersection(*sorted((holders[name] for name in intent), key=len)))
        classes.append(
            VerbClass(
                id=concept_id(intent),
                label=label(verbs, intent),
                rank=index + 1,
                verbs=tuple(verbs),
                frames=tuple(sorted(set(intent) - incidence.features)),
                features=tuple(sorted(incidence.features.intersection(intent))),
                stability=stability,
                log_stability=log_stability,
            )
        )
    covers = sorted((narrow, broad) for broad, narrow in inclusion_covers(intents).tolist())
    return ClassSet(classes, [(classes[a].id, classes[b].id) for a, b in covers], incidence)
