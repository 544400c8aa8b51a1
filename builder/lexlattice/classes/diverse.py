"""Classes that are cohesive and stable, and do not repeat one another.

The most stable concepts are mostly large ones and their near copies. Here each concept is also
judged by how well it keeps similar verbs together, and loses merit as it overlaps one already
chosen.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

import numpy as np
from scipy import sparse

from lexlattice.classes import similarity
from lexlattice.classes.class_set import Chosen
from lexlattice.classes.cohesion import Candidates, cohesive_concepts
from lexlattice.classes.concepts import formal_context
from lexlattice.classes.properties import (
    Nouns,
    Properties,
    constructions_of,
    nouns_of,
    syntax_of,
    translations_of,
)
from lexlattice.fca import Context
from lexlattice.fca.bounds import stability_bounds
from lexlattice.fca.sets import Sets
from lexlattice.model import progress
from lexlattice.model.errors import LimitError
from lexlattice.model.incidence import Incidence
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.wording import counted

MIN_VERBS = 4
MAX_OVERLAP = 0.7
"""Any two classes have a Dice overlap below this."""
STABILITY_POWER = 0.1
SIZE_POWER = -0.05
"""Large concepts are stable for their size alone. This takes that advantage back."""
NOVELTY = 0.3
"""The bonus of a concept whose verbs are in no class yet."""
SAMPLE = 8000
"""Likeness takes quadratic time, so of more verbs than this a sample chooses the classes."""

_MOSTLY = 0.9
_EXACT_ENOUGH = 1e-6
_MOST_SUBCONCEPTS = 5000
"""A class with more has only bounds for its stability."""


def diverse_classes(
    incidence: Incidence,
    lexicons: Collection[Lexicon] = (),
    top: int = 500,
    nouns: Nouns | None = None,
    min_verbs: int | None = None,
) -> tuple[Incidence, list[Chosen]]:
    """At most `top` concepts, best first, and the context of which they are concepts.

    That is `incidence`, plus those of the lexicons' finer features, translations and semantic
    fields that were needed to define a class, and LADL's constructions.
    `nouns` help to tell which verbs are alike.
    """
    verbs = list(incidence.rows)
    with progress.task("Choosing classes"):
        sample = np.sort(np.random.default_rng(0).permutation(len(verbs))[:SAMPLE])
        syntax, translations = syntax_of(incidence, lexicons), translations_of(verbs, lexicons)
        meaning = similarity.meanings(translations.matrix, nouns_of(verbs, nouns or {}))
        ties = similarity.ties(similarity.weighted(syntax.matrix)[sample], meaning[sample])
        semantics = translations + _fields(verbs, meaning, sample)

        least = min_verbs or _usual_least(syntax.matrix[sample])
        syntax = syntax.shared_by(least, sample)
        properties = syntax + semantics.shared_by(least, sample)
        candidates = cohesive_concepts(properties.matrix[sample], _anchors(syntax), ties, least)
        frames = properties.matrix * np.isin(properties.names, incidence.attributes)
        merit = _merit(candidates, properties.matrix[sample], frames.tocsr()[sample])
        generators = candidates.generators[_without_redundancy(candidates.extents, merit, top)]

        defining = properties.only(np.unique(generators))
        incidence = _extended(incidence, defining, constructions_of(verbs, lexicons))
        named = [[properties.names[index] for index in row] for row in generators]
        return incidence, _closed(formal_context(incidence), named)


def _usual_least(syntax: sparse.csr_array) -> int:
    """A small lexicon has smaller classes."""
    largest = syntax.sum(axis=0).max(initial=1)
    return int(min(MIN_VERBS, max(2, syntax.shape[0] // 25), largest))


def _fields(verbs: list[str], meaning: sparse.csr_array, centres: np.ndarray) -> Properties:
    """`near:détester` holds for that verb and those nearest to it in meaning."""
    centres = centres[np.diff(meaning.indptr)[centres] > 0]
    fields = similarity.fields(meaning, centres)
    return Properties(tuple(f"near:{verbs[centre]}" for centre in centres), fields.T.tocsr())


def _anchors(syntax: Properties) -> np.ndarray:
    """If most verbs have a table, each class lies within one, which singles out a sense."""
    tabled = np.flatnonzero([name.startswith(("table:", "column:")) for name in syntax.names])
    share = (syntax.matrix[:, tabled].sum(axis=1) > 0).mean()
    return tabled if share >= _MOSTLY else np.arange(len(syntax.names))


def _merit(
    candidates: Candidates, properties: sparse.csr_array, frames: sparse.csr_array
) -> np.ndarray:
    """Cohesion beyond chance, weighed by stability with respect to the context's own attributes."""
    columns = Sets.from_matrix(properties.T.tocsr())
    generators = Sets.from_sizes(
        np.full(len(candidates), candidates.generators.shape[1]),
        np.sort(candidates.generators).ravel(),
        len(columns),
    )
    stability = stability_bounds(Sets.from_matrix(frames), columns, generators).lower
    sizes = candidates.extents.sum(axis=1)
    beyond_chance = candidates.cohesion - (sizes - 1) / max(1, properties.shape[0] - 1)
    merit = beyond_chance * stability**STABILITY_POWER * sizes**SIZE_POWER
    # Where nothing beats chance, as when all verbs are alike, the most stable concepts will do.
    return (merit if merit.max(initial=0) > 1e-6 else stability).round(6)


def _without_redundancy(extents: sparse.csr_array, merit: np.ndarray, top: int) -> np.ndarray:
    """Take the best concept, mark down those that overlap it, and repeat."""
    members = Sets.from_matrix(extents)
    sizes, concepts_of = members.sizes, members.transposed()

    def held(verbs: np.ndarray) -> np.ndarray:
        return np.bincount(concepts_of.take(verbs).members, minlength=len(sizes))

    remaining, bonus = merit.copy(), np.full(len(merit), 1 + NOVELTY)
    is_free, chosen = np.ones(members.universe, bool), list[int]()
    while len(chosen) < top and remaining.max(initial=0) > 0:
        chosen.append(best := int((remaining * bonus).argmax()))
        verbs = members[best]
        shared = held(verbs)
        near = np.flatnonzero(shared > 0)
        dice = 2 * shared[near] / (sizes[near] + len(verbs))
        marked_down = merit[near] * (1 - dice * dice * dice) * (dice < MAX_OVERLAP)
        remaining[near] = np.minimum(remaining[near], marked_down)
        bonus[near] -= NOVELTY * held(verbs[is_free[verbs]])[near] / sizes[near]
        is_free[verbs] = False
    return np.array(chosen, np.intp)


def _extended(incidence: Incidence, defining: Properties, frames: Properties) -> Incidence:
    added = defining + frames.only(np.flatnonzero(~np.isin(frames.names, incidence.attributes)))
    held = Sets.from_matrix(added.matrix)
    return replace(
        incidence,
        rows={
            verb: row.union(held.labelled(index, added.names))
            for index, (verb, row) in enumerate(incidence.rows.items())
        },
        attributes=tuple(sorted({*added.names, *incidence.attributes})),
        features=incidence.features | set(defining.names).difference(incidence.attributes),
    )


def _closed(context: Context, generators: list[list[str]]) -> list[Chosen]:
    extents = context.columns.intersections(context.attribute_sets(generators))
    intents = context.rows.intersections(extents)
    bounds = stability_bounds(context.rows, context.columns, intents)
    stabilities, logarithms = bounds.lower.copy(), bounds.logarithm.copy()
    doubts = bounds.upper - bounds.lower
    for index in np.flatnonzero(doubts > _EXACT_ENOUGH).tolist():
        with suppress(LimitError):
            columns = context.rows.take(extents[index]).transposed()
            members = Context(columns, tuple(extents[index]), context.attributes)
            below = members.lattice(max_concepts=_MOST_SUBCONCEPTS)
            stabilities[index], logarithms[index] = below.stability[0], below.log_stability[0]
            doubts[index] = 0
    if bounded := int((doubts > _EXACT_ENOUGH).sum()):
        progress.notice(
            f"The stability of {counted(bounded, 'class')} is a lower bound, "
            f"within {doubts.max():.2g} of the exact value."
        )
    labelled = intents.all_labelled(context.attributes)
    return list(map(Chosen, labelled, stabilities.tolist(), logarithms.tolist()))
