"""`review`, `edit` and `history`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from lexlattice.cli.registry import Name, command
from lexlattice.model.errors import UsageError
from lexlattice.model.table import Table
from lexlattice.project.api import Project
from lexlattice.project.results import Result

Note = Annotated[str | None, typer.Option(help="A remark to keep with the decision.")]
New = Annotated[bool, typer.Option("--new", help="Add a word even if it looks like a slip.")]
Word = Annotated[
    str | None, typer.Option("--word", "--verb", help="Just this verb's or term's cases.")
]


def _case(help: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(metavar="WORD FRAME|PARENT", help=help)
    return option


@command("Ask and judge")
def review(
    project: Project,
    name: Name,
    word: Word = None,
    about: Annotated[
        Literal["term", "parent", "relation"] | None, typer.Option(help="Just this sort of case.")
    ] = None,
    limit: Annotated[
        int | None, typer.Option(help="How many cases: 50 to list, 500 in a sheet.")
    ] = None,
    offset: Annotated[int, typer.Option(help="How many cases to pass over first.")] = 0,
    listing: Annotated[bool, typer.Option("--list", help="Print the queue, and stop.")] = False,
    decided: Annotated[
        bool, typer.Option("--decided", help="List or write the decided cases instead.")
    ] = False,
    accept: Annotated[tuple[str, str] | None, _case("Accept one case, or add it.")] = None,
    reject: Annotated[tuple[str, str] | None, _case("Reject one case.")] = None,
    note: Note = None,
    new: New = False,
    undo: Annotated[
        bool, typer.Option("--undo", help="Take back your last step, or one step on --word.")
    ] = False,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write a .xlsx, .csv or .tsv sheet."),
    ] = None,
    read: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Record a filled sheet, or the edits in an OWL file."),
    ] = None,
) -> Result:
    """Accept, reject or add frames, terms, links and relations, the most doubtful first.

    It asks case by case, or works through a spreadsheet. Decisions outlive --replace.

    Example: lexlattice review acquired -o sheet.xlsx
    """
    if sum(map(bool, (listing, accept, reject, undo, output, read))) > 1:
        raise UsageError("Choose one of --list, --accept, --reject, --undo, --output and --read.")
    if accept:
        return project.decide(name, *accept, "accept", note, new=new)
    if reject:
        return project.decide(name, *reject, "reject", note)
    if note is not None:
        raise UsageError("--note goes with --accept or --reject.")
    if undo:
        return project.undo(name, word)
    if read:
        return project.read_review(name, read)
    if output:
        most = 500 if limit is None else limit
        return project.write_review_sheet(
            name, output, limit=most, offset=offset, subject=word, about=about, decided=decided
        )
    if not (listing or decided):
        from lexlattice.cli.review_loop import ask

        if summary := ask(project, name, limit=limit, offset=offset, subject=word, about=about):
            return summary
    most = 50 if limit is None else limit
    return project.review_queue(
        name, limit=most, offset=offset, subject=word, about=about, decided=decided
    )


@command("Ask and judge")
def edit(
    project: Project,
    name: Name,
    action: Annotated[
        str,
        typer.Argument(
            help="accept, reject, add, rename, merge, define, add-synonym, remove-synonym, move, "
            "link, unlink, relate, unrelate, individual or class."
        ),
    ],
    words: Annotated[list[str], typer.Argument(help="The terms, then any parent, label or text.")],
    branch: Annotated[
        bool, typer.Option("--branch", help="Accept or reject all that is under the terms too.")
    ] = False,
    note: Note = None,
    new: New = False,
) -> Result:
    """Edit the terms of a terminology, a taxonomy or an ontology.

    Edits outlive --replace, and `review --undo` takes back the last.

    Example: lexlattice edit anatomy move liver spleen organ
    """
    return project.edit(name, action, *words, note=note, branch=branch, new=new)


@command("Ask and judge")
def history(project: Project, name: Name, word: Word = None) -> Table:
    """List every decision on a dataset, with its author, time and note.

    Example: lexlattice history anatomy --word liver
    """
    return project.history(name, word)
