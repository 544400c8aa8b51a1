"""What holds for every format: other encodings, folders, damage and limits."""

import gzip
import hashlib
import io
import unicodedata
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexlattice import readers
from lexlattice.model import files
from lexlattice.model.errors import InputError, UsageError
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.readers.recognition import format_of
from lexlattice.readers.tables.lines import MAX_TABLE_BYTES
from support.formats import DICOVALENCE, FILES, ONTOLOGIES, VERBNET

XML = [name for name, text in FILES.items() if text.startswith("<?xml")]
FORMS = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace('"UTF-8"', '"UTF-16"').encode("utf-16"),
    "Windows-1252": lambda text: (
        text.replace('<?xml version="1.0"?>', '<?xml version="1.0" encoding="UTF-8"?>')
        .replace('"UTF-8"', '"windows-1252"')
        .encode("cp1252")
    ),
    "spaces": lambda text: text.replace("\n", " \n").replace("\t", " \t").encode() + b"\n\n",
    "no last line end": lambda text: text.rstrip("\n").encode(),
}
TYPOGRAPHY = {
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "curly": lambda text: text.replace("'", "’").encode(),
}


@pytest.mark.parametrize("form", FORMS | TYPOGRAPHY)
@pytest.mark.parametrize("name", FILES)
def test_a_file_saved_another_way_gives_the_same_value(read, name, form):
    clean = read(name, FILES[name]).value
    saved = read(name, (FORMS | TYPOGRAPHY)[form](FILES[name])).value
    if name in ONTOLOGIES and form == "decomposed":  # an IRI is never rewritten
        assert [term.labels for term in saved.terms] == [term.labels for term in clean.terms]
    else:
        assert saved == clean


@pytest.mark.parametrize("name", FILES)
def test_a_gzipped_file_in_an_untidy_folder(read, save, name):
    packed = save(f"folder/{name}.gz", gzip.compress(FILES[name].encode()))
    for other in ("README.md", "SOURCE.txt", "LICENSE", "guide.pdf", ".DS_Store", "notes.txt"):
        save(f"folder/{other}", "Some words.\n")
    save("folder/logo.png", b"\x89PNG\0\0")
    reading = readers.read([packed.parent])
    assert reading.value == read(name, FILES[name]).value
    assert [s.sha256 for s in reading.sources] == [hashlib.sha256(packed.read_bytes()).hexdigest()]
    assert reading.notes[-1].endswith("(3): guide.pdf; logo.png; notes.txt")


@pytest.mark.parametrize("content", [b"", b" \n\n", bytes(range(256)) * 9], ids=range(3))
@pytest.mark.parametrize("name", [*FILES, "book.xlsx", "packed.csv.gz"])
def test_empty_and_binary_files(refusal, name, content):
    assert refusal(name, content).cause


@settings(max_examples=60)
@given(data=st.data())
@pytest.mark.parametrize("name", FILES)
def test_damage_gives_a_value_or_a_message(tmp_path_factory, name, data):
    text = FILES[name]
    start = data.draw(st.integers(0, len(text)))
    end = start + data.draw(st.sampled_from([0, 1, 5, 40, len(text)]))
    filler = data.draw(st.text('()[]<>{}"\\:;,|$@#&\t\n 0²é', max_size=3))
    path = tmp_path_factory.getbasetemp() / name
    path.write_text(text[:start] + filler + text[end:], encoding="utf-8")
    with suppress(InputError):
        value = readers.read([path]).value
        if isinstance(value, Taxonomy):
            ids = {term.id for term in value.terms}
            assert all({link.child, link.parent} <= ids for link in value.links)
        assert all(entry.verb for entry in getattr(value, "entries", ()))


@pytest.mark.parametrize("name", [*XML, "pans.ttl", "pans.jsonld", "pans.ofn", "pans.omn"])
def test_a_cut_file_gives_its_line(refusal, name):
    assert refusal(name, FILES[name][:-12]).line >= FILES[name].count("\n") - 1


def test_one_bad_byte_does_not_garble_a_file(refusal):
    assert refusal("d.txt", DICOVALENCE.encode().replace(b"voisin", b"voisin\xe9")).line == 6


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")))
def test_utf8_is_always_read_as_utf8(text):
    assert files.decode(text.encode(), "drawn") == text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("deep.xml", VERBNET.replace("<VERB/>", "<a>" * 5000 + "</a>" * 5000)),
        ("deep.jsonld", '{"@graph":' * 5000 + "[]" + "}" * 5000),
        ("deep.ttl", "<a:a> <a:a> " + "<<( <a:a> <a:a> " * 5000 + "1" + " )>>" * 5000 + "."),
        ("deep.ofn", "Ontology(" + "a(" * 5000 + ")" * 5001),
        ("wide.csv", "verb,frame\n" + "a" * 200_000 + ",b\n"),
        ("many.tsv", "verb\tframe\ngo\t" + ",".join(f"(F{n}:NP)" for n in range(40))),
        ("many.txt", DICOVALENCE.replace("pseudo_se", ", ".join(f"?f{n}" for n in range(40)))),
    ],
    ids=lambda value: value[:12],
)
def test_limits(refusal, name, text):
    assert "limit" in refusal(name, text).cause


def test_the_size_limit_counts_unpacked_bytes(refusal, tmp_path):
    megabyte = gzip.compress(b"a,b\n" * 2**18)
    assert "limit" in refusal("big.csv.gz", megabyte * (1 + (MAX_TABLE_BYTES >> 20))).cause
    with zipfile.ZipFile(tmp_path / "zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("sheet.xml", bytes(MAX_TABLE_BYTES + 1))
    assert "limit" in refusal("big.xlsx", (tmp_path / "zip").read_bytes()).cause


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("tale.txt", "Once, long ago, a fox; then a hen.\nWell, the word, the pattern, the end.\n"),
        ("tale.txt", "\tThe fox ran.\n\tThe hen hid.\n"),
        ("tale", "B\nis for bear.\n"),
        ("tale.txt", '{"text": "The fox ran."}\n'),
        ("tale.jsonl", '{"@id": "1", "text": "The fox ran."}\n'),
        ("tale.txt", "# text = Run\n1\tRun\trun\tVERB\t_\t_\t0\troot\t_\t_\n\n"),
    ],
)
def test_text_is_left_to_extract(save, refusal, name, text):
    assert readers.recognise([save(name, text)]) == "text"
    assert "extract" in refusal(name, text).cause


def test_documentation_among_named_files(save):
    names = ("LICENSE-CC0.txt", "license-9.xml", "guide.pdf")
    paths = [save(f"all/{name}", VERBNET if ".xml" in name else "Words.") for name in names]
    for given_paths in (paths, [paths[0].parent]):
        assert [source.name for source in readers.read(given_paths).sources] == ["license-9.xml"]


def office_file(member, content=""):
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr(member, content)
    return saved.getvalue()


DOCUMENTS = {
    "pdf": b"%PDF-1.7\n\xff\0",
    "docx": office_file("word/document.xml"),
    "pptx": office_file("ppt/presentation.xml"),
    "odt": office_file("mimetype", "application/vnd.oasis.opendocument.text"),
    "epub": office_file("mimetype", "application/epub+zip"),
    "html": "<!DOCTYPE html>\n<pre>\n@prefix : <http://example.org/> .\n</pre>",
}


@pytest.mark.parametrize("format", DOCUMENTS)
def test_a_document_is_known_whatever_its_name(save, refusal, format):
    for name in (f"a.{format.upper()}", "a.txt", "a"):
        assert format_of(save(name, DOCUMENTS[format])) == format
    assert "extract" in refusal(f"a.{format}", DOCUMENTS[format]).cause


def test_a_mixed_folder_of_documents_is_text(save):
    others = {"md": "verb,frame\n", "rst": "A\n=\n", "png": b"\0", "ttl": FILES["pans.ttl"]}
    paths = [save(f"all/a.{suffix}", content) for suffix, content in (DOCUMENTS | others).items()]
    assert readers.recognise([paths[0].parent]) == "text"


def test_a_table_of_sentences_is_text(save):
    sentence = "The fox ran off with the hen."
    assert readers.recognise([save("a.csv", f"id,class,story\n1,a,{sentence}\n")]) == "text"
    assert readers.recognise([save("b.csv", f"verb,frame,use\nrun,a,{sentence}\n")]) == "table"


def test_a_table_beside_texts_is_their_metadata(save):
    for name in ("a.txt", "b.txt"):
        save(f"books/{name}", "The fox ran.\n")
    assert readers.recognise([save("books/list.tsv", "file\tyear\na\t1900\n").parent]) == "text"


@pytest.mark.parametrize("names", [("verbs.cxt", "hand-1.xml"), ("pairs.csv", "frames.csv")])
def test_different_formats_are_not_mixed(save, names):
    paths = [save(f"mixed/{name}", FILES[name]) for name in names]
    for given_paths in (paths, [paths[0].parent]):
        with pytest.raises(InputError, match="differ"):
            readers.read(given_paths)


def test_a_format_picks_files_from_a_folder(save):
    paths = [save(f"mixed/{name}", FILES[name]) for name in ("verbs.cxt", "hand-1.xml")]
    assert readers.read([paths[0].parent], "VerbNet").sources[0].name == "hand-1.xml"


def test_missing_paths_and_unknown_formats(save, tmp_path):
    with pytest.raises(InputError, match="no such file"):
        readers.read([tmp_path / "absent"])
    with pytest.raises(UsageError, match="dicovalence"):
        readers.read([save("a.txt", "a")], "framenet")
