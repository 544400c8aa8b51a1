"""Progress reports, sent to a replaceable handler. The default handler only logs notices."""

import logging
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar

Advance = Callable[[int], None]


class Handler:
    """Subclass this and install it with `reporting_to` to show progress."""

    def task(self, description: str, total: int | None) -> AbstractContextManager[Advance]:
        return nullcontext(lambda steps: None)

    def notice(self, message: str) -> None:
        logging.getLogger("lexlattice").warning(message)


class Collector(Handler):
    """Keeps the notices, for a page to show."""

    def __init__(self) -> None:
        self.notices: list[str] = []

    def notice(self, message: str) -> None:
        self.notices.append(message)


_handler: ContextVar[Handler | None] = ContextVar("progress", default=None)


@contextmanager
def reporting_to(handler: Handler) -> Iterator[None]:
    token = _handler.set(handler)
    try:
        yield
    finally:
        _handler.reset(token)


def task(description: str, total: int | None = None) -> AbstractContextManager[Advance]:
    """A stretch of work. Call the value it yields with the number of steps just finished."""
    return (_handler.get() or Handler()).task(description, total)


def notice(message: str) -> None:
    """Something the user should read now, such as the reason for a wait."""
    (_handler.get() or Handler()).notice(message)
