"""`compare`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexlattice.cli.registry import Name, command
from lexlattice.model.frame import Detail

if TYPE_CHECKING:
    from lexlattice.project.api import Project


@command("Ask and judge")
def compare(
    project: Project,
    name: Name,
    reference: Annotated[
        str,
        typer.Option(
            metavar="REF", help="A dataset, a file or folder that `load` reads, or verbenet."
        ),
    ],
    words: Annotated[
        Path | None,
        typer.Option(
            "--words", "--terms", metavar="FILE", help="Score only these words, given one a line."
        ),
    ] = None,
    detail: Annotated[
        Detail | None,
        typer.Option(help="How much of two lexicons' frames must agree. The default is core."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Write every agreement, miss and invention to a .tsv, .csv or .xlsx file.",
        ),
    ] = None,
    mappings: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the alignment as SKOS mappings, to an RDF file."),
    ] = None,
    base: Annotated[
        str | None,
        typer.Option(metavar="IRI", help="The base IRI with which the dataset is exported."),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="The seed of the shuffled baseline.")] = 0,
) -> object:
    """Score a taxonomy, classes or a lexicon against a reference, beside two baselines.

    Example: lexlattice compare dvc --reference verbenet -o differences.xlsx
    """
    return project.compare(
        name,
        reference,
        words=words,
        detail=detail,
        output=output,
        mappings=mappings,
        base=base,
        seed=seed,
    )
