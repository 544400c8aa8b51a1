"""A user's own Cypher runs in another process, which may crash or be stopped without harm."""

import atexit
import faulthandler
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Any

import psutil

from lexlattice.graph.drivers import Connection
from lexlattice.model.errors import LexlatticeError, LimitError, StoreError, UsageError
from lexlattice.model.table import Table

_GRACE_SECONDS = 3  # the database gets the first chance to stop a query
_LARGEST_IDLE_BYTES = 2**28
_START = (
    "import sys; sys.path[:] = sys.argv[1:]; from lexlattice.graph.isolation import serve; serve()"
)

_idle: list[subprocess.Popen[bytes]] = []
"""At most one process, kept so that the next query need not wait for Python to start."""


def query(
    connection: Connection,
    cypher: str,
    parameters: Mapping[str, Any],
    seconds: float,
    limit: int | None,
) -> Table:
    """Check that `cypher` only reads the graph, and run it within limits of time and memory."""
    try:
        cypher.encode()
        request = pickle.dumps((connection.reopener(), cypher, dict(parameters), seconds, limit))
    except (UnicodeError, pickle.PicklingError, TypeError) as error:
        raise UsageError(f"The query cannot be sent to the database: {error}") from error
    process = _process()
    try:
        answer = _ask(process, request, seconds)
    except BaseException:
        _end(process)
        raise
    if _idle or _resident_bytes(process) > _LARGEST_IDLE_BYTES:
        _end(process)
    else:
        _idle.append(process)
    if isinstance(answer, LexlatticeError):
        raise answer
    return answer


def _process() -> subprocess.Popen[bytes]:
    with suppress(IndexError):
        if (process := _idle.pop()).poll() is None:
            return process
        _end(process)
    return subprocess.Popen(
        [sys.executable, "-c", _START, *map(str, sys.path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )


def _ask(process: Any, request: bytes, seconds: float) -> Table | LexlatticeError:
    deadline, most_bytes = float("inf"), psutil.virtual_memory().total // 3

    def exchange() -> Table | LexlatticeError:
        nonlocal deadline
        process.stdin.write(request)
        process.stdin.flush()
        pickle.load(process.stdout)  # it has started, and has the database open
        deadline = time.monotonic() + seconds + _GRACE_SECONDS
        return pickle.load(process.stdout)

    pool = ThreadPoolExecutor(1)
    answer = pool.submit(exchange)
    pool.shutdown(wait=False)
    while not wait([answer], timeout=0.05).done:
        if time.monotonic() > deadline:
            raise LimitError(f"The query ran past its limit of {seconds:g} s.")
        if _resident_bytes(process) > most_bytes:
            raise LimitError(
                f"The query needs more than {most_bytes / 2**30:.1f} GB, "
                "a third of this machine's memory. Ask for less."
            )
    try:
        return answer.result()
    except (EOFError, OSError, pickle.UnpicklingError) as error:
        raise StoreError("The database crashed on this query. Nothing was changed.") from error


def _resident_bytes(process: subprocess.Popen[bytes]) -> int:
    try:
        started = psutil.Process(process.pid)
        # On Windows, a virtual environment's Python is a launcher with the real one as its child.
        launched = started.children() if sys.platform == "win32" else []
        return sum(each.memory_info().rss for each in (started, *launched))
    except psutil.Error:
        return 0


def _end(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:
        process.kill()


@atexit.register
def _end_idle() -> None:
    while _idle:
        _end(_idle.pop())


def serve() -> None:
    """Answer the requests on standard input, until it closes."""
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not be taken for an answer

    def send(message: object) -> None:
        answers.write(pickle.dumps(message))
        answers.flush()

    while sys.stdin.buffer.peek():  # type: ignore[union-attr]
        started = False
        try:
            reopen, cypher, parameters, seconds, limit = pickle.load(sys.stdin.buffer)
            # Ends this process even if its parent has been killed, and the GIL is never free.
            faulthandler.dump_traceback_later(seconds + 60, exit=True)
            with reopen() as connection:
                send(started := True)
                connection.require_read_only(cypher)
                answer = connection.query(cypher, parameters, seconds, limit)
        except LexlatticeError as error:
            answer = error
        except Exception as error:
            answer = StoreError(f"The query failed: {str(error) or type(error).__name__}")
        if not started:
            send(True)
        send(answer)
        faulthandler.cancel_dump_traceback_later()
        del answer
