"""Text in CSV and TSV cells that a spreadsheet would run as a formula."""

import re

# Apostrophes count as part of the pattern, so that guarding can be undone for any text.
_FORMULA = re.compile(r"'*[=+\-@\t\r].", re.DOTALL)


def guard(text: str) -> str:
    """Put an apostrophe before text that would start a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(cell: str) -> str:
    """The inverse of `guard`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
