"""Which of a document's blocks are prose, whatever its format."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from lexlattice.languages import part
from lexlattice.languages.documents import DocumentWords
from lexlattice.model.words import normalise

type Kind = Literal["heading", "text", "cell", "footnotes", "remark"]

FIXED_WIDTH = re.compile(
    r"mono(?!type)|courier|consol|menlo|monaco|typewriter|code\b|codepro|(cm|sf|tx|ec)\w?tt|monl",
    re.IGNORECASE,
)
"""In the name of a font for code."""

_LONGEST_PLACE = 100
_WORDS_IN_A_CELL = 4
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ue000-\uf8ff\ufffd-\uffff¶↩\ufe0e]")
_SENTENCE_END = re.compile(r"""[^\W\d]\S*\s?[.!?…。:;]["'”’»)\]\s]*(\[?\d{1,3}\]?)?$""")
_NUMBER = r"(\d+|[A-Z]|[IVX]+)([.-]\d+)*"
_NUMBERED = re.compile(rf"(\w+ )?{_NUMBER}( ?[.:)]| [–—-]) |(\d{{1,2}}|[A-Z](?=\.))(\.\d+)* ")
_CAPTION = re.compile(rf"[A-Z]\w+\.? (?=[A-Z]?\.?\d){_NUMBER}( ?[.:]| [–—-]) (?=[^a-z])")
_BULLET = re.compile(r"([•◦▪▫‣⁃●○■□➢►✓·*—–-]|\(?(\d{1,2}|[a-z])[.)]) ")
_LEADER = re.compile(r"(\. ?){5,}\s*[\divxlc]+\b")
_CITATION_MARK = re.compile(r" ?(?<![\w\]])\[\d+([,–-] ?\d+)*\]|(?<=[a-z]{3})\[\d+\](?=[.,])")
_CITED = re.compile(r"\b(1[5-9]|20)\d\d[a-z]?\b|https?:|\bdoi\b|\bISBN\b", re.IGNORECASE)
_WORD = re.compile(r"""(?<!\S)[("'“‘«]*[^\W\d_]+(['’-][^\W\d_]+)*[)"'”’».,;:!?]*(?!\S)""")
_CODE = re.compile(r"[$#>]{1,3} \S|.*([{}]|\);)$")


class Unreadable(Exception):
    """Its message is the cause, and does not name the file."""


class Block(NamedTuple):
    """A reader gives no block for code or a menu.

    `footnotes` has no text, and ends the last section. A remark says what could not be read.
    """

    kind: Kind
    text: str
    place: str = ""
    """Such as `page=3`. Without one, a block is cited by the heading above it."""


class Passage(NamedTuple):
    place: str
    text: str
    """A paragraph on each line."""


def passages(blocks: Iterable[Block], language: str) -> list[Passage]:
    words = part(language, "documents", DocumentWords())
    found: list[tuple[str, list[str]]] = []
    for heading, section in _sections(blocks, words):
        if _is_apparatus(_title(heading), section, words):
            continue
        for block in section:
            if text := _prose(block):
                place = block.place or heading[:_LONGEST_PLACE]
                if not found or found[-1][0] != place:
                    found.append((place, []))
                found[-1][1].append(text)
    return [Passage(place, "\n".join(paragraphs)) for place, paragraphs in found]


def is_prose(text: str, fewest_words: int = 1) -> bool:
    """Whether it is a sentence, or else mostly words, as code and rows of figures are not."""
    words, chunks = sum(1 for _ in _WORD.finditer(text)), len(text.split())
    if ends_sentence(text) and 3 * words >= chunks and not text.endswith(");"):
        return True
    return words >= max(fewest_words, 0.6 * chunks) and not _CODE.match(text)


def ends_sentence(text: str) -> bool:
    return _SENTENCE_END.search(text[-60:]) is not None


def opens_item(text: str) -> bool:
    return _BULLET.match(text) is not None


def _sections(blocks: Iterable[Block], words: DocumentWords) -> Iterator[tuple[str, list[Block]]]:
    """Each heading, with its own block and those up to the next."""
    heading, section = "", list[Block]()
    for kind, raw, place in blocks:
        text = normalise(_CONTROLS.sub(" ", raw))
        title = _title(text) if len(text) < _LONGEST_PLACE else text
        if kind == "footnotes":
            yield heading, section
            heading, section = "", []
        if not text or kind == "remark" or title in words.labels:
            continue
        # Many writers make a heading by hand, out of a plain paragraph.
        named = kind == "text" and (title in words.references or title in words.listings)
        lettered = len(text) == 1 and _title(heading) in words.listings
        if (kind == "heading" or named) and not lettered:
            yield heading, section
            heading, section = text.rstrip(" #"), []
        section.append(Block(kind, text, place))
    yield heading, section


def _title(heading: str) -> str:
    return _without(_NUMBERED, heading).rstrip(" :#").lower()


def _is_apparatus(title: str, section: list[Block], words: DocumentWords) -> bool:
    """The heading is not enough: a manual may well have a section on references, or the index."""
    texts = [block.text for block in section[1:]]
    if title in words.references:
        return 2 * sum(len(text) for text in texts if _CITED.search(text)) >= sum(map(len, texts))
    if title in words.listings:
        return 3 * sum(map(ends_sentence, texts)) <= len(texts)
    return False


def _prose(block: Block) -> str:
    text = block.text
    if _LEADER.search(text):
        return ""
    if block.kind == "heading":
        text = _without(_NUMBERED, text).rstrip(" #")
    text = _without(_CAPTION, _without(_BULLET, text))
    text = _CITATION_MARK.sub("", text).strip()
    if block.kind == "heading":
        return text if any(map(str.isalpha, text)) else ""
    return text if is_prose(text, _WORDS_IN_A_CELL if block.kind == "cell" else 1) else ""


def _without(opening: re.Pattern[str], text: str) -> str:
    return text[found.end() :] if (found := opening.match(text)) else text
