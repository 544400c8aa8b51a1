"""`extract`."""

from pathlib import Path
from typing import Annotated

import typer

from lexlattice.cli.registry import NewName, Replace, command
from lexlattice.project.api import Project
from lexlattice.project.results import Result


@command("Read")
def extract(
    project: Project,
    name: NewName,
    paths: Annotated[
        list[Path],
        typer.Argument(
            metavar="PATH...",
            help="Files or folders: text, PDF, HTML, DOCX, ODT, PPTX, EPUB, Markdown, "
            "reStructuredText, JSON Lines, tables or CoNLL-U.",
        ),
    ],
    lang: Annotated[
        str | None, typer.Option(help="The language, such as en or fr. Inferred where it is clear.")
    ] = None,
    model: Annotated[
        str | None,
        typer.Option(help="An installed spaCy model or its folder. English and French need none."),
    ] = None,
    merge: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WORD=NOUN",
            help="Count a word as this noun in pairs; man=man keeps it apart. May be repeated.",
        ),
    ] = None,
    merge_pronouns: Annotated[
        bool, typer.Option(help="Count pronouns as person, people and thing.")
    ] = True,
    min_count: Annotated[
        int, typer.Option(help="Drop what is seen fewer times, to store a very large corpus.")
    ] = 1,
    text_field: Annotated[
        str, typer.Option(help="The column of a table, or the field of JSON Lines, to read.")
    ] = "",
    check_language: Annotated[
        bool, typer.Option(help="Refuse a file that is in another language.")
    ] = True,
    workers: Annotated[
        int | None, typer.Option(help="How many processes to use. The default is one a core.")
    ] = None,
    scheduler: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="A Dask scheduler, such as tcp://127.0.0.1:8786."),
    ] = None,
    replace: Replace = False,
) -> Result:
    """Parse documents, or read a treebank, into a corpus.

    When repeated, it parses only what is new: after a stop, or with --replace after files change.

    Example: lexlattice extract books ./novels --lang en
    """
    return project.extract(
        name,
        *paths,
        lang=lang,
        model=model,
        merge=dict(item.partition("=")[::2] for item in merge) if merge else None,
        merge_pronouns=merge_pronouns,
        min_count=min_count,
        text_field=text_field,
        check_language=check_language,
        workers=workers,
        scheduler=scheduler,
        replace=replace,
    )
