"""DOCX, ODT, PPTX and EPUB, which are zip files of XML."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Any
from urllib.parse import unquote
from zipfile import ZipFile

from lexlattice.text.documents.html import blocks_of, text_of
from lexlattice.text.documents.prose import FIXED_WIDTH, Block, Kind, Unreadable, ends_sentence

MOST_MARKUP = 64 * 2**20
"""Bytes of XML in one file, once unpacked."""
MOST_UNPACKED = 2**30

_PICTURE = re.compile(r".*\.(png|jpe?g|gif|tiff?|bmp|[ew]mf|svg|mp[34]|mov|wav|[ot]tf|bin)", re.I)
_ENCRYPTED = "it is encrypted: save a copy without its password"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_SIDE_STYLE = re.compile(
    r"toc|tm ?\d|contents|index|table of figures|bibliograph|endnote bibliography|"
    r"preformatted|html pre|.*\bcode\b|.*listing",
    re.IGNORECASE,
)
_EMPTY_ELEMENT = re.compile(r"<(?!br\b)([\w:]+)(\s[^<>]*)?/>")
_ODT_SIDE = (
    "tracked-changes table-of-content alphabetical-index bibliography illustration-index "
    "table-index note-citation"
)
_ODT_TEXT = " | ".join(f".//{n}" for n in ("text()", "text:s", "text:tab", "text:line-break"))


def read_docx(data: bytes) -> Iterator[Block]:
    import mammoth

    def restyled(paragraph: Any) -> Any:
        runs = mammoth.transforms.get_descendants_of_type(paragraph, mammoth.documents.Run)
        code = runs and all(FIXED_WIDTH.search(run.font or "") for run in runs)
        typed = code and not ends_sentence(
            mammoth.raw_text.extract_raw_text_from_element(paragraph)
        )
        side = typed or _SIDE_STYLE.match(paragraph.style_name or "")
        return paragraph.copy(children=[]) if side else paragraph

    _opened(data)
    converted = mammoth.convert_to_html(
        BytesIO(data),
        style_map="p[style-name='Title'] => h1:fresh",
        include_embedded_style_map=False,
        convert_image=lambda image: [],
        transform_document=mammoth.transforms.paragraph(restyled),
    )
    return blocks_of(converted.value.replace(">↑</a>", "></a>"))


def read_odt(data: bytes) -> Iterator[Block]:
    from odfdo import Document

    if b"encryption-data" in _opened(data).read("META-INF/manifest.xml"):
        raise Unreadable(_ENCRYPTED)
    document: Any = Document(BytesIO(data))
    body = document.body
    side = [*(f".//text:{name}" for name in _ODT_SIDE.split()), ".//office:annotation"]
    for element in reversed(body.get_elements(" | ".join([*side, ".//svg:title | .//svg:desc"]))):
        element.delete()
    parents = {s.name: s.parent_style for s in document.content.get_elements(".//style:style")}
    blocks = []
    # Last first, so that a footnote or a text box has left its paragraph when that is read.
    for paragraph in reversed(body.get_elements(".//text:p | .//text:h")):
        style = (parents.get(paragraph.style) or paragraph.style or "").replace("_20_", " ")
        kind: Kind = "cell" if paragraph.parent.tag == "table:table-cell" else "text"
        if not _SIDE_STYLE.match(style):
            text = "".join(n if isinstance(n, str) else " " for n in paragraph.xpath(_ODT_TEXT))
            heading = paragraph.tag == "text:h" or style == "Title"
            blocks.append(Block("heading" if heading else kind, text))
        paragraph.delete()
    return reversed(blocks)


def read_pptx(data: bytes) -> Iterator[Block]:
    from pptx import Presentation

    _opened(data)
    for number, slide in enumerate(Presentation(BytesIO(data)).slides, 1):
        # A shape with an equation is wrapped, with a picture of it for programs that show none.
        for shape in slide.element.findall(".//{*}AlternateContent/{*}Choice/{*}sp"):
            shape.getparent().getparent().addprevious(shape)
        frames = list(_frames(slide.shapes))
        if slide.has_notes_slide and (notes := slide.notes_slide.notes_text_frame):
            frames.append(("text", notes))
        for kind, frame in frames:
            for paragraph in frame.paragraphs:
                fixed = all(FIXED_WIDTH.search(run.font.name or "") for run in paragraph.runs)
                if not fixed or ends_sentence(paragraph.text):
                    yield Block(kind, paragraph.text, f"slide={number}")


def _frames(shapes: Iterable[Any]) -> Iterator[tuple[Kind, Any]]:
    for shape in shapes:
        role = shape.placeholder_format.type.name if shape.is_placeholder else ""
        if shape.has_text_frame and role not in ("FOOTER", "HEADER", "DATE", "SLIDE_NUMBER"):
            yield "heading" if role in ("TITLE", "CENTER_TITLE") else "text", shape.text_frame
        elif getattr(shape, "has_table", False):
            yield from (("cell", cell.text_frame) for cell in shape.table.iter_cells())
        yield from _frames(getattr(shape, "shapes", ()))


def read_epub(data: bytes) -> Iterator[Block]:
    from lxml import etree

    book = _opened(data)

    def parsed(name: str) -> Any:
        parser = etree.XMLParser(resolve_entities=False, no_network=True, recover=True)
        return etree.fromstring(book.read(name), parser)

    package = parsed("META-INF/container.xml").find(".//{*}rootfile").get("full-path")
    contents, folder = parsed(package), posixpath.dirname(package)
    items = {item.get("id"): item for item in contents.iter("{*}item")}
    locks = "META-INF/encryption.xml"
    locked = unquote(book.read(locks).decode()) if locks in book.namelist() else ""
    for key in dict.fromkeys(entry.get("idref") for entry in contents.iter("{*}itemref")):
        name = posixpath.normpath(posixpath.join(folder, unquote(items[key].get("href"))))
        if name in locked:
            raise Unreadable("it is encrypted: only a book without DRM can be read")
        # To an HTML parser, XHTML's <title/> or <a id="x"/> would stay open.
        page = _EMPTY_ELEMENT.sub(r"<\1\2></\1>", text_of(book.read(name)))
        yield from blocks_of(page)


def _opened(data: bytes) -> ZipFile:
    """Refuses, before any library unpacks it, a file that would fill the memory."""
    if data.startswith(_OLD_OFFICE):
        old = "it is in Office's format of before 2007: save it again"
        raise Unreadable(_ENCRYPTED if "EncryptedPackage".encode("utf-16-le") in data else old)
    archive = ZipFile(BytesIO(data))
    members = archive.infolist()
    if any(m.flag_bits & 1 or m.filename == "encrypted-package" for m in members):
        raise Unreadable(_ENCRYPTED)
    markup = sum(member.file_size for member in members if not _PICTURE.fullmatch(member.filename))
    if markup > MOST_MARKUP or sum(member.file_size for member in members) > MOST_UNPACKED:
        raise Unreadable(
            f"unpacked, it is over the limit of {MOST_MARKUP >> 20} MB of text "
            f"or {MOST_UNPACKED >> 20:,} MB in all: split it"
        )
    return archive
