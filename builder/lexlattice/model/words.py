"""One spelling for a word, whether it comes from a lexicon, a text or a query."""

import re
import unicodedata

_APOSTROPHES = "\u2018\u2019\u02bc\u00b4"
_HYPHENS = "\u2010\u2011"
_INVISIBLE = "\u00ad\u200b\u2060\ufeff"  # not the joiners, which Persian and Hindi spell with
_PLAIN = str.maketrans(
    dict.fromkeys(_APOSTROPHES, "'") | dict.fromkeys(_HYPHENS, "-") | dict.fromkeys(_INVISIBLE, "")
)
_SPACES = re.compile(r"[^\S\x1c-\x1f]+")  # Python counts these four controls as spaces


def normalise(word: str) -> str:
    """Composed accents, straight apostrophes and single spaces. Letter case is kept."""
    if not word.isascii():
        word = unicodedata.normalize("NFC", word.translate(_PLAIN))
    return " ".join(word.split()) if word.isprintable() else _SPACES.sub(" ", word).strip(" ")
