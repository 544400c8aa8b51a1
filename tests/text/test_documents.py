"""The prose of documents, and nothing else of them."""

import socket

import pytest

from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import InputError
from lexlattice.text.documents import LARGEST, Unreadable, packages, read_document
from support import documents
from support.documents import GUIDE, LOCKED, MAKERS, SCANNED, pdf_of, set_in_lines, zipped
from support.treebanks import model_folder

PROSE = ["Backups", GUIDE[1][1], GUIDE[3][1], "Locks", GUIDE[5][1]]
SENTENCE = "The valve stops the blood."


def passages(data, format, language="en"):
    data = data.encode() if isinstance(data, str) else data
    return read_document(data, format, language).passages


def prose(data, format, language="en"):
    return [line for _, text in passages(data, format, language) for line in text.split("\n")]


@pytest.mark.parametrize("format", MAKERS)
def test_every_format_gives_the_same_prose(format):
    data = MAKERS[format](GUIDE)
    assert prose(data, format) == PROSE
    places = {"pdf": ["page=1"], "pptx": ["slide=1", "slide=2"]}
    expected = places.get(format, ["1.1 Backups", "1.2 Locks"])
    assert [place for place, _ in passages(data, format)] == expected


@pytest.mark.parametrize(
    "other",
    [
        "<nav><p>You are on the home page.</p></nav>",
        "<div class='navheader'><table><tr><th>The title of this fine page</th></tr></table></div>",
        "<ul><li><a href='a'>Our products</a> | <a href='b'>About the firm</a></li></ul>",
        "<footer>All rights are reserved.</footer><script>say('It is a script.')</script>",
        "<p hidden>It is not shown.</p><!-- It is a comment. -->",
        "<p><code>select name from valves</code></p>",
        "<table><tr><th>Name</th><td>12</td><td>V:54, I:226</td></tr></table>",
        "<h3>Note</h3>",
        "<h2>Index</h2><h3>A</h3><p>aorta, 12</p><p>artery, 3, 14</p>",
        "<h2>Contents</h2><p>The heart</p><p>The lungs</p>",
        "<h2>7. Works Cited</h2><p>Nobody, A. Hearts. A Press, 2001.</p>",
    ],
)
def test_what_stays_out_of_a_page(other):
    assert prose(f"<p>{SENTENCE}</p>{other}", "html") == [SENTENCE]


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("<dl><dt>Aorta</dt><dd>The largest artery.</dd></dl>", ["Aorta", "The largest artery."]),
        ("<p>Valves<br>close.<br> <br>They open.</p>", ["Valves close.", "They open."]),
        ("<p>H<sub>2</sub>O is wet<sup><a href='#n'>1</a></sup> [2, 3].</p>", ["H2O is wet."]),
        ("<p>It reads a[1] first.</p>", ["It reads a[1] first."]),
        (f"<table><tr><td>Valve</td><td>{SENTENCE}</td></tr></table>", [SENTENCE]),
        ("<h2>Index</h2><p>An index finds rows.</p>", ["Index", "An index finds rows."]),
        ("<h2>References</h2><p>They name objects.</p>", ["References", "They name objects."]),
        (f"<div id='nav'><h1>Hearts</h1><p>{SENTENCE}</p></div>", ["Hearts", SENTENCE]),
        (f"<p>We sell pumps.</p><main><p>{SENTENCE}</p></main>", [SENTENCE]),
        ("<p>Figure 2.1: The left ventricle</p>", ["The left ventricle"]),
        ("<div>" * 3000 + SENTENCE, [SENTENCE]),
    ],
    ids=range(11),
)
def test_what_a_page_keeps(page, expected):
    assert prose(page, "html") == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("declared", [True, False])
def test_a_page_in_any_encoding(encoding, declared):
    page = f"<meta charset={encoding}>" * declared + "<p>Le cœur bat déjà.</p><h2>Sommaire</h2>"
    assert prose(page.encode(encoding), "html", "fr") == ["Le cœur bat déjà."]


def test_footnotes_outlive_the_references_above_them():
    text = f"It beats.[^1]\n\n# References\n\nNobody (2001). Hearts.\n\n[^1]: {SENTENCE}\n"
    assert prose(text, "markdown") == ["It beats.", SENTENCE]


def test_sphinx_directives_keep_their_prose():
    text = (
        ".. toctree::\n   :maxdepth: 2\n\n   the first chapter\n\n"
        ".. py:function:: beat(rate)\n   :noindex:\n\n   It moves :term:`blood <bloods>`.\n\n"
        ".. note:: A heart\n   never rests.\n"
    )
    assert prose(text, "rst") == ["It moves blood.", "A heart never rests."]


def test_a_printed_book():
    contents = [(60, 740 - 14 * n, "text", f"{n}.1 The heart and its parts {n}") for n in range(9)]
    first = [
        (60, 740, "text", "The blood leaves the heart by the aorta, and the ven-"),
        (60, 728, "text", "tricle fills again. A blood vessel is a thin or thick-"),
        (60, 716, "text", "walled tube. A thick vessel is walled all round by the"),
    ]
    second = set_in_lines([("text", "muscle that drives it. The veins bring the blood back.")])
    table = [(60, 600, "text", "Aorta"), (200, 600, "text", "25"), (300, 600, "text", SENTENCE)]
    pages = [
        [(60, 800, "text", "The Heart"), (400, 800, "text", part), *page, (290, 40, "text", folio)]
        for page, part, folio in zip(
            [contents, first, second + table],
            ["Front", "Pumps", "Tubes"],
            ["iv", "1", "2"],
            strict=True,
        )
    ]
    assert passages(pdf_of(pages), "pdf") == [
        (
            "page=2",
            "The blood leaves the heart by the aorta, and the ventricle fills again. A blood "
            "vessel is a thin or thick-walled tube. A thick vessel is walled all round by the "
            "muscle that drives it.",
        ),
        ("page=3", f"The veins bring the blood back.\n{SENTENCE}"),
    ]


def test_a_sentence_runs_on_into_the_next_column():
    text = "The heart sends blood to the lungs, where it takes up the oxygen that is wanted"
    left = set_in_lines([("text", text + " by all of the working")], x=40)
    right = set_in_lines([("text", "muscles. It then comes back.")], x=320)
    assert prose(pdf_of([left + right]), "pdf") == [
        f"{text} by all of the working muscles.",
        "It then comes back.",
    ]


def test_a_typewritten_page_is_not_code():
    assert prose(documents.pdf([("code", SENTENCE)]), "pdf") == [SENTENCE]


@pytest.mark.parametrize(
    ("format", "data", "cause"),
    [
        ("pdf", pdf_of([SCANNED]), "scanned"),
        ("pdf", documents.pdf(GUIDE, trailer=LOCKED), "encrypted"),
        ("docx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        ("odt", zipped({"META-INF/manifest.xml": "<manifest:encryption-data/>"}), "encrypted"),
        ("epub", documents.epub(GUIDE, encryption='<c URI="b/a.xhtml"/>'), "encrypted"),
        ("html", b"<pre>Only code.</pre>", "no prose"),
        ("markdown", b"One.\n\0", "line 2"),
        *((f, MAKERS[f](GUIDE)[:200], "damaged") for f in ("pdf", "docx", "odt", "pptx", "epub")),
        ("pptx", documents.docx(GUIDE), "not in the format PPTX"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_why_a_document_cannot_be_read(format, data, cause):
    with pytest.raises(Unreadable, match=cause):
        read_document(data, format, "en")


def test_a_small_file_that_unpacks_past_the_limit():
    data = zipped({"word/document.xml": b" " * (packages.MOST_MARKUP + 1)})
    with pytest.raises(Unreadable, match="over the limit of 64 MB"):
        read_document(data, "docx", "en")


def test_no_document_opens_an_address_or_another_file(tmp_path):
    (secret := tmp_path / "secret.txt").write_text("The secret is out.")
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        url = f"http://127.0.0.1:{server.getsockname()[1]}/x"
        head = f"<link rel=stylesheet href={url}><script src={url}></script>"
        picture = (
            '<w:p><w:r><w:pict><v:imagedata xmlns:v="urn:schemas-microsoft-com:vml" r:id="p" '
            'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"/>'
            "</w:pict></w:r></w:p>"
        )
        link = f'<Relationship Id="p" Type="image" Target="{url}" TargetMode="External"/>'
        directives = (
            f".. raw:: html\n   :url: {url}\n\n.. csv-table::\n   :url: {url}\n\n"
            f".. include:: {secret}\n\n.. |a| raw:: html\n   :url: {url}\n\n"
            f".. |b| image:: {secret}\n   :loading: embed\n\n|b|\n\n"
        )
        made = {
            "html": documents.html(GUIDE, head) + f"<img src={url}><iframe src={url}>".encode(),
            "markdown": documents.markdown(GUIDE) + f"\n\n![a]({url})".encode(),
            "rst": directives.encode() + documents.rst(GUIDE),
            "pdf": documents.pdf(GUIDE, catalogue=f"/OpenAction<</S/URI/URI({url})>>"),
            "docx": documents.docx(GUIDE, picture, link),
            "epub": documents.epub(GUIDE, f'<!DOCTYPE package SYSTEM "{url}">'),
        }
        for format, data in made.items():
            assert prose(data, format) == PROSE, format
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_mixed_folder(cli, project, tmp_path):
    model_folder("en")
    french = "Le chat de la voisine est sur le toit, et il ne veut pas que je le prenne."
    files = {
        "a/guide.PDF": pdf_of([set_in_lines(GUIDE), SCANNED]),
        "farm.html": documents.html([("heading", "2 Cows"), ("text", "The farmer sold a cow.")]),
        "hens.docx": documents.docx([("text", "The farmer sold a hen.")]),
        "pigs.csv": b"id,text\nx7,The farmer sold a pig.\n",
        "chat.odt": documents.odt([("text", french)]),
        "locked.pdf": documents.pdf(GUIDE, trailer=LOCKED),
        "scan.pdf": pdf_of([SCANNED]),
        "torn.docx": b"PK\3\4\0",
        "huge.html": b"<p>",
    }
    (folder := tmp_path / "papers" / "a").mkdir(parents=True)
    for name, data in files.items():
        (folder.parent / name).write_bytes(data)
    with (folder.parent / "huge.html").open("r+b") as huge:
        huge.truncate(LARGEST["html"] + 1)
    result = cli("extract", "papers", folder.parent)
    assert (result["language"], result["documents"]) == ("en", 4)
    assert [note.split(" (")[0] for note in result["notes"]] == [
        "Left out chat.odt: it is in French, not English",
        "Left out huge.html: it is over the limit of 32 MB for such a file.",
        "Left out locked.pdf: it is encrypted: save a copy without its password.",
        "Left out scan.pdf: it is scanned, with no text: put it through OCR first.",
        "Left out torn.docx: it is damaged, or not in the format DOCX.",
        "a/guide.PDF has 1 page with no text to read",
    ]
    examples = project.read("papers", Corpus).value.examples.to_pydict()
    sources = dict(zip(examples["text"], examples["source"], strict=True))
    assert sources[GUIDE[1][1]] == "a/guide.PDF#page=1"
    assert [sources[f"The farmer sold a {animal}."] for animal in ("cow", "hen", "pig")] == [
        "farm.html#2 Cows",
        "hens.docx",
        "pigs.csv#x7",
    ]
    assert len(project.dataset("papers").sources) == 4


@pytest.mark.parametrize("lang", [None, "en"])
def test_nothing_readable_is_an_error_that_says_why(embedded, tmp_path, lang):
    model_folder("en")
    (scan := tmp_path / "scan.pdf").write_bytes(pdf_of([SCANNED]))
    with pytest.raises(InputError, match=r"scan\.pdf: it is scanned"):
        embedded.extract("x", scan, lang=lang)
