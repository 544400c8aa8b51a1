"""Templates in which every value is escaped, so that users' words stay text."""

import re
from base64 import b64encode
from collections.abc import Collection, Mapping
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from lexlattice.export.report.meanings import MEANINGS
from lexlattice.model.citation import split_citation
from lexlattice.model.table import Table, cell_text
from lexlattice.model.version import __version__
from lexlattice.model.wording import counted, visible

TEMPLATES = Path(__file__).with_name("templates")


def environment(*folders: Path) -> Environment:
    """The templates in `folders`, and the shared ones."""
    templates = Environment(
        loader=FileSystemLoader([*folders, TEMPLATES]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_printable,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters |= {
        "cell": cell_text,
        "citation": split_citation,
        "marked": _marked,
        "counted": counted,
        "figure": _figure,
        "heading": lambda name: name[:1].upper() + name[1:].replace("_", " "),
        "in_table": _in_table,
        "headline": _headline,
        "numeric_columns": _numeric_columns,
        "shortest_first": lambda names: sorted(names, key=len),
        "svg_address": _svg_address,
        "without_folders": _without_folders,
    }
    templates.globals |= {"version": __version__, "meanings": MEANINGS}
    return templates


def _printable(value: object) -> object:
    return visible(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _marked(sentence: str, words: Collection[str]) -> Markup:
    spellings = "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"
    pieces = re.split(rf"(?<!\w)((?:{spellings})(?:e?s)?)(?!\w)", visible(sentence), flags=re.I)
    mark = Markup("<mark>{}</mark>")
    return Markup().join(mark.format(piece) if i % 2 else piece for i, piece in enumerate(pieces))


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _figure(value: object, name: str = "") -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float) and name.endswith("coverage") and value <= 1:
        return f"{value:.1%}"
    return f"{value:,}" if isinstance(value, int) else cell_text(value)


def _in_table(value: object, most_items: int | None) -> str:
    if isinstance(value, float) and (value == 0 or 0.001 <= abs(value) < 100):
        return f"{value:.3f}"  # so that a column's points line up
    if most_items and isinstance(value, list | tuple) and len(value) > most_items:
        value = [*value[:most_items], f"and {len(value) - most_items:,} more"]
    return _figure(value)


def _headline(values: Mapping[str, object], wanted: bool = True) -> dict[str, object]:
    """The numbers among `values`, or else the rest that is not blank."""
    return {
        name: value
        for name, value in values.items()
        if _is_number(value) == wanted and cell_text(value)
    }


def _numeric_columns(table: Table) -> list[bool]:
    return [
        all(row[i] is None or _is_number(row[i]) for row in table.rows[:100])
        for i in range(len(table.columns))
    ]


def _svg_address(svg: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"


def _without_folders(parameters: Mapping[str, object]) -> dict[str, object]:
    """A report is passed around, and where its author keeps files is no part of it."""
    return {
        name: Path(value).name if isinstance(value, str) and Path(value).is_absolute() else value
        for name, value in parameters.items()
    }
