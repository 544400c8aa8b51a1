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
from lexlattice.classes.properties import Nouns, Properties, nouns_of, syntax_of, translations_of
from lexlattice.fca import Context
from lexlattice.fca.bounds import stability_bounds
from lexlattice.fca.sets import Sets
from lexlattice.model import progress
from lexlattice.model.errors import LimitError
from lexlattice.model.incidence import Incidence
from lexlattice.model.lexicon import Lexicon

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

_EXACT_UP_TO = 2000
"""A class with more subconcepts has a lower bound for its stability."""


def diverse_classes(
    incidence: Incidence,
    lexicons: Collection[Lexicon] = (),
    top: int = 500,
    nouns: Nouns | None = None,
    min_verbs: int | None = None,
) -> tuple[Incidence, list[Chosen]]:
    """At most `top` concepts, best first, and the context of which they are concepts.

    That is `incidence`, plus those of the lexicons' finer features, translations and semantic
    fields that were needed to define a class. `nouns` help to tell which verbs are alike.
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

        incidence = _extended(incidence, properties.only(np.unique(generators)))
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
    """Every class lies within a table if there are tables, since a table singles out a sense."""
    tabled = np.flatnonzero([name.startswith(("table:", "column:")) for name in syntax.names])
    return tabled if len(tabled) else np.arange(len(syntax.names))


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
    sizes, concepts_of = extents.sum(axis=1), extents.T.tocsr()
    remaining, chosen = merit.copy(), np.empty(min(top, len(merit)), np.intp)
    is_free, free = np.ones(extents.shape[1], bool), sizes.copy()
    for rank in range(len(chosen)):
        best = chosen[rank] = (remaining * (1 + NOVELTY * free / sizes)).argmax()
        if remaining[best] <= 0:
            return chosen[:rank]
        verbs = extents.indices[extents.indptr[best] : extents.indptr[best + 1]]
        shared = np.bincount(concepts_of[verbs].indices, minlength=len(sizes))
        dice = 2 * shared / (sizes + sizes[best])
        remaining = np.minimum(remaining, merit * (1 - dice * dice * dice) * (dice < MAX_OVERLAP))
        free -= np.bincount(concepts_of[verbs[is_free[verbs]]].indices, minlength=len(sizes))
        is_free[verbs] = False
    return chosen


def _extended(incidence: Incidence, added: Properties) -> Incidence:
    held = Sets.from_matrix(added.matrix)
    new = set(added.names).difference(incidence.attributes)
    return replace(
        incidence,
        rows={
            verb: row.union(held.labelled(index, added.names))
            for index, (verb, row) in enumerate(incidence.rows.items())
        },
        attributes=tuple(sorted(new.union(incidence.attributes))),
        features=incidence.features | new,
    )


def _closed(context: Context, generators: list[list[str]]) -> list[Chosen]:
    extents = context.columns.intersections(context.attribute_sets(generators))
    intents = context.rows.intersections(extents)
    bounds = stability_bounds(context.rows, context.columns, intents)
    chosen = []
    for index in range(len(intents)):
        stability, logarithm = bounds.lower[index], bounds.logarithm[index]
        if bounds.upper[index] - stability > 1e-9:
            with suppress(LimitError):
                rows = context.rows.take(extents[index])
                members = Context(rows.transposed(), tuple(extents[index]), context.attributes)
                below = members.lattice(max_concepts=_EXACT_UP_TO)
                stability, logarithm = below.stability[0], below.log_stability[0]
        intent = intents.labelled(index, context.attributes)
        chosen.append(Chosen(intent, float(stability), float(logarithm)))
    return chosen
