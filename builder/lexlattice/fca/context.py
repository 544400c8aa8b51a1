"""A formal context: objects, attributes, and which has which."""

from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from lexlattice.fca import construction
from lexlattice.fca.canonical_basis import canonical_basis
from lexlattice.fca.closure import closures
from lexlattice.fca.concepts import Concepts
from lexlattice.fca.generators import Generators, minimal_generators
from lexlattice.fca.labels import distinct_labels, numbered_columns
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

if TYPE_CHECKING:
    import pandas

Labels = Iterable[Hashable]


class Context:
    """Build one with `from_rows`, `from_pairs`, `from_matrix` or `from_dataframe`.

    A `min_support` is a number of objects or, between 0 and 1, a share of them.
    """

    def __init__(
        self, columns: Sets, objects: tuple[Any, ...], attributes: tuple[Any, ...]
    ) -> None:
        self.columns = columns
        """For each attribute, the indices of its objects."""
        self.objects = objects
        self.attributes = attributes

    @classmethod
    def from_rows(
        cls, rows: Iterable[Labels] | Mapping[Any, Labels], attributes: Labels | None = None
    ) -> Self:
        """From each object's attributes. Objects are a mapping's keys, or are numbered from 0.

        `attributes` fixes the order of the columns, and may include unused ones. By default they
        are sorted.
        """
        if isinstance(rows, Mapping):
            columns, labels = numbered_columns(rows.values(), attributes)
            return cls(columns, tuple(rows), labels)
        columns, labels = numbered_columns(rows, attributes)
        return cls(columns, tuple(range(columns.universe)), labels)

    @classmethod
    def from_pairs(
        cls, pairs: Iterable[tuple[Hashable, Hashable]], attributes: Labels | None = None
    ) -> Self:
        """From (object, attribute) pairs, or a data frame of them. Objects keep their order."""
        rows: dict[Hashable, list[Hashable]] = {}
        for pair in pairs.itertuples(index=False) if hasattr(pairs, "itertuples") else pairs:
            try:
                item, attribute = [pair] if isinstance(pair, str) else pair
                rows.setdefault(item, []).append(attribute)
            except TypeError, ValueError:
                raise UsageError(f"{pair!r} is not an (object, attribute) pair.") from None
        return cls.from_rows(rows, attributes)

    @classmethod
    def from_matrix(
        cls, matrix: Any, objects: Labels | None = None, attributes: Labels | None = None
    ) -> Self:
        """From a dense or scipy sparse matrix, an object a row. A non-zero cell is a cross."""
        rows = Sets.from_matrix(matrix)
        return cls(
            rows.transposed(),
            distinct_labels(objects, len(rows), "object"),
            distinct_labels(attributes, rows.universe, "attribute"),
        )

    @classmethod
    def from_dataframe(cls, frame: pandas.DataFrame) -> Self:
        """From a cross table of booleans or numbers, indexed by object. An empty cell is false."""
        import pandas

        for name, column in frame.items():
            kind = pandas.api.types.infer_dtype(column)
            if kind not in ("boolean", "integer", "floating", "mixed-integer-float", "empty"):
                raise UsageError(
                    f"The column {name!r} holds neither booleans nor numbers. Make the objects' "
                    "names the index, use pandas.get_dummies for categories, or use from_pairs."
                )
        crosses = frame.astype("float64").fillna(0).to_numpy() != 0
        return cls.from_matrix(crosses, frame.index, frame.columns)

    @cached_property
    def rows(self) -> Sets:
        """For each object, the indices of its attributes."""
        return self.columns.transposed()

    @cached_property
    def attribute_intents(self) -> Sets:
        """For each attribute, those that it implies."""
        return self.closures(Sets.singletons(len(self.attributes)))

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.objects), len(self.attributes)

    def transposed(self) -> Self:
        return type(self)(self.rows, self.attributes, self.objects)

    def attribute_sets(self, sets: Iterable[Labels]) -> Sets:
        """Sets of labels, as indices into `attributes`."""
        return numbered_columns(sets, self.attributes)[0].transposed()

    def closures(self, attribute_sets: Sets) -> Sets:
        """For each set, the attributes of all the objects that have it."""
        return closures(self.rows, self.columns, attribute_sets)

    def extent(self, attributes: Labels) -> tuple[Any, ...]:
        """The objects that have all these attributes."""
        extents = self.columns.intersections(self.attribute_sets([attributes]))
        return extents.labelled(0, self.objects)

    def intent(self, objects: Labels) -> tuple[Any, ...]:
        """The attributes that all these objects have."""
        return self.transposed().extent(objects)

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

    def __repr__(self) -> str:
        objects, attributes = self.shape
        crosses = len(self.columns.members)
        return f"<Context: {objects:,} objects x {attributes:,} attributes, {crosses:,} crosses>"
