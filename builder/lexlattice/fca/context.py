"""A formal context: objects, attributes, and which has which."""

from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from lexlattice.fca import construction
from lexlattice.fca.concepts import Concepts
from lexlattice.fca.labels import distinct_labels, numbered_columns
from lexlattice.fca.lattice import Lattice
from lexlattice.fca.limits import MAX_CONCEPTS, require_positive, support_count
from lexlattice.fca.sets import Sets
from lexlattice.model.errors import UsageError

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
        named = isinstance(rows, Mapping)
        columns, labels = numbered_columns(rows.values() if named else rows, attributes)
        return cls(columns, tuple(rows if named else range(columns.universe)), labels)

    @classmethod
    def from_pairs(
        cls, pairs: Iterable[tuple[Hashable, Hashable]], attributes: Labels | None = None
    ) -> Self:
        """From (object, attribute) pairs. Objects are in order of first appearance."""
        rows: dict[Hashable, list[Hashable]] = {}
        for pair in pairs:
            try:
                item, attribute = pair
                rows.setdefault(item, []).append(attribute)
            except (TypeError, ValueError):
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
    def from_dataframe(cls, frame: "pandas.DataFrame") -> Self:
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
        return self.rows.intersections(self.columns.intersections(attribute_sets))

    def extent(self, attributes: Labels) -> tuple[Any, ...]:
        """The objects that have all these attributes."""
        extents = self.columns.intersections(self.attribute_sets([attributes]))
        return extents.labelled(0, self.objects)

    def intent(self, objects: Labels) -> tuple[Any, ...]:
        """The attributes that all these objects have."""
        return self.transposed().extent(objects)

    def concepts(self, min_support: float = 0, max_concepts: int = 10 * MAX_CONCEPTS) -> Concepts:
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

    def _count(self, min_support: float) -> int:
        return support_count(min_support, len(self.objects))

    def __repr__(self) -> str:
        objects, attributes = self.shape
        crosses = len(self.columns.members)
        return f"<Context: {objects:,} objects x {attributes:,} attributes, {crosses:,} crosses>"
