"""`compare`, through the command line and Python."""

import csv

import pytest
from rdflib import RDF, SKOS, Namespace

from lexlattice.model.errors import NotFoundError, UsageError
from support import samples, values
from support.ontologies import owl_dl_report, read_rdf, shacl_report

PETS = Namespace("http://example.org/pets#")
PETS_TURTLE = """
@prefix : <http://example.org/pets#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
:Animal a owl:Class ; rdfs:label "Animal"@en .
:Dog a owl:Class ; rdfs:label "Dog"@en ; rdfs:subClassOf :Animal .
:Cat a owl:Class ; rdfs:label "Cat"@en ; rdfs:subClassOf :Animal .
:Work a owl:Class ; rdfs:label "Work"@en ; rdfs:subClassOf :Animal .
"""


@pytest.fixture
def pets(tmp_path):
    path = tmp_path / "pets.ttl"
    path.write_text(PETS_TURTLE)
    return path


def test_a_taxonomy_against_a_file_or_a_dataset(cli, project, pets, tmp_path):
    project.publish("nouns", values.taxonomy(), command="load")
    table = tmp_path / "differences.csv"
    result = cli("compare", "nouns", "--reference", pets, "-o", table)
    assert result["scores"][0] | {"shuffled": None} == {
        "measure": "parent precision",
        "value": 2 / 4,
        "trivial": 3 / 4,
        "shuffled": None,
    }
    with table.open(newline="") as stream:
        outcomes = [(row["outcome"], row["child"]) for row in csv.DictReader(stream)]
    assert outcomes == [("agreement", "cat"), ("agreement", "dog"), ("miss", "work")]
    cli("load", "pets", pets)
    assert cli("compare", "nouns", "--reference", "pets")["scores"] == result["scores"]


@pytest.mark.slow
def test_mappings_link_the_exported_iris_to_the_references_own(embedded, pets, tmp_path):
    embedded.publish("nouns", values.taxonomy(), command="load")
    mappings, thesaurus = tmp_path / "mappings.owl", tmp_path / "nouns.ttl"
    embedded.compare("nouns", pets, mappings=mappings, base="https://example.org/n/")
    embedded.export("nouns", thesaurus, model="skos", base="https://example.org/n/")
    merged = read_rdf(mappings) + read_rdf(thesaurus)
    links = dict(merged[: SKOS.closeMatch])
    assert set(links.values()) == {PETS.Animal, PETS.Dog, PETS.Cat, PETS.Work}
    assert all((ours, RDF.type, SKOS.Concept) in merged for ours in links)
    assert not shacl_report(merged)
    assert owl_dl_report([mappings])[1] == {mappings: []}


def test_a_lexicon_over_a_word_list_and_at_a_level_of_detail(cli, project, tmp_path):
    samples.publish(project, "gold")
    samples.publish(project, "ours", {"rely": ["SUJ:NP,LOC:PP"], "give": ["SUJ:NP"]})
    words = tmp_path / "words.txt"
    words.write_bytes("\ufeffRely\r\n\r\nsleep \r\n".encode())
    arguments = "compare", "ours", "--reference", "gold", "--words", words
    assert [row["value"] for row in cli(*arguments)["scores"]] == pytest.approx([1, 1 / 2, 2 / 3])
    assert cli(*arguments, "--detail", "function")["scores"][0]["value"] == 0


def test_classes_against_a_table_and_against_their_own_export(embedded, tmp_path):
    samples.publish(embedded)
    embedded.classes("c", "lex", top="100%")
    gold = tmp_path / "gold.tsv"
    gold.write_text("class\tverb\n" + "".join(f"change\t{v}\n" for v in ("break", "melt", "roll")))
    result = embedded.compare("c", gold, mappings=tmp_path / "m.ttl")
    assert result.score("best Dice of each reference class") == 1
    assert not any("Verbenet" in note for note in result.notes)
    assert (None, SKOS.exactMatch, None) in read_rdf(tmp_path / "m.ttl")
    assert embedded.compare("c", "c").score("best Dice of each reference class") == 1


def test_verbenet_comes_with_its_caveat(embedded):
    frames = {verb: ["SUJ:NP"] for verb in ("pleuvoir", "neiger", "grêler", "bruiner")}
    samples.publish(embedded, frames=frames | {"manger": ["SUJ:NP,OBJ:NP"]})
    embedded.classes("c", "lex", top="100%")
    result = embedded.compare("c", "verbenet")
    assert result.agreements[0]["reference class"] == "weather-57"
    assert "built partly from the LADL tables" in result.notes[0]


def test_bad_requests_are_explained(embedded, pets, tmp_path):
    samples.publish(embedded)
    embedded.publish("nouns", values.taxonomy(), command="load")
    gold = samples.write_table(tmp_path / "gold.tsv")
    with pytest.raises(NotFoundError, match="no file, and no dataset"):
        embedded.compare("lex", "missing")
    with pytest.raises(UsageError, match="must be a taxonomy"):
        embedded.compare("nouns", "lex")
    with pytest.raises(UsageError, match="is an input"):
        embedded.compare("nouns", pets, mappings=pets)
    with pytest.raises(UsageError, match="is an input"):
        embedded.compare("lex", gold, output=gold)
    with pytest.raises(UsageError, match="aligns none"):
        embedded.compare("lex", gold, mappings=tmp_path / "m.ttl")
    with pytest.raises(UsageError, match=r"must end in \.tsv"):
        embedded.compare("lex", gold, output=tmp_path / "m.ttl")
    with pytest.raises(NotFoundError, match="frame F1"):
        embedded.compare("lex", gold).score("class match")
    assert pets.read_text() == PETS_TURTLE
