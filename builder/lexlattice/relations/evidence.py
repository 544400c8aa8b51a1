"""What speaks for each relation, summed into a score."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lexlattice.model.ontology import Claim, Relation

AXIOM, PROPOSAL = 0.6, 0.35
"""The least score of each."""

_REPEAT = 0.4
"""Sentences share their errors, so each one after the best counts for this much of itself."""
_MOST_GAIN = 0.18
"""Nor does *may* become *does* by being repeated."""
_NEGLIGIBLE, _SHOWN = 0.15, 3


class Support(NamedTuple):
    strength: float
    reason: str
    sentences: Sequence[int] = ()


@dataclass
class Evidence:
    supports: dict[Claim, list[Support]] = field(default_factory=dict)
    denials: dict[Claim, float] = field(default_factory=dict)

    def add(self, claim: Claim, support: Support) -> None:
        if support.strength >= _NEGLIGIBLE and claim.holder != claim.filler:
            self.supports.setdefault(claim, []).append(support)

    def deny(self, claim: Claim, strength: float) -> None:
        if claim.holder and claim.filler:
            self.denials[claim] = max(strength, self.denials.get(claim, 0))

    def scores(self) -> dict[Claim, float]:
        return {claim: combined(supports) for claim, supports in self.supports.items()}


def combined(supports: Sequence[Support]) -> float:
    best, *others = sorted(_once_a_sentence(supports), reverse=True)
    doubt = 1 - best
    for strength in others:
        doubt *= 1 - _REPEAT * strength
    return min(1 - doubt, best + _MOST_GAIN)


def _once_a_sentence(supports: Sequence[Support]) -> Iterator[float]:
    seen: set[int] = set()
    for support in sorted(supports, key=lambda each: -each.strength):
        fresh = set(support.sentences) - seen
        seen |= fresh
        yield from [support.strength] * (len(fresh) if support.sentences else 1)


def relations(
    scores: dict[Claim, float], evidence: Evidence, cited: dict[int, str]
) -> Iterator[Relation]:
    """The two claims about one pair are one relation, which holds for the firmer side or both."""
    pairs: dict[tuple[str, str, str], list[Claim]] = {}
    for claim in sorted(scores):
        subject, object_ = claim.ends
        if scores[claim] >= PROPOSAL:
            pairs.setdefault((subject, claim.relation, object_), []).append(claim)
    for triple, claims in sorted(pairs.items()):
        firm = [claim for claim in claims if scores[claim] >= AXIOM]
        held = firm or [max(claims, key=scores.__getitem__)]
        supports = sorted(
            (support for claim in held for support in evidence.supports[claim]),
            key=lambda support: (-support.strength, support.reason, list(support.sentences)),
        )
        sentences = dict.fromkeys(id_ for support in supports for id_ in support.sentences)
        yield Relation(
            *triple,
            round(min(scores[claim] for claim in held), 3),
            "both" if len(held) > 1 else "object" if held[0].inverse else "subject",
            tuple(dict.fromkeys(support.reason for support in supports))[:_SHOWN],
            tuple(cited[id_] for id_ in sentences if id_ in cited)[:_SHOWN],
            "acquired" if firm else "proposed",
        )
