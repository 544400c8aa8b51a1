from rdflib import RDF, RDFS, Literal, Namespace

from support.ontologies import LL, read_rdf, shacl_report

ONTOLEX = Namespace("http://www.w3.org/ns/lemon/ontolex#")
SYNSEM = Namespace("http://www.w3.org/ns/lemon/synsem#")
VERB = Namespace("https://lexlattice.example/sample/entry/verb/")


def behaviours(graph, verb):
    return {str(graph.value(b, RDFS.label)): b for b in graph[VERB[verb] : SYNSEM.synBehavior]}


def test_a_frame_has_its_sense_and_arguments(written):
    graph = read_rdf(written("lexicon"))
    frame = behaviours(graph, "give")["give SUJ:NP,OBJ:NP,(A-OBJ:PP[to])"]
    arguments = {str(graph.value(a, LL.function)): a for a in graph[frame : SYNSEM.synArg]}
    optional = {name: graph.value(a, SYNSEM.optional).toPython() for name, a in arguments.items()}
    assert optional == {"SUJ": False, "OBJ": False, "A-OBJ": True}
    marker = SYNSEM.marker / ONTOLEX.canonicalForm / ONTOLEX.writtenRep
    assert graph.value(arguments["A-OBJ"], marker) == Literal("to", "en")
    assert str(graph.value(frame, LL.inSense / LL.hasFeature / RDFS.label)) == "table:36"
    assert len(list(graph[VERB.give : ONTOLEX.sense])) == 2


def test_a_repeated_slot_is_two_arguments(written):
    graph = read_rdf(written("lexicon"))
    [frame] = behaviours(graph, "talk").values()
    assert len(list(graph[frame : SYNSEM.synArg])) == 3


def test_each_frame_has_its_status(written):
    graph = read_rdf(written("lexicon"))
    statuses = {n: str(graph.value(b, LL.status)) for n, b in behaviours(graph, "melt").items()}
    assert statuses == {
        "melt SUJ:NP": "tentative",
        "melt SUJ:NP,LOC:PP": "proposed",
        "melt SUJ:NP,OBJ:NP": "attested",
    }


def test_a_level_of_detail_expands_optional_arguments(written):
    graph = read_rdf(written("lexicon", detail="function"))
    assert set(behaviours(graph, "give")) == {"give SUJ:NP,OBJ:NP", "give SUJ:NP,OBJ:NP,A-OBJ:PP"}


def test_an_idiom_is_an_expression(written):
    graph = read_rdf(written("lexicon"))
    [idiom] = graph[: RDF.type : ONTOLEX.MultiwordExpression]
    assert str(graph.value(idiom, RDFS.label)) == "give way"
    assert graph.value(idiom, LL.headedBy) == VERB.give


def test_the_shapes_catch_a_frame_that_two_verbs_share(written):
    graph = read_rdf(written("lexicon"))
    graph.add((VERB.give, SYNSEM.synBehavior, graph.value(VERB.talk, SYNSEM.synBehavior)))
    assert "inverse-functional" in shacl_report(graph)
