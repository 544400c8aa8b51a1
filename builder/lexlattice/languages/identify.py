"""Which language a text is in, by the share of its words that are a language's commonest."""

import re
from collections import Counter

from lexlattice.model.errors import UsageError

NAMES = {
    "en": "English",
    "fr": "French",
    "de": "German",
    "es": "Spanish",
    "it": "Italian",
    "pt": "Portuguese",
    "nl": "Dutch",
}
_COMMONEST = {
    "en": "the of and to that is was it he she you with for his her not this are be at by have had "
    "they we but from which were or in a i on as",
    "fr": "le la les de des du et un une est il elle je vous que qui ne pas dans pour sur au avec "
    "ce se à l d qu en était sont par mais",
    "de": "der die das und ist nicht ein eine ich sie er zu den dem mit sich auf für von war auch "
    "es im dass wir aber in",
    "es": "el la los las de del y que en un una es no por con para se su al lo como más pero a",
    "it": "il lo la gli le di del della e che è un una per non con si da sono nel alla ma più in a",
    "pt": "o os a as de do da dos das e que em um uma é não para com se no na por mais ao",
    "nl": "de het een en van is dat niet ik je hij zij op te zijn met voor er maar ook aan in die",
}
_LONG_TAGS = {"eng": "en", "fra": "fr", "fre": "fr", "français": "fr"}
_WORD = re.compile(r"[^\W\d_]+")
_TYPICAL_SHARE = 0.2
_ENOUGH_WORDS = 150


def language_tag(given: str) -> str:
    """`fr` for FR, fr-CA, fr_FR, fra or French."""
    tag = re.split("[-_]", given.strip().lower())[0]
    tag = {**{name.lower(): tag for tag, name in NAMES.items()}, **_LONG_TAGS}.get(tag, tag)
    if not re.fullmatch("([a-z]{2,3})?", tag):
        raise UsageError(f"`lang` takes a code such as en or fr, not {given!r}.")
    return tag


def _hits(text: str) -> tuple[dict[str, int], int]:
    counts = Counter(_WORD.findall(text.lower()))
    hits = {tag: sum(counts[word] for word in common.split()) for tag, common in _COMMONEST.items()}
    return hits, counts.total()


def identify(text: str) -> str | None:
    """The language, if there is no doubt about it."""
    hits, total = _hits(text)
    second, best = sorted(hits, key=hits.__getitem__)[-2:]
    lead = hits[best] - hits[second]
    clear = hits[best] >= _TYPICAL_SHARE * total and lead >= max(2, hits[best] / 4)
    return best if clear else None


def mismatch(text: str, language: str) -> str | None:
    """Why the text cannot be in that language, if it cannot."""
    if language not in NAMES:
        found = identify(text)
        doubtless = found in ("en", "fr") and len(text) > 5 * _ENOUGH_WORDS
        return f"it is in {NAMES[found]}" if found and doubtless else None
    hits, total = _hits(text)
    best = max(hits, key=hits.__getitem__)
    if hits[best] >= max(_TYPICAL_SHARE * total, 1.5 * hits[language] + 3):
        return f"it is in {NAMES[best]}, not {NAMES[language]}"
    latin = len(re.findall("[a-zA-ZÀ-ÿ]", text)) * 2 >= sum(map(str.isalpha, text))
    if not latin or (total >= _ENOUGH_WORDS and hits[language] < total * _TYPICAL_SHARE / 2.5):
        return f"it does not read as {NAMES[language]}"
    return None
