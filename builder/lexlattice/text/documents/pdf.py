"""The lines of a PDF, from the words and boxes that PDFium finds."""

import re
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from ctypes import c_int, create_string_buffer
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from lexlattice.model.wording import counted
from lexlattice.text.documents.layout import Line, blocks_of
from lexlattice.text.documents.prose import FIXED_WIDTH, Block, Unreadable

MOST_PAGES = 20_000

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not safe in threads, which a Dask worker may have
_WORD = re.compile(r"[^\s\x02]+\x02?")  # it writes \x02 for a hyphen that ends a line
_MARKER = re.compile(r"\W{1,2}|[\[(]?([A-Za-z]|\d{1,3})(\.\d+)*[.)\]]?")
_BOLD = re.compile(r"bold|black|demi|-medi\b|(cm|sf|ec)(ss)?bx?\d", re.IGNORECASE)
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_SIGNS = _LIGATURES | {2: "-", 0: "\ufffd", 0x2010: "-", 0xAD: "-"}
_SHOWN_PAGES = 5
_SAMPLED_PAGES = 12


class _Word(NamedTuple):
    text: str
    start: int
    left: float
    right: float
    bottom: float
    top: float


def read_pdf(data: bytes, sample: bool = False) -> Iterator[Block]:
    with _ONE_AT_A_TIME, closing(_opened(data)) as document:
        if len(document) > MOST_PAGES:
            raise Unreadable(f"it is over the limit of {MOST_PAGES:,} pages: split it")
        pages, unread = [], []
        for number in range(0, len(document), 1 + sample * len(document) // _SAMPLED_PAGES):
            lines = _page(document, number)
            pages.append(lines or [])
            unread += [number + 1] * (lines is None)
    if unread and not any(pages):
        raise Unreadable("it is scanned, with no text: put it through OCR first")
    yield from blocks_of(pages)
    if unread:
        listed = ", ".join(map(str, unread[:_SHOWN_PAGES])) + ", ..." * (len(unread) > _SHOWN_PAGES)
        yield Block("remark", f"{counted(len(unread), 'page')} with no text to read ({listed})")


def _opened(data: bytes) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise Unreadable("it is encrypted: save a copy without its password") from None
        raise


def _page(document: pdfium.PdfDocument, number: int) -> list[Line] | None:
    """None for a page that is only a picture, or is damaged."""
    try:
        with closing(document[number]) as page:
            page.set_rotation(0)
            with closing(page.get_textpage()) as text:
                lines = [line for row in _rows(text.raw) for line in _lines(text.raw, row)]
            return lines if lines or not any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])) else None
    except pdfium.PdfiumError:
        return None


def _rows(page: Any) -> Iterator[list[_Word]]:
    """Words that follow each other on one level."""
    codes = (raw.FPDFText_GetUnicode(page, at) for at in range(raw.FPDFText_CountChars(page)))
    box, row = raw.FS_RECTF(), list[_Word]()
    for found in _WORD.finditer("".join(chr(min(code, 0x10FFFF)) for code in codes)):
        raw.FPDFText_GetLooseCharBox(page, found.start(), box)
        left, bottom, top = box.left, box.bottom, box.top
        raw.FPDFText_GetLooseCharBox(page, found.end() - 1, box)
        word = _Word(found[0], found.start(), left, box.right, bottom, top)
        if row and not _are_level(row[-1], word):
            yield row
            row = []
        row.append(word)
    if row:
        yield row


def _are_level(one: _Word, other: _Word) -> bool:
    shared = min(one.top, other.top) - max(one.bottom, other.bottom)
    return shared >= 0.5 * min(one.top - one.bottom, other.top - other.bottom)


def _lines(page: Any, row: list[_Word]) -> Iterator[Line]:
    """A row is one line, or several cells where it has gaps much wider than its spaces."""
    height = sorted(word.top - word.bottom for word in row)[len(row) // 2]
    gaps = [after.left - before.right for before, after in pairwise(row)]
    widest = min(max(0.9 * height, 2 * min(gaps, default=0)), 3 * height)
    cuts = [at for at, gap in enumerate(gaps, 1) if gap > widest]
    if cuts[:1] == [1] and _MARKER.fullmatch(row[0].text):
        del cuts[0]
    for start, end in pairwise([0, *cuts, len(row)]):
        words = row[start:end]
        sample = {words[0], words[len(words) // 3], words[len(words) * 2 // 3], words[-1]}
        styles = [(*_style(page, word.start), word.bottom) for word in sorted(sample)]
        size, _, _, bottom = sorted(styles)[len(styles) // 2]
        fixed = all(style[2] for style in styles)
        text = " ".join(word.text for word in words).translate(_SIGNS)
        yield Line(
            text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"),
            words[0].left,
            words[-1].right,
            bottom,
            size,
            bold=any(s[1] for s in styles) and all(s[1] or s[2] for s in styles),
            fixed=fixed and all(_style(page, word.start)[2] for word in words),
            cell=bool(cuts),
        )


def _style(page: Any, index: int) -> tuple[float, bool, bool]:
    """A character's size, and whether it is bold and of fixed width."""
    name, flags, matrix = create_string_buffer(128), c_int(), raw.FS_MATRIX()
    raw.FPDFText_GetFontInfo(page, index, name, len(name), flags)
    raw.FPDFText_GetMatrix(page, index, matrix)
    size = abs(raw.FPDFText_GetFontSize(page, index) * complex(matrix.c, matrix.d))
    return round(size, 1) or 1.0, *_face(name.value)


@cache
def _face(name: bytes) -> tuple[bool, bool]:
    font = name.decode("latin-1").rpartition("+")[2]
    return _BOLD.search(font) is not None, FIXED_WIDTH.search(font) is not None
