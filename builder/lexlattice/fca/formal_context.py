"""Objects, attributes, which has which, and the derivation operators."""

from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from lexlattice.fca.closure import closures
from lexlattice.fca.labels import distinct_labels, numbered_columns
from lexlattice.fca.sets import Sets
from lexlattice.model.errors import UsageError

if TYPE_CHECKING:
    import pandas

Labels = Iterable[Hashable]


class FormalContext:
    """What the algorithms and their results need of a context."""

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
        """From a dense or scipy sparse matrix, an object a row. A positive cell is a cross."""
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
        crosses = frame.astype("float64").fillna(0).to_numpy()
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

    def html_of(self, lattice: Any) -> str | None:
        """How a notebook shows one of its lattices. A subclass that can draw overrides this."""
        return None

    def __repr__(self) -> str:
        objects, attributes = self.shape
        crosses = len(self.columns.members)
        return f"<Context: {objects:,} objects x {attributes:,} attributes, {crosses:,} crosses>"
