"""An ontology in the database: its saved queries and its exports."""

import csv

import pytest

from lexlattice.model.ontology import Ontology
from lexlattice.project.export import write
from support.sample_ontology import HORMONAL, ontology


@pytest.fixture
def ask(project):
    project.publish("body", ontology(), command="ontology")

    def rows(query, *columns, **parameters):
        found = project.query(query, dataset="body", **parameters)
        return [tuple(row[name] for name in columns) for row in found]

    return rows


def test_what_are_its_parts(ask):
    assert ask("term_parts", "part", "whole", "true_of_every", term="sweetbread") == [
        ("islet", "pancreas", "part"),
        ("pancreas", "body", "part"),
    ]
    assert ask("term_parts", "part", "true_of_every", term="skull") == [("bone", "whole")]


def test_what_does_it_do(ask):
    assert ask("term_relations", "relation", "object", term="pancreata") == [
        ("secretes", "insulin")
    ]
    assert ask("term_relations", "subject", "status", term="insulin") == [
        ("Banting", "attested"),
        ("pancreas", "acquired"),
        ("liver", "proposed"),
    ]


def test_where_does_the_text_say_so(ask):
    [(sentences,)] = ask("relation_sentences", "sentences", term="insulin", other="pancreas")
    assert list(sentences) == ["The pancreas secretes insulin. (glands.pdf, page 3)"]


def test_which_classes_are_missing(ask):
    assert ask("missing_classes", "proposed", "member") == [(HORMONAL, "pancreas")]


def test_the_database_leaves_no_trace_in_the_files(project, tmp_path):
    dataset = project.publish("body", ontology(), command="ontology")
    assert set(project.read("body", Ontology).value.properties) == set(ontology().properties)
    for model in ("owl", "skos", "ontolex"):
        write(ontology(), dataset, tmp_path / "direct.ttl", model)
        project.export("body", tmp_path / "stored.ttl", model=model)
        assert (tmp_path / "stored.ttl").read_bytes() == (tmp_path / "direct.ttl").read_bytes()


def test_the_table_spells_parthood_one_way_and_gives_the_quantifier(embedded, tmp_path):
    embedded.publish("body", ontology(), command="ontology")
    embedded.export("body", tmp_path / "relations.tsv", table="relations")
    with (tmp_path / "relations.tsv").open(encoding="utf-8", newline="") as file:
        rows = {tuple(r.values())[:3]: r["reading"] for r in csv.DictReader(file, delimiter="\t")}
    assert rows["bone", "part of", "skull"] == "every skull has part some bone"
    assert rows["Banting", "trains", "Best"] == "Banting trains Best"
    assert ("skull", "part of", "liver") not in rows
