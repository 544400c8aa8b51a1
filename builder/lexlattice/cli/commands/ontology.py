"""`ontology`."""

from typing import Annotated

import typer

from lexlattice.cli.registry import NewName, Replace, command
from lexlattice.project.api import Project
from lexlattice.project.results import Result

BACKGROUND_HELP = (
    "General knowledge to lean on: a wordnet or any ontology, by path or name, or none."
)
Background = Annotated[
    str | None,
    typer.Option(metavar="FILE|NAME", help=BACKGROUND_HELP, show_default="WordNet, for English"),
]


@command("Build")
def ontology(
    project: Project,
    name: NewName,
    source: Annotated[
        str,
        typer.Option("--from", metavar="CORPUS", help="A corpus, or a terminology made from one."),
    ],
    background: Background = None,
    replace: Replace = False,
) -> Result:
    """Build an ontology: classes, individuals and relations, with the evidence for each.

    Example: lexlattice ontology anatomy --from textbook
    """
    return project.ontology(name, source, background=background, replace=replace)
