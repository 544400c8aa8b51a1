"""Minimal non-redundant association rules (Bastide, Pasquier, Taouil, Stumme and Lakhal, "Mining
minimal non-redundant association rules using frequent closed itemsets", 2000).

Each leads from a minimal generator to a closed set: its own closure for an exact rule, and a larger
one for an approximate rule.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from lexlattice.fca.formal_context import FormalContext
from lexlattice.fca.generators import Generators
from lexlattice.fca.kernels import kernel
from lexlattice.fca.lattice import Lattice
from lexlattice.fca.limits import too_many
from lexlattice.fca.sets import Sets

if TYPE_CHECKING:
    import pandas


@dataclass(frozen=True)
class Rule:
    antecedent: tuple[Any, ...]
    consequent: tuple[Any, ...]
    support: int
    confidence: float
    lift: float


@dataclass(frozen=True, eq=False)
class Rules(Sequence[Rule]):
    """Rule i leads from `antecedents[i]` to the attributes of `targets[target_of[i]]`."""

    context: FormalContext
    antecedents: Sets
    targets: Sets
    target_of: np.ndarray
    support: np.ndarray
    """How many objects have both sides."""
    antecedent_support: np.ndarray

    @cached_property
    def consequents(self) -> Sets:
        """Indices into `context.attributes`, none of them in the antecedent."""
        return self.targets.take(self.target_of).without(self.antecedents)

    @cached_property
    def exact(self) -> np.ndarray:
        return self.support == self.antecedent_support

    @cached_property
    def confidence(self) -> np.ndarray:
        return np.where(self.exact, 1.0, self.support / np.maximum(1, self.antecedent_support))

    @cached_property
    def lift(self) -> np.ndarray:
        """Confidence over the consequent's frequency. NaN for a rule that no object supports."""
        supported = self.support > 0
        rules = self if supported.all() else self.take(supported)
        frequency = self.context.columns.intersection_sizes(rules.consequents)
        lift = np.full(len(self), np.nan)
        lift[supported] = rules.confidence * len(self.context.objects) / frequency
        return lift

    def take(self, indices: Any) -> Rules:
        """Some of the rules, by their indices or by a mask."""
        indices = np.arange(len(self))[indices]
        return Rules(
            self.context,
            self.antecedents.take(indices),
            self.targets,
            self.target_of[indices],
            self.support[indices],
            self.antecedent_support[indices],
        )

    def __len__(self) -> int:
        return len(self.support)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return self.take(index)
        return Rule(
            self.antecedents.labelled(index, self.context.attributes),
            self.consequents.labelled(index, self.context.attributes),
            int(self.support[index]),
            float(self.confidence[index]),
            float(self.lift[index]),
        )

    def to_pandas(self) -> pandas.DataFrame:
        import pandas

        labels = self.context.attributes
        return pandas.DataFrame(
            {
                "antecedent": self.antecedents.all_labelled(labels),
                "consequent": self.consequents.all_labelled(labels),
                "support": self.support,
                "confidence": self.confidence,
                "lift": self.lift,
            }
        )

    def __repr__(self) -> str:
        return f"<Rules: {len(self):,}, of which {self.exact.sum():,} exact>"


def minimal_non_redundant_rules(
    lattice: Lattice, generators: Generators, min_confidence: float, reduced: bool, max_rules: int
) -> Rules:
    own = lattice.intents.find(generators.closures)
    lower, upper = lattice.edges.T
    covers = Sets.singletons(len(lattice)).take(upper).transposed()
    lower_covers = np.ascontiguousarray(lower[covers.members])
    least = np.ceil(np.round(min_confidence * lattice.extent_sizes, 9)).astype(np.int64)
    closed = generators.sets.sizes == lattice.intent_sizes[own]  # these have no exact rule

    # Each concept has a generator, so the rules are at least as many as what is reached.
    sizes = np.zeros(len(lattice), np.int64)
    reached = np.empty(min(max_rules, len(lattice) ** 2) + 2 * len(lattice), np.int32)
    seen = np.full(len(lattice), -1, np.int32)
    done = _reach(
        covers.offsets, lower_covers, lattice.extent_sizes, least, reduced, seen, sizes, reached
    )
    if not done or sizes[own].sum() - closed.sum() > max_rules:
        raise too_many("rules", max_rules, "`max_rules`", "`min_confidence`")

    targets = Sets.from_sizes(sizes, reached[: sizes.sum()], len(lattice)).take(own)
    kept = np.ones(len(targets.members), bool)
    kept[targets.offsets[:-1][closed]] = False
    source, target = targets.owners()[kept], targets.members[kept]
    return Rules(
        lattice.context,
        generators.sets.take(source),
        lattice.intents,
        target,
        lattice.extent_sizes[target],
        generators.support[source],
    )


@kernel
def _reach(
    offsets: np.ndarray,
    lower_covers: np.ndarray,
    supports: np.ndarray,
    least: np.ndarray,
    covers_only: bool,
    seen: np.ndarray,
    sizes: np.ndarray,
    out: np.ndarray,
) -> bool:
    """List each concept, then those below it with enough support. False if `out` is too small."""
    written = 0
    for concept in range(len(sizes)):
        if written + len(sizes) > len(out):
            return False
        start = read = written
        out[written] = concept
        written += 1
        while read < (start + 1 if covers_only else written):
            for edge in range(offsets[out[read]], offsets[out[read] + 1]):
                lower = lower_covers[edge]
                if seen[lower] != concept and supports[lower] >= least[concept]:
                    seen[lower], out[written] = concept, lower
                    written += 1
            read += 1
        sizes[concept] = written - start
    return True
