"""Text as people save it."""

import csv
import gzip
import io
import json
import textwrap
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexlattice.model.errors import InputError, UsageError
from lexlattice.text import pieces, shards, streams
from lexlattice.text.inputs import find_inputs
from lexlattice.text.paragraphs import LONGEST_PARAGRAPH, paragraphs
from support.treebanks import FARM, conllu, story

CLEAN = story(30) + "\"It's the farmer's café,\" she said -- and left.\n"
FRENCH = (
    "Le chat de la voisine est sur le toit, et il ne veut pas que je le prenne dans mes bras.\n"
)
GERMAN = "Der Hund ist nicht in dem Haus, und er hat auch die Katze von der Frau nicht gesehen.\n"


def wrapped(text):
    return "\n\n".join(textwrap.fill(line, 70) for line in text.splitlines())


def read(path, language="en", field=""):
    inputs = find_inputs([path], language, field, check=True)
    return [
        paragraph
        for file in inputs.files
        for piece in pieces.text_pieces(file, shards.TEXT_SHARD, field)
        for _, text in piece.passages
        for paragraph in paragraphs(text)
    ]


def saved(path, data):
    path.parent.mkdir(exist_ok=True, parents=True)
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    return path


CURLY = CLEAN.replace("'", "’").replace('"It', "“It").replace('"', "”").replace(" -- ", "—")
RECORDS = "".join(
    json.dumps({"id": n, "Text": t}) + "\n\n" for n, t in enumerate(CLEAN.splitlines())
)
ROWS = [("id", "Year", "Story"), *((n, 1990, t) for n, t in enumerate(CLEAN.splitlines()))]


def table(separator, rows=ROWS):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue()


VARIANTS = {
    "rows.csv": table(","),
    "semicolons.CSV": ("Stories of the farm\n\n" + table(";")).encode("cp1252"),
    "headless.tsv": table("\t", ROWS[1:]),
    "array.json": json.dumps([{"text": line} for line in CLEAN.splitlines()], indent=2),
    "wrapped.txt": wrapped(CLEAN),
    "crlf.TXT": wrapped(CLEAN).replace("\n", "\r\n"),
    "cr.txt": CLEAN.replace("\n", "\r"),
    "spaced.txt": "\n \n" + CLEAN.replace(" ", " \u00a0").replace("\n", " \t\n\n  "),
    "bom.txt": CLEAN.encode("utf-8-sig"),
    "utf16.txt": CLEAN.encode("utf-16"),
    "windows.txt": CURLY.encode("cp1252"),
    "curly": CURLY,
    "decomposed.txt": unicodedata.normalize("NFD", CLEAN),
    "italics.txt": CLEAN.replace("farmer's", "_farmer's_[12]"),
    "zipped.txt.gz": gzip.compress(CLEAN.encode()),
    "gutenberg.txt": f"Title\n*** START OF THE PROJECT GUTENBERG EBOOK X ***\n{CLEAN}"
    "*** END OF THE PROJECT GUTENBERG EBOOK X ***\nLicence",
    "records.jsonl": RECORDS,
    "records.json": RECORDS,
    "strings.ndjson": "\n".join(map(json.dumps, CLEAN.splitlines())),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_each_variant_reads_as_the_clean_file(tmp_path, name):
    assert read(saved(tmp_path / name, VARIANTS[name])) == CLEAN.splitlines()


def test_lines_without_capitals_or_stops_are_not_joined():
    lines = [
        "the cat sat on the mat",
        "a dog barked",
        "it rained all day in the old town by the sea",
    ]
    assert list(paragraphs("\n".join(lines * 5))) == lines * 5


def test_a_word_split_at_the_margin():
    text = (
        "the basket was on the old table and the other bas-\nket was left down a long rabbit-\nhole"
    )
    assert "other basket was left down a long rabbit-hole" in next(paragraphs(text))


def test_one_huge_line_is_cut_between_sentences(tmp_path, monkeypatch):
    monkeypatch.setattr(shards, "TEXT_SHARD", 30_000)
    line = " ".join(story(3000).splitlines())
    for name, data in (("line.txt", line), ("line.jsonl", json.dumps({"text": line}))):
        found = read(saved(tmp_path / name, data))
        assert " ".join(found) == line
        assert all(len(p) <= LONGEST_PARAGRAPH and p.endswith(".") for p in found)


@given(st.text(st.sampled_from("ab .\n\t-_—\x07é"), max_size=300), st.integers(4, 50))
def test_cutting_loses_nothing_and_paragraphs_are_tidy(text, size):
    pieces = list(streams.cut(text, size))
    assert "".join(pieces) == text
    assert max(map(len, pieces)) <= size
    assert all(p and p == " ".join(p.split()) and p.isprintable() for p in paragraphs(text))


def test_a_folder_gives_only_its_texts(tmp_path):
    for name in ("SOURCE.txt", "README.md", "LICENSE", "metadata.txt", ".hidden"):
        saved(tmp_path / name, GERMAN * 20)
    saved(tmp_path / "cover.bin2", bytes(range(256)))
    saved(tmp_path / "index.tsv", "title\tyear\nEmma\t1815\n")
    saved(tmp_path / "numbers.txt", "alpha beta gamma\n" * 100)
    saved(tmp_path / "empty.txt", " \n")
    saved(tmp_path / "a" / "one.txt", CLEAN)
    saved(tmp_path / "trees", conllu(*FARM))
    inputs = find_inputs([tmp_path], "", "", check=True)
    assert [(file.name, file.format) for file in inputs.files] == [
        ("a/one.txt", "text"),
        ("trees", "conllu"),
    ]
    assert {path.name: reason[:16] for path, reason in inputs.left_out.items()} == {
        ".hidden": "it is hidden",
        "LICENSE": "it is named like",
        "README.md": "it is named like",
        "SOURCE.txt": "it is named like",
        "cover.bin2": "it is in none of",
        "empty.txt": "it is empty",
        "index.tsv": "it has no column",
        "metadata.txt": "it is named like",
        "numbers.txt": "it does not read",
    }
    assert inputs.language == "en"


def test_prose_is_read_whatever_its_name(tmp_path):
    names = ["LICENCE-TO-KILL.txt", "licence-to-kill.txt", "manifest-destiny.txt"]
    names += ["metadata-management.txt", "notice.txt", "readme-driven-design.md", "source.txt"]
    for name in [*names, "LICENSE-MIT", "COPYING.LESSER", "README.fr.md", "NOTICE"]:
        saved(tmp_path / name, CLEAN)
    assert [file.name for file in find_inputs([tmp_path], "", "", check=True).files] == names


def test_links_are_followed_once(tmp_path):
    saved(tmp_path / "elsewhere" / "b.txt", CLEAN)
    top = saved(tmp_path / "top" / "a.txt", CLEAN).parent
    for name, target in {"linked": "elsewhere", "twice": "elsewhere", "loop": "top"}.items():
        (top / name).symlink_to(tmp_path / target)
    (top / "gone").symlink_to(tmp_path / "nowhere")
    inputs = find_inputs([top], "", "", check=True)
    assert [file.name for file in inputs.files] == ["a.txt", "linked/b.txt"]
    assert [path.name for path in inputs.left_out] == ["gone"]


def test_text_joined_to_a_gutenberg_book_is_kept(tmp_path):
    book = (
        "The Project Gutenberg eBook of X\nThis ebook is for the use of anyone.\n"
        "*** START OF THE PROJECT GUTENBERG EBOOK X ***\nThe book is short.\n"
        "*** END OF THE PROJECT GUTENBERG EBOOK X ***\nYou may copy it.\n"
        "Subscribe to hear about new eBooks.\n"
    )
    path = saved(tmp_path / "a.txt", f"It comes first.\n{book}It is between.\n{book}It is last.")
    short = "The book is short."
    assert read(path) == ["It comes first.", short, "It is between.", short, "It is last."]


def test_code_and_drawn_tables_stay_out_of_plain_text():
    code = (
        "    $ list the files\n    a b\n\n    -rw-r--r-- 1 0 a.txt\n\n+---+\n| A cell |\n+---+\n\n"
    )
    text = f"{wrapped(CLEAN)}\n\n{code}    Roses are red,\n    and so on\n"
    assert list(paragraphs(text)) == [*CLEAN.splitlines(), "Roses are red, and so on"]


def test_an_en_dash_between_words_is_a_hyphen():
    assert list(paragraphs("The acid–base balance – in 1–2 days")) == [
        "The acid-base balance -- in 1–2 days"
    ]


LONG = (story(30_000) + "café\n").encode()


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.txt", b"", "a.txt: it is empty"),
        ("a.txt", CLEAN.encode() + b"\0\0", "line 8: .*binary"),
        ("a.txt", LONG + b"caf\xe9 au lait\n", "line 6002: .*encoding"),
        ("a.txt.gz", gzip.compress(LONG)[:-900], "cut short"),
        ("a.png", b"\x89PNG\0", "none of the formats"),
        ("a.csv", "verb,noun\neat,hay\n", "no column of prose"),
        ("a.jsonl", '{"text": "A cat."}\n{"text": "A d', "line 2: .*JSON"),
        ("a.jsonl", '{"title": "A", "story": "B"}', "line 1: .*`text_field`: title, story"),
        ("a.jsonl", '{"text": [1]}', "line 1: .*not a string"),
        ("a.jsonl", "[" * 100_000, "line 1: "),
        ("a.txt", FRENCH, "it is in French, not English"),
        ("a.txt", GERMAN, "it is in German, not English"),
        ("a.txt", "Кошка сидит на крыше.", "does not read as English"),
        ("a.txt", "Kissa istuu katolla eikä halua tulla alas. " * 40, "does not read as English"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_bad_files_name_their_cause(tmp_path, name, data, message):
    with pytest.raises(InputError, match=message):
        read(saved(tmp_path / name, data))


def test_another_text_field(tmp_path):
    path = saved(tmp_path / "a.jsonl", '{"text": "no", "story": "The cat \\ud83d sat."}')
    assert read(path, field="story") == ["The cat ? sat."]


def test_a_column_by_name(tmp_path):
    path = saved(tmp_path / "a.csv", "Title,Story\nA cat,The cat sat on the mat all day.\n")
    assert read(path, field="title") == ["A cat"]
    with pytest.raises(InputError, match="no column 'plot', only Title, Story"):
        read(path, field="plot")


def test_the_language_is_inferred_only_when_it_is_clear(tmp_path):
    def language(name, text):
        return find_inputs([saved(tmp_path / name, text)], "", "", check=True).language

    assert language("a.txt", FRENCH) == "fr"
    assert language("fi_tdt-ud-dev.conllu", conllu("Kissa/NOUN/0/root")) == "fi"
    assert language("b.conllu", conllu("Kissa/NOUN/0/root")) == ""
    with pytest.raises(UsageError, match="`lang`"):
        language("b.txt", "Taxi. Hotel. Menu.")


def test_a_stray_file_in_another_language_is_named(tmp_path):
    saved(tmp_path / "a.txt", CLEAN)
    saved(tmp_path / "b.txt", FRENCH)
    with pytest.raises(InputError, match=r"b\.txt: it is in French"):
        find_inputs([tmp_path], "", "", check=True)
    assert len(find_inputs([tmp_path], "en", "", check=False).files) == 2


@pytest.mark.parametrize("folder", ["text-en-chilit", "text-en-arts", "text-fr-eltec"])
def test_every_public_book_is_accepted(shared, folder):
    inputs = find_inputs([shared / "data" / folder], "", "", check=True)
    assert inputs.language == folder.split("-")[1]
    assert len(inputs.files) == len(list((shared / "data" / folder).glob("*.gz")))


@pytest.mark.parametrize("control", "\x1c\x1d\x1e\x1f")
def test_field_and_record_separators_are_spaces(control):
    text = f"One cat{control} sat down.\n{control}\nA dog left."
    assert list(paragraphs(text)) == ["One cat sat down.", "A dog left."]
