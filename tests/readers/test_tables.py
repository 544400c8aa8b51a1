import csv
import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from xlsxwriter import Workbook

from lexlattice import readers
from lexlattice.export.tables import write_table
from lexlattice.model.errors import InputError
from lexlattice.model.table import Table
from lexlattice.model.words import normalise
from support.formats import LADL
from support.samples import AWKWARD_WORDS

ROWS = [["prêter", "SUJ:NP,OBJ:NP"], ["prêter", "SUJ:NP"], ["s'élever", "SUJ:NP"]]
FRAMES = {"prêter": {"SUJ:NP,OBJ:NP", "SUJ:NP"}, "s'élever": {"SUJ:NP"}}
CROSS = [["prêter", "X", "x"], ["s'élever", "", "X"]]
LAYOUTS = {
    "plain": [["verb", "frame"], *ROWS],
    "no header": ROWS,
    "unknown header": [["Entrée", "Schéma"], *ROWS],
    "French header": [[" Verbe ", "CADRE"], *ROWS],
    "title": [["My verbs, second draft"], ["Saved", "Monday"], [], ["verb", "frame"], *ROWS],
    "title, no header": [["My verbs"], *ROWS],
    "reordered": [["note", "frame", "verb"], *(["a; b", *row[::-1]] for row in ROWS)],
    "reordered, no header": [row[::-1] for row in ROWS],
    "empty rows": [["verb", "frame", ""], ["", "", ""], ROWS[0], [], [" "], *ROWS[1:]],
    "pasted twice": [["verb", "frame"], *ROWS[:2], ["verb", "frame"], *ROWS[1:]],
    "capitals": [["verb", "frame"], *([verb.upper(), frame.lower()] for verb, frame in ROWS)],
    "one capital": [["verb", "frame"], ["Prêter", ROWS[0][1]], *ROWS[1:]],
    "slips": [["verb", "frame"], ["prêter.", ROWS[0][1]], *ROWS[1:], ["ｐrêter", "SUJ:NP"]],
    "cross, classes": [
        ["class", "verb", "SUJ:NP,OBJ:NP", "SUJ:NP"],
        ["gift", "prêter", "1.0e+00", "TRUE"],
        ["motion", "s'élever", "0.0e+00", "TRUE"],
    ],
    "lists": [["verb", "frames"], ["prêter", "SUJ:NP,OBJ:NP; SUJ:NP"], ROWS[2]],
    "German header": [["Infinitiv", "Satzbauplan", "Häufigkeit"], *([*row, "3"] for row in ROWS)],
    "Spanish header": [["Esquema", "Verbo"], *(row[::-1] for row in ROWS)],
    "unknown header, more columns": [
        ["Глагол", "Модель", "А", "Б"],
        *([*r, "a", "b"] for r in ROWS),
    ],
    "numbered frames": [["Verb", "Frame 1", "Frame 2"], [*ROWS[0], "SUJ:NP"], ROWS[2]],
    "a frame a line": [["verb", "frames"], ["prêter", "SUJ:NP,OBJ:NP\nSUJ:NP"], ROWS[2]],
    "verb written once": [["verb", "frame"], ROWS[0], ["", "SUJ:NP"], ROWS[2], ["", "SUJ:NP"]],
    "cross, German": [
        ["Verb", "SUJ:NP,OBJ:NP", "SUJ:NP"],
        ["prêter", "ja", "WAHR"],
        ["s'élever", "nein", "ja"],
    ],
    "cross, turned": [["", "prêter", "s'élever"], ["SUJ:NP,OBJ:NP", "X", ""], ["SUJ:NP", "X", "X"]],
    "cross, counts": [
        ["SUJ:NP,OBJ:NP", "verb", "SUJ:NP", "Nom", "gloss", "Total"],
        ["12", "prêter", "1", "0", "lend", "13"],
        ["0", "s'élever", "30.0", "", "rise", "30"],
        ["12", "Total", "31", "0", "", "43"],
    ],
    "cross": [["verb", "SUJ:NP,OBJ:NP", "SUJ:NP"], *CROSS],
    "cross, no corner": [["Title"], ["", "SUJ:NP,OBJ:NP", "SUJ:NP"], *CROSS],
    "cross, remarks": [
        ["id", "SUJ:NP,OBJ:NP", "gloss", "SUJ:NP", "Verb"],
        ["1", "1", "lend", "1", "prêter"],
        ["2", "0", "rise", "1", "s'élever"],
    ],
    "cross, pasted twice": [
        ["verb", "SUJ:NP,OBJ:NP", "SUJ:NP"],
        CROSS[0],
        ["verb", "SUJ:NP,OBJ:NP", "SUJ:NP"],
        CROSS[1],
    ],
    "cross, totals": [["verb", "SUJ:NP,OBJ:NP", "SUJ:NP"], *CROSS, ["Total", "1", "2"]],
}


def delimited(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def workbook(merged=None, **sheets):
    with Workbook(saved := io.BytesIO()) as book:
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            if merged:
                sheet.merge_range(merged, "")
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return saved.getvalue()


def open_document(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(
        f"<table:table-row>{''.join(map(cell.format, r))}</table:table-row>" for r in rows
    )
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr("content.xml", f'<table:table table:name="a">{body}</table:table>')
    return saved.getvalue()


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", "xlsx"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_lexicon(read, layout, separator):
    rows = LAYOUTS[layout]
    if separator == "xlsx":
        reading = read("verbs.xlsx", workbook(verbs=rows))
    else:
        reading = read("verbs.csv", delimited(rows, separator))
    assert reading.value.frames_by_verb() == FRAMES


@pytest.mark.parametrize("layout", ["plain", "no header", "title", "cross"])
def test_a_table_saved_as_txt(read, layout):
    assert read("verbs.txt", delimited(LAYOUTS[layout], "\t")).value.frames_by_verb() == FRAMES


def test_a_workbook_is_read_from_the_sheet_with_a_header(read):
    rows = [["verb", "frame"], [True, "SUJ:NP"], ["nan", 12]]
    reading = read("verbs.xlsx", workbook(about=[["a"], ["b"], ["c"], ["d"]], verbs=rows))
    assert reading.value.frames_by_verb() == {"true": {"SUJ:NP"}, "nan": {"12"}}
    assert "Sheets that are not read (1): about" in reading.notes


def test_an_open_document_spreadsheet(read):
    assert read("verbs.ods", open_document(LAYOUTS["plain"])).value.frames_by_verb() == FRAMES


def test_a_stray_cell_far_away_is_refused_before_the_grid_is_made(read):
    stream = io.BytesIO()
    with Workbook(stream) as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["go", "f"])
        sheet.write("CM1000000", "x")
    with pytest.raises(InputError, match="row 1,000,000 and column CM"):
        read("verbs.xlsx", stream.getvalue())


def test_a_merged_cell_is_in_each_of_its_rows(read):
    rows = [["verb", "frame"], ["go", "f"], ["sit", None], ["be", "g"]]
    lexicon = read("verbs.xlsx", workbook("B2:B3", verbs=rows)).value
    assert lexicon.frames_by_verb() == {"go": {"f"}, "sit": {"f"}, "be": {"g"}}


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ("verb;frame\nmyśleć;Nom\n".encode("cp1250"), "save the file as UTF-8 (1): myœleæ"),
        ("verb,frame\ngeben,Nom Akk; Nom\nruhen,Nom\n", "For a list"),
        ("verb,frame\ngo,Nom Akk\ngo,Nom\nsee,nom akk.\n", "Nom Akk and nom akk."),
        ("verb,frame\ngo,a\n,b\n,c\n", "the row above (2): line 3; line 4"),
    ],
)
def test_a_doubtful_reading_is_noted(read, content, note):
    assert note in read("verbs.csv", content).notes[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_needs_no_note(read, encoding):
    assert read("verbs.csv", "verb;frame\né;Nom\n".encode(encoding)).notes == ()


def test_a_header_in_any_language_is_not_read_as_a_verb(read, refusal):
    text = "Глагол;Модель\nдать;Им Вин\nспать;Им\nидти;Им\n"
    assert "'Глагол | Модель'" in refusal("v.csv", text).cause
    lexicon = read("v.csv", text, format="frames").value
    assert list(lexicon.frames_by_verb()) == ["дать", "спать", "идти"]


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx"])
def test_words_stay_words(tmp_path, suffix):
    words = [*AWKWARD_WORDS, "nan", "None", "#hash", "_x0041_", "ax005F_", "total"]
    path = tmp_path / f"verbs{suffix}"
    write_table(Table(("verb", "frame"), [(word, "SUJ:NP") for word in words]), path)
    assert list(readers.read([path]).value.frames_by_verb()) == words


words = st.text(st.characters(codec="utf-8", exclude_characters="\0"), min_size=1, max_size=6)
# In a TSV, a cell with both a tab and a line end is taken for rows between stray quotes.
words = words.filter(lambda word: "\t" not in word or not {"\n", "\r"} & set(word))


@given(st.lists(words.filter(lambda w: normalise(w).strip()), min_size=1), st.sampled_from("ct"))
def test_any_word_reads_back(tmp_path_factory, drawn, kind):
    path = tmp_path_factory.getbasetemp() / f"drawn.{kind}sv"
    write_table(Table(("word", "item"), [(word, "x") for word in drawn]), path)
    rows = readers.read_table(path, ["word", "item"])
    assert [row.word("word") for row in rows] == [normalise(word.strip()) for word in drawn]


def test_a_tsv_need_not_quote_its_quotes(read):
    assert list(read("v.tsv", 'verb\tframe\n"a\tf1\nb\tf2\n').value.frames_by_verb()) == ['"a', "b"]


def test_two_bare_quotes_in_a_tsv_do_not_swallow_the_rows_between(read):
    text = 'verb\tnoun\tcount\nsay\t"\t3\neat\tpie\t2\nadd\t"\t1\n'
    assert sorted(read("p.tsv", text).value.pairs["verb"].to_pylist()) == ["add", "eat", "say"]


def test_a_last_verb_in_a_numbered_class_is_no_total(read):
    lexicon = read("c.csv", "class,verb\n7,count\n12,add\n12,sum\n").value
    assert lexicon.features_by_verb()["sum"] == {"class:12"}


def test_a_frame_may_stand_beside_another_or_a_feature(read):
    text = "verb,frame,features\ngo,SUJ:NP,EN:go\nsit,SUJ:NP,SUJ:NP\n"
    assert read("v.csv", text).value.frames_by_verb() == {"go": {"SUJ:NP"}, "sit": {"SUJ:NP"}}


def test_a_ladl_table_saved_as_a_workbook(read):
    rows = list(csv.reader(LADL.splitlines(), delimiter=";"))
    reading = read("V_38R.xlsx", workbook(table=rows))
    assert (reading.format, reading.value) == ("ladl", read("V_38R.lgt.csv", LADL).value)


def test_a_table_keeps_the_detail_it_was_written_in(read):
    frames = {"SUJ:NP,OBJ:NP", "SUJ:NP,OBJ:Ssub", "SUJ:NP,P-OBJ:PP[sur]"}
    lexicon = read("v.tsv", "".join(f"dire\t{frame}\n" for frame in frames)).value
    assert lexicon.frames_by_verb() == {"dire": frames}


def test_exported_columns_read_back(read):
    text = (
        "verb;frame;status;occurrences;confidence;features;examples\n"
        'dire;SUJ:NP;Proposed;1 200;0,25;"table:9; column:N0 V";"il dit ; il part; on dit"\n'
    )
    (entry,) = read("v.csv", text).value.entries
    assert (entry.status, entry.occurrences, entry.confidence) == ("proposed", 1200, 0.25)
    assert entry.features == ("table:9", "column:N0 V")
    assert entry.examples == ("il dit ; il part", "on dit")


def test_one_example_keeps_its_semicolon(read):
    (entry,) = read("v.csv", "verb,frame,example\ngo,a,I go; you stay\n").value.entries
    assert entry.examples == ("I go; you stay",)


def test_a_class_table(read):
    reading = read("c.tsv", "class\tverb\tframes\ngift\tgive\tSUJ:NP\ngift\tlend\tSUJ:NP\n")
    assert reading.format == "classes"
    assert reading.value.features_by_verb() == {"give": {"class:gift"}, "lend": {"class:gift"}}


@pytest.mark.parametrize(
    "text", ["Class;Verbs\ngift;give, lend\n", "Klasse,Members\ngift,give;lend"]
)
def test_a_class_may_list_its_members(read, text):
    assert list(read("c.csv", text).value.features_by_verb()) == ["give", "lend"]


@pytest.mark.parametrize(
    "text",
    [
        "verb,noun,count\neat,pie,1000\neat,pie,200\nsip,tea,2\n",
        'Freq;Nom;Verbe\n"1,200";pie;eat\n2.0;tea;sip\n1202;;Total\n',
        "verb,object,n\neat,pie,1200\nsip,tea,1\nsip,tea,1\n",
        "eat\tpie\t1200\nsip\ttea\t2\nsip\tpie\t0\n",
        "verb,noun,relation,count\neat,pie,dobj,1.2e3\nsip,tea,Object,2\n",
    ],
)
def test_a_table_of_pairs(read, text):
    pairs = read("pairs.csv", text).value.pairs.select(["verb", "noun", "relation", "count"])
    assert [tuple(row.values()) for row in pairs.to_pylist()] == [
        ("eat", "pie", "object", 1200),
        ("sip", "tea", "object", 2),
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("food.taxo", "0\tapple pie\tpie\n1\tpie\tfood\n"),
        ("food.tsv", "0\tapple pie\tpie\n1\tpie\tfood\n"),
        ("food.txt", "apple pie\tpie\npie\tfood\n"),
        ("food.csv", "Begriff;Oberbegriff\napple pie;pie\npie;food\n"),
        ("food.csv", "apple pie,pie,0.5\npie,food,1\n"),
        ("food.csv", "Hypernym,Term\npie,apple pie\nfood,Pie\nfood,food\n,food\n"),
    ],
)
def test_a_hierarchy(read, name, text):
    taxonomy = read(name, text).value
    assert [link[:2] for link in taxonomy.links] == [("apple pie", "pie"), ("pie", "food")]
    assert [term.id for term in taxonomy.terms] == ["apple pie", "food", "pie"]


@pytest.mark.parametrize(
    "rows", ["food,pie,tart\nfood,pie,flan\ndrink\n", "food\n,pie\n,,tart\n,,flan\ndrink\n"]
)
def test_a_hierarchy_with_a_column_a_level(read, rows):
    reading = read("h.csv", "Level 1,Level 2,Level 3\n" + rows)
    links = [link[:2] for link in reading.value.links]
    assert links == [("pie", "food"), ("tart", "pie"), ("flan", "pie")]
    assert (len(reading.value.terms), reading.notes) == (5, ())


def test_levels_go_by_their_numbers(read):
    assert read("h.csv", "Level 2,Level 1\npie,food\n").value.links[0][:2] == ("pie", "food")


def test_ids_keep_homonyms_apart(read):
    text = "child,parent,synonyms,child_id,parent_id\nbat,club,,1,2\nbat,mammal,flier,3,4\n"
    terms = {term.id: term.labels for term in read("h.csv", text).value.terms}
    assert terms == {"1": ("bat",), "2": ("club",), "3": ("bat", "flier"), "4": ("mammal",)}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("verb,frame\ngo,SUJ:NP\ngive,SUJ:NP,OBJ:NP\n", 3, "double quotes"),
        ("go,SUJ:NP\ngo,f\ngive,SUJ:NP,OBJ:NP\n", 3, "double quotes"),
        ("verb,frame,note\ngo,SUJ:NP,\ngive,SUJ:NP,OBJ:NP,\n", 3, "double quotes"),
        ("verb,noun,count\neat,pie,2.000\nsip,tea,1200.000\n", 2, "decimals or thousands"),
        ("give,SUJ:NP,OBJ:NP\n", 1, "double quotes"),
        ('verb,frame\ngo,SUJ:NP\ngive,"SUJ:NP,O', 3, "cut short"),
        ("verb,frame\n\n,SUJ:NP\n", 3, "verb is missing"),
        ("verb,frame\ngo,a\ngo,b\n,c\n,d\n", 4, "verb is missing"),
        ("Verb,Subject,Object\ngeben,Nom,Akk\n", 1, "for each argument"),
        ("level 1,level 2\n,pie\n", 2, "level above"),
        ("verb,frame\n#NAME?,SUJ:NP\n", 2, "spreadsheet error"),
        ("verb,frame\n", 1, "no row"),
        ("verb,frame,Frame\ngo,a,b\n", 1, "two columns"),
        ("verb,frame,status\ngo,a,maybe\n", 2, "not one of"),
        ("verb,noun,count\neat,pie,n/a\n", 2, "not a number"),
        ("verb,noun,count\neat,pie,2.5\n", 2, "whole number"),
        ("verb,noun,count\neat,pie,\n", 2, "count is missing"),
        ("verb,count\neat,3\n", 1, "format="),
        ("dog,animal\ncat,animal\n", 1, "format="),
        ("eat\nsip\n", 1, "one column"),
        ("verb,f1,f2\ngo,X,X\nsip,?,X\n", 3, "not a mark"),
        ("verb,pie,tea\neat,1,0\nsip,0,7\n", 3, "not a mark"),
        ("f1,f2\nX,X\n,X\n", 1, "no column of verbs"),
        ("eat,1,0\nsip,0,1\n", 1, "needs a header"),
    ],
)
def test_a_faulty_table(refusal, text, line, cause):
    error = refusal("table.csv", text)
    assert (error.line, cause in error.cause) == (line, True), error


def test_a_format_settles_what_is_ambiguous(read):
    text = "dog,animal\ncat,animal\n"
    assert len(read("t.csv", text, format="hierarchy").value.links) == 2
    assert read("t.csv", text, format="frames").value.frames_by_verb()["dog"] == {"animal"}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("words.txt", "# mine\nword\n\n salt, fine \nword\nnull\n"),
        ("words.txt", "word\t12\nsalt, fine\t3\nnull\t1\n"),
        ("words.txt", "term;count\nword;12\nsalt, fine;3\nnull;1\n"),
        ("words.csv", 'count,Term\n12,word\n3,"salt, fine"\n1,null\n'),
        ("words.xlsx", workbook(words=[["term"], ["word"], ["salt, fine"], ["null"]])),
    ],
    ids=range(5),
)
def test_a_word_list(save, name, content):
    assert readers.read_words(save(name, content)) == ["word", "salt, fine", "null"]
