"""`report`."""

from typing import Annotated

import typer

from lexlattice.cli.registry import Output, command
from lexlattice.project.api import Project
from lexlattice.project.results import Result


@command("See and share")
def report(
    project: Project,
    output: Output,
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME]...", help="The datasets to report on. The default is all."),
    ] = None,
    reference: Annotated[
        str | None,
        typer.Option(metavar="REF", help="A dataset, file or folder to score them against."),
    ] = None,
    title: Annotated[str | None, typer.Option(help="The report's heading.")] = None,
) -> Result:
    """Write one HTML file, which works offline, with tables, plots, classes and taxonomies.

    Example: lexlattice report dvc --reference verbenet -o report.html
    """
    return project.report(output, names or (), reference=reference, title=title)
