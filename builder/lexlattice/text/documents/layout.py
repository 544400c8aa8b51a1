"""Printed lines to blocks. A PDF knows where its words stand, and nothing of paragraphs."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from lexlattice.text.documents.prose import Block, Kind, ends_sentence, opens_item
from lexlattice.text.paragraphs import rejoined

_EDGE_ROWS = 2
_LARGER = 1.12
_LONGEST_HEADING = 150
_SHORTEST_FULL_LINE = 28
_DASH_AT_MARGIN = re.compile(r"(?<=\w)–\n")
_DIGITS = re.compile(r"\d+")
_FOLIO = re.compile(r"\W*(\d{1,4}|[ivxl]{1,6})\W*")
_PAGE_REFERENCE = re.compile(r"(^|[\s.])(\d{1,4}|[ivxl]{1,6})$")
_REST_OF_SENTENCE = re.compile(r""".*?[.!?]["'”’»)]*\s(?=[^a-z])""", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Line:
    """Lengths are in points, and `y` grows up the page."""

    text: str
    left: float
    right: float
    y: float
    size: float
    bold: bool = False
    fixed: bool = False
    cell: bool = False
    """Whether a wide gap parts it from more text on its level."""


@dataclass(frozen=True)
class _Body:
    """How most of the document is set."""

    size: float
    leading: float
    """From one line to the next, in sizes."""
    bold: bool
    fixed: bool


def blocks_of(pages: list[list[Line]]) -> list[Block]:
    pages = _without_running_heads(pages)
    if not any(pages):
        return []
    body, blocks = _body(pages), list[Block]()
    unfinished: tuple[int, int, Line] | None = None  # its block, its page and its last line
    for number, page in enumerate(pages, 1):
        listing = _is_listing(page)
        for lines in _paragraphs(page, body):
            text = "\n".join(line.text for line in lines)
            kind = _kind(lines, text, body)
            if kind is None or (listing and not _outlives_listing(kind, lines)):
                continue
            running = kind == "text" and _same_size(lines[0].size, body.size)
            if running and unfinished and _resumes(lines[0], number, *unfinished[1:]):
                at = unfinished[0]
                cut = found.end() if (found := _REST_OF_SENTENCE.match(text)) else len(text)
                blocks[at] = blocks[at]._replace(text=f"{blocks[at].text}\n{text[:cut]}")
                text, unfinished = text[cut:], None
            if text:
                at = len(blocks)
                blocks.append(Block(kind, text, f"page={number}"))
            if kind == "heading" or (running and ends_sentence(lines[-1].text)):
                unfinished = None
            elif running and _is_cut_off(lines):
                unfinished = at, number, lines[-1]
    whole = _DASH_AT_MARGIN.sub("–", "\0".join(block.text for block in blocks))
    texts = rejoined(whole, typeset=True).split("\0")
    return [block._replace(text=text) for block, text in zip(blocks, texts, strict=True)]


def _without_running_heads(pages: list[list[Line]]) -> list[list[Line]]:
    """Drops the rows at a height where, on most pages, some text comes back but for its digits."""
    rows: dict[int, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
    used: Counter[int] = Counter()
    for number, page in enumerate(pages):
        heights = sorted({round(line.y) for line in page})
        edges = {*heights[:_EDGE_ROWS], *heights[-_EDGE_ROWS:]}
        used.update(heights)
        for line in page:
            if round(line.y) in edges:
                text = "0" if _FOLIO.fullmatch(line.text) else _DIGITS.sub("0", line.text)
                rows[round(line.y)][number].add(text)
    running = set()
    for y, texts in rows.items():
        seen = Counter(text for row in texts.values() for text in row)
        repeating = [n for n, row in texts.items() if any(seen[text] > 1 for text in row)]
        if 2 * len(repeating) > used[y] and (len(repeating) > 2 or len(pages) < 6):
            running |= {(number, y) for number in texts}
    return [
        [line for line in page if (number, round(line.y)) not in running]
        for number, page in enumerate(pages)
    ]


def _body(pages: list[list[Line]]) -> _Body:
    lines = [line for page in pages for line in page]
    letters = sum(len(line.text) for line in lines)
    fixed = sum(len(line.text) for line in lines if line.fixed) > 0.9 * letters
    bold = sum(len(line.text) for line in lines if line.bold) > 0.5 * letters
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text) * (fixed or not line.fixed)
    size = sizes.most_common(1)[0][0]
    steps = Counter(
        round((above.y - below.y) / size, 1)
        for above, below in pairwise(lines)
        if above.size == size and below.text[0].islower() and 0.8 < (above.y - below.y) / size < 3
    )
    return _Body(size, steps.most_common(1)[0][0] if steps else 1.2, bold, fixed)


def _is_listing(page: list[Line]) -> bool:
    """In a table of contents or an index, most rows end in a page number."""
    rows = {round(line.y): line.text for line in page}.values()
    return (
        len(rows) >= 5 and sum(bool(_PAGE_REFERENCE.search(r[-8:])) for r in rows) > len(rows) / 2
    )


def _outlives_listing(kind: Kind, lines: list[Line]) -> bool:
    numbered = any(_PAGE_REFERENCE.search(line.text[-8:]) for line in lines)
    return kind == "text" and ends_sentence(lines[-1].text) and (len(lines) > 2 or not numbered)


def _paragraphs(page: Iterable[Line], body: _Body) -> Iterator[list[Line]]:
    lines: list[Line] = []
    for line in page:
        if lines and not _continues(lines, line, body):
            yield lines
            lines = []
        lines.append(line)
    if lines:
        yield lines


def _continues(lines: list[Line], line: Line, body: _Body) -> bool:
    last = lines[-1]
    below = 0 < last.y - line.y < 1.25 * body.leading * max(line.size, last.size)
    if not below or line.left > last.right or line.right < last.left:
        return False
    if line.cell and not last.cell:
        return False
    midway, small = not ends_sentence(last.text), line.text[0].islower()
    if small and last.text.endswith("-"):
        return True
    # How much room the last line had left, had it taken this one's first word.
    word = (line.right - line.left) * (len(line.text.partition(" ")[0]) + 1) / len(line.text)
    short = max(other.right for other in (*lines[-4:], line)) - last.right - word > 1.5 * last.size
    if line.fixed != last.fixed and not body.fixed:  # a line may be all inline code
        return midway and not short and not lines[0].fixed
    if not _same_size(line.size, last.size) or (opens_item(line.text) and (short or not midway)):
        return False
    if midway and small and not (short and last.bold != line.bold):
        return True
    if last.size > _LARGER * body.size:
        return True
    indented = len(lines) > 1 and line.left > last.left + line.size / 2
    listed = len(last.text) < _SHORTEST_FULL_LINE and not lines[0].cell
    return not (short or indented or listed) and line.bold == last.bold


def _is_cut_off(lines: list[Line]) -> bool:
    """Whether a paragraph runs up to its margin."""
    full = lines[-1].right > max(line.right for line in lines) - 8 * lines[-1].size
    return full and len(lines[-1].text) >= _SHORTEST_FULL_LINE


def _resumes(line: Line, page: int, last_page: int, last: Line) -> bool:
    """Whether the line takes up, on the next page or in the next column, where `last` stopped."""
    turned = page == last_page + 1 or (page == last_page and line.left > last.right)
    return turned and not opens_item(line.text) and (not line.text[0].isupper() or _hangs(last))


def _hangs(line: Line) -> bool:
    """A caption or an entry of a list may end in any word, but seldom in a short one or a comma."""
    word = line.text.rpartition(" ")[2]
    return word.endswith((",", "-")) or (word.islower() and len(word) <= 4)


def _kind(lines: list[Line], text: str, body: _Body) -> Kind | None:
    larger = lines[0].size > _LARGER * body.size
    if not (body.fixed or larger) and all(line.fixed for line in lines):
        return None
    if lines[0].cell:
        return "cell"
    marked = larger or (not body.bold and all(line.bold for line in lines))
    return "heading" if marked and len(text) < _LONGEST_HEADING and text[-1] != "." else "text"


def _same_size(one: float, other: float) -> bool:
    return abs(one - other) < 0.07 * other
