"""Which language a text is in, by the share of its words that are a language's commonest."""

import re
from collections import Counter

from lexlattice.languages import known, language_of
from lexlattice.model.errors import UsageError

_WORD = re.compile(r"[^\W\d_]+")
_TYPICAL_SHARE = 0.2
_ENOUGH_WORDS = 150


def language_tag(given: str) -> str:
    """`fr` for FR, fr-CA, fr_FR, fra or French."""
    tag = re.split("[-_]", given.strip().lower())[0]
    tag = next((one.tag for one in known() if tag in (one.name.lower(), *one.aliases)), tag)
    if not re.fullmatch("([a-z]{2,3})?", tag):
        raise UsageError(f"`lang` takes a code such as en or fr, not {given!r}.")
    return tag


def _hits(text: str) -> tuple[dict[str, int], int]:
    counts = Counter(_WORD.findall(text.lower()))
    hits = {one.tag: sum(counts[word] for word in one.commonest.split()) for one in known()}
    return hits, counts.total()


def identify(text: str) -> str | None:
    """The language, if there is no doubt about it."""
    hits, total = _hits(text)
    second, best = sorted(hits, key=hits.__getitem__)[-2:]
    lead = hits[best] - hits[second]
    clear = hits[best] >= _TYPICAL_SHARE * total and lead >= max(2, hits[best] / 4)
    return best if clear else None


def distinctive(tag: str) -> bool:
    """Whether a text that is identified as this language can be in no other."""
    return language_of(tag).distinctive


def mismatch(text: str, tag: str) -> str | None:
    """Why the text cannot be in that language, if it cannot."""
    language = language_of(tag)
    if not language.commonest:
        found = language_of(identify(text) or "")
        doubtless = found.distinctive and len(text) > 5 * _ENOUGH_WORDS
        return f"it is in {found.name}" if doubtless else None
    hits, total = _hits(text)
    best, own = max(hits, key=hits.__getitem__), hits[language.tag]
    if hits[best] >= max(_TYPICAL_SHARE * total, 1.5 * own + 3):
        return f"it is in {language_of(best).name}, not {language.name}"
    other_script = _mostly_latin(text) != _mostly_latin(language.commonest)
    if other_script or (total >= _ENOUGH_WORDS and own < total * _TYPICAL_SHARE / 2.5):
        return f"it does not read as {language.name}"
    return None


def _mostly_latin(text: str) -> bool:
    return len(re.findall("[a-zA-ZÀ-ÿ]", text)) * 2 >= sum(map(str.isalpha, text))
