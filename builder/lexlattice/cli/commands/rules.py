"""`rules`, `complete` and `suspects`."""

from typing import Annotated, Literal

import typer

from lexlattice.cli.commands.classes import Attributes, DetailOption, JoinOption
from lexlattice.cli.registry import Name, NewName, Replace, command
from lexlattice.project.api import Project
from lexlattice.project.results import Result

Rules = Annotated[str, typer.Option("--rules", metavar="NAME", help="A set of rules.")]


@command("Build")
def rules(
    project: Project,
    name: NewName,
    sources: Annotated[
        list[str], typer.Option("--from", help="A lexicon. Repeat it to join several.")
    ],
    basis: Annotated[
        Literal["non-redundant", "duquenne-guigues"],
        typer.Option(help="Minimal non-redundant rules, or the fewest exact ones."),
    ] = "non-redundant",
    min_support: Annotated[
        int | None,
        typer.Option(
            min=0,
            help="The fewest verbs behind a rule. The default is 2, or more if that gives over "
            "20,000 rules; for the Duquenne-Guigues basis it is 0.",
        ),
    ] = None,
    min_confidence: Annotated[float, typer.Option(help="From 0 to 1.")] = 0.75,
    max_rules: Annotated[
        int, typer.Option(min=1, help="Stop with advice past this many rules.")
    ] = 1_000_000,
    detail: DetailOption = None,
    join: JoinOption = "shared",
    attributes: Attributes = "",
    replace: Replace = False,
) -> Result:
    """Mine association rules between frames.

    Example: lexlattice rules dvr --from dv --from ladl
    """
    return project.rules(
        name,
        sources,
        basis=basis,
        min_support=min_support,
        min_confidence=min_confidence,
        max_rules=max_rules,
        detail=detail,
        join=join,
        attributes=attributes,
        replace=replace,
    )


@command("Build")
def complete(
    project: Project,
    name: NewName,
    sources: Annotated[
        list[str],
        typer.Option("--from", help="The lexicon to extend. Repeat it for others that give clues."),
    ],
    rules: Rules,
    method: Annotated[
        Literal["learned", "applicability", "usefulness", "support", "confidence"] | None,
        typer.Option(
            help="Weigh all the evidence (learned, the default), or apply the best rules by one "
            "of Falk's rankings."
        ),
    ] = None,
    top: Annotated[
        int | None,
        typer.Option(
            min=1, help="How many rules a ranking applies (30). Alone, it ranks by applicability."
        ),
    ] = None,
    min_confidence: Annotated[
        float | None,
        typer.Option(
            help="Propose only from this confidence. The learned method's default is 0.5, plus "
            "a best guess for each verb that is new to the rules."
        ),
    ] = None,
    per_verb: Annotated[
        int | None, typer.Option(min=1, help="Propose each verb's best frames, up to this many.")
    ] = None,
    replace: Replace = False,
) -> Result:
    """Extend a lexicon with the frames that another's rules propose.

    Example: lexlattice complete more --from ladl --rules dvr
    """
    return project.complete(
        name,
        sources,
        rules,
        method=method,
        top=top,
        min_confidence=min_confidence,
        per_verb=per_verb,
        replace=replace,
    )


@command("Ask and judge")
def suspects(
    project: Project,
    name: Name,
    rules: Rules,
    consult: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Another lexicon, for clues.")
    ] = None,
    limit: Annotated[int, typer.Option(min=1, help="The most suspects of each kind.")] = 100,
) -> Result:
    """List the entries of a lexicon that go against a set of rules.

    Example: lexlattice suspects dv --rules dvr
    """
    return project.suspects(name, rules, consult=consult or (), limit=limit)
