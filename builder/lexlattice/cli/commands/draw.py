"""`draw`."""

from typing import Annotated

import typer

from lexlattice.cli.registry import Name, Output, command
from lexlattice.project.api import Project
from lexlattice.project.results import Result


@command("See and share")
def draw(
    project: Project,
    name: Name,
    output: Output,
    around: Annotated[
        str | None,
        typer.Option(metavar="WORD", help="Draw what is nearest to this word, frame or id."),
    ] = None,
    limit: Annotated[
        int | None,
        typer.Option(metavar="N", help="Draw at most N nodes. The default is a legible number."),
    ] = None,
    full: Annotated[
        bool, typer.Option("--full", help="Write whole extents and intents, not reduced labels.")
    ] = False,
    lattice: Annotated[
        bool, typer.Option("--lattice", help="For classes, draw the lattice they come from.")
    ] = False,
) -> Result:
    """Draw a lattice, classes or a taxonomy as .svg, .png, .pdf or .dot.

    A large dataset is cut down to its best part, and the diagram says what is left out.

    Example: lexlattice draw dvc --lattice --around rougir -o rougir.svg
    """
    return project.draw(name, output, around=around, limit=limit, full=full, lattice=lattice)
