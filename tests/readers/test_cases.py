"""Files as other tools write them, and what they mean."""

import io
import zipfile
from pathlib import Path

import pandas
import pytest
from xlsxwriter import Workbook

from lexlattice import Context, readers
from lexlattice.model.errors import UsageError
from lexlattice.model.ontology import Ontology
from lexlattice.model.taxonomy import Taxonomy
from support.formats import LMF, VERBNET, WORDNET

CASES = Path(__file__).parents[1] / "fixtures/cases"
BIRDS = {"duck": {"flies", "swims", "dives"}, "swift": {"flies"}, "carp": {"swims"}}
TURTLE = """@prefix : <http://example.org/k#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix oio: <http://www.geneontology.org/formats/oboInOwl#> .
"""


def case(*names, **options):
    return readers.read([CASES / name for name in names], **options).value


def links(taxonomy):
    label = {term.id: term.label for term in taxonomy.terms}
    return {(label[link.child], label[link.parent]) for link in taxonomy.links}


def parts(ontology):
    label = {term.id: term.label for term in ontology.terms}
    return {
        (label[r.subject], r.relation, label[r.object], r.holds_for) for r in ontology.relations
    }


def test_minus_one_is_no_cross():
    with pytest.raises(UsageError, match="negative"):
        Context.from_dataframe(pandas.read_csv(CASES / "cross-minus-one.csv", index_col=0))


def test_a_long_table_may_say_no(read):
    said = {"sleep": {"intransitive"}, "devour": {"transitive"}}
    assert case("long-value-no.csv").frames_by_verb() == said
    assert case("long-value-zero.csv").frames_by_verb() == {"swift": {"flies"}, "carp": {"swims"}}
    text = (CASES / "long-value-no.csv").read_text()
    counted = text.replace("value", "count").replace("yes", "12").replace("no", "0")
    for other in (text.replace("value", "grammatical"), counted):
        reading = read("t.csv", other)
        assert reading.value.frames_by_verb() == said
        assert [note[:16] for note in reading.notes] == ["Rows that say no"]


def test_a_further_column_of_marks_need_not_deny(read):
    lexicon = read("t.csv", "verb,frame,passive\neat,a,yes\ngo,b,no\n").value
    assert lexicon.frames_by_verb() == {"eat": {"a"}, "go": {"b"}}


def test_a_link_may_be_denied(read):
    text = "child,parent,value\nfig,fruit,1\nfig,tool,0\n"
    assert links(read("t.csv", text).value) == {("fig", "fruit")}


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx"])
def test_empty_rows_and_columns_survive_an_export(embedded, tmp_path, suffix):
    embedded.load("x", CASES / "empty-row-and-column.cxt")
    embedded.export("x", tmp_path / f"x{suffix}")
    loaded = embedded.load("y", tmp_path / f"x{suffix}")
    assert (loaded.verbs, loaded.frames, embedded.lattice("l", "y").concepts) == (3, 3, 4)


def test_a_context_is_loaded(project):
    loaded = project.load("x", Context.from_file(CASES / "empty-row-and-column.cxt"))
    assert (loaded.verbs, loaded.frames, project.lattice("l", "x").concepts) == (3, 3, 4)


@pytest.mark.parametrize("name", ["r-write-table.txt", "r-write-table.tsv"])
@pytest.mark.parametrize("quote", ['"', ""])
def test_a_matrix_from_r(read, name, quote):
    text = (CASES / name).read_text().replace('"', quote)
    assert read(name, text).value.frames_by_verb() == BIRDS
    assert read("titled.tsv", "Birds\n" + text.replace(" ", "\t")).value.frames_by_verb() == BIRDS


def test_a_long_table_from_r(read):
    text = '"verb" "frame"\n"1" "go" "NP V"\n"2" "eat" "NP V NP"\n'
    assert read("t.txt", text).value.frames_by_verb() == {"go": {"NP V"}, "eat": {"NP V NP"}}


def test_a_cross_table_with_no_header_or_no_names(read):
    rows = case("headerless-cross.csv", format="cross").frames_by_verb()
    assert [len(row) for row in rows.values()] == [3, 1, 1, 1]
    assert rows["hen"] == {"attribute 3"}
    bare = read("t.csv", "1,0\n0,1\n", format="cross").value.frames_by_verb()
    assert bare == {"object 1": {"attribute 1"}, "object 2": {"attribute 2"}}


@pytest.mark.parametrize("name", ["conexp.cex", "saved.xml"])
def test_concept_explorer(read, name):
    rows = read(name, (CASES / "conexp.cex").read_text()).value.frames_by_verb()
    assert rows == BIRDS | {"duck": {"flies", "swims"}}


@pytest.mark.parametrize(
    ("primary", "syntax", "frame"),
    [
        ("NP V NP to be NP", "to_be", "OBJ:NP,ATO:NP"),
        ("NP V NP to be ADJ", "to_be", "OBJ:NP,ATO:AP"),
        ("NP V NP ADJ", "np_ppart", "OBJ:NP,ATO:AP"),
        ("NP V S", "small_clause", "OBJ:NP,ATO:XP"),
        ("NP V NP to be NP", '<NP/><LEX value="to"/><LEX value="be"/><NP/>', "OBJ:NP,ATO:NP"),
        ("NP V S_INF", "<NP/>", "OBJ:VPinf"),
    ],
)
def test_verbnet_clauses(read, primary, syntax, frame):
    if "<" not in syntax:
        syntax = f'<NP><SYNRESTRS><SYNRESTR Value="+" type="{syntax}"/></SYNRESTRS></NP>'
    text = VERBNET.replace('<NP value="Theme"/><PREP value="to"/><NP/>', syntax)
    lexicon = read("c.xml", text.replace("NP V NP PP.recipient", primary)).value
    assert lexicon.frames_by_verb()["hand over"] == {f"SUJ:NP,{frame}"}


def test_unions_and_equivalents_give_parents(read):
    citrus = {("Lemon", "Citrus"), ("Lime", "Citrus")}
    assert links(case("owl-equivalent-union.ttl")) == {*citrus, ("Citrus", "Food")}
    assert ("Eggplant", "Vegetable") in links(case("owl-equivalent-named.ttl"))
    for axiom in (
        ":Citrus owl:disjointUnionOf (:Lemon :Lime) .",
        "[ owl:unionOf (:Lemon [ owl:unionOf (:Lime) ]) ] rdfs:subClassOf :Citrus .",
    ):
        assert links(read("o.ttl", TURTLE + axiom).value) == citrus


def test_a_class_under_a_union_is_under_none_of_its_members(read):
    text = ":Peel a owl:Class ; rdfs:subClassOf [ owl:unionOf (:Lemon :Lime) ] ."
    assert links(read("o.ttl", TURTLE + text).value) == set()


def test_an_obo_comment_needs_no_space():
    taxonomy = case("obo-tight-comment.obo")
    assert (len(taxonomy.terms), links(taxonomy)) == (3, {("apple", "fruit"), ("pear", "fruit")})


def test_lmf_parts_of_speech_and_extensions():
    assert links(case("lmf-no-synset-pos.xml")) == {("apple", "fruit")}
    both = case("lmf-extension.xml", "lmf-base.xml")
    assert links(both) == {("apple", "fruit"), ("fruit", "food")}
    assert {term.id: term.label for term in both.terms}["more-s-tree"] == "apple"
    assert "no file that was given" in readers.read([CASES / "lmf-extension.xml"]).notes[0]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "o.ttl",
            TURTLE + ':p1 rdfs:label "is part of" . :p2 rdfs:subPropertyOf :p1 . :Pan a owl:Class .'
            ":Lid rdfs:subClassOf [ owl:onProperty :p2 ; owl:someValuesFrom :Pan ] ."
            ":Rim a owl:Class ; rdfs:subClassOf [ owl:onProperty :p1 ; owl:allValuesFrom :Pan ] ."
            ":Pan rdfs:subClassOf [ owl:onProperty :hasPart ; owl:someValuesFrom :Rim ] .",
        ),
        (
            "o.omn",
            "Prefix: : <http://example.org/k#>\nOntology:\nClass: Rim\n"
            "Class: Lid EquivalentTo: owl:Thing and (partOf some Pan) SubClassOf: near some Rim\n"
            "Class: Pan SubClassOf: hasPart exactly 1 Rim, hasPart min 0 Lid",
        ),
        (
            "o.obo",
            "[Term]\nid: K:1\nname: Lid\nrelationship: part_of K:2 ! Pan\n[Term]\nid: K:3\n"
            'name: Rim\n[Term]\nid: K:2\nname: Pan\nrelationship: BFO:0000051 K:3 {a="b"}\n',
        ),
    ],
    ids=["rdf", "manchester", "obo"],
)
def test_parthood_keeps_its_quantifier(read, name, text):
    expected = {("Lid", "part of", "Pan", "subject"), ("Rim", "part of", "Pan", "object")}
    assert parts(read(name, text).value) == expected


def test_the_parts_in_a_wordnet(read):
    wordnet = read("data.noun", WORDNET.replace("@i 00000200", "#p 00000200")).value
    assert parts(wordnet) == {("Gulliver", "part of", "sea bird", "object")}
    lmf = read("w.xml", LMF.replace("hypernym", "mero_part")).value
    assert parts(lmf) == {("bête", "part of", "âne", "object")}


def test_a_reference_with_parts_keeps_them_and_serves_as_a_taxonomy(project, save):
    path = save("data.noun", WORDNET.replace("@i 00000200", "#p 00000200"))
    assert project.load("birds", path).relations == 1
    stored = project.read("birds", Ontology).value
    assert parts(stored) == {("Gulliver", "part of", "sea bird", "object")}
    assert links(project.read("birds", Taxonomy).value) == {("sea bird", "animal")}
    assert (
        project.query("broader_terms", dataset="birds", term="sea bird")[0]["broader"] == "animal"
    )


def test_synonyms_and_definitions_that_have_nodes(read):
    text = """:c001 a owl:Class ; rdfs:label "Frying_Pan" ; oio:hasRelatedSynonym :g1 ;
      oio:hasDefinition :g2 . :g1 rdfs:label "Skillet" . :g2 rdfs:label "A flat pan." ."""
    (term,) = read("o.ttl", TURTLE + text).value.terms
    assert (term.labels, term.definition) == (
        ("Frying Pan", "Frying_Pan", "Skillet"),
        "A flat pan.",
    )


@pytest.mark.parametrize("name", ["words.txt", "words.csv", "words.terms"])
@pytest.mark.parametrize(
    "text",
    [
        "id,label\n1,fig\n2,sum\n",
        "ID, Label\n1, fig\n2, sum\n",
        "id;Frucht\nF1;fig\nF2;sum\n",
        "1,fig\n2,sum\n",
        "My fruit\n\nid,name,label\n1,a,fig\n2,b,sum\nTotal,2\n",
        "id,label\nIdentifiant,Libellé\n1,fig\nid,label\n2,sum\n",
        "id,label\nits number,what we call it\n1,fig\n2,sum\n3,fig\n",
        "term,count\nfig,3\nsum,4\nTotal,7\n",
        "term,count\nfig,3\nfig,1\nsubtotal,4\nsum,2\nfig,1\ntotal,3\n",
        "term\nfig\nTerm\nsum\nTotal: 2 terms\n",
        "iri\tlabel\nhttp://example.org/a\tfig\nhttp://example.org/b\tsum\n",
    ],
)
def test_a_word_list_has_no_header_id_or_total(save, name, text):
    assert readers.read_words(save(name, text)) == ["fig", "sum"]


def test_commas_inside_terms_do_not_make_a_table(save):
    terms = ["1,2-dichloroethane", "2,4-dinitrophenol", "word, spoken"]
    assert readers.read_words(save("words.txt", "\n".join(terms))) == terms


def test_a_hierarchy_has_no_second_header_or_total(read):
    text = "child,parent\nTerme,Hyperonyme\nfig,fruit\nTotal: 1 link\n"
    assert [term.id for term in read("t.csv", text).value.terms] == ["fig", "fruit"]


def ods_with_a_cell_at(row, column):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = [cell.format(a) + cell.format(b) for a, b in [("verb", "frame"), ("go", "f")]]
    gap = f'<table:table-cell table:number-columns-repeated="{column - 1}"/>'
    body = "".join(f"<table:table-row>{cells}</table:table-row>" for cells in rows)
    body += f'<table:table-row table:number-rows-repeated="{row - 3}">{gap}</table:table-row>'
    body += f"<table:table-row>{gap}{cell.format('x')}</table:table-row>"
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr("content.xml", f'<table:table table:name="a">{body}</table:table>')
    return saved.getvalue()


def test_a_stray_cell_is_refused_from_the_size_of_the_grid(refusal):
    assert "row 90,000 and column ALL" in refusal("t.ods", ods_with_a_cell_at(90_000, 1000)).cause
    with Workbook(saved := io.BytesIO()) as book:
        book.add_worksheet().write_column("S999999", ["x"])
    assert "row 999,999 and column S" in refusal("t.xlsx", saved.getvalue()).cause
    assert refusal("t.ods", ods_with_a_cell_at(900, 100)).line == 900
