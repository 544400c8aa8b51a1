"""`taxonomy`, `grow`, `density` and `diff`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from lexlattice.cli.commands.ontology import BACKGROUND_HELP, Background
from lexlattice.cli.registry import NewName, Replace, command
from lexlattice.project.api import Project
from lexlattice.project.results import Result

Weighting = Literal["ppmi", "logdice", "probability"]
Relation = Literal["both", "subject", "object", "adjective"]
FromCorpus = Annotated[
    str, typer.Option("--from", metavar="CORPUS", help="A corpus, from `extract` or `load`.")
]
Of = Annotated[Literal["nouns", "verbs"], typer.Option(help="The kind of word.")]
Terms = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Your own terms, a lemma to a line.")
]
_MODEL_HELP = (
    "A masked language model to consult, by hub name or folder, such as "
    "google-bert/bert-base-uncased. Needs the lm extra."
)
_RELATION_HELP = "The pairs to count: subjects and objects, either alone, or adjectives."


def _for(method: str, text: str, default: str) -> Any:
    """An option of one method. It is None unless given, so that the other can refuse it."""
    return typer.Option(help=text, show_default=default, rich_help_panel=f"With --method {method}")


@command("Build")
def taxonomy(
    project: Project,
    name: NewName,
    corpus: FromCorpus,
    of: Of = "nouns",
    terms: Terms = None,
    method: Annotated[
        Literal["scored", "joslyn"],
        typer.Option(help="Weigh all the evidence, or order terms by inclusion of contexts."),
    ] = "scored",
    size: Annotated[int | None, _for("scored", "How many typical terms to try.", "2000")] = None,
    min_score: Annotated[
        float | None,
        _for("scored", "A link's least score.", "0.6, or 0.02 with --terms"),
    ] = None,
    max_children: Annotated[
        int | None, _for("scored", "The most children of a parent.", "5% of the terms, at least 50")
    ] = None,
    weighting: Annotated[Weighting | None, _for("scored", "A context's weight.", "ppmi")] = None,
    model: Annotated[str | None, _for("scored", _MODEL_HELP, "none")] = None,
    background: Annotated[
        str | None, _for("scored", BACKGROUND_HELP, "WordNet, for English")
    ] = None,
    verbs: Annotated[str | None, _for("joslyn", "Verb ranks, such as 50 or 20-80.", "37")] = None,
    nouns: Annotated[str | None, _for("joslyn", "Noun ranks.", "37")] = None,
    filter: Annotated[int | None, _for("joslyn", "The paper's filter, 1 to 6.", "5")] = None,
    relation: Annotated[Relation | None, _for("joslyn", _RELATION_HELP, "both")] = None,
    replace: Replace = False,
) -> Result:
    """Build a hierarchy of a corpus's nouns or verbs, with the evidence for each link.

    Example: lexlattice taxonomy things --from books --of nouns
    """
    return project.taxonomy(
        name,
        corpus,
        of=of,
        method=method,
        terms=terms,
        size=size,
        min_score=min_score,
        max_children=max_children,
        weighting=weighting,
        model=model,
        background=background,
        verbs=verbs,
        nouns=nouns,
        filter=filter,
        relation=relation,
        replace=replace,
    )


@command("Ask and judge")
def density(
    project: Project,
    corpus: Annotated[str, typer.Argument(metavar="CORPUS", help="A corpus.")],
    ranks: Annotated[
        str, typer.Option(help="The largest window: 50 for the commonest 50, or 20-80.")
    ] = "50",
    relation: Annotated[Relation, typer.Option(help=_RELATION_HELP)] = "both",
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="A plot (.svg, .png, .pdf) or a table (.tsv, .csv, .xlsx).",
        ),
    ] = None,
) -> Result:
    """Show how dense a corpus's rank windows are under each filter, and its commonest words.

    Example: lexlattice density books --ranks 50 -o density.svg
    """
    return project.density(corpus, ranks=ranks, relation=relation, output=output)


@command("Build")
def grow(
    project: Project,
    name: NewName,
    corpus: FromCorpus,
    ontology: Annotated[
        str, typer.Option(metavar="FILE|NAME", help="Your ontology: a file or a loaded dataset.")
    ],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="The proposals, to open beside your ontology: .owl, .ttl or .jsonld.",
        ),
    ] = None,
    of: Of = "nouns",
    terms: Terms = None,
    size: Annotated[int, typer.Option(help="How many new terms to consider.")] = 500,
    places: Annotated[int, typer.Option(help="How many places to rank for each term.")] = 3,
    min_score: Annotated[
        float | None,
        typer.Option(
            help="The least score of a term's best place.", show_default="0.3, or 0 with --terms"
        ),
    ] = None,
    model: Annotated[str | None, typer.Option(help=_MODEL_HELP)] = None,
    background: Background = None,
    base: Annotated[
        str | None, typer.Option(metavar="IRI", help="The new terms' namespace.")
    ] = None,
    replace: Replace = False,
) -> Result:
    """Propose where a corpus's new terms attach to an existing ontology.

    Example: lexlattice grow additions --from recipes --ontology food.owl -o additions.owl
    """
    return project.grow(
        name,
        corpus,
        ontology,
        output=output,
        of=of,
        terms=terms,
        size=size,
        places=places,
        min_score=min_score,
        model=model,
        background=background,
        base=base,
        replace=replace,
    )
