"""Text as people save it, to paragraphs that a parser can take."""

import re
from collections.abc import Iterator

from lexlattice.model.words import normalise

LONGEST_PARAGRAPH = 5000
"""In characters. A longer one is cut, at the end of a sentence where there is one."""

_WRAP_WIDTH = 135
_BLANK_LINES = re.compile(r"\n\s*\n")
_SENTENCE_END = re.compile(r"""[.!?…。]["'”’»)]*\s""")
_CLEANING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"[“”„]", '"'),
        (r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f]", " "),
        (r"\[\d+\]", ""),  # footnote marks
        (r"_(?:(?<!\w_)|(?!\w))", ""),  # _italics_
        (r"--+|[—―]|–(?!\d)", " -- "),
        (r"\A\s*--? ", ""),  # opens a line of dialogue
    ]
]


def is_wrapped(text: str) -> bool:
    """Whether line ends fall inside paragraphs, rather than after each paragraph or sentence."""
    lines = [line for line in map(str.strip, text.split("\n")) if line]
    long = sum(len(line) > _WRAP_WIDTH for line in lines)
    continued = sum(line[0].islower() for line in lines[1:])
    unfinished = sum(line[-1].isalnum() or line[-1] == "," for line in lines[:-1])
    return long * 20 <= len(lines) and min(continued, unfinished) * 10 > len(lines)


def paragraphs(text: str, wrapped: bool) -> Iterator[str]:
    for paragraph in _BLANK_LINES.split(text) if wrapped else text.split("\n"):
        for pattern, replacement in _CLEANING:
            paragraph = pattern.sub(replacement, paragraph)
        paragraph, start = normalise(paragraph), 0
        while len(paragraph) - start > LONGEST_PARAGRAPH:
            end = start + last_break(paragraph[start : start + LONGEST_PARAGRAPH])
            yield paragraph[start:end].strip()
            start = end
        if start < len(paragraph):
            yield paragraph[start:].strip()


def last_break(text: str) -> int:
    """Where to cut the text: after its last sentence, or else its last word."""
    half = len(text) // 2
    ends = [match.end() for match in _SENTENCE_END.finditer(text, half)]
    return ends[-1] if ends else text.rfind(" ", half) + 1 or len(text)
