"""Agreement between two sets of overlapping verb classes.

Extended B-cubed is that of Amigó, Gonzalo, Artiles and Verdejo (2009).
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import reduce
from itertools import chain
from operator import or_
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from lexlattice.compare import matrices
from lexlattice.compare.comparison import (
    Comparison,
    Scores,
    beside_baselines,
    ratio,
    with_f1,
    word_key,
)
from lexlattice.model.alignment import Match, Relation
from lexlattice.model.errors import UsageError
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.table import Table

Members = Mapping[str, Collection[str]]
"""The verbs of each class."""
_Label = Callable[[str], str]

MIN_VERBS = 3
AGREEMENT = 0.5
"""The Dice overlap from which two classes are listed as agreeing."""

_BLOCK_CELLS = 4_000_000


class VerbClasses(NamedTuple):
    members: Members
    labels: Mapping[str, str]
    verbs: Collection[str] | None = None
    """Those that could have been classified, where they are more than the members."""


def compare_verb_classes(
    ours: VerbClasses, theirs: VerbClasses, words: Collection[str] | None, seed: int
) -> Comparison:
    verbs = set(ours.verbs or chain.from_iterable(ours.members.values()))
    if words is not None:
        verbs = set(map(word_key, verbs)).intersection(map(word_key, words))
    labels = ours.labels.__getitem__, theirs.labels.__getitem__
    return compare_classes(ours.members, theirs.members, verbs, *labels, seed)


def classes_of(lexicon: Lexicon) -> dict[str, set[str]]:
    """A lexicon's own classes: VerbNet's top-level classes, or else the LADL tables."""
    members: dict[str, set[str]] = {}
    features = lexicon.features_by_verb("class") or lexicon.features_by_verb("table")
    for verb, names in features.items():
        for name in names:
            members.setdefault(name, set()).add(verb)
    return members


class ClassScorer:
    """The reference's classes that have three or more of `verbs`, the verbs of the context.

    Verbs outside those classes are ignored, and so is a class that has no other.
    """

    def __init__(self, reference: Members, verbs: Iterable[str]) -> None:
        self._keys = {verb: word_key(verb) for verb in verbs}
        known = set(self._keys.values())
        kept = {name: known.intersection(map(word_key, reference[name])) for name in reference}
        self.names = sorted(name for name, members in kept.items() if len(members) >= MIN_VERBS)
        if not self.names:
            raise UsageError(f"No class of the reference has {MIN_VERBS} of these verbs.")
        self.verbs = sorted({verb for name in self.names for verb in kept[name]})
        self._position = {verb: i for i, verb in enumerate(self.verbs)}
        self.expected = self.memberships(reference[name] for name in self.names)

    def memberships(self, classes: Iterable[Iterable[str]]) -> csr_array:
        """Classes by scored verbs."""
        keys = ((self._keys.get(verb) or word_key(verb) for verb in verbs) for verbs in classes)
        rows = [[self._position[key] for key in row if key in self._position] for row in keys]
        return matrices.from_rows(rows, len(self.verbs)).astype(np.int32)

    def overlaps(self, found: csr_array) -> tuple[csr_array, csr_array]:
        """The number of shared verbs, and the Dice overlap, of each class with each expected."""
        shared = csr_array(found @ self.expected.T).sorted_indices()
        sizes = np.repeat(matrices.row_sizes(found), matrices.row_sizes(shared))
        dice = 2 * shared.data / (sizes + matrices.row_sizes(self.expected)[shared.indices])
        return shared, csr_array((dice, shared.indices, shared.indptr), shared.shape)

    def overlap_scores(self, found: csr_array) -> Scores:
        shared, dice = self.overlaps(found)
        ours = ratio(_largest(dice, 1).sum(), dice.shape[0])
        theirs = float(_largest(dice, 0).mean())
        prevalent, covered = _largest(shared, 1), _largest(shared, 0)
        return {
            "class match": (ours + theirs) / 2,
            "best Dice of each class": ours,
            "best Dice of each reference class": theirs,
            "modified purity": ratio(prevalent[prevalent > 1].sum(), found.nnz),
            "weighted class accuracy": ratio(covered.sum(), self.expected.nnz),
        }

    def measures(self, found: csr_array) -> Scores:
        return self.overlap_scores(found) | _extended_b_cubed(found, self.expected)


def compare_classes(
    classes: Members,
    reference: Members,
    verbs: Iterable[str],
    label: _Label = str,
    reference_label: _Label = str,
    seed: int = 0,
) -> Comparison:
    """`label` and `reference_label` give the readable name for the id of a class."""
    scorer = ClassScorer(reference, verbs)
    memberships = scorer.memberships(classes.values())
    sizes = matrices.row_sizes(memberships)
    names = [name for name, size in zip(classes, sizes, strict=True) if size]
    if not names:
        raise UsageError("No class has a verb that the reference classifies.")
    found, width = memberships[sizes > 0], len(scorer.verbs)

    def at_random(random: np.random.Generator) -> Scores:
        rows = [random.permutation(width)[:size].tolist() for size in sizes if size]
        return scorer.measures(matrices.from_rows(rows, width).astype(np.int32))

    trivial = scorer.measures(scorer.memberships([scorer.verbs]))
    counts = {
        "classes": len(classes),
        "scored classes": len(names),
        "reference classes": len(reference),
        "scored reference classes": len(scorer.names),
        "scored verbs": width,
    }
    note = "Trivial: one class of all the verbs. Shuffled: random classes of the same sizes."
    scores = beside_baselines(scorer.measures(found), trivial, at_random, seed)
    forward, backward = _best_matches(scorer, found, names)
    alignment = [
        Match(p.name, p.relation, p.reference, label(p.name), reference_label(p.reference), p.dice)
        for p in forward
        if p.dice
    ]
    differences = _differences(forward, backward, label, reference_label)
    return Comparison(scores, counts, *differences, (note,), alignment)


def _largest(matrix: csr_array, axis: int) -> np.ndarray:
    return matrix.max(axis=axis).toarray() if matrix.nnz else np.zeros(matrix.shape[1 - axis])


def _partners(classes: csr_array, by_verb: csr_array) -> np.ndarray:
    """How many verbs share a class with each verb."""
    bits = []
    for i in range(classes.shape[0]):
        members = np.zeros(classes.shape[1], bool)
        members[classes.indices[classes.indptr[i] : classes.indptr[i + 1]]] = True
        bits.append(int.from_bytes(np.packbits(members).tobytes()))
    held = [tuple(matrices.row(by_verb, verb)) for verb in range(classes.shape[1])]
    count = {row: reduce(or_, (bits[i] for i in row), 0).bit_count() for row in set(held)}
    return np.array([count[row] for row in held])


def _extended_b_cubed(found: csr_array, expected: csr_array) -> Scores:
    """Precision is averaged over the verbs that have a class, and recall over all."""
    width = found.shape[1]
    by_verb = [csr_array(side.T) for side in (found, expected)]
    partners = [_partners(*sides) for sides in zip((found, expected), by_verb, strict=True)]
    cells = int(partners[1].max()) * int(matrices.row_sizes(by_verb[0]).max(initial=1))
    block = max(1, _BLOCK_CELLS // cells)
    totals = [0.0, 0.0]
    for start in range(0, width, block):
        # Only pairs that the reference puts together can score, and they are few.
        pairs = (by_verb[1][start : start + block] @ expected).tocoo()
        verb, other = pairs.row + start, pairs.col
        together = (by_verb[0][verb] * by_verb[0][other]).sum(axis=1), pairs.data
        agreed = np.minimum(*together)
        for side, counts in enumerate(together):
            totals[side] += (agreed / np.maximum(counts * partners[side][verb], 1)).sum()
    classified = int(np.count_nonzero(matrices.row_sizes(by_verb[0])))
    return with_f1("B-cubed", ratio(totals[0], classified), ratio(totals[1], width))


class _Pairing(NamedTuple):
    """A class and a reference class, one of which is the other's best match."""

    dice: float
    name: str
    reference: str
    ours: set[str]
    theirs: set[str]

    @property
    def relation(self) -> Relation:
        if self.ours <= self.theirs:
            return "exactMatch" if self.ours == self.theirs else "broadMatch"
        if self.ours > self.theirs:
            return "narrowMatch"
        return "closeMatch" if self.dice >= AGREEMENT else "relatedMatch"


def _best_matches(
    scorer: ClassScorer, found: csr_array, names: list[str]
) -> tuple[list[_Pairing], list[_Pairing]]:
    """The best match of each class, and of each reference class."""
    _, dice = scorer.overlaps(found)
    ours, theirs = (
        [{scorer.verbs[verb] for verb in matrices.row(side, i)} for i in range(side.shape[0])]
        for side in (found, scorer.expected)
    )

    def paired(i: int, j: int) -> _Pairing:
        return _Pairing(float(dice[i, j]), names[i], scorer.names[j], ours[i], theirs[j])

    return (
        [paired(i, j) for i, j in enumerate(dice.argmax(axis=1))],
        [paired(i, j) for j, i in enumerate(dice.argmax(axis=0))],
    )


def _differences(
    forward: list[_Pairing], backward: list[_Pairing], label: _Label, reference_label: _Label
) -> tuple[Table, Table, Table]:
    """Agreements, closest first. Misses and inventions, furthest first."""
    either = {pair[:3]: pair for pair in forward + backward}.values()
    agreements = [
        (
            label(p.name),
            reference_label(p.reference),
            p.dice,
            *map(sorted, (p.ours & p.theirs, p.ours - p.theirs, p.theirs - p.ours)),
        )
        for p in sorted(either, key=lambda pair: -pair.dice)
        if p.dice >= AGREEMENT
    ]
    misses = [
        (reference_label(p.reference), sorted(p.theirs), label(p.name), p.dice)
        for p in sorted(backward, key=lambda pair: pair.dice)
        if p.dice < AGREEMENT
    ]
    inventions = [
        (label(p.name), sorted(p.ours), reference_label(p.reference), p.dice)
        for p in sorted(forward, key=lambda pair: pair.dice)
        if p.dice < AGREEMENT
    ]
    split = ("shared", "only in class", "only in reference")
    return (
        Table(("class", "reference class", "dice", *split), agreements),
        Table(("reference class", "verbs", "class", "dice"), misses),
        Table(("class", "verbs", "reference class", "dice"), inventions),
    )
