"""Part-of pairs, judged by a reference in which parthood passes through is-a links."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lexlattice.compare.comparison import Comparison, Scores, beside_baselines, ratio, word_key
from lexlattice.model.hierarchy import Hierarchy
from lexlattice.model.ontology import PART_OF, Ontology
from lexlattice.model.table import Table

_Pair = tuple[str, str]


def with_parts(found: Comparison, ontology: Ontology, reference: Ontology, seed: int) -> Comparison:
    """Adds part-of precision, over the pairs whose two terms the reference has."""
    senses: dict[str, set[str]] = {}
    for term in reference.terms:
        for label in term.labels:
            senses.setdefault(word_key(label), set()).add(term.id)
    label_of = {term.id: word_key(term.label) for term in ontology.terms}
    pairs = sorted({(label_of[part], label_of[whole]) for part, whole in _parthood(ontology)})
    wholes = _Wholes(reference)
    known = {part: wholes.of(senses[part]) for part, _ in pairs if part in senses}
    judged = [(part, whole) for part, whole in pairs if known.get(part) and whole in senses]
    if not judged:
        return found
    parts, given = zip(*judged, strict=True)

    def right(guesses: Sequence[str]) -> int:
        tried = zip(parts, guesses, strict=True)
        return sum(not known[part].isdisjoint(senses[whole]) for part, whole in tried)

    def measure(guesses: Sequence[str]) -> Scores:
        return {"part-of precision": ratio(right(guesses), len(judged))}

    def shuffled(random: np.random.Generator) -> Scores:
        return measure([given[i] for i in random.permutation(len(given))])

    commonest = Counter(given).most_common(1)[0][0]
    scores = beside_baselines(measure(given), measure([commonest] * len(given)), shuffled, seed)
    return replace(
        found,
        scores=Table(found.scores.columns, [*found.scores.rows, *scores.rows]),
        counts={**found.counts, "judged parts": len(judged), "right parts": right(given)},
        notes=(*found.notes, f"Trivial for part-of: everything is part of '{commonest}'."),
    )


def _parthood(ontology: Ontology) -> list[_Pair]:
    kept = (r for r in ontology.relations if r.relation == PART_OF and r.status != "discarded")
    return [(relation.subject, relation.object) for relation in kept]


class _Wholes:
    """A node is a term, and whether the way to it has taken a part-of step."""

    def __init__(self, reference: Ontology) -> None:
        kinds = [(link.child, link.parent, False) for link in reference.links]
        steps = [*kinds, *((part, whole, True) for part, whole in _parthood(reference))]
        self._hierarchy = Hierarchy.of(
            ((lower, so_far), (upper, so_far or is_part))
            for lower, upper, is_part in steps
            for so_far in (False, True)
        )

    def of(self, terms: set[str]) -> set[str]:
        above = self._hierarchy.ancestors(*((term, False) for term in terms))
        return {term for term, is_whole in above if is_whole}
