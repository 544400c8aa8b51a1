"""Text as people type and read it."""

import re
import unicodedata
from collections.abc import Collection

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "’": "'"})
_ACCENTS = re.compile("[\u0300-\u036f]")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def counted(count: int, noun: str) -> str:
    """`1 class`, `2,033 concepts`."""
    return f"{count:,} {noun}" + ("" if count == 1 else "es" if noun.endswith("s") else "s")


def folded(text: str) -> str:
    """The form under which a search finds `text`, whatever its accents and case."""
    decomposed = unicodedata.normalize("NFKD", text.strip().casefold())
    return _ACCENTS.sub("", decomposed).translate(_LIGATURES)


def matching(typed: str, names: Collection[str]) -> str | None:
    """`typed` itself if it is among `names`, or else the first that differs by accents or case."""
    if typed in names:
        return typed
    wanted = folded(typed)
    return next((name for name in names if folded(name) == wanted), None)


def visible(text: str) -> str:
    """Text with a sign, such as ␇, for each character that XML forbids or a page would hide."""
    return _UNPRINTABLE.sub(lambda c: chr(0x2400 + ord(c[0])) if c[0] < " " else "\ufffd", text)
