"""Running a step in a process that the test can kill, interrupt or starve of disk."""

import multiprocessing
import os
import resource
import signal
import time
from contextlib import contextmanager, suppress

import lexlattice
from lexlattice.project.workspace import Workspace

KILLS = int(os.environ.get("LEXLATTICE_KILLS", 5))
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(
    ["pandas", "neo4j", "ladybug", "lexlattice.project.classes", "lexlattice.graph.archive"]
)


def _child(db, environment, call, pipe, largest_file):
    os.environ.update(environment)
    writing = Workspace.writing

    @contextmanager
    def announced(self, *arguments):
        pipe.send("writing")
        with writing(self, *arguments) as store:
            yield store

    Workspace.writing = announced
    if largest_file:
        resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))
    method, arguments, options = call
    try:
        getattr(lexlattice.open(db), method)(*arguments, **options)
        pipe.send("done")
    except (lexlattice.LexlatticeError, KeyboardInterrupt) as error:
        pipe.send(repr(error))


class Run:
    """A step that has just begun to write. `call` is (method, arguments, options)."""

    def __init__(self, db, call, largest_file=None):
        self._pipe, theirs = _PROCESSES.Pipe(duplex=False)
        arguments = (db, dict(os.environ), call, theirs, largest_file)
        self._process = _PROCESSES.Process(target=_child, args=arguments)
        self._process.start()
        theirs.close()
        assert (first := self._pipe.recv()) == "writing", first
        self.started = time.monotonic()

    def outcome(self):
        """`done`, an error, or `died`."""
        try:
            while (message := self._pipe.recv()) == "writing":
                pass
        except EOFError:
            message = "died"
        self.seconds = time.monotonic() - self.started
        self._process.join()
        self.exit_code = self._process.exitcode
        return message

    def signal_after(self, seconds, number=signal.SIGKILL):
        self._process.join(seconds)
        if self._process.is_alive():
            with suppress(ProcessLookupError):  # it may end between the look and the signal
                os.kill(self._process.pid, number)
        return self.outcome()
