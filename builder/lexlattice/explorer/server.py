"""Running the explorer."""

import socket
import webbrowser
from contextlib import suppress

import uvicorn

from lexlattice.explorer.app import create_app
from lexlattice.explorer.guards import is_loopback
from lexlattice.model import progress
from lexlattice.model.errors import UsageError
from lexlattice.project.workspace import Workspace

_PATIENCE = 10  # seconds that a page waits for a command that is writing


def serve(
    project: Workspace,
    *,
    host: str = "127.0.0.1",
    port: int = 8000,
    token: str = "",
    open_browser: bool = False,
) -> None:
    """Serve until interrupted. Any address but loopback needs a token."""
    if not token and not is_loopback(host):
        raise UsageError(
            f"Other machines could reach {host or 'this address'}, so the explorer needs a token. "
            "Set LEXLATTICE_TOKEN to a long secret, such as `openssl rand -hex 24` prints."
        )
    project.datasets()  # a database that cannot be opened is reported here, not on every page
    project.patience = _PATIENCE
    with _listening(host, port) as listener:
        shown = {"0.0.0.0": "localhost", "::": "localhost"}.get(host, host)
        url = f"http://{f'[{shown}]' if ':' in shown else shown}:{listener.getsockname()[1]}/"
        progress.notice(f"Exploring {project.location} at {url} (Ctrl-C stops it)")
        if open_browser:
            webbrowser.open(url)
        config = uvicorn.Config(create_app(project, token), log_level="warning", ws="none")
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listening(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise UsageError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Choose another `port`."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
