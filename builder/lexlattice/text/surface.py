"""Word order around a verb, which is right more often than a parser's labels are."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lexlattice.text.labels import Indices, Labels, Mask
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import NONE


@dataclass(frozen=True)
class Surface:
    syntax: Syntax

    @cached_property
    def punctuation(self) -> Mask:
        return self.syntax.trees.pos.isin("PUNCT")

    @cached_property
    def lone_participle(self) -> Mask:
        return self.syntax.past_participle & (self.syntax.auxiliary == NONE)

    @cached_property
    def following(self) -> Indices:
        """The next token, past adverbs, particles and enclitics."""
        trees = self.syntax.trees
        light = trees.pos.isin("ADV") | trees.bears("compound:prt")
        light |= trees.form.isin(*self.syntax.grammar.negations) | trees.form.matches("^-[a-z]")
        solid = np.flatnonzero(~light)
        found = solid[np.minimum(np.cumsum(~light), len(solid) - 1)]
        return np.where(trees.sentence[found] == trees.sentence, found, NONE)

    @cached_property
    def start(self) -> Indices:
        """Where each token's phrase begins, near enough."""
        trees = self.syntax.trees
        first = trees.child(~self.punctuation)
        return np.where(first == NONE, trees.position, np.minimum(first, trees.position))

    def form(self, tokens: Indices, verbs: Indices) -> Labels:
        start, pauses = self.start[tokens], np.cumsum(self.punctuation)
        cases = {
            "relative": self.syntax.referent[tokens] != tokens,
            "fronted": tokens < verbs,
            "detached": pauses[start] != pauses[verbs],
            "adjacent": start <= self.following[verbs],
        }
        return Labels.choose(cases, "later")
