"""`reproduce`."""

from pathlib import Path
from typing import Annotated

import typer

from lexlattice.cli.registry import command
from lexlattice.project.api import Project
from lexlattice.project.results import Result


@command("Ask and judge")
def reproduce(
    project: Project,
    data: Annotated[
        Path, typer.Argument(help="A folder that holds dicovalence/, ladl/ and verbnet/.")
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="DIR", help="Write a report, tables and figures."),
    ] = None,
) -> Result:
    """Reproduce each table and figure of Falk, Gardent and Lorenzo (2010).

    Example: lexlattice reproduce data -o falk
    """
    return project.reproduce(data, output=output)
