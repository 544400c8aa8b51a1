"""A formal context, with all that can be computed from it."""

from lexlattice.fca import construction
from lexlattice.fca.canonical_basis import canonical_basis
from lexlattice.fca.concepts import Concepts
from lexlattice.fca.formal_context import FormalContext
from lexlattice.fca.generators import Generators, minimal_generators
from lexlattice.fca.lattice import Lattice
from lexlattice.fca.limits import (
    MAX_CONCEPTS,
    MAX_GENERATORS,
    MAX_LISTED_CONCEPTS,
    MAX_RULES,
    require_positive,
    support_count,
)
from lexlattice.fca.rules import Rules, minimal_non_redundant_rules
from lexlattice.fca.sets import Sets
from lexlattice.model.errors import LimitError, UsageError


class Context(FormalContext):
    """Build one with `from_rows`, `from_pairs`, `from_matrix` or `from_dataframe`.

    A `min_support` is a number of objects or, between 0 and 1, a share of them.
    """

    def concepts(self, min_support: float = 0, max_concepts: int = MAX_LISTED_CONCEPTS) -> Concepts:
        """The concepts alone, with no order and no stability."""
        require_positive("The concept budget", max_concepts)
        return construction.concepts(self, self._count(min_support), max_concepts)

    def lattice(self, min_support: float = 0, max_concepts: int = MAX_CONCEPTS) -> Lattice:
        """The concepts with their Hasse graph and stability. Raises LimitError past the budget."""
        require_positive("The concept budget", max_concepts)
        return construction.lattice(self, self._count(min_support), max_concepts)

    def most_stable(self, k: int, max_concepts: int = MAX_CONCEPTS) -> Lattice:
        """The k most stable concepts and their order, even if the lattice is too large to list."""
        require_positive("The number of concepts", k)
        require_positive("The concept budget", max_concepts)
        return construction.most_stable(self, k, max_concepts)

    def aoc_poset(self) -> Lattice:
        """The object concepts and attribute concepts, and their order."""
        return construction.aoc_poset(self)

    def part(self, intents: Sets) -> Lattice:
        """The concepts with these distinct intents, given in ascending size, and their order."""
        return construction.part(self, intents)

    def minimal_generators(
        self, min_support: float = 0, max_generators: int = MAX_GENERATORS
    ) -> Generators:
        """The sets of attributes that have fewer objects than any of their subsets."""
        require_positive("The budget", max_generators)
        return minimal_generators(self, self._count(min_support), max_generators)

    def rules(
        self,
        min_support: float = 1,
        min_confidence: float = 0.8,
        reduced: bool = False,
        max_rules: int = MAX_RULES,
    ) -> Rules:
        """The minimal non-redundant rules, exact and approximate.

        `reduced` leaves out the approximate rules that follow from two others by transitivity.
        """
        require_positive("The budget", max_rules)
        if not 0 <= min_confidence <= 1:
            raise UsageError(f"The minimum confidence must be from 0 to 1, not {min_confidence}.")
        count = max(self._count(min_support), min(1, len(self.objects)))
        try:
            generators, lattice = self.minimal_generators(count), self.lattice(count)
        except LimitError:
            raise LimitError(
                f"Too many sets of attributes have a support of {count:,} to find their rules. "
                "Raise `min_support`."
            ) from None
        return minimal_non_redundant_rules(lattice, generators, min_confidence, reduced, max_rules)

    def canonical_basis(
        self, min_support: float = 0, max_rules: int = MAX_RULES, max_concepts: int = MAX_CONCEPTS
    ) -> Rules:
        """The Duquenne-Guigues basis: the fewest exact rules from which all the others follow.

        With no minimum support, it includes the premises that no object has, which imply all.
        """
        require_positive("The budget", max_rules)
        require_positive("The concept budget", max_concepts)
        return canonical_basis(self, self._count(min_support), max_rules, max_concepts)

    def _count(self, min_support: float) -> int:
        return support_count(min_support, len(self.objects))
