"""A pandas data frame of values, scaled."""

from typing import TYPE_CHECKING

from lexlattice.model.errors import UsageError
from lexlattice.model.words import normalise
from lexlattice.readers.reading import Scale, scales_of
from lexlattice.readers.tables.scaling import Attributes, content_of, scaled

if TYPE_CHECKING:
    import pandas


def has_categories(frame: pandas.DataFrame) -> bool:
    from pandas.api.types import infer_dtype

    return any(infer_dtype(column) in ("string", "categorical") for _, column in frame.items())


def scaled_frame(frame: pandas.DataFrame, scale: Scale) -> Attributes:
    """An ordered categorical column is ordinal, with its categories as levels."""
    columns = {str(name): _cells(column) for name, column in frame.items()}
    if len(columns) < frame.shape[1]:
        raise UsageError("Two columns of the table have the same name.")
    ordered = {
        str(name): list(column.cat.categories)
        for name, column in frame.items()
        if getattr(column.dtype, "ordered", False)
    }
    scales = {**ordered, **scales_of(scale)}
    for name, cells in list(columns.items())[:1]:
        names = len(set(cells)) == len(cells) and content_of("", cells) in ("categories", "remarks")
        if names and name not in scales and frame.index.dtype.kind in "iu":
            raise UsageError(f"The column {name!r} seems to name the objects: make it the index.")
    given = scaled(columns, scales)
    if remarks := [name for name, own in given.items() if own is None]:
        raise UsageError(f"The column {remarks[0]!r} holds remarks: drop it, or give it a `scale`.")
    return {attribute: rows for own in given.values() for attribute, rows in (own or {}).items()}


def _cells(column: pandas.Series) -> list[str]:
    def text(value: object) -> str:
        whole = isinstance(value, float) and value.is_integer()
        return str(value).removesuffix(".0") if whole else normalise(str(value))

    return [text(v) if known else "" for v, known in zip(column, column.notna(), strict=True)]
