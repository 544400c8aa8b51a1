"""`review`."""

from pathlib import Path
from typing import Annotated

import typer

from lexlattice.cli.registry import Name, command
from lexlattice.model.errors import UsageError
from lexlattice.project.api import Project
from lexlattice.project.results import Result


def _case(help: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(metavar="WORD FRAME|PARENT", help=help)
    return option


@command("Ask and judge")
def review(
    project: Project,
    name: Name,
    word: Annotated[
        str | None, typer.Option("--word", "--verb", help="Just this verb's or term's cases.")
    ] = None,
    limit: Annotated[
        int | None, typer.Option(help="How many cases: 50 to list, 500 in a sheet.")
    ] = None,
    listing: Annotated[bool, typer.Option("--list", help="Print the queue, and stop.")] = False,
    decided: Annotated[
        bool, typer.Option("--decided", help="List or write the decided cases instead.")
    ] = False,
    accept: Annotated[tuple[str, str] | None, _case("Accept one case, or add it.")] = None,
    reject: Annotated[tuple[str, str] | None, _case("Reject one case.")] = None,
    note: Annotated[str, typer.Option(help="A remark to keep with that decision.")] = "",
    undo: Annotated[
        bool, typer.Option("--undo", help="Withdraw the latest decision, or those on --word.")
    ] = False,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write a .xlsx, .csv or .tsv sheet."),
    ] = None,
    read: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Record the verdicts of a filled sheet.")
    ] = None,
) -> Result:
    """Accept, reject or add frames and taxonomy links, the most doubtful first.

    It asks case by case, or works through a spreadsheet. Decisions outlive --replace.

    Example: lexlattice review acquired -o sheet.xlsx
    """
    if sum(map(bool, (listing, accept, reject, undo, output, read))) > 1:
        raise UsageError("Choose one of --list, --accept, --reject, --undo, --output and --read.")
    if accept:
        return project.decide(name, *accept, "accept", note)
    if reject:
        return project.decide(name, *reject, "reject", note)
    if undo:
        return project.undo(name, word)
    if read:
        return project.read_review_sheet(name, read)
    if output:
        most = 500 if limit is None else limit
        return project.write_review_sheet(name, output, limit=most, subject=word, decided=decided)
    if not (listing or decided):
        from lexlattice.cli.review_loop import ask

        if (summary := ask(project, name, word, limit)) is not None:
            return summary
    most = 50 if limit is None else limit
    return project.review_queue(name, limit=most, subject=word, decided=decided)
