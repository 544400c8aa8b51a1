"""`@command`: what all commands share, namely `--db`, `--json`, progress, output and errors."""

import inspect
from annotationlib import Format
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import typer

from lexlattice.model import progress
from lexlattice.model.errors import LexlatticeError

Panel = Literal["Start here", "Read", "Build", "Ask and judge", "See and share", "Housekeeping"]
Function = TypeVar("Function", bound=Callable[..., Any])

NewName = Annotated[str, typer.Argument(metavar="NAME", help="A name for the new dataset.")]
Name = Annotated[str, typer.Argument(metavar="NAME", help="A dataset, as `list` shows it.")]
Replace = Annotated[bool, typer.Option("--replace", help="Replace a dataset of the same name.")]
Output = Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The file to write.")]
Database = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="PATH|URI",
        help="An embedded database's path, or Neo4j's bolt:// or neo4j:// address. "
        "The default is $LEXLATTICE_DB, or else ./lexlattice.db.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]

COMMANDS: list[tuple[Panel, str, Callable[..., None]]] = []


def command(panel: Panel, name: str | None = None) -> Callable[[Function], Function]:
    """Register a function whose first parameter is the project. What it returns is printed.

    It may return a `Result`, a `Table`, text or None.
    """

    def register(function: Function) -> Function:
        @wraps(function)
        def run(context: typer.Context, db: str | None, as_json: bool, **options: Any) -> None:
            given_first = context.find_root().params
            _run(function, db or given_first["db"], as_json or given_first["as_json"], options)

        keyword = inspect.Parameter.KEYWORD_ONLY
        signature = inspect.signature(function, annotation_format=Format.FORWARDREF)
        _, *own = signature.parameters.values()
        parameters = [
            inspect.Parameter("context", keyword, annotation=typer.Context),
            *(parameter.replace(kind=keyword) for parameter in own),
            inspect.Parameter("db", keyword, default=None, annotation=Database),
            inspect.Parameter("as_json", keyword, default=False, annotation=AsJson),
        ]
        vars(run)["__signature__"] = inspect.Signature(parameters)
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        COMMANDS.append((panel, name or function.__name__.replace("_", "-"), run))
        return function

    return register


def _run(function: Callable[..., Any], db: str | None, as_json: bool, options: Any) -> None:
    from lexlattice.cli import output
    from lexlattice.project.api import Project

    try:
        with progress.reporting_to(output.TerminalProgress()), Project(db) as project:
            result = function(project, **options)
    except (LexlatticeError, OSError, MemoryError) as error:
        output.print_error(str(error) or "There is not enough memory.")
        raise typer.Exit(1) from None
    if result is not None:
        (output.print_json if as_json else output.print_result)(result)
