import pytest
from rdflib import OWL, RDF, RDFS, SKOS, BNode, Literal, Namespace, URIRef
from rdflib.collection import Collection

from lexlattice.export.rdf.proposals import write_proposals
from lexlattice.model.rules import Rule, RuleSet
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from support import values
from support.ontologies import LL, asserted, inferred, read_rdf

OURS = Namespace("https://lexlattice.example/sample/")


def notes(graph, source, target):
    """The annotations on the one statement that links two nodes."""
    [axiom] = set(graph[: OWL.annotatedSource : source]) & set(
        graph[: OWL.annotatedTarget : target]
    )
    return {predicate: value.toPython() for predicate, value in graph[axiom]}


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["classes", "lattice", "lexicon"])
def test_hermit_derives_the_tree_and_the_members_from_the_definitions(written, kind):
    graph = read_rdf(written(kind, ".owl", "owl"))
    edges, members = asserted(graph)
    assert members
    assert edges or kind == "lexicon"
    assert inferred(graph) == (edges, members)


def test_the_asserted_classes_are_those_of_the_dataset(written):
    classes = values.classes()
    graph = read_rdf(written("classes"))
    for each in classes.classes:
        node = OURS[f"class/{each.id}"]
        assert {str(graph.value(v, RDFS.label)) for v in graph[: RDF.type : node]} == {*each.verbs}
        assert graph.value(node, RDFS.label) == Literal(each.label, "en")
        assert graph.value(node, LL.stability).toPython() == 0.5
        parents = {OURS[f"class/{upper}"] for lower, upper in classes.edges if lower == each.id}
        assert set(graph[node : RDFS.subClassOf]) == (parents or {LL.Verb})


def test_a_proposed_frame_is_never_asserted_as_attested(written):
    graph = read_rdf(written("lexicon", model="owl"))
    melt, locative = OURS["verb/melt"], OURS[f"frame/{values.LOCATIVE}"]
    assert list(graph[melt::locative]) == [LL.hasProposedFrame]
    assert notes(graph, melt, locative)[LL.confidence] == 0.8
    assert notes(graph, melt, OURS[f"class/{values.LOCATIVE}"])[LL.status] == "proposed"


def test_a_link_carries_its_evidence(written):
    graph = read_rdf(written("taxonomy"))
    dog, animal = OURS["noun/dog"], OURS["noun/animal"]
    assert list(graph[dog : RDFS.subClassOf]) == [animal]
    assert list(graph[OURS["noun/cat"] : RDFS.subClassOf]) == [animal]
    assert graph.value(dog, SKOS.altLabel) == Literal("hound", "en")
    found = notes(graph, dog, animal)
    assert (found[LL.score], found[LL.evidence]) == (0.9, "both bark")
    assert found[SKOS.example] == "Dogs and other animals."


def test_only_an_exact_rule_is_an_axiom(written):
    graph = read_rdf(written("rules"))

    def frames(expression):
        _, *restrictions = Collection(graph, graph.value(expression, OWL.intersectionOf))
        return [str(graph.value(r, OWL.someValuesFrom / RDFS.label)) for r in restrictions]

    assert len(list(graph[: RDF.type : LL.Rule])) == 2
    axioms = [(a, b) for a, b in graph[: RDFS.subClassOf] if isinstance(a, BNode)]
    assert [(frames(a), frames(b)) for a, b in axioms] == [
        ([values.LOCATIVE], [values.INTRANSITIVE, values.TRANSITIVE])
    ]


def test_a_rule_with_no_consequent_says_that_no_verb_fits(written):
    impossible = Rule((values.LOCATIVE, "SUJ:NP,P-OBJ:PP"), (), 0, 1.0, 0.0)
    graph = read_rdf(written("rules", value=RuleSet([impossible], values.incidence())))
    [antecedent] = graph[: RDFS.subClassOf : OWL.Nothing]
    assert len(Collection(graph, graph.value(antecedent, OWL.intersectionOf))) == 3


@pytest.mark.parametrize(("model", "above"), [("owl", RDFS.subClassOf), ("skos", SKOS.broader)])
def test_proposals_attach_to_the_users_iris(tmp_path, model, above):
    cheese, meat = URIRef("http://example.org/food#Cheese"), URIRef("http://example.org/food#Meat")
    proposals = Taxonomy(
        [
            Term("brie", ("brie",)),
            Term("tofu", ("tofu",)),
            Term(str(cheese), ("Cheese",)),
            Term(str(meat), ("Meat",)),
        ],
        [
            Link("tofu", str(cheese), 0.3, status="proposed"),
            Link("brie", str(meat), 0.2, status="proposed"),
            Link("brie", str(cheese), 0.9, ("cheese such as brie",), status="acquired"),
        ],
    )
    write_proposals(proposals, values.dataset("taxonomy"), tmp_path / "new.owl", model)
    graph, brie = read_rdf(tmp_path / "new.owl"), OURS["term/brie"]
    assert list(graph[:above]) == [(brie, cheese)]
    assert graph.value(brie, LL.status) == Literal("acquired")
    assert graph.value(OURS["term/tofu"], LL.alternativeParent) == cheese
    assert graph.value(brie, LL.alternativeParent) == meat
    assert notes(graph, brie, cheese)[LL.evidence] == "cheese such as brie"
    assert notes(graph, brie, meat)[LL.rank] == 2
    assert set(graph.predicates(cheese)) == {RDF.type, RDFS.label}
