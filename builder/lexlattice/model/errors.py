"""The errors a user can cause. The command line prints them without a traceback.

Like notes, they name a parameter as Python spells it, in backticks: `min_count`, `replace=True`,
`load(format="skos")`. The command line rewrites these as its options.
"""

from os import PathLike


class LexlatticeError(Exception):
    """Root of every error that lexlattice raises on purpose."""


class UsageError(LexlatticeError, ValueError):
    """An option or argument that cannot be honoured."""


class InputError(LexlatticeError):
    """A file that cannot be read, with the place and the cause."""

    def __init__(self, path: str | PathLike[str], cause: str, line: int | None = None) -> None:
        super().__init__(path, cause, line)
        self.path, self.cause, self.line = path, cause, line

    def __str__(self) -> str:
        place = self.path if self.line is None else f"{self.path}, line {self.line}"
        return f"{place}: {self.cause}"


class LimitError(LexlatticeError):
    """Work past a stated limit, such as the concept budget. The message says what to set."""


class StoreError(LexlatticeError):
    """The database cannot be reached or changed, or refuses a query."""


class NotFoundError(LexlatticeError, LookupError):
    """No dataset, query or word has that name."""
