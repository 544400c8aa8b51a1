"""What holds for every kind, model and syntax."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import NamedNode, RdfFormat, parse
from rdflib import DCTERMS, OWL, RDF, RDFS, Literal, URIRef
from rdflib.compare import isomorphic

from lexlattice.export.rdf.names import segment
from lexlattice.export.xml_text import xml_text
from lexlattice.model.errors import UsageError
from lexlattice.model.resources import resource_folder
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.project.export import write as export
from support import values
from support.ontologies import LL, MODELS, owl_dl_report, read_rdf, shacl_report

EVERY = [(kind, model) for kind, models in MODELS.items() for model in models]


@pytest.mark.parametrize(("kind", "model"), EVERY)
def test_every_syntax_holds_the_same_graph(written, kind, model):
    turtle = read_rdf(written(kind, ".ttl", model))
    for suffix in (".nt", ".jsonld"):
        assert isomorphic(read_rdf(written(kind, suffix, model)), turtle)
    for subject, predicate, text in list(turtle):
        if isinstance(text, Literal) and "\x07" in text:
            turtle.remove((subject, predicate, text))
            turtle.add((subject, predicate, Literal(text.replace("\x07", "␇"), text.language)))
    xml = read_rdf(written(kind, ".owl", model))
    for graph in (xml, turtle):  # the stamp is a digest of the text that XML had to change
        graph.remove((None, URIRef("https://lexlattice.example/vocabulary#exportStamp"), None))
    assert isomorphic(xml, turtle)


@pytest.mark.parametrize(("kind", "model"), [pair for pair in EVERY if pair[0] != "rules"])
def test_each_word_keeps_its_text_and_has_an_iri_of_its_own(written, kind, model):
    graph = read_rdf(written(kind, ".nt", model))
    named = [
        {node for node in graph.subjects(None, Literal(word, "en")) if isinstance(node, URIRef)}
        for word in values.WORDS
    ]
    assert all(named)
    assert len(set().union(*named)) == sum(map(len, named))


@pytest.mark.parametrize(("kind", "model"), [p for p in EVERY if p[0] not in ("rules", "corpus")])
def test_proposals_are_marked_and_discards_are_gone(written, kind, model):
    path = written(kind, ".nt", model)
    assert (None, LL.status, Literal("proposed")) in read_rdf(path)
    assert '"discarded"' not in path.read_text(encoding="utf-8")
    assert "ATS:XP" not in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(("kind", "model"), EVERY)
def test_the_shapes_are_met(written, kind, model):
    assert not shacl_report(read_rdf(written(kind, ".nt", model)))


@pytest.mark.slow
def test_owlapi_loads_every_export_as_owl_2_dl(written, tmp_path):
    files = {pair: [written(pair[0], s, pair[1]) for s in (".owl", ".ttl")] for pair in EVERY}
    faulty = tmp_path / "undeclared.ttl"
    faulty.write_text(files["taxonomy", "owl"][1].read_text().replace("a owl:Class ;", ""))
    paths = [path for both in files.values() for path in both]
    axioms, problems = owl_dl_report(
        [*paths, resource_folder("ontology") / "lexlattice.ttl", faulty]
    )
    assert problems.pop(faulty)
    assert not {path.name: found for path, found in problems.items() if found}
    assert all(axioms[xml] == axioms[turtle] > 0 for xml, turtle in files.values())


def test_the_header_gives_credit_and_nothing_local(written):
    path = written("classes")
    graph = read_rdf(path)
    ontology = graph.value(None, RDF.type, OWL.Ontology)
    assert str(graph.value(ontology, DCTERMS.title)) == "sample: verb classes"
    assert str(graph.value(ontology, DCTERMS.rights)) == "Sample data, CC0"
    assert str(graph.value(ontology, DCTERMS.source)) == "verbs.tsv"
    assert "top=15%" in graph.value(ontology, DCTERMS.provenance)
    assert not [text for text in ("someone", "2031", "fresh-key") if text in path.read_text()]
    assert (None, OWL.imports, None) not in graph


_WRITE_ALL = """
import sys
from pathlib import Path
from support import values
from lexlattice.project.export import write as export
from support.ontologies import MODELS
for kind in MODELS:
    make = values.VALUES[kind]
    names = [(f"{m}{s}", m) for m in MODELS[kind] for s in (".owl", ".ttl", ".jsonld")]
    for name, model in [*names, ("a.tsv", None), ("a.xlsx", None), ("a.graphml", None)]:
        export(make(), values.dataset(kind), Path(sys.argv[1], f"{kind}-{name}"), model)
"""


def test_bytes_are_the_same_in_another_process(tmp_path):
    runs = []
    for seed in "12":
        environment = {**os.environ, "PYTHONHASHSEED": seed}
        command = [sys.executable, "-c", _WRITE_ALL, tmp_path / seed]
        subprocess.run(command, env=environment, cwd=Path(__file__).parents[1], check=True)
        runs.append({path.name: path.read_bytes() for path in (tmp_path / seed).iterdir()})
    assert len(runs[0]) == 60
    assert runs[0] == runs[1]


@pytest.mark.parametrize("model", MODELS["lexicon"])
@pytest.mark.parametrize(
    ("kind", "parts"),
    [("lexicon", ["entries"]), ("taxonomy", ["terms", "links"]), ("classes", ["classes", "edges"])],
)
def test_bytes_do_not_depend_on_the_order_of_rows(written, kind, parts, model):
    value = values.VALUES[kind]()
    backwards = replace(value, **{part: getattr(value, part)[::-1] for part in parts})
    first = written(kind, ".ttl", model).read_bytes()
    assert written(kind, ".ttl", model, backwards).read_bytes() == first


@given(st.lists(st.text(), min_size=2, max_size=2, unique=True))
def test_any_two_texts_give_two_valid_iris(texts):
    first, second = (NamedNode(f"https://example.org/{segment(text)}") for text in texts)
    assert first != second


def test_no_word_is_a_step_in_a_path():
    assert [segment(word) for word in (".", "..", "e.g.", "a/b")] == [
        "%2E",
        "%2E.",
        "e.g.",
        "a%2Fb",
    ]


def test_the_noun_is_not_the_verb(written):
    graph = read_rdf(written("corpus"))
    pair = graph.value(None, LL.occurrences, Literal(3))
    assert graph.value(pair, LL.verb) != graph.value(pair, LL.noun)
    works = {
        read_rdf(written("taxonomy", value=taxonomy)).value(None, RDFS.label, Literal("work", "en"))
        for taxonomy in (values.taxonomy(), replace(values.taxonomy(), of="verbs"))
    }
    assert len(works - {None}) == 2


@pytest.mark.parametrize("suffix", [".owl", ".ttl", ".nt", ".jsonld"])
@given(text=st.text(min_size=1), score=st.floats(allow_nan=False, width=32))
def test_a_strict_parser_reads_back_any_text_and_number(tmp_path_factory, suffix, text, score):
    odd = "http://example.org/a?b=1&c='rdf:resource'#d"
    taxonomy = Taxonomy(
        [Term(text, (text,)), Term(odd, ("odd",))], [Link(text, odd, score, (text,))]
    )
    path = tmp_path_factory.getbasetemp() / f"any{suffix}"
    written = export(taxonomy, values.dataset("taxonomy"), path)
    quads = list(parse(path=path, format=RdfFormat.RDF_XML if suffix == ".owl" else None))
    found = {quad.predicate.value: quad.object.value for quad in quads}
    assert len(quads) == written.triples
    assert found[str(OWL.annotatedTarget)] == odd
    assert float(found[str(LL.score)]) == pytest.approx(score, rel=1e-8, abs=0)
    assert found[str(LL.evidence)] == (xml_text(text) if suffix == ".owl" else text)


@pytest.mark.parametrize(
    ("base", "iri"),
    [
        ("https://example.org/verbs", "https://example.org/verbs/verb/a_b"),
        ("http://example.org/verbs#", "http://example.org/verbs#verb/a_b"),
        ("urn:mine:", "urn:mine:verb/a_b"),
    ],
)
def test_the_base_can_be_set(written, base, iri):
    path = written("classes", base=base)
    assert (URIRef(iri), RDF.type, LL.Verb) in read_rdf(path)
    assert "lexlattice.example/sample" not in path.read_text()


@pytest.mark.parametrize(
    ("kind", "name", "options", "message"),
    [
        ("classes", "a.docx", {}, r"must end in one of \.owl"),
        ("classes", "a.ttl", {"base": "my verbs"}, "not an absolute IRI"),
        ("classes", "a.ttl", {"vocabulary": "obo"}, "owl or skos or ontolex"),
        ("rules", "a.ttl", {"vocabulary": "skos"}, "exports as owl,"),
        ("classes", "a.tsv", {"vocabulary": "skos"}, "need an RDF file"),
        ("classes", "a.tsv", {"detail": "core"}, "Only a lexicon"),
        ("lexicon", "a.tsv", {"detail": "all"}, "levels of detail are"),
        ("corpus", "a.cxt", {}, "not a formal context"),
    ],
)
def test_a_bad_request_is_explained_and_writes_nothing(tmp_path, kind, name, options, message):
    with pytest.raises(UsageError, match=message):
        export(values.VALUES[kind](), values.dataset(kind), tmp_path / name, **options)
    assert not list(tmp_path.iterdir())
