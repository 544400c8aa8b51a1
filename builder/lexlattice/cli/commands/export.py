"""`export`."""

from typing import TYPE_CHECKING, Annotated

import typer

from lexlattice.cli.registry import Name, Output, command
from lexlattice.model.frame import Detail

if TYPE_CHECKING:
    from lexlattice.project.api import Project


@command("See and share")
def export(
    project: Project,
    name: Name,
    output: Output,
    model: Annotated[
        str | None,
        typer.Option(
            "--as",
            metavar="owl|skos|ontolex",
            help="The RDF model. The default is ontolex for a lexicon or corpus, and else owl.",
        ),
    ] = None,
    base: Annotated[
        str | None, typer.Option(metavar="IRI", help="The start of the IRIs in the RDF.")
    ] = None,
    detail: Annotated[
        Detail | None, typer.Option(help="How much of a lexicon's frames to keep.")
    ] = None,
    lang: Annotated[
        str, typer.Option(help="The language tag of the words, in place of the dataset's.")
    ] = "",
    lattice: Annotated[
        bool, typer.Option("--lattice", help="For classes, write the lattice they come from.")
    ] = False,
    table: Annotated[
        str | None,
        typer.Option(
            metavar="terms|relations|individuals",
            help="For an ontology, the table to write in place of its is-a links.",
        ),
    ] = None,
) -> object:
    """Write a dataset as OWL, SKOS, OntoLex, a table, a formal context or GraphML.

    The extension chooses the syntax: .owl or .rdf (RDF/XML), .ttl, .nt, .jsonld, .tsv, .csv,
    .xlsx, .cxt or .graphml.

    Example: lexlattice export dvc -o dvc.ttl --as skos
    """
    return project.export(
        name, output, model=model, base=base, detail=detail, lang=lang, lattice=lattice, table=table
    )
