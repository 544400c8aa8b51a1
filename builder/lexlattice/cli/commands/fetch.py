"""`fetch`."""

from pathlib import Path
from typing import Annotated

import typer

from lexlattice.cli.registry import command
from lexlattice.project.api import Project
from lexlattice.project.results import Result


@command("Read")
def fetch(
    project: Project,
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="NAME...", help="What to download. With none, list what there is."),
    ] = None,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="Where the folders are made.")
    ] = Path("data"),
    mirror: Annotated[
        str | None,
        typer.Option(metavar="URL", help="A server with the same paths as GitHub's raw files."),
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Overwrite files that differ from the public ones.")
    ] = False,
) -> Result:
    """Download public lexicons, texts and ontologies, verify them and show their licences.

    Example: lexlattice fetch dicovalence ladl -o data
    """
    return project.fetch(*names or (), output=output, mirror=mirror, replace=replace)
