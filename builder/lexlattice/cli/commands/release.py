"""`release` and `diff`."""

from pathlib import Path
from typing import Annotated

import typer

from lexlattice.cli.registry import Name, command
from lexlattice.model.errors import UsageError
from lexlattice.model.table import Table
from lexlattice.project.api import Project
from lexlattice.project.results import Result


@command("See and share")
def release(
    project: Project,
    name: Name,
    version: Annotated[
        str | None, typer.Argument(help="Such as 1.0 or 2027-01-31. Without one, list them.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="The default is NAME-VERSION.owl."),
    ] = None,
    base: Annotated[
        str | None,
        typer.Option(
            metavar="IRI", help="The start of the IRIs from now on. After a final _, numbers."
        ),
    ] = None,
) -> Result | Table:
    """Record a version of an ontology, taxonomy or terminology, and write it as OWL.

    Its terms then outlast rebuilds and keep their IRIs. One that goes is deprecated.

    Example: lexlattice release anatomy 1.0 --base http://purl.obolibrary.org/obo/ANAT_
    """
    if version is not None:
        return project.release(name, version, output=output, base=base)
    if output or base:
        raise UsageError(f"Name the version, as in `lexlattice release {name} 1.0`.")
    return project.releases(name)


@command("Ask and judge")
def diff(
    project: Project,
    before: Name,
    after: Annotated[
        str | None, typer.Argument(metavar="[OTHER]", help="A taxonomy to compare it with.")
    ] = None,
    since: Annotated[
        str | None, typer.Option(metavar="VERSION", help="A release. The default is the last.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="A table: .tsv, .csv or .xlsx."),
    ] = None,
) -> Result:
    """List what the text and what review changed since a release, or compare two taxonomies.

    Example: lexlattice diff anatomy --since 1.0
    """
    return project.diff(before, after, since=since, output=output)
