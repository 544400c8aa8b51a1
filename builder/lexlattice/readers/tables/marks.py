"""What a cell may say in place of yes or no."""

import re
from functools import lru_cache

from lexlattice.model.wording import folded
from lexlattice.readers.tables.columns import names_of

_YES = re.compile(r"[x×+✓✔*]|1([.,]0+)?(e\+?0+)?", re.IGNORECASE)
_NO = re.compile(r"[-–—−.]?|0([.,]0+)?(e\+?0+)?", re.IGNORECASE)


@lru_cache(1024)
def mark(cell: str) -> bool | None:
    """What a cell says, or None if it is no mark."""
    if _YES.fullmatch(cell) or folded(cell) in names_of("yes"):
        return True
    return False if _NO.fullmatch(cell) or folded(cell) in names_of("no") else None
