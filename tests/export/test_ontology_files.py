"""An ontology as OWL and SKOS, and a terminology as SKOS."""

import re
from dataclasses import replace
from functools import partial

import pytest
from rdflib import DCTERMS, OWL, RDF, RDFS, SKOS, Literal, Namespace, URIRef
from rdflib.compare import isomorphic

from lexlattice.export.rdf import names, owl_ontology, skos
from lexlattice.export.rdf.publication import Publication
from lexlattice.model.errors import UsageError
from lexlattice.model.ontology import Property, Relation
from lexlattice.model.taxonomy import Link, Term
from lexlattice.model.terminology import Terminology
from support import values
from support.ontologies import LL, owl_dl_report, read_rdf, reasoned, robot_report, shacl_report
from support.sample_ontology import HORMONAL, SHARED_SENTENCE, ontology

OURS = Namespace("https://lexlattice.example/sample/")
NOUN = Namespace(OURS["noun/"])
OBO = Namespace("http://purl.obolibrary.org/obo/")
IN_OWL = Namespace("http://www.geneontology.org/formats/oboInOwl#")


def write(folder, model, writer, value=None, suffix=".owl", base=None):
    path = folder / f"{model}{suffix}"
    state = partial(writer, value=value or ontology())
    Publication(values.dataset("ontology"), model, "ontology", "A sample.", state, base).write(path)
    return path


@pytest.fixture
def as_owl(tmp_path):
    return partial(write, tmp_path, "owl", owl_ontology.ontology)


@pytest.fixture
def as_skos(tmp_path):
    return partial(write, tmp_path, "skos", skos.ontology)


def restrictions(graph):
    def label(node):
        return str(graph.value(node, RDFS.label))

    return {
        (label(holder), label(graph.value(node, OWL.onProperty)), label(filler))
        for node, filler in graph[: OWL.someValuesFrom | OWL.hasValue]
        for holder in graph.subjects(RDFS.subClassOf | RDF.type, node)
    }


def with_middle_class_accepted():
    value = ontology()
    terms = [t._replace(status="accepted") if t.id == HORMONAL else t for t in value.terms]
    return replace(value, terms=terms)


def test_each_relation_restricts_the_side_that_it_holds_for(as_owl):
    graph = read_rdf(as_owl())
    assert restrictions(graph) == {
        ("pancreas", "secretes", "insulin"),
        ("insulin", "is secreted by", "pancreas"),
        ("thyroid", "secretes", "hormone"),
        ("skull", "has part", "bone"),
        ("islet", "part of", "pancreas"),
        ("pancreas", "part of", "body"),
        ("Banting", "isolates", "insulin"),
        ("insulin", "is isolated by", "Banting"),
    }
    assert (NOUN.Banting, OURS["property/trains"], NOUN.Best) in graph
    assert graph.value(OBO.BFO_0000051, OWL.inverseOf) == OBO.BFO_0000050


def test_a_proposal_is_never_an_axiom(as_owl):
    graph = read_rdf(as_owl())
    assert list(graph[NOUN.liver : RDFS.subClassOf]) == [NOUN.organ]
    assert not {Literal(HORMONAL, "en"), Literal("thing", "en")} & set(graph.objects())
    assert str(graph.value(NOUN.gland, LL.proposedSubclass)) == f"{HORMONAL}: pancreas"


def test_a_class_has_its_words_sources_and_mappings(as_owl):
    graph = read_rdf(as_owl())
    notes = {key: str(value) for key, value in graph[NOUN.pancreas]}
    assert notes[IN_OWL.hasExactSynonym] == "sweetbread"
    assert notes[OBO.IAO_0000115] == "The pancreas is a gland behind the stomach."
    assert notes[DCTERMS.source] == "glands.pdf, page 3"
    assert notes[SKOS.closeMatch] == "http://example.org/background#Pancreas"
    assert notes[IN_OWL.hasDbXref] == "WN:05388805"
    assert list(graph[: OBO.IAO_0000115 : Literal(SHARED_SENTENCE, "en")]) == [NOUN.insulin]
    assert str(graph.value(NOUN.glucagon, RDFS.comment)) == SHARED_SENTENCE


def test_a_restriction_carries_its_sentence(as_owl):
    graph = read_rdf(as_owl())
    axioms = [
        axiom
        for axiom in graph[: OWL.annotatedSource : NOUN.insulin]
        if (axiom, OWL.annotatedTarget / OWL.someValuesFrom, NOUN.pancreas) in graph
    ]
    assert [str(graph.value(axiom, SKOS.example)) for axiom in axioms] == [
        "The pancreas secretes insulin. (glands.pdf, page 3)"
    ]


def test_a_name_is_an_individual_and_no_class(as_owl):
    types = set(read_rdf(as_owl())[NOUN.Best : RDF.type])
    assert types == {OWL.NamedIndividual, NOUN.person}


def test_a_property_has_its_parent_domain_and_range(as_owl):
    graph, secretes = read_rdf(as_owl()), OURS["property/secretes"]
    assert str(graph.value(secretes, RDFS.subPropertyOf / RDFS.label)) == "releases"
    assert graph.value(secretes, RDFS.domain) == NOUN.gland
    assert graph.value(secretes, RDFS.range) == NOUN.hormone


def test_many_lone_classes_are_gathered(as_owl):
    value = ontology()
    lone = [Term(f"lone {number}", (f"lone {number}",)) for number in range(50)]
    assert (None, None, LL.Unplaced) not in read_rdf(as_owl(value))
    graph = read_rdf(as_owl(replace(value, terms=[*value.terms, *lone])))
    gathered = set(graph[: RDFS.subClassOf : LL.Unplaced])
    assert NOUN.lone_7 in gathered
    assert not {NOUN.organ, NOUN.Best} & gathered


def test_an_obo_base_gives_numbers_that_do_not_depend_on_other_terms(as_owl):
    def iris(value):
        graph = read_rdf(as_owl(value, base=OBO.ANAT_))
        assert graph.value(None, RDF.type, OWL.Ontology) == OBO["anat.owl"]
        return {str(label): str(node) for node, label in graph[: RDFS.label]}

    value = ontology()
    before, after = iris(value), iris(replace(value, terms=[Term("a", ("a",)), *value.terms]))
    assert before.items() < after.items()
    assert before["islet"] == "http://example.org/kept#X7"
    for label in ("pancreas", "secretes", "Best"):
        assert re.fullmatch(rf"{OBO}ANAT_\d{{9}}", before[label])


def test_a_number_that_a_term_holds_is_given_to_no_other():
    taken = names.Names("x", OBO.ANAT_)("noun", "b").value
    terms = [Term("b", ("b",)), Term("z", ("z",), iri=taken)]
    nodes = names.Names("x", OBO.ANAT_).terms(replace(ontology(), terms=terms))
    assert nodes["z"].value == taken != nodes["b"].value


def test_a_bad_iri_is_named(as_owl):
    value = replace(ontology(), terms=[Term("a", ("a",), iri="no iri")])
    with pytest.raises(UsageError, match="The IRI of a, 'no iri'"):
        as_owl(value)


def test_syntax_and_order_change_nothing(as_owl, as_skos):
    value = ontology()
    parts = ("terms", "links", "relations", "properties")
    backwards = replace(value, **{part: getattr(value, part)[::-1] for part in parts})
    for written in (as_owl, as_skos):
        assert written(value).read_bytes() == written(backwards).read_bytes()
        assert isomorphic(read_rdf(written(value)), read_rdf(written(value, ".jsonld")))


def test_skos_has_the_same_content(as_owl, as_skos):
    owl, graph = read_rdf(as_owl()), read_rdf(as_skos())
    assert not shacl_report(graph)
    stated = {
        tuple(str(graph.value(node, SKOS.prefLabel | RDFS.label)) for node in triple)
        for triple in graph
        if triple[1].startswith(OURS["relation/"])
    }
    assert stated == restrictions(owl) | {("Banting", "trains", "Best")}
    concepts = set(graph[: RDF.type : SKOS.Concept])
    assert concepts == {
        n for n in owl.subjects() if str(n).startswith((NOUN, "http://example.org"))
    }
    above = {(a, b) for a, b in owl[: RDFS.subClassOf | RDF.type] if {a, b} <= concepts}
    assert set(graph[: SKOS.broader]) == above
    assert (NOUN.skull, SKOS.related, NOUN.bone) in graph
    assert graph.value(NOUN.pancreas, SKOS.hiddenLabel) == Literal("pancreata", "en")
    assert graph.value(NOUN.Best, LL.individual) == Literal(True)


def test_skos_relates_no_concept_to_one_above_it(as_skos):
    value = replace(ontology(), relations=[Relation("pancreas", "part of", "organ")])
    assert not shacl_report(read_rdf(as_skos(value)))


def test_a_terminology_is_a_flat_scheme(tmp_path):
    [pancreas] = (term for term in ontology().terms if term.id == "pancreas")
    others = [Term("secrete", ("secrete",), part_of_speech="verb")]
    terms = [pancreas, *others, Term("no", ("no",), status="discarded")]
    graph = read_rdf(write(tmp_path, "skos", skos.terminology, Terminology(terms)))
    assert not shacl_report(graph)
    assert set(graph[: RDF.type : SKOS.Concept]) == {NOUN.pancreas, OURS["verb/secrete"]}
    assert graph.value(NOUN.pancreas, SKOS.altLabel) == Literal("sweetbread", "en")
    assert graph.value(NOUN.pancreas, SKOS.closeMatch) == URIRef(pancreas.matches[0])


@pytest.mark.slow
def test_hermit_finds_no_empty_class_and_fills_a_defined_one(as_owl):
    world = reasoned(as_owl(with_middle_class_accepted()))
    assert not list(world.inconsistent_classes())
    middle = world[str(NOUN[HORMONAL.replace(" ", "_")])]
    assert middle in world[str(NOUN.thyroid)].ancestors()
    assert middle not in world[str(NOUN.liver)].ancestors()


@pytest.mark.slow
def test_owlapi_loads_both_files_as_owl_2_dl(as_owl, as_skos):
    value = with_middle_class_accepted()
    odd = [Term(word, (word,), definition=word, source=word) for word in values.WORDS]
    links = [Link(word, "organ", 0.5, (word,), (word,)) for word in values.WORDS]
    relations = [Relation(word, word, "liver", 0.5, "both", (word,)) for word in values.WORDS]
    value = replace(
        value,
        terms=[*value.terms, *odd],
        links=[*value.links, *links],
        relations=[*value.relations, *relations],
    )
    paths = [written(value, suffix) for written in (as_owl, as_skos) for suffix in (".owl", ".ttl")]
    axioms, problems = owl_dl_report(paths)
    assert not {path.name: found for path, found in problems.items() if found}
    assert axioms[paths[0]] == axioms[paths[1]] > 3 * len(odd)


@pytest.mark.slow
def test_robot_reports_no_error(as_owl):
    value = with_middle_class_accepted()
    namesake = Relation("liver", "bone", "skull")
    value = replace(value, relations=[*value.relations, namesake], properties=[Property("bone")])
    value = replace(value, terms=[*value.terms, *(Term(w, (w,)) for w in ("score", "definition"))])
    rows = robot_report(as_owl(value, base=OBO.ANAT_))
    assert [row for row in rows if row["Level"] == "ERROR"] == []
    assert {row["Rule Name"] for row in rows if row["Level"] == "WARN"} == {"missing_definition"}
