"""Text that XML 1.0 can carry."""

import re

from lexlattice.model.wording import visible

_FORBIDDEN = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")


def xml_text(text: str) -> str:
    """A control character becomes its sign, such as ␇. Tabs and line feeds stay."""
    return text if text.isprintable() else _FORBIDDEN.sub(lambda found: visible(found[0]), text)
