"""Small documents in each format, made from a list of (style, text) pairs.

The styles are `heading`, `text` and `code`.
"""

import textwrap
from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

GUIDE = [
    ("heading", "1.1 Backups"),
    ("text", "The program pg_dump copies a database to a file, and it takes the option --clean."),
    ("code", "the server prints this line"),
    ("text", "An operator restores the file on another server when the first one has failed."),
    ("heading", "1.2 Locks"),
    ("text", "A lock keeps two writers apart, so that each of them sees the table as it was."),
    ("heading", "References"),
    ("text", "Nobody, A. (1999). The Book of Locks. A Press."),
]
_FONTS = {"heading": "Helvetica-Bold", "text": "Times-Roman", "code": "Courier"}
_OFFICE = "http://schemas.openxmlformats.org"


def zipped(members):
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def pdf_of(pages, trailer="", catalogue=""):
    """Each page is a list of (x, y, style, text), or of its own drawing operators."""

    def drawn(x, y, style, text):
        text = text.replace("(", r"\(").replace(")", r"\)")
        return f"BT /{style} {14 if style == 'heading' else 10} Tf {x} {y} Td ({text}) Tj ET"

    fonts = "".join(
        f"/{style}<</Type/Font/Subtype/Type1/BaseFont/{font}/Encoding/WinAnsiEncoding>>"
        for style, font in _FONTS.items()
    )
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        f"<</Type/Catalog/Pages 2 0 R{catalogue}>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>",
    ]
    for page in pages:
        content = "\n".join(line if isinstance(line, str) else drawn(*line) for line in page)
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<<{fonts}>>>>"
            f"/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(content)}>>\nstream\n{content}\nendstream",
        ]
    text, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    end = (
        f"trailer\n<</Size {len(objects) + 1}/Root 1 0 R{trailer}>>\nstartxref\n{len(text)}\n%%EOF"
    )
    return (text + table + end).encode("cp1252")


def set_in_lines(blocks, x=60, y=740):
    lines = []
    for style, text in blocks:
        for line in textwrap.wrap(text, 55, break_on_hyphens=False):
            lines.append((x, y, style, line))
            y -= 12
        y -= 12
    return lines


def pdf(blocks, **options):
    return pdf_of([set_in_lines(blocks)], **options)


def html(blocks, head=""):
    tags = {"heading": "h2", "text": "p", "code": "pre"}
    body = "".join(f"<{tags[style]}>{escape(text)}</{tags[style]}>" for style, text in blocks)
    return f"<html><head>{head}</head><body>{body}</body></html>".encode()


def markdown(blocks):
    forms = {"heading": "## {}", "text": "{}", "code": "```\n{}\n```"}
    text = "\n\n".join(forms[style].format(textwrap.fill(text, 40)) for style, text in blocks)
    return ("---\ntitle: The front matter\n---\n" + text.replace("pg_dump", "`pg_dump`")).encode()


def rst(blocks):
    forms = {"heading": "{}\n" + "=" * 30, "text": "{}", "code": ".. code-block:: sh\n\n   {}"}
    text = "\n\n".join(forms[style].format(text) for style, text in blocks)
    return text.replace("pg_dump", ":program:`pg_dump`").encode()


def docx(blocks, more="", links=""):
    names = {"heading": "heading 2", "text": "Normal", "code": "Source Code"}
    word = f'xmlns:w="{_OFFICE}/wordprocessingml/2006/main"'
    styles = "".join(
        f'<w:style w:type="paragraph" w:styleId="{style}"><w:name w:val="{name}"/></w:style>'
        for style, name in names.items()
    )
    body = "".join(
        f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>'
        + "".join(
            f'<w:r><w:t xml:space="preserve">{escape(run)}</w:t></w:r>'
            for run in (text[:6], text[6:])
        )
        + "</w:p>"
        for style, text in blocks
    )
    return zipped(
        {
            "word/document.xml": f"<w:document {word}><w:body>{body}{more}</w:body></w:document>",
            "word/styles.xml": f"<w:styles {word}>{styles}</w:styles>",
            "word/_rels/document.xml.rels": (
                f'<Relationships xmlns="{_OFFICE}/package/2006/relationships">{links}'
                "</Relationships>"
            ),
        }
    )


def odt(blocks):
    from odfdo import Document, Header, Paragraph

    document = Document("text")
    for style, text in blocks:
        named = "Preformatted_20_Text" if style == "code" else None
        document.body.append(Header(2, text) if style == "heading" else Paragraph(text, named))
    document.save(buffer := BytesIO())
    return buffer.getvalue()


def pptx(blocks):
    from pptx import Presentation

    talk = Presentation()
    for style, text in blocks:
        if style == "heading":
            slide = talk.slides.add_slide(talk.slide_layouts[1])
            slide.shapes.title.text = text
            continue
        paragraph = slide.placeholders[1].text_frame.add_paragraph()
        for part in (text[:6], text[6:]):
            run = paragraph.add_run()
            run.text, run.font.name = part, "Consolas" if style == "code" else None
    talk.save(buffer := BytesIO())
    return buffer.getvalue()


def epub(blocks, doctype="", **more):
    chapters = {"b one.xhtml": blocks[:4], "a.xhtml": blocks[4:]}
    items = "".join(
        f'<item id="c{n}" href="{name.replace(" ", "%20")}"/>' for n, name in enumerate(chapters)
    )
    return zipped(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": '<container><rootfile full-path="b/b.opf"/></container>',
            "b/b.opf": f"{doctype}<package><manifest>{items}</manifest>"
            '<spine><itemref idref="c0"/><itemref idref="c1"/></spine></package>',
            **{f"b/{name}": html(part, "<title/>") for name, part in chapters.items()},
            **{f"META-INF/{name}.xml": content for name, content in more.items()},
        }
    )


MAKERS = {maker.__name__: maker for maker in (pdf, html, markdown, rst, docx, odt, pptx, epub)}
SCANNED = ["q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID A EI Q"]
LOCKED = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'1' * 64}>/U<{'2' * 64}>>>/ID[<00><00>]"
