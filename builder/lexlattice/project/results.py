"""What a step returns. One dataclass gives the JSON, terminal, data frame and notebook views."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from html import escape
from typing import TYPE_CHECKING, Any

from lexlattice.model.errors import UsageError
from lexlattice.model.plot import Plot
from lexlattice.model.table import Table, cell_text

if TYPE_CHECKING:
    import pandas


@dataclass(frozen=True)
class Result:
    """Subclass this as a frozen dataclass.

    A `Table` field is a table, a `Result` field is a section, a field named `notes` holds
    sentences for the user, and any other is a figure. A field with `repr=False`, such as the
    model value, is for Python callers alone. Plots appear only in the report.
    """

    def parts(self) -> dict[str, Any]:
        """The fields that are shown."""
        values = {field.name: getattr(self, field.name) for field in fields(self) if field.repr}
        return {name: value for name, value in values.items() if not _is_plot(value)}

    def figures(self) -> dict[str, Any]:
        return {
            name: value
            for name, value in self.parts().items()
            if name != "notes" and value is not None and not isinstance(value, Table | Result)
        }

    def tables(self) -> dict[str, Table]:
        return {name: value for name, value in self.parts().items() if isinstance(value, Table)}

    def to_dict(self) -> dict[str, Any]:
        """As JSON values."""
        return jsonable(self.parts())

    def to_pandas(self, table: str | None = None) -> pandas.DataFrame:
        """The named table, or else the first one, or else the figures as one row."""
        tables = self.tables()
        if table is None:
            return next(iter(tables.values()), Table.from_records([self.figures()])).to_pandas()
        if table not in tables:
            raise UsageError(f"No table is named {table!r}. There are: {', '.join(tables)}.")
        return tables[table].to_pandas()

    def _repr_html_(self) -> str:
        rows = "".join(
            f"<tr><th>{escape(heading(name))}</th><td>{escape(cell_text(value))}</td></tr>"
            for name, value in self.figures().items()
        )
        html = [f"<table>{rows}</table>"]
        html += [f"<p>{escape(note)}</p>" for note in self.parts().get("notes", ())]
        for name, part in self.parts().items():
            if isinstance(part, Result) or (isinstance(part, Table) and len(part)):
                html.append(f"<h4>{escape(heading(name))}</h4>{part._repr_html_()}")
        return "".join(html)


def heading(name: str) -> str:
    return name.replace("_", " ")


def _is_plot(value: object) -> bool:
    return isinstance(value[0] if isinstance(value, tuple) and value else value, Plot)


def jsonable(value: Any) -> Any:
    """Plain JSON values. A number that is not finite becomes null."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, Result):
        return value.to_dict()
    if isinstance(value, Mapping):
        return {str(key): jsonable(item) for key, item in value.items()}
    if isinstance(value, Table | list | tuple):
        return [jsonable(item) for item in value]
    if isinstance(value, set | frozenset):
        return [jsonable(item) for item in sorted(value)]
    if is_dataclass(value):
        return jsonable(vars(value))
    return jsonable(value.tolist()) if hasattr(value, "tolist") else str(value)
