"""Datasets as tables, Burmeister contexts and GraphML."""

from xml.etree import ElementTree

import pytest

from lexlattice import kinds
from lexlattice.model.frame import parse_frame
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from support import values


@pytest.mark.parametrize(
    ("kind", "start"),
    [
        ("lexicon", "verb\tframe\tstatus\t"),
        ("classes", "class\tverb\tstatus\t"),
        ("taxonomy", "child\tparent\tscore\tstatus\t"),
        ("lattice", "concept\t"),
        ("rules", "antecedent\tconsequent\t"),
        ("corpus", "verb\tnoun\tcount\trelation\n"),
    ],
)
def test_the_first_columns_are_fixed(written, kind, start):
    assert written(kind, ".tsv").read_text(encoding="utf-8").startswith(start)


def as_table(value):
    return kinds.of(value).table(value)


def test_a_lexicon_has_a_row_for_each_pair():
    rows = [row for row in as_table(values.lexicon()) if row["verb"] in ("give", "melt")]
    assert [(row["frame"], row["status"]) for row in rows] == [
        ("", "acquired"),
        ("SUJ:NP,OBJ:NP", "attested"),
        ("SUJ:NP,OBJ:NP,A-OBJ:PP", "attested"),
        ("SUJ:NP", "tentative"),
        ("SUJ:NP,LOC:PP", "proposed"),
        ("SUJ:NP,OBJ:NP", "attested"),
    ]
    assert rows[0]["spelling"] == ("give way",)
    assert (rows[4]["confidence"], rows[4]["evidence"]) == (0.8, ("a rule",))


def test_entries_that_merge_add_their_counts_and_the_firmest_status_wins():
    def entry(frame, status, occurrences):
        return Entry("say", parse_frame(frame), status=status, occurrences=occurrences)

    entries = [entry("OBJ:NP", "acquired", 5), entry("OBJ:Ssub", "acquired", 7)]
    [row] = as_table(Lexicon([entry("OBJ:VPinf", "tentative", 1), *entries]))
    assert (row["frame"], row["status"], row["occurrences"]) == ("OBJ:NP", "acquired", 12)


def test_a_membership_that_rests_on_a_proposal_says_so():
    rows = [row for row in as_table(values.classes()) if row["verb"] == "melt"]
    marks = {(values.LOCATIVE in row["frames"], row["status"]) for row in rows}
    assert marks == {(True, "proposed"), (False, "attested")}
    assert ["melt (proposed)"] in as_table(values.lattice()).column("own_words")


def test_a_taxonomy_keeps_unplaced_terms_and_drops_discarded_links():
    links = {(row["child"], row["parent"]) for row in as_table(values.taxonomy())}
    assert {("cat", "animal"), ("work", None)} <= links
    assert ("cat", "dog") not in links


def test_senses_with_one_label_are_told_apart_by_their_ids():
    terms = [Term("n1", ("bank",)), Term("n2", ("slope",))]
    [row] = as_table(Taxonomy(terms, [Link("n1", "n2")]))
    assert [row[c] for c in ("child", "parent", "child_id", "parent_id")] == [
        "bank",
        "slope",
        "n1",
        "n2",
    ]


def test_a_context_in_burmeister_format(written):
    entries = [
        Entry("eat", parse_frame("a"), features=("table:1",)),
        Entry("new\nline", parse_frame("a"), status="proposed"),
        Entry("rain", None),
    ]
    lexicon = Lexicon(entries, unused_frames=("b",), keeps_frameless=True)
    assert written("lexicon", ".cxt", value=lexicon).read_text(encoding="utf-8") == (
        "B\n\n3\n3\n\neat\nnew␊line\nrain\na\na (proposed)\nb\nX..\n.X.\n...\n"
    )


def read_graphml(path):
    """Each edge's data, with the labels of its ends."""
    graph = ElementTree.parse(path).getroot()
    names = {key.get("id"): key.get("attr.name") for key in graph.findall("{*}key")}

    def data(element):
        return {names[item.get("key")]: item.text for item in element}

    labels = {node.get("id"): data(node)["label"] for node in graph.findall(".//{*}node")}
    return [
        {"from": labels[edge.get("source")], "to": labels[edge.get("target")], **data(edge)}
        for edge in graph.findall(".//{*}edge")
    ]


@pytest.mark.parametrize("kind", ["classes", "lattice", "lexicon", "taxonomy", "corpus"])
def test_graphml_keeps_words_and_statuses(written, kind):
    edges = read_graphml(written(kind, ".graphml"))
    assert {edge["from"] for edge in edges} >= {w.replace("\x07", "␇") for w in values.WORDS}
    assert kind == "corpus" or "proposed" in {edge.get("status") for edge in edges}


def test_graphml_holds_the_hasse_graph_and_the_rules(written):
    kinds = [edge["kind"] for edge in read_graphml(written("lattice", ".graphml"))]
    assert kinds.count("subclass of") == len(values.lattice().edges)
    kinds = [edge["kind"] for edge in read_graphml(written("rules", ".graphml"))]
    assert (kinds.count("antecedent"), kinds.count("consequent")) == (3, 3)
