"""`serve`."""

import os
from typing import Annotated

import typer

from lexlattice.cli.registry import command
from lexlattice.project.api import Project


@command("See and share")
def serve(
    project: Project,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    host: Annotated[
        str,
        typer.Option(help="The address to listen on. Any but loopback needs $LEXLATTICE_TOKEN."),
    ] = "127.0.0.1",
    open_browser: Annotated[
        bool, typer.Option("--open", help="Open the explorer in a browser.")
    ] = False,
) -> None:
    """Explore the database in a browser, and review frames and links there.

    Example: lexlattice serve --port 8000 --open
    """
    from lexlattice.explorer.server import serve

    token = os.environ.get("LEXLATTICE_TOKEN", "")
    serve(project, host=host, port=port, token=token, open_browser=open_browser)
