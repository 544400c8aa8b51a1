"""The `lexlattice` program."""

import atexit
import gc
import sys
from importlib import import_module
from io import TextIOWrapper
from pkgutil import iter_modules
from typing import Annotated, get_args

import typer

from lexlattice.cli import commands
from lexlattice.cli.registry import COMMANDS, AsJson, Database, Panel
from lexlattice.model.version import __version__


def _print_version(asked: bool) -> None:
    if asked:
        print(f"lexlattice {__version__}")
        raise typer.Exit


def _options(
    db: Database = None,
    as_json: AsJson = False,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Ontologies from documents, and verb classes from lexicons, as a graph, OWL and SKOS.

    Try `lexlattice demo`, or `lexlattice build YOUR_FILES -o out`.
    """


def make_app() -> typer.Typer:
    app = typer.Typer(
        name="lexlattice",
        callback=_options,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    for module in iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{module.name}")
    for panel, name, function in sorted(COMMANDS, key=lambda c: get_args(Panel).index(c[0])):
        app.command(name, rich_help_panel=panel)(function)
    return app


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # Windows would write a file in its old code page
        encoding = sys.stdout.encoding if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    # Steps make millions of small objects and few cycles. Freezing spares a last full collection.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    make_app()(prog_name="lexlattice")
