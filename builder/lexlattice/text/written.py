"""Words as a reader sees them: *B-tree*, *I/O* and *Bowman's* are one word of several tokens."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa

from lexlattice.text.labels import Indices, Labels, Mask, joined, joined_runs
from lexlattice.text.trees import NONE, Trees


@dataclass(frozen=True)
class Written:
    """Each array has a row for each word. The last is blank, as in `Trees`."""

    trees: Trees

    @cached_property
    def _continues(self) -> Mask:
        """The tokens that belong to the word before them."""
        trees, before, after = self.trees, self.trees.previous, self.trees.next
        touches = ~trees.space[before] & (before != NONE)
        ends, opens = trees.form.matches(r"[\pL\pN+]$"), trees.form.matches(r"^[\pL\pN]")
        capitals = trees.word.matches(r"^\p{Lu}[\p{Lu}\pN+]*$")
        joiner = trees.form.isin("-") & ends[before] & opens[after]
        joiner |= trees.form.isin("/", "&") & capitals[before] & capitals[after]
        joiner &= touches & touches[after]
        eponym = trees.pos.isin("PART") & trees.form.matches("^'") & trees.pos.isin("PROPN")[before]
        attached = trees.form.isin("+") | eponym | trees.form.matches(r"^-\pL") & ends[before]
        attached &= ~trees.pos.isin("PRON", "ADV")
        return joiner | joiner[before] | (touches & attached) | (trees.word.isin("") & touches)

    @cached_property
    def of_token(self) -> Indices:
        return np.append(np.cumsum(~self._continues[:-1]) - 1, NONE)

    @cached_property
    def first(self) -> Indices:
        return np.append(np.flatnonzero(~self._continues[:-1]), NONE)

    @cached_property
    def last(self) -> Indices:
        return np.append(self.first[1:-1] - 1, [len(self.of_token) - 2, NONE])

    @cached_property
    def main(self) -> Indices:
        """The token that ties the word to the rest of the sentence."""
        trees, main = self.trees, self.first.copy()
        outward = self.of_token[trees.head] != self.of_token
        tokens = np.flatnonzero(outward & trees.form.matches(r"[\pL\pN]") & ~trees.bears("case"))
        main[self.of_token[tokens]] = tokens
        return main

    @cached_property
    def head(self) -> Indices:
        head: Indices = self.of_token[self.trees.head[self.main]]
        return head

    @cached_property
    def position(self) -> Indices:
        return np.arange(len(self.first))

    @cached_property
    def previous(self) -> Indices:
        previous: Indices = self.of_token[self.trees.previous[self.first]]
        return previous

    @cached_property
    def next(self) -> Indices:
        following: Indices = self.of_token[self.trees.next[self.last]]
        return following

    def any(self, tokens: Mask) -> Mask:
        """The words that hold one of these tokens."""
        found = np.zeros(len(self.first), bool)
        found[self.of_token[tokens]] = True
        return found

    def text(self, first: Indices, last: Indices) -> pa.Array:
        """Each span of words as it is written."""
        tokens, origin = runs(self.first[first], self.last[last])
        return spelled(self.trees.word[tokens], self.trees.space[tokens], origin)


def runs(first: Indices, last: Indices) -> tuple[Indices, Indices]:
    """Every number from each `first` to its `last`, with the place in `first` that it is from."""
    sizes = last - first + 1
    origin = np.repeat(np.arange(len(first)), sizes)
    return np.arange(len(origin)) + (last + 1 - np.cumsum(sizes))[origin], origin


def spelled(pieces: Labels, space: Mask, origin: Indices) -> pa.Array:
    """The pieces of each origin as one string, with a space after those that have one."""
    names, ends = pieces.names.arrow, np.diff(origin, append=NONE) != 0
    both = pa.concat_arrays([names, joined(names, " ", by="")])
    strings = both.take(pieces.codes + len(names) * (space & ~ends))
    return joined_runs(strings, origin, int(ends.sum()), by="")
