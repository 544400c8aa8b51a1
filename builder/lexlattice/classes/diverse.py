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

from lexlattice.classes import scaling, similarity
from lexlattice.classes.class_set import Chosen
from lexlattice.classes.cohesion import Candidates, cohesive_concepts, generator_sets
from lexlattice.classes.concepts import formal_context
from lexlattice.classes.properties import (
    Properties,
    constructions_of,
    slots_of,
    syntax_of,
    translations_of,
)
from lexlattice.classes.usage import Usage
from lexlattice.fca import Context
from lexlattice.fca.bounds import stability_bounds
from lexlattice.fca.kernels import on_threads
from lexlattice.fca.sets import Sets
from lexlattice.model import progress
from lexlattice.model.errors import LimitError
from lexlattice.model.incidence import Incidence
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.wording import counted

MIN_VERBS = 5
FEWEST, MOST = 20, 500
"""Bounds on how many classes are sought by default."""
MAX_OVERLAP = 0.7
"""Any two classes have a Dice overlap below this."""
STABILITY_POWER = 0.1
SIZE_POWER = -0.05
"""Large concepts are stable for their size alone. This takes that advantage back."""
SENSES_POWER = 0.2
"""A verb with many senses has ties in many places, so no class can keep most of them."""
CLOSENESS_POWER = 0.7
"""Every verb has ties, even one that is like no other. From text, this replaces stability."""
NOVELTY = 0.5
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
    top: int | None = None,
    usage: Usage | None = None,
    min_verbs: int | None = None,
) -> tuple[Incidence, list[Chosen]]:
    """At most `top` concepts, best first, and the context of which they are concepts.

    That is `incidence`, plus those of the lexicons' finer features, translations and semantic
    fields that were needed to define a class, and LADL's constructions.
    `usage` helps to tell which verbs are alike, and gives features of its own.
    """
    verbs = list(incidence.rows)
    with progress.task("Choosing classes"):
        sample = np.sort(np.random.default_rng(0).permutation(len(verbs))[:SAMPLE])
        syntax, translations = syntax_of(incidence, lexicons), translations_of(verbs, lexicons)
        vectors = (
            similarity.usage_vectors(usage.words.matrix, usage.placed.matrix) if usage else None
        )
        sampled = None if vectors is None else vectors[sample]
        from_text = sampled is not None and _is_acquired(incidence)
        semantics = translations
        if sampled is not None and from_text:
            ties = similarity.ties_in_use(sampled)
        else:
            meaning = similarity.meanings(translations.matrix, vectors)
            in_syntax = similarity.weighted(syntax.matrix)[sample]
            in_slots = similarity.weighted(slots_of(verbs, lexicons).matrix)[sample]
            ties = similarity.ties(in_syntax, in_slots, meaning[sample])
            if translations.names:
                semantics += _fields(verbs, meaning, sample)
        if usage and vectors is not None:
            syntax += scaling.habits(usage)
            semantics += scaling.themes(usage, vectors, sample)

        least = min_verbs or _usual_least(syntax.matrix[sample])
        syntax = syntax.shared_by(least, sample)
        properties = syntax + semantics.shared_by(least, sample)
        held = Sets.from_matrix(properties.matrix[sample])
        anchors = np.arange(len(properties.names)) if from_text else _anchors(syntax)
        candidates = cohesive_concepts(held, anchors, ties, least)
        if sampled is not None and from_text:
            soundness = _closeness(candidates.extents, sampled) ** CLOSENESS_POWER
        else:
            own = properties.matrix * np.isin(properties.names, incidence.attributes)
            stability = _stability(candidates, held, Sets.from_matrix(own.tocsr()[sample]))
            soundness = stability**STABILITY_POWER
        merit = _merit(candidates, soundness, _senses(incidence)[sample])
        # Text gives every verb a theme, which would leave a small lexicon a class for each.
        top = top or (min(MOST, max(FEWEST, len(verbs) // MIN_VERBS)) if from_text else MOST)
        generators = candidates.generators[_without_redundancy(candidates.extents, merit, top)]

        defining = properties.only(np.unique(generators))
        incidence = _extended(incidence, defining, constructions_of(verbs, lexicons))
        named = [[properties.names[index] for index in row] for row in generators]
        return incidence, _closed(formal_context(incidence), named)


def _is_acquired(incidence: Incidence) -> bool:
    return 2 * len(incidence.statuses) > sum(map(len, incidence.rows.values()))


def _closeness(extents: Sets, vectors: np.ndarray) -> np.ndarray:
    """The mean likeness in use of two verbs of each extent."""
    cells = np.ones(len(extents.members), np.float32), extents.members, extents.offsets
    members, sizes = sparse.csr_array(cells, (len(extents), len(vectors))), extents.sizes
    pairs = -(members @ np.square(vectors).sum(axis=1))
    for columns in np.array_split(vectors, 1 + vectors.shape[1] // 100, axis=1):
        pairs += np.square(members @ columns).sum(axis=1)
    return (pairs / np.maximum(sizes * (sizes - 1), 1)).clip(1e-3).round(4)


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


def _senses(incidence: Incidence) -> np.ndarray:
    """For each verb, the number of its tables, or 1."""
    tables = set(filter(incidence.is_table, incidence.attributes))
    return np.array([len(row & tables) or 1 for row in incidence.rows.values()])


def _stability(candidates: Candidates, properties: Sets, attributes: Sets) -> np.ndarray:
    """With respect to the context's own attributes."""
    generators = generator_sets(candidates.generators, properties.universe)
    return stability_bounds(attributes, properties.transposed(), generators).lower


def _merit(candidates: Candidates, soundness: np.ndarray, senses: np.ndarray) -> np.ndarray:
    """Cohesion beyond chance, weighed by soundness, size and the verbs' mean number of senses."""
    extents, sizes = candidates.extents, candidates.extents.sizes
    merit = candidates.cohesion - (sizes - 1) / max(1, extents.universe - 1)
    merit *= soundness * sizes**SIZE_POWER
    merit *= np.exp(SENSES_POWER * extents.sums(np.log(senses)) / sizes)
    # Where nothing beats chance, as when all verbs are alike, the soundest concepts will do.
    return (merit if merit.max(initial=0) > 1e-6 else soundness).round(6)


def _without_redundancy(members: Sets, merit: np.ndarray, top: int) -> np.ndarray:
    """Take the best concept, mark down those that overlap it, and repeat."""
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

    def make_exact(index: int) -> None:
        with suppress(LimitError):
            columns = context.rows.take(extents[index]).transposed()
            members = Context(columns, tuple(extents[index]), context.attributes)
            below = members.lattice(max_concepts=_MOST_SUBCONCEPTS)
            stabilities[index], logarithms[index] = below.stability[0], below.log_stability[0]
            doubts[index] = 0

    on_threads(make_exact, np.flatnonzero(doubts > _EXACT_ENOUGH).tolist())
    if bounded := int((doubts > _EXACT_ENOUGH).sum()):
        progress.notice(
            f"The stability of {counted(bounded, 'class')} is a lower bound, "
            f"within {doubts.max():.2g} of the exact value."
        )
    labelled = intents.all_labelled(context.attributes)
    return list(map(Chosen, labelled, stabilities.tolist(), logarithms.tolist(), strict=False))
