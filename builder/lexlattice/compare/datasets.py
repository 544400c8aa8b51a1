"""Choosing the measures that fit two model values."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from lexlattice.compare.classes import Members, classes_of, compare_classes
from lexlattice.compare.comparison import Comparison, word_key
from lexlattice.compare.lexicons import compare_lexicons
from lexlattice.compare.taxonomies import compare_taxonomies
from lexlattice.model.classes import ClassSet
from lexlattice.model.errors import UsageError
from lexlattice.model.frame import Detail, check_detail
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.taxonomy import Taxonomy


def compare_values(
    value: object,
    reference: object,
    words: Collection[str] | None = None,
    detail: Detail | None = None,
    seed: int = 0,
) -> Comparison:
    if isinstance(value, Lexicon) and isinstance(reference, Lexicon):
        check_detail(detail)
        detail = detail or "core"
        ours, theirs = value.frames_by_verb(detail), reference.frames_by_verb(detail)
        if ours and theirs:
            comparison = compare_lexicons(ours, theirs, words, seed)
            note = f"Frames are compared at the level of detail '{detail}'."
            return replace(comparison, notes=(note, *comparison.notes))
    elif detail:
        raise UsageError("A level of detail applies only where two lexicons are compared.")
    if isinstance(value, Taxonomy):
        if not isinstance(reference, Taxonomy):
            raise UsageError(
                "The reference for a taxonomy must be a taxonomy: OWL, SKOS, WordNet, "
                "or a table with the columns child and parent."
            )
        return compare_taxonomies(value, reference, words, seed)
    (classes, labels), (expected, expected_labels) = _classes(value), _classes(reference)
    if not classes:
        raise UsageError("The dataset has no verb classes, and no frames to compare with these.")
    if not expected:
        raise UsageError(
            "The reference has no verb classes. Use VerbNet, Verbenet, the LADL tables, "
            "or a table with the columns class and verb."
        )
    verbs = (
        set(value.incidence.rows) if isinstance(value, ClassSet) else set().union(*classes.values())
    )
    if words is not None:
        verbs = set(map(word_key, verbs)).intersection(map(word_key, words))
    return compare_classes(
        classes, expected, verbs, labels.__getitem__, expected_labels.__getitem__, seed
    )


def _classes(value: object) -> tuple[Members, Mapping[str, str]]:
    """The members and the label of each class, by id."""
    if isinstance(value, ClassSet):
        ranked = sorted(value.classes, key=lambda each: each.rank)
        return {each.id: each.verbs for each in ranked}, {each.id: each.label for each in ranked}
    if isinstance(value, Lexicon):
        members = dict(sorted(classes_of(value).items()))
        return members, {name: name.removeprefix("class:") for name in members}
    if isinstance(value, Taxonomy):
        return _families(value), {term.id: term.label for term in value.terms}
    return {}, {}


def _families(taxonomy: Taxonomy) -> Members:
    """A thesaurus or wordnet as classes: the verbs directly under each term."""
    verbs = {term.id: term.labels for term in taxonomy.terms if term.part_of_speech != "noun"}
    families: dict[str, set[str]] = {}
    for child, parents in taxonomy.hierarchy().parents.items():
        for parent in parents if child in verbs else ():
            families.setdefault(parent, set()).update(verbs[child])
    return families
