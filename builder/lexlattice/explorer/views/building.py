"""A build from files that were dropped on the page. It runs in a process that can be stopped."""

import multiprocessing
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp
from threading import Lock, Thread
from typing import Literal

from lexlattice.model import progress
from lexlattice.model.errors import LexlatticeError, LimitError, UsageError
from lexlattice.project.pipeline import Pipeline
from lexlattice.project.workspace import Workspace

MOST_BYTES = 500 * 10**6
MOST_FILES = 5000


@dataclass
class Status:
    state: Literal["waiting", "running", "done", "failed", "cancelled"] = "waiting"
    task: str = "Starting"
    share: float | None = None
    notes: list[str] = field(default_factory=list)
    problem: str = ""
    product: str = ""


class Build:
    """One at a time. The files are kept only until it ends."""

    def __init__(self, location: str) -> None:
        self._location, self.status = location, Status()
        self._folder: Path | None = None
        self._bytes = self._files = 0
        self._process: BaseProcess | None = None
        self._follower: Thread | None = None
        self._lock = Lock()

    def begin(self) -> None:
        with self._lock:
            self._refuse_if_running()
            self._discard_files()
            self._folder, self.status = Path(mkdtemp(prefix="lexlattice-")), Status()
            self._bytes = self._files = 0

    def place_for(self, name: str, size: int) -> Path:
        """Where to put a file, by its path below the folder that was dropped."""
        with self._lock:
            folder, parts = self._receiving(), PurePosixPath(name.replace("\\", "/")).parts
            path = folder.joinpath(*parts)
            if not name.isprintable() or folder.resolve() not in path.resolve().parents:
                raise UsageError(f"“{name}” is not the name of a file.")
            self._bytes, self._files = self._bytes + size, self._files + 1
            if self._bytes > MOST_BYTES or self._files > MOST_FILES:
                self._discard_files()
                raise LimitError(
                    f"The explorer takes {MOST_BYTES // 10**6} MB in {MOST_FILES:,} files at most. "
                    "For more, use `lexlattice build`."
                )
            path.parent.mkdir(parents=True, exist_ok=True)
            return path

    def start(self, name: str, lang: str, replace: bool) -> None:
        with self._lock:
            folder = self._receiving()
            if not self._files:
                raise UsageError("Choose at least one file.")
            context = multiprocessing.get_context("spawn")
            reports, sender = context.Pipe(duplex=False)
            arguments = (self._location, folder, name, lang, replace, sender)
            self._process = context.Process(target=_build, args=arguments)
            self._process.start()
            sender.close()
            self.status = Status("running")
            self._follower = Thread(target=self._follow, args=[reports, self._process, folder])
            self._follower.start()

    def cancel(self) -> None:
        """A dataset is stored whole or not at all, so those that were finished stay."""
        if self._process and self._follower:
            if self.status.state == "running":
                self.status.state = "cancelled"
                self._process.kill()
            self._follower.join()
        self._discard_files()

    def _follow(self, reports: Connection, process: BaseProcess, folder: Path) -> None:
        with reports, suppress(EOFError, OSError):
            while process.is_alive() or reports.poll():
                if reports.poll(0.2):
                    vars(self.status).update(reports.recv())
        process.join()
        self._discard_files()
        status = self.status
        if status.state == "running" and not (status.product or status.problem):
            status.problem = "The build stopped unexpectedly. The explorer's terminal may say why."
        # The user knows the files by their own names.
        status.problem, *status.notes = (
            text.replace(f"{folder}{os.sep}", "").replace(str(folder), "What was dropped")
            for text in (status.problem, *status.notes)
        )
        if status.state == "running":
            status.state = "failed" if status.problem else "done"

    def _receiving(self) -> Path:
        self._refuse_if_running()
        if self._folder is None:
            raise UsageError("The upload was interrupted. Choose the files again.")
        return self._folder

    def _refuse_if_running(self) -> None:
        if self.status.state == "running":
            raise UsageError("A build is running. Wait for it, or cancel it.")

    def _discard_files(self) -> None:
        if folder := self._folder:
            self._folder = None
            shutil.rmtree(folder, ignore_errors=True)


class _Reporter(progress.Collector):
    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self._send = connection.send

    @contextmanager
    def task(self, description: str, total: int | None) -> Iterator[progress.Advance]:
        done = 0

        def advance(steps: int) -> None:
            nonlocal done
            done += steps
            self._send({"task": description, "share": done / total if total else None})

        advance(0)
        yield advance

    def notice(self, message: str) -> None:
        super().notice(message)
        self._send({"notes": self.notices})


def _build(
    location: str, folder: Path, name: str, lang: str, replace: bool, connection: Connection
) -> None:
    reporter = _Reporter(connection)
    try:
        with progress.reporting_to(reporter), Workspace(location) as project:
            pipeline = Pipeline(project, lang=lang, replace=replace)
            pipeline.run([folder], name)
        notes = list(dict.fromkeys([*reporter.notices, *pipeline.notes]))
        connection.send({"notes": notes, "product": pipeline.main_product().name})
    except (LexlatticeError, OSError, MemoryError) as error:
        connection.send({"problem": str(error) or "There is not enough memory."})
