"""The parts that a background knows of, between terms of the ontology."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from lexlattice.model.ontology import PART_OF, Claim, Ontology, Relation
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.relations.evidence import Evidence, Support
from lexlattice.relations.statements import Generality, Statement

_MET, _UNMET = 0.85, 0.55
"""Two terms that share a sentence are more likely to have the senses that were chosen for them."""


class Known(NamedTuple):
    """A background, and the sense that each term has in it."""

    name: str
    background: Taxonomy
    senses: Mapping[str, str]


def weigh_known(
    evidence: Evidence, known: Known, said: Sequence[Statement], generality: Generality
) -> None:
    sentences: dict[str, set[int]] = {}
    for each in said:
        for mention in (each.subject, each.object):
            sentences.setdefault(mention.term, set()).update(each.examples)
    reason = f"a part in {known.name}"
    for part, whole, relation in _parts(known, generality.standing):
        met = not sentences.get(part, set()).isdisjoint(sentences.get(whole, ()))
        strength = (
            (_MET if met else _UNMET) * generality.standing[part] * generality.standing[whole]
        )
        # Between siblings it is mostly a measure: a megabyte, in a gigabyte.
        if not set(generality.tree.parents[part]).isdisjoint(generality.tree.parents[whole]):
            strength *= 0.65
        if relation.holds_for != "subject":
            every = 1 - 0.4 * generality.breadth(whole) ** 2
            evidence.add(Claim(whole, PART_OF, True, part), Support(strength * every, reason))
        sole = 1 if relation.holds_for != "object" else 1 - generality.breadth(part)
        evidence.add(Claim(part, PART_OF, False, whole), Support(strength * sole, reason))


def _parts(known: Known, wanted: Mapping[str, float]) -> Iterator[tuple[str, str, Relation]]:
    terms: dict[str, list[str]] = {}
    for term, sense in sorted(known.senses.items()):
        if term in wanted:
            terms.setdefault(sense, []).append(term)
    for relation in known.background.relations if isinstance(known.background, Ontology) else ():
        if relation.relation == PART_OF and relation.status not in ("proposed", "discarded"):
            for part in terms.get(relation.subject, ()):
                yield from ((part, whole, relation) for whole in terms.get(relation.object, ()))
