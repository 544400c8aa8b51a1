"""Text as people save it, to paragraphs that a parser can take."""

import re
from collections.abc import Iterator
from itertools import pairwise

from lexlattice.model.words import normalise
from lexlattice.text.documents.prose import is_prose

LONGEST_PARAGRAPH = 5000
"""In characters. A longer one is cut, at the end of a sentence where there is one."""

_WIDEST_MARGIN = 200
_GUTENBERG = re.compile(r"\*\*\* ?(START|END) OF TH(?:E|IS) PROJECT GUTENBERG[^*]{0,300}\*\*\*")
_GUTENBERG_LICENCE = re.compile(r"\A.{0,30000}?about\s+new\s+eBooks\.?", re.DOTALL | re.IGNORECASE)
_GUTENBERG_LINE = re.compile(r"^.*\bProject Gutenberg", re.MULTILINE)
_LONGEST_HEADER = 4000
_DRAWN = re.compile(r"^[^\S\n]*[|+│┌├└].*[|+│┐┤┘][^\S\n]*$", re.MULTILINE)
"""A line of a table that is drawn in signs."""
_COMMAND = re.compile(r"\s*[$#] [a-z./]")
_SPLIT_WORD = re.compile(r"\b(\w+)-\n[ \t]*(\w+)")
_BLANK_LINES = re.compile(r"\n\s*\n")
_SENTENCE_END = re.compile(r"""[.!?…。]["'”’»)]*\s""")
_SIGNS = [
    (re.compile(r"\x1b\[[\d;]*m"), ""),  # a terminal's colours
    (re.compile(r"[“”„]"), '"'),
    (re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]"), " "),
    (re.compile(r"–(?<=[^\W\d]–)(?=[^\W\d])"), "-"),  # acid–base
    (re.compile(r"[—―]|–(?!\d)"), " -- "),
]
_TYPED_MARKS = [
    (re.compile(r"\[\d+\]"), ""),  # footnote marks
    (re.compile(r"_(?:(?<!\w_)|(?!\w))"), ""),  # _italics_
    (re.compile(r"--+"), " -- "),
]
_DIALOGUE = [(re.compile(r"\A\s*--? "), "")]


def is_wrapped(text: str) -> bool:
    """Whether line ends fall inside paragraphs, rather than after each paragraph or sentence."""
    lines = [line for line in map(str.strip, text.split("\n")) if line]
    widths = sorted(map(len, lines))
    # Lines that stop in the middle of a sentence, and do so near one right margin.
    broken = sorted(
        len(line)
        for line, following in pairwise(lines)
        if following[0].islower() and (line[-1].isalnum() or line[-1] in ",-")
    )
    if len(broken) * 12 <= len(lines):
        return False
    margin = widths[len(widths) * 95 // 100]
    return margin <= _WIDEST_MARGIN and broken[len(broken) // 2] >= 0.75 * margin


def paragraphs(text: str, converted: bool = False) -> Iterator[str]:
    """A converted document has a paragraph on each line, and means its `--all` and `__init__`."""
    text = _DRAWN.sub("", _without_boilerplate(text))
    wrapped = not converted and is_wrapped(text)
    cleaning = _SIGNS + ([] if converted else _TYPED_MARKS) + _DIALOGUE
    for paragraph in _BLANK_LINES.split(rejoined(text)) if wrapped else text.split("\n"):
        if wrapped and _is_listing(paragraph):
            continue
        for pattern, replacement in cleaning:
            paragraph = pattern.sub(replacement, paragraph)
        paragraph, start = normalise(paragraph), 0
        while len(paragraph) - start > LONGEST_PARAGRAPH:
            end = start + last_break(paragraph[start : start + LONGEST_PARAGRAPH])
            yield paragraph[start:end].strip()
            start = end
        if start < len(paragraph):
            yield paragraph[start:].strip()


def _is_listing(paragraph: str) -> bool:
    """Plain text indents its code, but also its verse and quotations."""
    indented = paragraph[:1].isspace()
    return bool(_COMMAND.match(paragraph)) or (indented and not is_prose(paragraph.strip()))


def last_break(text: str) -> int:
    """Where to cut the text: after its last sentence, or else its last word."""
    half = len(text) // 2
    ends = [match.end() for match in _SENTENCE_END.finditer(text, half)]
    return ends[-1] if ends else text.rfind(" ", half) + 1 or len(text)


def _without_boilerplate(text: str) -> str:
    """Leaves out Project Gutenberg's header and licence, and no other text joined to a book."""
    parts = ["", *_GUTENBERG.split(text), ""]
    if len(parts) == 3:
        return text
    kept = []
    for after, section, before in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
        if after == "END":
            section = _GUTENBERG_LICENCE.sub("", section)
        header = _GUTENBERG_LINE.search(section, max(0, len(section) - _LONGEST_HEADER))
        if before == "START" and header:
            section = section[: header.start()]
        if after == "START" or before == "END" or _SENTENCE_END.search(section + "\n"):
            kept.append(section)
    return "\n\n".join(kept)


def rejoined(text: str, typeset: bool = False) -> str:
    """Rejoins words split at the margin. The hyphen stays unless the word occurs without it.

    A typesetter splits any word, so there it also goes unless both halves are words.
    """
    if "-\n" not in text:
        return text
    rest = _SPLIT_WORD.sub(" ", text).lower()
    whole, hyphenated = set(re.findall(r"\w+", rest)), set(re.findall(r"\b(?=(\w+-\w+))", rest))

    def joined(match: re.Match[str]) -> str:
        start, end = match[1].lower(), match[2].lower()
        syllables = typeset and match[2].islower() and (start + end).isalpha() and len(start) > 1
        words = start in whole and end in whole and min(len(start), len(end)) > 2
        chained = start in whole and text.startswith("-", match.end())  # cell-to-cell
        compound = words or chained or f"{start}-{end}" in hyphenated
        one_word = start + end in whole or (syllables and not compound)
        return match[1] + match[2] if one_word else f"{match[1]}-{match[2]}"

    return _SPLIT_WORD.sub(joined, text)
