"""Association rules between the frames and features of verbs."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Literal, NamedTuple

from lexlattice.model.abridged import abridged
from lexlattice.model.incidence import Incidence

Basis = Literal["non-redundant", "duquenne-guigues"]
"""non-redundant: from minimal generators to closed sets, exact and approximate.
duquenne-guigues: the smallest set of exact rules from which every exact rule follows.
"""


class Rule(NamedTuple):
    """Verbs that have all of `antecedent` tend to have all of `consequent`.

    The two sides are sorted and disjoint. Each may hold frames and features. A basis also has
    rules which say that no verb has the antecedent: their consequent is empty, and their support
    and lift are 0.
    """

    antecedent: tuple[str, ...]
    consequent: tuple[str, ...]
    support: int
    """The number of verbs that have both sides."""
    confidence: float
    lift: float

    @property
    def id(self) -> str:
        """Derived from the two sides, so equal rules have equal ids in every run."""
        return blake2b(repr((self.antecedent, self.consequent)).encode(), digest_size=8).hexdigest()

    def __str__(self) -> str:
        left, right = " & ".join(self.antecedent), " & ".join(self.consequent)
        return f"{left or 'any verb'} → {right or 'no verb'}"


@dataclass(frozen=True)
class RuleSet:
    rules: Sequence[Rule]
    """Best first: by support, then lift, then confidence."""
    incidence: Incidence
    """The context that the rules were mined from."""
    basis: Basis = "non-redundant"

    __repr__ = abridged


class Proposal(NamedTuple):
    """A frame that a verb lacks in its lexicon and probably takes."""

    verb: str
    frame: str
    confidence: float
    rule: Rule
