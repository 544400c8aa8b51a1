"""`terms` through the command line and Python, with its queries and exports."""

import csv
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from lexlattice.model.corpus import SCHEMAS, Corpus
from lexlattice.model.errors import UsageError
from lexlattice.model.terminology import Terminology
from lexlattice.terms import terminology


def test_a_corpus_comes_back_from_the_graph_with_its_pairs_apart(project, blood):
    project.publish("blood", blood, command="extract")
    assert project.read("blood", Corpus).value == blood
    assert not any(" " in noun for noun in blood.pairs["noun"].to_pylist())


def test_typical_verbs_of_a_term_of_several_words(project, blood):
    project.publish("blood", blood, command="extract")
    found = project.query("typical_verbs", dataset="blood", noun="red blood cell")
    assert {(row["verb"], row["relation"]) for row in found} >= {
        ("contain", "subject"),
        ("deliver", "subject"),
    }


def test_the_command_its_queries_and_its_table(cli, project, blood, tmp_path):
    project.publish("blood", blood, command="extract")
    (tmp_path / "in.txt").write_text("Right things\nquark\n")
    (tmp_path / "out.txt").write_text("Spleens\n")
    lists = "--include", tmp_path / "in.txt", "--exclude", tmp_path / "out.txt"
    result = cli("terms", "glossary", "--from", "blood", *lists)
    assert result["notes"] == ["Included, but not in the corpus: 1 term (quark)."]
    expected = terminology(blood, ["right thing", "quark"], ["spleen"])
    assert project.read("glossary", Terminology).value == expected

    [row] = cli("query", "term_definition", "-pdataset=glossary", "-pterm=vertebrae")
    assert (row["term"], row["source"]) == ("vertebra", "book.txt#7")
    assert row["definition"] == "A vertebra is a bone of the spine."
    uses = cli("query", "term_sentences", "-pdataset=glossary", "-pterm=CNS")
    assert "The CNS uses glucose. [book.txt#6]" in [row["sentence"] for row in uses]

    cli("export", "glossary", "-o", tmp_path / "terms.tsv")
    with (tmp_path / "terms.tsv").open(encoding="utf-8-sig") as file:
        rows = {row["term"]: row for row in csv.DictReader(file, delimiter="\t")}
    assert rows["vertebra"]["forms"] == "vertebra; vertebrae"
    assert "right thing" in rows
    assert "spleen" not in rows


def test_tbx(embedded, blood, tmp_path):
    embedded.publish("blood", blood, command="extract")
    result = embedded.terms("glossary", "blood", include=["<b> & \x07"])
    embedded.export("glossary", tmp_path / "terms.tbx")
    entries = {
        tuple(term.text for term in entry.iterfind(".//{*}term")): entry
        for entry in ElementTree.parse(tmp_path / "terms.tbx").iterfind(".//{*}conceptEntry")
    }
    assert len(entries) == result.terms
    assert ("<b> & ␇",) in entries
    assert ("central nervous system", "CNS") in entries
    definition = entries["vertebra",].find(".//{*}descrip[@type='definition']")
    assert definition.text == "A vertebra is a bone of the spine."


def test_a_corpus_with_no_phrases_must_be_extracted_again(embedded, blood):
    old = replace(blood, phrases=SCHEMAS["phrases"].empty_table())
    embedded.publish("old", old, command="extract")
    with pytest.raises(UsageError, match="run `extract` on its documents again"):
        embedded.terms("glossary", "old")
