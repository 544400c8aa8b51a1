"""Rows with named columns: what queries return and what results show."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING, Any, Self, overload

from lexlattice.model.abridged import abridged
from lexlattice.model.errors import NotFoundError

if TYPE_CHECKING:
    import pandas

_NOTEBOOK_ROWS = 30


def cell_text(value: object) -> str:
    """A value as people read it in a table."""
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:,.1f}" if abs(value) >= 1000 else f"{value:.4g}"
    if isinstance(value, list | tuple):
        return "; ".join(map(cell_text, value))
    if isinstance(value, Mapping):
        return "; ".join(f"{key}={cell_text(item)}" for key, item in value.items())
    return str(value)


@dataclass(frozen=True)
class Table:
    """Iterating or indexing gives each row as a dictionary, and slicing gives a table."""

    columns: tuple[str, ...]
    rows: Sequence[Sequence[Any]] = ()

    __repr__ = abridged

    @classmethod
    def from_records(cls, records: Iterable[Mapping[str, Any]]) -> Self:
        listed = list(records)
        columns = tuple(dict.fromkeys(key for record in listed for key in record))
        return cls(columns, [tuple(record.get(key) for key in columns) for record in listed])

    @classmethod
    def from_pandas(cls, frame: pandas.DataFrame) -> Self:
        """An index of words, or one with a name, is the first column. What is missing is None."""
        labelled = any(frame.index.names) or frame.index.dtype.kind not in "iu"
        frame = frame.reset_index(drop=not labelled)
        cells = frame.astype(object).where(frame.notna(), None)
        return cls(tuple(map(str, frame.columns)), cells.to_numpy().tolist())

    def __len__(self) -> int:
        return len(self.rows)

    @overload
    def __getitem__(self, index: int) -> dict[str, Any]: ...

    @overload
    def __getitem__(self, index: slice) -> Table: ...

    def __getitem__(self, index: int | slice) -> dict[str, Any] | Table:
        if isinstance(index, slice):
            return Table(self.columns, self.rows[index])
        return dict(zip(self.columns, self.rows[index], strict=True))

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return (self[index] for index in range(len(self)))

    def column(self, name: str) -> list[Any]:
        if name not in self.columns:
            raise NotFoundError(
                f"No column is named {name!r}. There are: {', '.join(self.columns)}."
            )
        index = self.columns.index(name)
        return [row[index] for row in self.rows]

    def to_pandas(self) -> pandas.DataFrame:
        import pandas

        return pandas.DataFrame(list(self.rows), columns=list(self.columns))

    def _repr_html_(self) -> str:
        def line(tag: str, cells: Sequence[Any]) -> str:
            return (
                "<tr>" + "".join(f"<{tag}>{escape(cell_text(c))}</{tag}>" for c in cells) + "</tr>"
            )

        body = "".join(line("td", row) for row in self.rows[:_NOTEBOOK_ROWS])
        hidden = len(self) - _NOTEBOOK_ROWS
        rest = f"<p>and {hidden:,} more rows</p>" if hidden > 0 else ""
        return f"<table>{line('th', self.columns)}{body}</table>{rest}"
