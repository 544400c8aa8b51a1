"""The dependency trees of a whole shard, as columns with a row for each token.

The last row is a blank token, and position -1 means "no token". So `trees.lemma[trees.head]` or
`trees.head[trees.child(...)]` needs no special case for roots or missing children.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import pyarrow as pa

from lexlattice.text.labels import Indices, Labels, Mask

NONE = -1
_LONGEST_HEADING = 14


def roots(head: Indices) -> Indices:
    """The root above each token, or some token on a cycle if the heads hold one."""
    root = np.where(head == NONE, np.arange(len(head)), head)
    for _ in range(len(head).bit_length()):
        if np.array_equal(root, root := root[root]):
            break
    return root


@dataclass(frozen=True)
class Trees:
    form: Labels
    """In lower case."""
    lemma: Labels
    pos: Labels
    """Universal part of speech."""
    features: Labels
    """As in CoNLL-U: `Number=Sing|VerbForm=Fin`."""
    relation: Labels
    head: Indices
    sentence: Indices
    """Ascending positions in `texts` and `sources`."""
    texts: pa.Array
    sources: pa.Array
    word: Labels
    """As written. A contraction such as *du* is written on its first word, and the rest are empty.
    """
    space: Mask
    """Whether a space follows."""
    paragraph: Indices
    """Ascending. In a treebank, each sentence is a paragraph."""
    gold: bool = False
    """Whether they come from a treebank, whose annotation no rule second-guesses."""
    notes: tuple[str, ...] = ()
    """For the user, on what was left out or is missing."""

    def with_blank(self) -> Self:
        """Adds the blank token to columns that hold only real ones."""

        def extended(labels: Labels) -> Labels:
            return Labels(np.append(labels.codes, 0), labels.names).put(np.array([NONE]), "")

        return replace(
            self,
            form=extended(self.form),
            lemma=extended(self.lemma),
            pos=extended(self.pos),
            features=extended(self.features),
            relation=extended(self.relation),
            head=np.append(self.head.astype(np.intp), NONE),
            sentence=np.append(self.sentence, NONE),
            word=extended(self.word),
            space=np.append(self.space, False),
            paragraph=np.append(self.paragraph, NONE),
        )

    @cached_property
    def position(self) -> Indices:
        return np.arange(len(self.head))

    @cached_property
    def previous(self) -> Indices:
        """The token before each one in its sentence."""
        return np.where(np.roll(self.sentence, 1) == self.sentence, self.position - 1, NONE)

    @cached_property
    def next(self) -> Indices:
        return np.where(np.roll(self.sentence, -1) == self.sentence, self.position + 1, NONE)

    @cached_property
    def heading(self) -> Mask:
        """The tokens of short paragraphs that do not end as a sentence or a clause does."""
        ends = np.flatnonzero(np.diff(self.paragraph))
        sizes = np.diff(ends, prepend=NONE)
        closed = self.form[ends].matches(r"""[.!?…。:;,"'”»]$""")
        return np.append(np.repeat(~closed & (sizes <= _LONGEST_HEADING), sizes), False)

    def bears(self, *relations: str) -> Mask:
        return self.relation.isin(*relations)

    def child(self, wanted: Mask) -> Indices:
        """For each token, its first dependent among the wanted tokens."""
        dependents = np.flatnonzero(wanted)[::-1]
        found = np.full(len(self.head), NONE)
        found[self.head[dependents]] = dependents
        found[NONE] = NONE
        return found

    def has_child(self, wanted: Mask) -> Mask:
        return self.child(wanted) != NONE

    def inherited(self, values: Indices, heirs: Mask, limit: int = 8) -> Indices:
        """Gives each heir its head's value, down chains of at most `limit` heirs."""
        values, tokens = values.copy(), np.flatnonzero(heirs)
        for _ in range(limit):
            values[tokens] = values[self.head[tokens]]
        return values

    def rewired(self, tokens: Indices, head: Indices, relation: Labels | str) -> Self:
        heads = self.head.copy()
        heads[tokens] = head
        return replace(self, head=heads, relation=self.relation.put(tokens, relation))

    def relabelled(self, tokens: Indices | Mask, relation: Labels | str) -> Self:
        return replace(self, relation=self.relation.put(tokens, relation))

    def retagged(self, tokens: Indices | Mask, pos: str) -> Self:
        return replace(self, pos=self.pos.put(tokens, pos))
