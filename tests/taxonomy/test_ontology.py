"""From sentences to classes and individuals, with and without a background."""

from functools import cache

import pytest
import rdflib
from rdflib.namespace import RDFS

from lexlattice import readers
from lexlattice.model.errors import NotFoundError, UsageError
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.model.terminology import Terminology
from lexlattice.readers.wordnet_index import SenseOrder
from lexlattice.taxonomy.background import Background
from lexlattice.taxonomy.domain import domain_taxonomy, domain_verbs
from support.taxonomy_corpora import farm
from support.treebanks import from_text

RIGGING = """A halyard is a rope that raises a sail. The crew pulls the halyard. A sheet is a rope
that trims a sail. The boat has sails such as the jib and the spinnaker. A jib is a sail that stands
before the mast. The storm jib is small. The storm jib is strong. The keel is the beam that supports
the hull. We saw Vega. Vega is a star that sailors know. They follow Polaris at night. The function
get_wind is a routine that reads the vane. A bilge pump drains the hull. The bilge pump is loud."""
DATABASE = """A table stores data in rows and columns. Each row of the table holds data. The query
reads the rows of a table. A temporary table has columns too. A compiler is a program that
translates code. The parser is a program. The computer runs the application program."""
SKELETON = """Digestion is a process that changes food. Metabolism is a process. Respiration is a
process. The healing process repairs tissue. The mastoid process is a projection of the temporal
bone. A muscle attaches to the mastoid process. The femur, the tibia and the fibula are long."""


@cache
def corpus(text):
    return from_text(" ".join(text.split()))


def terms(nouns, names=""):
    kinds = {"noun": nouns, "name": names}
    listed = [(w, kind) for kind, words in kinds.items() for w in filter(None, words.split(", "))]
    return Terminology([Term(w, (w,), 2, part_of_speech=kind) for w, kind in listed], "en")


def axioms(classes):
    return {link[:2] for link in classes.links if link.status == "acquired"}


@pytest.fixture(scope="module")
def wordnet(shared):
    folder = shared / "data" / "wordnet-3.0"
    value = readers.read([folder]).value
    return lambda of: Background(value, "WordNet", of, SenseOrder([folder / f"data.{of[:-1]}"]))


def test_definitions_and_heads_bring_in_the_genera_that_they_need():
    classes, senses = domain_taxonomy(corpus(RIGGING), terms("halyard, jib, storm jib, hull"))
    assert axioms(classes) == {("halyard", "rope"), ("jib", "sail"), ("storm jib", "jib")}
    assert {t.id for t in classes.terms} == {"halyard", "jib", "storm jib", "hull", "rope", "sail"}
    (link,) = (link for link in classes.links if link.child == "halyard")
    assert link.evidence[0] == 'the text says so 1 time: "is a"'
    assert link.examples == ("A halyard is a rope that raises a sail. [test]",)
    assert not senses


def test_a_name_is_an_individual_or_is_left_out():
    classes, _ = domain_taxonomy(corpus(RIGGING), terms("star, get_wind", "Vega, Polaris"))
    kinds = {term.id: term.individual for term in classes.terms}
    assert kinds["Vega"] and not kinds["star"] and "Polaris" not in kinds
    assert kinds.get("get_wind", True)
    assert ("Vega", "star") in axioms(classes)


def test_a_rejected_term_comes_back_as_no_genus():
    rejected = Term("rope", ("rope",), part_of_speech="noun", status="discarded")
    classes, _ = domain_taxonomy(corpus(RIGGING), Terminology([*terms("halyard").terms, rejected]))
    assert [term.id for term in classes.terms] == ["halyard"]


def test_a_database_table_is_no_furniture(wordnet):
    given = terms("table, temporary table, row, compiler, parser, program, computer")
    classes, senses = domain_taxonomy(corpus(DATABASE), given, background := wordnet("nouns"))
    assert "rows and columns" in background.terms[senses["table"]].definition
    assert "computer" in background.terms[senses["program"]].definition
    assert not {"furniture", "entity", "abstraction"} & {term.id for term in classes.terms}
    (table,) = (term for term in classes.terms if term.id == "table")
    assert table.matches == ("http://wordnet-rdf.princeton.edu/pwn30/08266235-n",)


def test_a_mastoid_process_is_no_process(wordnet):
    given = terms("process, digestion, metabolism, respiration, healing process, mastoid process")
    classes, _ = domain_taxonomy(corpus(SKELETON), given, wordnet("nouns"))
    tree = Taxonomy(classes.terms, [k for k in classes.links if k.status == "acquired"]).hierarchy()
    assert "process" in tree.ancestors("healing process")
    assert "process" not in tree.ancestors("mastoid process")
    assert "body part" in tree.ancestors("mastoid process")


def test_the_background_lends_a_class_to_group_terms(wordnet):
    classes, _ = domain_taxonomy(corpus(SKELETON), terms("femur, tibia, fibula"), wordnet("nouns"))
    assert {(bone, "leg bone") for bone in ("femur", "tibia", "fibula")} <= axioms(classes)
    (link,) = (link for link in classes.links if link.child == "femur")
    assert link.evidence[0].startswith("WordNet has femur < leg bone, meaning: the longest")


def test_verbs_follow_the_background(wordnet):
    text = corpus(
        "They moisturize the skin. They moisten the skin. They sell boats. They buy boats."
    )
    assert axioms(domain_verbs(text, wordnet("verbs"))) == {("moisturize", "moisten")}
    assert not domain_verbs(text).links


@pytest.fixture
def boats(project):
    project.publish("boats", corpus(RIGGING), command="extract")
    project.publish(
        "terms",
        terms("halyard, jib, keel, sail"),
        command="terms",
        inputs=[project.dataset("boats")],
    )
    gear = [Term(f"http://example.org/{w}", (w,)) for w in ("gear", "rope", "sail")]
    links = [Link(term.id, gear[0].id) for term in gear[1:]]
    project.publish("gear", Taxonomy(gear, links, language="en"), command="load")


def test_the_command_takes_a_terminology_and_any_ontology_as_background(boats, project, cli):
    built = cli("ontology", "o", "--from", "terms", "--background", "gear")
    assert {row["root"]: row["classes"] for row in built["branches"]} == {"gear": 4, "beam": 1}
    assert project.dataset("o").inputs.keys() == {"terms", "boats", "gear"}
    broader = project.query("broader_terms", dataset="o", term="halyard").column("broader")
    assert broader == ["rope", "gear"]


def test_a_corpus_gives_what_its_terminology_gives(embedded):
    embedded.publish("boats", corpus(RIGGING), command="extract")
    embedded.terms("terms", "boats")
    direct = embedded.ontology("direct", "boats")
    assert direct.background == embedded.dataset("direct").parameters["background"] == "none"
    assert direct.edges and direct.ontology == embedded.ontology("staged", "terms").ontology


def test_a_rebuild_keeps_a_rejection(boats, project):
    before = project.ontology("o", "terms")
    project.decide("o", "halyard", "rope", "reject")
    after = project.ontology("o", "terms", replace=True)
    assert after.edges == before.edges - 1
    assert ("halyard", "rope") not in axioms(after.ontology)


def test_unfit_inputs_are_named(boats, project):
    project.publish("pairs", farm(), command="load")
    project.publish("french", Taxonomy([Term("a", ("a",))], [], language="fr"), command="load")
    with pytest.raises(UsageError, match="holds no phrases"):
        project.ontology("o", "pairs")
    with pytest.raises(NotFoundError, match="'wordnot' is no file"):
        project.ontology("o", "boats", background="wordnot")
    with pytest.raises(UsageError, match="in the language 'fr'"):
        project.ontology("o", "boats", background="french")
    project.publish("boats", corpus(DATABASE), command="extract", replace=True)
    with pytest.raises(UsageError, match="has changed or gone"):
        project.ontology("o", "terms")


def test_grow_passes_over_what_the_ontology_has_and_asserts_only_what_is_sound(embedded, tmp_path):
    embedded.publish("boats", corpus(RIGGING), command="extract")
    ours = tmp_path / "boat.ttl"
    ours.write_text(
        """@prefix : <http://example.org/boat/noun/> .
        @prefix owl: <http://www.w3.org/2002/07/owl#> .
        @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
        @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
        :rope a owl:Class ; rdfs:label "rope"@en .
        :sail a owl:Class ; rdfs:label "sail"@en .
        :c1 a owl:Class ; rdfs:label "headsail"@en ; skos:altLabel "Jib"@en ;
            rdfs:subClassOf :sail .
        :bilge_pump a owl:Class ; rdfs:label "drain"@en .""",
    )
    listed = ["halyard", "jib", "bilge pump", "storm jib", "spinnaker"]
    grown = embedded.grow("new", "boats", ours, terms=listed, output=ours.with_name("new.ttl"))
    best = {row["term"]: row for row in grown.proposals if row["rank"] == 1}
    assert {term: row["parent"] for term, row in best.items()} == {
        "halyard": "rope",
        "storm jib": "headsail",
        "spinnaker": "sail",
    }
    graph = rdflib.Graph().parse(grown.file)
    asserted = {str(graph.value(new, RDFS.label)) for new in graph.subjects(RDFS.subClassOf)}
    assert asserted == {term for term, row in best.items() if row["score"] >= 0.6}
