"""`query`."""

import json
import re
from pathlib import Path
from typing import Annotated, Any

import typer

from lexlattice.cli.registry import command
from lexlattice.model.errors import UsageError
from lexlattice.model.table import Table
from lexlattice.project import query as step
from lexlattice.project.api import Project

_JSON_VALUE = re.compile(r'-?(0|[1-9]\d{0,17})(\.\d+)?|\[.*\]|".*"', re.DOTALL)


@command("Ask and judge")
def query(
    project: Project,
    name_or_cypher: Annotated[
        str | None,
        typer.Argument(help="A saved query's name, or Cypher. Leave it out to list the names."),
    ] = None,
    parameters: Annotated[
        list[str] | None,
        typer.Option(
            "--param",
            "-p",
            metavar="KEY=VALUE",
            help="A parameter. In your own Cypher, numbers, JSON lists and double-quoted text "
            "are read as such, and anything else is text.",
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write a .tsv, .csv or .xlsx file."),
    ] = None,
    seconds: Annotated[float, typer.Option(help="The time limit.")] = step.DEFAULT_SECONDS,
    show: Annotated[
        bool,
        typer.Option("--show", help="Print the query for Neo4j Browser instead of running it."),
    ] = False,
) -> Table | str:
    """Run a saved query or your own Cypher, read-only.

    Example: lexlattice query classes_of_verb -p dataset=dvc -p verb=rougir
    """
    if name_or_cypher is None:
        return _listing(project)
    given = dict(_parameter(p, not step.is_saved_name(name_or_cypher)) for p in parameters or ())
    if show:
        return step.for_browser(project, name_or_cypher, given)
    if output:
        return step.write_rows(
            project, project.query(name_or_cypher, given, seconds=seconds), output
        )
    return project.query(name_or_cypher, given, seconds=seconds)


def _listing(project: Project) -> Table:
    return Table.from_records(
        {
            "name": saved["name"],
            "parameters": [parameter["name"] for parameter in saved["parameters"]],
            "summary": saved["summary"],
        }
        for saved in project.queries()
    )


def _parameter(text: str, typed: bool) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise UsageError(f"Write a parameter as KEY=VALUE, not {text!r}.")
    if not (typed and _JSON_VALUE.fullmatch(value)):
        return name, value
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value
