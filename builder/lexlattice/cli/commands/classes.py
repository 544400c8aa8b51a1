"""`lattice` and `classes`."""

from typing import Annotated, Literal

import typer

from lexlattice.cli.registry import NewName, Replace, command
from lexlattice.model.frame import Detail
from lexlattice.project.api import Project
from lexlattice.project.results import Result

_CONTEXT, _CHOICE, _LARGE, _WINDOW = "The context", "Choosing classes", "Large lattices", "A corpus"

DetailOption = Annotated[
    Detail | None,
    typer.Option(
        help="How much of a frame counts. The default is the lexicon's own.",
        rich_help_panel=_CONTEXT,
    ),
]
JoinOption = Annotated[
    Literal["shared", "union"],
    typer.Option(
        help="Keep the verbs in every lexicon, or those in any.", rich_help_panel=_CONTEXT
    ),
]
Attributes = Annotated[
    str,
    typer.Option(
        help="What to take, such as frames,tables,columns; ladl:frames takes from one lexicon. "
        "The default is frames, and table ids from a lexicon that has them.",
        show_default=False,
        rich_help_panel=_CONTEXT,
    ),
]
MinSupport = Annotated[
    int, typer.Option(min=0, help="Only concepts with this many objects.", rich_help_panel=_LARGE)
]
MostStable = Annotated[
    int | None,
    typer.Option(
        min=1, metavar="K", help="Only the K most stable concepts.", rich_help_panel=_LARGE
    ),
]
MaxConcepts = Annotated[
    int | None,
    typer.Option(min=1, help="Stop with advice past this many concepts.", rich_help_panel=_LARGE),
]


@command("Build")
def lattice(
    project: Project,
    name: NewName,
    sources: Annotated[
        list[str],
        typer.Option("--from", help="A corpus, or a lexicon. Repeat it to join lexicons."),
    ],
    detail: DetailOption = None,
    join: JoinOption = "shared",
    attributes: Attributes = "",
    min_support: MinSupport = 0,
    most_stable: MostStable = None,
    aoc: Annotated[
        bool,
        typer.Option("--aoc", help="Only object and attribute concepts.", rich_help_panel=_LARGE),
    ] = False,
    max_concepts: MaxConcepts = None,
    verbs: Annotated[
        str | None,
        typer.Option(
            help="Verb ranks, such as 50 or 20-80. The default is 37.", rich_help_panel=_WINDOW
        ),
    ] = None,
    nouns: Annotated[
        str | None, typer.Option(help="Noun ranks, likewise.", rich_help_panel=_WINDOW)
    ] = None,
    filter: Annotated[
        int | None,
        typer.Option(help="Joslyn's filter, 1 to 6. The default is 5.", rich_help_panel=_WINDOW),
    ] = None,
    relation: Annotated[
        Literal["both", "subject", "object", "adjective"] | None,
        typer.Option(help="Which pairs count. The default is both.", rich_help_panel=_WINDOW),
    ] = None,
    replace: Replace = False,
) -> Result:
    """Compute concepts, the Hasse graph and stability.

    Example: lexlattice lattice dvl --from dv
    """
    return project.lattice(
        name,
        sources,
        detail=detail,
        join=join,
        attributes=attributes,
        min_support=min_support,
        most_stable=most_stable,
        aoc=aoc,
        max_concepts=max_concepts,
        verbs=verbs,
        nouns=nouns,
        filter=filter,
        relation=relation,
        replace=replace,
    )


@command("Build")
def classes(
    project: Project,
    name: NewName,
    sources: Annotated[
        list[str],
        typer.Option(
            "--from",
            help="A lexicon; repeat it to join several. A corpus adds how it uses the verbs.",
        ),
    ],
    method: Annotated[
        Literal["diverse", "stability", "probability", "separation"] | None,
        typer.Option(
            help="The default is diverse: stable concepts that do not repeat one another. "
            "With --top or --min-stability it is stability, the paper's ranking.",
            rich_help_panel=_CHOICE,
        ),
    ] = None,
    top: Annotated[
        str | None,
        typer.Option(
            metavar="15%|500",
            help="Keep this share of the concepts, or this many.",
            rich_help_panel=_CHOICE,
        ),
    ] = None,
    min_stability: Annotated[
        float | None, typer.Option(help="The least stability, 0 to 1.", rich_help_panel=_CHOICE)
    ] = None,
    min_verbs: Annotated[
        int | None,
        typer.Option(min=1, help="The fewest verbs in a class.", rich_help_panel=_CHOICE),
    ] = None,
    min_frames: Annotated[
        int | None,
        typer.Option(
            min=0,
            help="The fewest frames. In a ranking: 1, or 2 with LADL tables.",
            rich_help_panel=_CHOICE,
        ),
    ] = None,
    min_tables: Annotated[
        int | None,
        typer.Option(
            min=0,
            help="The fewest LADL tables. In a ranking: 1 where there are any.",
            rich_help_panel=_CHOICE,
        ),
    ] = None,
    detail: DetailOption = None,
    join: JoinOption = "shared",
    attributes: Attributes = "",
    min_support: MinSupport = 0,
    most_stable: MostStable = None,
    max_concepts: MaxConcepts = None,
    replace: Replace = False,
) -> Result:
    """Compute the lattice, and choose verb classes from it.

    Example: lexlattice classes dvc --from dv --top 15%
    """
    return project.classes(
        name,
        sources,
        method=method,
        top=top,
        min_stability=min_stability,
        min_verbs=min_verbs,
        min_frames=min_frames,
        min_tables=min_tables,
        detail=detail,
        join=join,
        attributes=attributes,
        min_support=min_support,
        most_stable=most_stable,
        max_concepts=max_concepts,
        replace=replace,
    )
