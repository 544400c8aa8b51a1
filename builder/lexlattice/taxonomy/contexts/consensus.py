"""What the first stage's choices for the commonest words say for each candidate parent."""

import numpy as np

from lexlattice.taxonomy.contexts.counts import Floats, Indices
from lexlattice.taxonomy.contexts.signals import Signals
from lexlattice.taxonomy.contexts.space import Space, unit_rows

_NEIGHBOURS = 50
_NEGLIGIBLE = 1e-5


class Consensus:
    def __init__(self, space: Space, voters: Indices, votes: Floats) -> None:
        """`voters` are the first candidates. `votes` is their share for each candidate."""
        self._space, self._voters, self._votes = space, voters, votes
        self._families = unit_rows(votes.T @ space.vectors[voters])

    def of(self, children: Indices, shares: Floats) -> Signals:
        neighbours, _ = self._space.neighbours(children, self._voters, _NEIGHBOURS)
        votes = {
            "votes": self._votes.mean(axis=0),
            "votes of its neighbours": neighbours @ self._votes,
            "votes of its parents": shares[:, : len(self._voters)] @ self._votes,
        }
        return {name: np.log(share + _NEGLIGIBLE) for name, share in votes.items()} | {
            "like its voters": self._space.vectors[children] @ self._families.T
        }
