import pytest
from rdflib import RDF, SKOS, Literal, Namespace

from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.project.export import write as export
from support import values
from support.ontologies import LL, read_rdf, shacl_report

NOUN = Namespace("https://lexlattice.example/sample/noun/")


def test_a_verb_is_under_its_most_specific_classes_alone(written):
    graph = read_rdf(written("classes", model="skos"))
    roll = graph.value(None, SKOS.prefLabel, Literal("roll", "en"))
    [parent] = graph[roll : SKOS.broader]
    assert graph.value(parent, LL.size).toPython() == 2
    assert "table:31" in graph.value(parent, SKOS.definition)


def test_cycles_and_shortcuts_in_a_source_are_kept_under_other_properties(written):
    links = [
        ("a", "b"),
        ("b", "c"),
        ("a", "c"),
        ("x", "y"),
        ("y", "z"),
        ("z", "x", 0.1),
        ("s", "s"),
    ]
    terms = [Term(name, (name, name)) for name in "abcxyzs"]
    taxonomy = Taxonomy(terms, [Link(*link) for link in links], "nouns")
    graph = read_rdf(written("taxonomy", model="skos", value=taxonomy))
    assert not shacl_report(graph)
    assert list(graph[: SKOS.broaderTransitive]) == [(NOUN.a, NOUN.c)]
    assert set(graph[: LL.circularParent]) == {(NOUN.z, NOUN.x), (NOUN.s, NOUN.s)}
    assert set(graph.objects(None, SKOS.hasTopConcept)) == {NOUN.c, NOUN.z, NOUN.s}


def test_an_unknown_language_is_tagged_as_undetermined(tmp_path):
    export(values.classes(), values.dataset("classes", ""), tmp_path / "a.ttl", "skos")
    labels = read_rdf(tmp_path / "a.ttl").objects(None, SKOS.prefLabel)
    assert {label.language for label in labels} == {"und"}


@pytest.mark.parametrize(
    "fault",
    [
        [(NOUN.dog, SKOS.prefLabel, Literal("doggy", "en"))],
        [(NOUN.dog, SKOS.prefLabel, Literal("untagged"))],
        [(NOUN.dog, SKOS.altLabel, Literal("dog", "en"))],
        [(NOUN.dog, RDF.type, SKOS.ConceptScheme)],
        [(NOUN.dog, SKOS.related, NOUN.thing)],
        [(NOUN.dog, SKOS.broader, NOUN.cat)],
        [(NOUN.dog, SKOS.broader, NOUN.thing), (NOUN.thing, SKOS.narrower, NOUN.dog)],
        [(NOUN.animal, SKOS.broader, NOUN.dog), (NOUN.dog, SKOS.narrower, NOUN.animal)],
        [(NOUN.dog, SKOS.exactMatch, NOUN.x), (NOUN.dog, SKOS.broadMatch, NOUN.x)],
    ],
)
def test_the_shapes_catch_faults(written, fault):
    graph = read_rdf(written("taxonomy", model="skos"))
    graph += fault
    assert shacl_report(graph)
