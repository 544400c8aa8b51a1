"""`build` and `demo`."""

from pathlib import Path
from typing import Annotated

import typer

from lexlattice.cli.commands.ontology import Background
from lexlattice.cli.registry import command
from lexlattice.project.api import Project
from lexlattice.project.results import Result

Folder = Annotated[
    Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to.")
]
Rebuild = Annotated[
    bool, typer.Option("--replace", help="Compute every dataset anew, replacing those of its name.")
]


@command("Start here")
def build(
    project: Project,
    paths: Annotated[
        list[Path],
        typer.Argument(
            metavar="PATH...", help="Documents, lexicons, tables or treebanks; files or folders."
        ),
    ],
    output: Folder,
    lang: Annotated[str, typer.Option(help="The language, such as en or fr.")] = "",
    name: Annotated[
        str | None,
        typer.Option(help="What the datasets' names start with. The default is the input's."),
    ] = None,
    reference: Annotated[
        str | None,
        typer.Option(metavar="REF", help="Score the results against this dataset, file or folder."),
    ] = None,
    top: Annotated[
        str | None,
        typer.Option(
            metavar="15%|500", help="Choose classes by stability alone, as `classes` does."
        ),
    ] = None,
    model: Annotated[
        str | None, typer.Option(help="For text: an installed spaCy model, or a folder with one.")
    ] = None,
    background: Background = None,
    replace: Rebuild = False,
) -> Result:
    """Do the whole job: an ontology from documents, or verb classes from a lexicon.

    Run it again after files change, and it brings all up to date. Decisions are kept.

    Example: lexlattice build manuals/ -o out
    """
    return project.build(
        *paths,
        output=output,
        lang=lang,
        name=name,
        reference=reference,
        top=top,
        model=model,
        background=background,
        replace=replace,
    )


@command("Start here")
def demo(project: Project, output: Folder = Path("demo"), replace: Rebuild = False) -> Result:
    """Run `build` on Verbenet, the French VerbNet, which is installed with lexlattice.

    Example: lexlattice demo
    """
    return project.demo(output, replace=replace)
