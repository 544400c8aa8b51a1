"""`load`."""

from pathlib import Path
from typing import Annotated

import typer

from lexlattice.cli.registry import NewName, Replace, command
from lexlattice.project.api import Project
from lexlattice.project.results import Result


@command("Read")
def load(
    project: Project,
    name: NewName,
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files or folders.")],
    format: Annotated[
        str | None, typer.Option(help="The format, if it is not recognised on its own.")
    ] = None,
    lang: Annotated[str, typer.Option(help="The language of the words, such as fr.")] = "",
    scale: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[COLUMN=]SCALE",
            help="For a table of values: nominal, ordinal, or levels such as 'size=small<large'.",
        ),
    ] = None,
    replace: Replace = False,
) -> Result:
    """Load a lexicon, pair table, formal context or reference ontology.

    Example: lexlattice load dv dicovalence.txt
    """
    return project.load(name, *paths, format=format, lang=lang, scale=scale, replace=replace)
