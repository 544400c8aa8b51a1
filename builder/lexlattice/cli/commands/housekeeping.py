"""`list`, `show`, `drop`, `dump` and `restore`."""

from pathlib import Path
from typing import Annotated

import typer

from lexlattice.cli.registry import Name, Replace, command
from lexlattice.model.errors import UsageError
from lexlattice.model.table import Table
from lexlattice.project.api import Project
from lexlattice.project.results import Result


@command("Housekeeping", name="list")
def list_datasets(project: Project) -> Table:
    """List the datasets.

    Example: lexlattice list
    """
    return project.list()


@command("Housekeeping")
def show(
    project: Project,
    name: Name,
    verb: Annotated[
        str | None, typer.Option(help="Explain how this verb's acquired frames were decided.")
    ] = None,
    frame: Annotated[str | None, typer.Option(help="With --verb: just this frame.")] = None,
) -> Result:
    """Show where a dataset came from, or the tableau behind a verb's frames.

    Example: lexlattice show dvc
    """
    return project.show(name, verb=verb, frame=frame)


@command("Housekeeping")
def drop(
    project: Project,
    names: Annotated[list[str], typer.Argument(metavar="NAME...", help="The datasets to remove.")],
    cascade: Annotated[
        bool, typer.Option("--cascade", help="Also drop the datasets computed from them.")
    ] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Drop them, and keep their dependents and decisions.")
    ] = False,
    forget_decisions: Annotated[
        bool, typer.Option("--forget-decisions", help="Delete their decisions and releases.")
    ] = False,
) -> Result:
    """Remove datasets.

    Example: lexlattice drop dv --cascade
    """
    return project.drop(*names, cascade=cascade, force=force, forget_decisions=forget_decisions)


@command("Housekeeping")
def dump(
    project: Project,
    file: Annotated[Path | None, typer.Argument(help="The archive to write.")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="The same, as an option.")
    ] = None,
) -> Result:
    """Write every dataset, decision and release to an archive that either database can restore.

    Example: lexlattice dump work.zip
    """
    if (target := file or output) is None or (file and output):
        raise UsageError("Name one archive to write, as in `lexlattice dump work.zip`.")
    return project.dump(target)


@command("Housekeeping")
def restore(
    project: Project,
    file: Annotated[Path, typer.Argument(help="An archive that `dump` wrote.")],
    replace: Replace = False,
) -> Result:
    """Add an archive's datasets, decisions and releases to the database.

    Example: lexlattice restore work.zip --db bolt://localhost:7687
    """
    return project.restore(file, replace=replace)
