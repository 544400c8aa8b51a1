"""The blocks of a web page. Markdown, reStructuredText, DOCX and EPUB come this way too."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser, LexborNode

from lexlattice.model.errors import InputError
from lexlattice.model.files import decode
from lexlattice.text.documents.prose import Block, Kind, Unreadable, ends_sentence

_TAGS = "script style noscript template nav footer menu button select textarea pre svg math rt del"
_ROLES = (
    "navigation banner contentinfo search menu menubar dialog doc-toc doc-index doc-bibliography "
    "doc-noteref doc-backlink doc-pagebreak"
)
_NAMES = (
    "toc nav navbar navigation navheader navfooter navbox menu breadcrumb breadcrumbs footer "
    "site-header site-footer cookie-banner cookie-notice bibliography references reflist "
    "headerlink mw-editsection footnote-reference docinfo sr-only visually-hidden"
)
_NOT_PROSE = ", ".join(
    [
        *_TAGS.split(),
        *(f"[role~={role}]" for role in _ROLES.split()),
        # A theme may put such a name on what holds the whole page.
        *(f":is(.{name}, #{name}):not(body, section, h1, h2, h3, h4)" for name in _NAMES.split()),
        "[hidden]:not([hidden=until-found]), [aria-hidden=true], sup:has(> a), a:has(> sup)",
        r"[epub\:type~=toc], [epub\:type~=index], [epub\:type~=bibliography]",
        r"[epub\:type~=pagebreak], [epub\:type~=noteref], body > header:not(:has(h1))",
    ]
)
_FOOTNOTES = ".footnotes, .footnote-list, [role=doc-endnotes], li[id^=footnote-], li[id^=endnote-]"
_HEADINGS = {f"h{level}" for level in range(1, 7)}
_CODE = {"code", "kbd", "samp", "tt"}
_BLOCKS = _HEADINGS | set(
    "address article aside blockquote body caption center dd details div dl dt fieldset "  # noqa: SIM905
    "figcaption figure form header hr legend li main ol p section summary table td th tr ul".split()
)


@dataclass
class _Run:
    """The text between two edges of blocks."""

    parts: list[str] = field(default_factory=list)
    plain: int = 0
    """Letters that are neither a link nor code."""
    marked: int = 0

    def add(self, text: str, marked: bool) -> None:
        self.parts.append(text)
        letters = sum(map(str.isalpha, text[:200]))
        self.marked += letters * marked
        self.plain += letters * (not marked)

    def block(self, kind: Kind) -> Iterator[Block]:
        """Links with little between them are a menu."""
        text = "".join(self.parts).strip()
        sentence = self.plain and ends_sentence(text)
        if text and (kind == "heading" or 3 * self.plain > self.marked or sentence):
            yield Block(kind, text)


def text_of(data: bytes) -> str:
    try:
        return decode(data, Path())
    except InputError as error:
        raise Unreadable(f"{error.cause} (line {error.line})") from None


def read_html(data: bytes) -> Iterator[Block]:
    declared = b"charset" in data[:1024].lower()
    return blocks_of(LexborHTMLParser(data, encoding=True) if declared else text_of(data))


def blocks_of(page: str | LexborHTMLParser) -> Iterator[Block]:
    tree = LexborHTMLParser(page) if isinstance(page, str) else page
    root = tree.css_first("main, [role=main]") or tree.body
    if root is None:
        return
    skipped = {node.mem_id for node in root.css(_NOT_PROSE)} - {root.mem_id}
    for title in root.css("h1"):
        above = title.parent
        while above is not None and above.tag == "div":
            skipped.discard(above.mem_id)
            above = above.parent
    footnotes = {node.mem_id for node in root.css(_FOOTNOTES)}
    run = _Run()
    # A node comes with the kind of block that it is in. None closes a block of that kind.
    stack: list[tuple[LexborNode | None, Kind, bool]] = [(root, "text", False)]
    while stack:
        node, kind, marked = stack.pop()
        if node is None or node.tag in _BLOCKS or node.tag == "pre" or _is_blank_line(node):
            yield from run.block(kind)
            run = _Run()
        if node is None or node.mem_id in skipped:
            continue
        if node.is_text_node or node.tag == "br":
            run.add(node.text_content or " ", marked)
            continue
        if node.mem_id in footnotes:
            yield Block("footnotes", "")
        if node.tag in _BLOCKS:
            kind = "heading" if node.tag in _HEADINGS else kind
            kind = "cell" if node.tag in ("td", "th") else kind
            stack.append((None, kind, marked))
        marked |= node.tag in _CODE or (node.tag == "a" and "href" in node.attrs)
        stack += [(child, kind, marked) for child in node.iter(include_text=True)][::-1]


def _is_blank_line(node: LexborNode) -> bool:
    if node.tag != "br":
        return False
    before = node.prev
    if before is not None and before.is_empty_text_node:
        before = before.prev
    return before is not None and before.tag == "br"
