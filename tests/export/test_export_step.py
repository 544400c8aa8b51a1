"""`export`, through the command line and Python."""

import pytest
from rdflib import RDFS, Literal
from rdflib.compare import isomorphic

from lexlattice import kinds
from lexlattice.project.export import write as export
from support import samples, values
from support.ontologies import asserted, inferred, owl_dl_report, read_rdf, shacl_report

SUFFIXES = (".owl", ".tsv", ".graphml")


@pytest.mark.parametrize("kind", ["lexicon", "taxonomy", "rules", "corpus"])
def test_the_database_leaves_no_trace_in_the_bytes(project, tmp_path, kind):
    value = values.VALUES[kind]()
    dataset = project.publish("sample", value, command="load")
    for suffix, model in [
        *((s, None) for s in SUFFIXES),
        *((".ttl", m) for m in kinds.named(kind).vocabularies),
    ]:
        direct, stored = tmp_path / f"direct{suffix}", tmp_path / f"stored{suffix}"
        export(value, dataset, direct, model)
        project.export("sample", stored, model=model)
        assert stored.read_bytes() == direct.read_bytes()


def test_classes_have_the_same_bytes_from_either_database(project, embedded, tmp_path):
    files = []
    for number, opened in enumerate((project, embedded)):
        samples.publish(opened)
        opened.classes("c", "lex", top="100%")
        for suffix in (*SUFFIXES, ".cxt"):
            for lattice in (False, True):
                path = tmp_path / f"{number}-{lattice}{suffix}"
                opened.export("c", path, lattice=lattice)
                files.append(path.read_bytes())
    assert files[:8] == files[8:]
    assert files[0] != files[1]


def test_the_command(cli, tmp_path):
    source = samples.write_table(tmp_path / "verbs.tsv")
    cli("load", "lex", source)
    path = tmp_path / "out" / "lex.TTL"
    result = cli("export", "lex", "-o", path, "--as", "OWL", "--lang", "en", "--base", "urn:x:")
    graph = read_rdf(path)
    assert (result["format"], result["triples"]) == ("owl", len(graph))
    assert str(graph.value(None, RDFS.label, Literal("give", "en"))) == "urn:x:verb/give"
    assert cli("export", "lex", "-o", tmp_path / "lex.xlsx")["rows"] == 16
    assert "not a language tag" in cli.error("export", "lex", "-o", path, "--lang", "french (fr)")
    assert "is a folder" in cli.error("export", "lex", "-o", _folder(tmp_path / "folder.owl"))

    before = source.read_bytes()
    assert "is an input" in cli.error("export", "lex", "-o", source)
    assert source.read_bytes() == before


def _folder(path):
    path.mkdir()
    return path


def test_rdflib_gets_the_graph_that_a_file_would(embedded, tmp_path):
    samples.publish(embedded)
    embedded.export("lex", tmp_path / "lex.ttl", model="skos")
    assert isomorphic(embedded.to_rdflib("lex", model="skos"), read_rdf(tmp_path / "lex.ttl"))


@pytest.mark.parametrize("suffix", [".tsv", ".csv", ".xlsx"])
def test_a_lexicon_table_loads_back(embedded, tmp_path, suffix):
    lexicon = values.lexicon()
    embedded.publish("lex", lexicon, command="load")
    embedded.export("lex", tmp_path / f"lex{suffix}")
    embedded.load("again", tmp_path / f"lex{suffix}")
    again = embedded.read("again").value
    assert again.frames_by_verb("function") == lexicon.frames_by_verb()
    melt = {str(entry.frame): entry.status for entry in again.entries if entry.verb == "melt"}
    assert melt[values.LOCATIVE] == "proposed"


@pytest.mark.parametrize(
    ("suffix", "model"), [(".tsv", None), (".owl", "owl"), (".ttl", "skos"), (".jsonld", "skos")]
)
def test_a_taxonomy_loads_back(embedded, tmp_path, suffix, model):
    def links(taxonomy):
        label = {term.id: term.label.replace("␇", "\x07") for term in taxonomy.terms}
        return {
            (label[c], label[p]) for c, above in taxonomy.hierarchy().parents.items() for p in above
        }

    embedded.publish("nouns", values.taxonomy(), command="load")
    embedded.export("nouns", tmp_path / f"nouns{suffix}", model=model)
    embedded.load("again", tmp_path / f"nouns{suffix}")
    assert links(embedded.read("again").value) == links(values.taxonomy())


@pytest.mark.slow
def test_the_dicovalence_classes_pass_hermit_owlapi_and_shacl(embedded, shared, tmp_path):
    embedded.load("dv", shared / "data/dicovalence/dicovalence_100625_utf8.txt")
    embedded.classes("dvc", "dv", top="15%")
    owl, skos = tmp_path / "dvc.owl", tmp_path / "dvc.ttl"
    embedded.export("dvc", owl)
    embedded.export("dvc", skos, model="skos")
    graph = read_rdf(owl)
    edges, members = asserted(graph)
    assert len(members) == sum(len(each.verbs) for each in embedded.read("dvc").value.classes)
    assert inferred(graph) == (edges, members)
    assert owl_dl_report([owl])[1] == {owl: []}
    assert not shacl_report(read_rdf(skos))
