"""`frames` and `refit`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from lexlattice.cli.registry import NewName, Output, Replace, command
from lexlattice.project.api import Project
from lexlattice.project.results import Result

FromCorpus = Annotated[str, typer.Option("--from", metavar="CORPUS", help="An extracted corpus.")]
Weights = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Weights and rankings in TOML, to use over the defaults."),
]
Constraints = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A Python file of more constraints, to be run.")
]
Without = Annotated[
    list[str] | None, typer.Option(metavar="CONSTRAINT", help="Leave one out. May be repeated.")
]


@command("Build")
def frames(
    project: Project,
    name: NewName,
    source: FromCorpus,
    method: Annotated[
        Literal["ot", "assci", "mle"],
        typer.Option(
            help="ot: constraints, as in Optimality Theory. assci: relative frequency with "
            "back-off. mle: relative frequency alone."
        ),
    ] = "ot",
    min_occurrences: Annotated[
        int, typer.Option(help="Rarer verbs get tentative frames with ot, and otherwise none.")
    ] = 200,
    threshold: Annotated[
        float | None,
        typer.Option(
            help="The least probability for ot (default: the fitted one), "
            "or else the least relative frequency (default: 0.04)."
        ),
    ] = None,
    evaluation: Annotated[
        Literal["weighted", "strict"],
        typer.Option(help="Add up weighted violations, or obey the highest-ranked constraint."),
    ] = "weighted",
    weights: Weights = None,
    constraints: Constraints = None,
    without: Without = None,
    near_misses: Annotated[
        float, typer.Option(help="Keep dropped frames of this confidence or more, for review.")
    ] = 0.15,
    all_verbs: Annotated[
        bool,
        typer.Option(
            "--all-verbs",
            help="Keep a large corpus's rarest verbs, and the words that seem mistagged as verbs.",
        ),
    ] = False,
    background: Annotated[
        str | None,
        typer.Option(
            metavar="FILE|NAME",
            help="The noun taxonomy that sums up each slot's fillers: a wordnet, an ontology or "
            "one built from the corpus, by path or name, or none.",
            show_default="WordNet, for English",
        ),
    ] = None,
    replace: Replace = False,
) -> Result:
    """Acquire a valency lexicon from a corpus.

    Example: lexlattice frames acquired --from novels
    """
    return project.frames(
        name,
        source,
        method=method,
        min_occurrences=min_occurrences,
        threshold=threshold,
        evaluation=evaluation,
        weights=weights,
        constraints=constraints,
        without=without or (),
        near_misses=near_misses,
        all_verbs=all_verbs,
        background=background,
        replace=replace,
    )


@command("Ask and judge")
def refit(
    project: Project,
    source: FromCorpus,
    output: Output,
    lexicon: Annotated[
        str | None, typer.Option(metavar="NAME", help="A lexicon that has the right frames.")
    ] = None,
    verbs: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Learn from these of its verbs alone.")
    ] = None,
    treebank: Annotated[
        str | None,
        typer.Option(metavar="CORPUS", help="A corpus from CoNLL-U with obl:arg and obl:mod."),
    ] = None,
    decisions: Annotated[
        str | None, typer.Option(metavar="NAME", help="An acquired lexicon that was reviewed.")
    ] = None,
    weights: Weights = None,
    constraints: Constraints = None,
    without: Without = None,
) -> Result:
    """Learn the weights for `frames` from a lexicon, a treebank or your decisions.

    Example: lexlattice refit --from novels --decisions acquired -o weights.toml
    """
    return project.refit(
        source,
        output,
        lexicon=lexicon,
        verbs=verbs,
        treebank=treebank,
        decisions=decisions,
        weights=weights,
        constraints=constraints,
        without=without or (),
    )
