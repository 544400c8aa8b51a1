"""`terms`."""

from pathlib import Path
from typing import Annotated

import typer

from lexlattice.cli.registry import NewName, Replace, command
from lexlattice.project.api import Project
from lexlattice.project.results import Result


@command("Build")
def terms(
    project: Project,
    name: NewName,
    corpus: Annotated[
        str, typer.Option("--from", metavar="CORPUS", help="A corpus, from `extract`.")
    ],
    include: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Terms to keep, one to a line.")
    ] = None,
    exclude: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Terms to leave out, one to a line.")
    ] = None,
    replace: Replace = False,
) -> Result:
    """Find a corpus's terms, with their synonyms and definitions.

    Example: lexlattice terms glossary --from manual
    """
    return project.terms(name, corpus, include=include, exclude=exclude, replace=replace)
