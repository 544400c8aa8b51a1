"""Agreement between two sets of overlapping verb classes.

Extended B-cubed is that of Amigó, Gonzalo, Artiles and Verdejo (2009).
"""

from collections.abc import Collection, Iterable, Mapping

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

MIN_VERBS = 3
AGREEMENT = 0.5
"""The Dice overlap from which two classes are listed as agreeing."""

_BLOCK_CELLS = 4_000_000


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

    def class_match(self, classes: Iterable[Iterable[str]]) -> Scores:
        """`class match` and the other measures of best overlap. This is quick enough to tune by."""
        return self.overlap_scores(_occupied(self.memberships(classes)))

    def overlaps(self, found: csr_array) -> tuple[np.ndarray, np.ndarray]:
        """The number of shared verbs, and the Dice overlap, of each class with each expected."""
        shared = (found @ self.expected.T).toarray()
        sizes = matrices.row_sizes(found)[:, None] + matrices.row_sizes(self.expected)
        return shared, 2 * shared / sizes

    def overlap_scores(self, found: csr_array) -> Scores:
        shared, dice = self.overlaps(found)
        ours = ratio(dice.max(axis=1).sum(), len(dice))
        theirs = float(dice.max(axis=0, initial=0).mean())
        prevalent = shared.max(axis=1)
        covered = shared.max(axis=0, initial=0)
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
    labels: Mapping[str, str] | None = None,
    reference_labels: Mapping[str, str] | None = None,
    seed: int = 0,
) -> Comparison:
    """The labels are readable names for the ids of classes."""
    scorer = ClassScorer(reference, verbs)
    memberships = scorer.memberships(classes.values())
    sizes = matrices.row_sizes(memberships)
    names = [name for name, size in zip(classes, sizes, strict=True) if size]
    if not names:
        raise UsageError("No class has a verb that the reference classifies.")
    found, width = _occupied(memberships), len(scorer.verbs)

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
    agreements, misses, inventions, alignment = _best_matches(
        scorer, found, names, labels or {}, reference_labels or {}
    )
    scores = beside_baselines(scorer.measures(found), trivial, at_random, seed)
    return Comparison(scores, counts, agreements, misses, inventions, (note,), alignment)


def _occupied(memberships: csr_array) -> csr_array:
    return memberships[matrices.row_sizes(memberships) > 0]


def _extended_b_cubed(found: csr_array, expected: csr_array) -> Scores:
    """Precision is averaged over the verbs that have a class, and recall over all."""
    width = found.shape[1]
    by_verb = [csr_array(side.T) for side in (found, expected)]
    block = max(1, _BLOCK_CELLS // width)
    totals = [0.0, 0.0]
    for start in range(0, width, block):
        together = [
            (verbs[start : start + block] @ side).toarray()
            for verbs, side in zip(by_verb, (found, expected), strict=True)
        ]
        agreed = np.minimum(*together)
        rows, columns = agreed.nonzero()
        for side, counts in enumerate(together):
            partners = np.count_nonzero(counts, axis=1)
            totals[side] += (agreed[rows, columns] / counts[rows, columns] / partners[rows]).sum()
    classified = int(np.count_nonzero(matrices.row_sizes(by_verb[0])))
    return with_f1("B-cubed", ratio(totals[0], classified), ratio(totals[1], width))


def _best_matches(
    scorer: ClassScorer,
    found: csr_array,
    names: list[str],
    labels: Mapping[str, str],
    reference_labels: Mapping[str, str],
) -> tuple[Table, Table, Table, list[Match]]:
    """Agreements, misses, inventions and the alignment."""
    _, dice = scorer.overlaps(found)
    columns = ("class", "reference class", "dice", "shared", "only in class", "only in reference")

    def described(i: int, j: int) -> tuple:
        ours, theirs = set(matrices.row(found, i)), set(matrices.row(scorer.expected, j))
        parts = (ours & theirs, ours - theirs, theirs - ours)
        name, other = names[i], scorer.names[j]
        verbs = ([scorer.verbs[verb] for verb in sorted(part)] for part in parts)
        return (
            labels.get(name, name),
            reference_labels.get(other, other),
            float(dice[i, j]),
            *verbs,
        )

    def listed(pairs: Iterable[tuple[int, int]], best_first: bool = False) -> Table:
        ordered = sorted(pairs, key=lambda pair: (dice[pair] * (-1 if best_first else 1), pair))
        return Table(columns, [described(*pair) for pair in ordered])

    def matched(i: int, j: int) -> Match:
        label, target, overlap, _, extra, missing = described(i, j)
        relation: Relation
        if extra and missing:
            relation = "closeMatch" if overlap >= AGREEMENT else "relatedMatch"
        else:
            relation = "narrowMatch" if extra else "broadMatch" if missing else "exactMatch"
        return Match(names[i], relation, scorer.names[j], label, target, overlap)

    forward = list(enumerate(dice.argmax(axis=1).tolist()))
    backward = [(i, j) for j, i in enumerate(dice.argmax(axis=0).tolist())]
    return (
        listed({pair for pair in forward + backward if dice[pair] >= AGREEMENT}, best_first=True),
        listed(pair for pair in backward if dice[pair] < AGREEMENT),
        listed(pair for pair in forward if dice[pair] < AGREEMENT),
        [matched(*pair) for pair in forward],
    )
