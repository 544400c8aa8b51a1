"""Claims checked against each other, and against the class tree."""

from functools import cache

from lexlattice.model.hierarchy import Hierarchy
from lexlattice.model.ontology import PART_OF, Claim
from lexlattice.relations.evidence import AXIOM, PROPOSAL, Evidence


class Tree:
    """The asserted classes."""

    def __init__(self, hierarchy: Hierarchy[str]) -> None:
        self.hierarchy = hierarchy
        self.above = cache(lambda term: frozenset(hierarchy.ancestors(term)))
        self.lineage = cache(lambda term: [term, *hierarchy.ancestors(term)])

    def in_line(self, first: str, second: str) -> bool:
        return first in self.above(second) or second in self.above(first)


def denials(evidence: Evidence, tree: Tree) -> dict[Claim, float]:
    """What is denied of a class is not true of all of any class above it."""
    found: dict[Claim, float] = {}
    for claim, strength in evidence.denials.items():
        for holder in tree.lineage(claim.holder):
            wider = claim._replace(holder=holder)
            found[wider] = max(found.get(wider, 0), strength)
    return found


def settled(evidence: Evidence, tree: Tree) -> dict[Claim, float]:
    """Each claim's score, once what speaks against it is counted."""
    denied = denials(evidence, tree)
    scores = {}
    for claim, score in evidence.scores().items():
        score *= 1 - (0.9 if claim in evidence.denials else 0.5) * denied.get(claim, 0)
        # "Glands include the thyroid" names a kind, and "cells make cells" says nothing.
        if score >= PROPOSAL and not tree.in_line(claim.holder, claim.filler):
            scores[claim] = score
    return _with_likeliest_wholes(_without_rings(scores))


def _with_likeliest_wholes(scores: dict[Claim, float]) -> dict[Claim, float]:
    """A part that is doubtfully in many wholes is only a common noun: *the tip of...*"""
    wholes: dict[str, list[str]] = {}
    kept = {}
    for claim, score in scores.items():
        if claim.relation == PART_OF:
            part, whole = claim.ends
            if whole not in (ranked := wholes.setdefault(part, [])):
                if ranked and score < AXIOM:
                    continue
                ranked.append(whole)
        kept[claim] = score
    return kept


def _without_rings(scores: dict[Claim, float]) -> dict[Claim, float]:
    """Nothing is a part of its own part. The firmer claims come first."""
    wholes: Hierarchy[str] = Hierarchy(parents := dict[str, list[str]]())
    kept = {}
    for claim in sorted(scores, key=lambda claim: (-scores[claim], claim)):
        if claim.relation == PART_OF:
            part, whole = claim.ends
            if whole in parents.get(part, ()):
                pass
            elif part in parents.get(whole, ()):
                continue
            elif scores[claim] >= AXIOM:
                if wholes.path_up(whole, part):
                    continue
                parents.setdefault(part, []).append(whole)
        kept[claim] = scores[claim]
    return kept
