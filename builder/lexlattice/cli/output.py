"""Results on stdout, and progress and errors on stderr. Users' text is never read as markup."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from lexlattice.cli.flags import with_flags
from lexlattice.model import progress
from lexlattice.model.table import Table, cell_text
from lexlattice.model.wording import visible
from lexlattice.project.results import Result, heading, jsonable

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import Progress

_ROWS_IN_A_RESULT = 15
_ITEMS_IN_A_CELL = 12
_WIDTH_IN_A_PIPE = 200
_PLAIN_ABOVE = 500  # rows; Rich takes about a millisecond to lay out each


def console(stderr: bool = False) -> Console:
    from rich.console import Console

    width = None if (sys.stderr if stderr else sys.stdout).isatty() else _WIDTH_IN_A_PIPE
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, width=width)


def print_json(result: object) -> None:
    value = jsonable(result)
    if isinstance(result, Result) and "notes" in value:
        value["notes"] = [with_flags(note) for note in value["notes"]]
    text = json.dumps(value, ensure_ascii=False)
    sys.stdout.buffer.write(text.encode(errors="backslashreplace") + b"\n")
    sys.stdout.flush()


def print_error(message: str) -> None:
    lines = "\n".join(map(visible, with_flags(message).split("\n")))
    console(stderr=True).print(f"Error: {lines}", style="red", soft_wrap=True)


def print_result(result: object) -> None:
    if isinstance(result, Result):
        _print_sections(console(), result)
    elif isinstance(result, Table):
        _print_table(console(), result, brief=False)
    else:
        print(result)


def _print_sections(out: Console, result: Result) -> None:
    from rich.text import Text

    figures = {heading(name): _cell(value, False) for name, value in result.figures().items()}
    width = max((len(name) for name, text in figures.items() if text), default=0) + 2
    for name, text in figures.items():
        if text:
            out.print(Text.assemble((name.ljust(width), "cyan"), text), soft_wrap=True)
    for name, part in result.parts().items():
        if isinstance(part, Result) or (isinstance(part, Table) and len(part)):
            out.print(f"\n{heading(name).capitalize()}", style="bold")
            if isinstance(part, Result):
                _print_sections(out, part)
            else:
                _print_table(out, part, brief=True)
    for note in result.parts().get("notes", ()):
        out.print(f"\n{visible(with_flags(note))}", style="yellow", soft_wrap=True)


def _print_table(out: Console, table: Table, brief: bool) -> None:
    import rich.box
    import rich.table

    # A table that is only a little too long is shown whole.
    rows = table.rows[:_ROWS_IN_A_RESULT] if brief and len(table) > 40 else table.rows
    if len(rows) > _PLAIN_ABOVE:
        for row in (table.columns, *rows):
            print("\t".join(visible(cell_text(value)) for value in row))
        return
    grid = rich.table.Table(box=rich.box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for position, name in enumerate(table.columns):
        numeric = bool(rows) and all(isinstance(r[position], int | float | None) for r in rows)
        grid.add_column(visible(name), justify="right" if numeric else "left", overflow="fold")
    for row in rows:
        grid.add_row(*(_cell(value, brief) for value in row))
    out.print(grid)
    if not rows:
        out.print("no rows", style="dim")
    if hidden := len(table) - len(rows):
        out.print(f"and {hidden:,} more rows, which --json prints", style="dim")


def _cell(value: Any, brief: bool) -> str:
    if isinstance(value, int) and not isinstance(value, bool) and brief:
        return f"{value:,}"
    if brief and isinstance(value, list | tuple) and len(value) > _ITEMS_IN_A_CELL:
        value = [*value[:_ITEMS_IN_A_CELL], f"and {len(value) - _ITEMS_IN_A_CELL:,} more"]
    return visible(cell_text(value))


class TerminalProgress(progress.Handler):
    """Bars on a terminal. In a log, a line for each kind of task."""

    def __init__(self) -> None:
        self._bars: Progress | None = None
        self._logged: set[str] = set()

    def notice(self, message: str) -> None:
        out = self._bars.console if self._bars else console(stderr=True)
        out.print(visible(with_flags(message)), style="yellow", soft_wrap=True)

    @contextmanager
    def task(self, description: str, total: int | None) -> Iterator[progress.Advance]:
        if not sys.stderr.isatty():
            if description not in self._logged:
                self._logged.add(description)
                print(f"{visible(description)}...", file=sys.stderr)
            yield lambda steps: None
            return
        with self._shown_bars() as bars:
            bar = bars.add_task(visible(description), total=total)
            try:
                yield lambda steps: bars.advance(bar, steps)
            finally:
                bars.remove_task(bar)

    @contextmanager
    def _shown_bars(self) -> Iterator[Progress]:
        from rich import progress as columns

        if self._bars:
            yield self._bars
            return
        self._bars = columns.Progress(
            columns.TextColumn("{task.description}", markup=False),
            columns.BarColumn(),
            columns.TaskProgressColumn(),
            columns.TimeElapsedColumn(),
            columns.TimeRemainingColumn(),
            console=console(stderr=True),
            transient=True,
            redirect_stdout=False,
        )
        try:
            with self._bars:
                yield self._bars
        finally:
            self._bars = None
