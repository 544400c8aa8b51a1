import pytest
import rdflib
from rdflib.namespace import RDFS, SKOS

from lexlattice.model.errors import UsageError
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from support.samples import AWKWARD_WORDS
from support.taxonomy_corpora import KINDS, best_parents, farm, three_kinds

pytestmark = pytest.mark.usefixtures("trusted_contexts")

PREFIXES = """
@prefix : <http://example.org/shed#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
"""
SHED = rdflib.Namespace("http://example.org/shed#")


@pytest.fixture
def books(project):
    project.publish("books", three_kinds(), command="extract")
    project.publish("farm", farm(), command="extract")


def write_ontology(path, kind="owl:Class", label="rdfs:label", above="rdfs:subClassOf"):
    """The text never says `implement` or `beast`, so only a new term's fellows can place it."""
    lines = [f':{name} a {kind} ; {label} "{name}"@en .' for name in ("Implement", "Beast")]
    for parent, words in (("Implement", KINDS["tool"][:4]), ("Beast", KINDS["animal"][:4])):
        lines += [f':{w} a {kind} ; {label} "{w.title()}"@en ; {above} :{parent} .' for w in words]
    path.write_text(PREFIXES + "\n".join(lines))
    return path


def test_a_taxonomy_comes_back_as_it_was_stored(project):
    words = ["top", *AWKWARD_WORDS]
    terms = [Term(f"id {w}", (w, f"{w}2"), i or None, w, "noun") for i, w in enumerate(words)]
    links = [Link(f"id {w}", "id top", 0.5, (w,), (w, "b"), "tentative") for w in words[1:]]
    value = Taxonomy([*terms, Term("bare", ())], links, "concepts", "en", ("someone",))
    project.publish("stored", value, command="load")
    assert project.read("stored", Taxonomy).value == value


def test_queries_follow_every_sense_and_survive_a_cycle(project):
    names = ["thing", "tool", "bird", "crane/1", "crane/2", "derrick", "hen", "egg"]
    pairs = "tool<thing bird<thing crane/1<tool crane/2<bird derrick<crane/1 hen<egg egg<hen"
    terms = [Term(name, (name.split("/")[0],)) for name in names]
    links = [Link(*pair.split("<")) for pair in pairs.split()]
    project.publish("t", Taxonomy(terms, links, "nouns"), command="load")

    def ask(query, term):
        return [(row["term"], row["broader"]) for row in project.query(query, term=term)]

    assert ask("broader_terms", "crane") == [
        ("crane", "bird"),
        ("crane", "tool"),
        ("bird", "thing"),
        ("tool", "thing"),
    ]
    assert ask("narrower_terms", "tool") == [("crane", "tool"), ("derrick", "crane")]
    assert sorted(ask("broader_terms", "hen")) == [("egg", "hen"), ("hen", "egg")]
    assert ask("broader_terms", "thing") == ask("narrower_terms", "derrick") == []
    project.decide("t", "derrick", "crane/1", "reject")
    assert ask("broader_terms", "derrick") == ask("narrower_terms", "crane") == []
    senses = project.query("MATCH (:Noun {lemma: 'crane'})-[:DENOTES]->(t:Term) RETURN t.id AS id")
    assert sorted(senses.column("id")) == ["crane/1", "crane/2"]


def test_from_a_corpus_to_the_sentences_behind_a_link(books, cli):
    built = cli("taxonomy", "kinds", "--from", "books", "--of", "nouns")
    assert (built["terms"], built["edges"], built["roots"]) == (21, 18, 3)
    (row,) = cli("query", "edge_evidence", "-p", "term=awl")
    assert (row["broader"], row["evidence"][0]) == ("tool", 'the text says so 1 time: "such as"')
    sentences = [row["sentence"] for row in cli("query", "edge_sentences", "-p", "term=awl")]
    assert len(sentences) == 3 and "Tools such as the awl are sharp. [book]" in sentences
    assert cli("query", "edge_sentences", "-p", "term=awl", "-p", "parent=fruit") == []


def test_a_list_of_terms(books, cli, tmp_path):
    (tmp_path / "terms.txt").write_text("fruit\nFig\n\nmangoes\n")
    built = cli("taxonomy", "mine", "--from", "books", "--terms", tmp_path / "terms.txt")
    assert built["families"] == [{"parent": "fruit", "children": ["Fig"]}]
    assert built["unplaced"] == 1 and "1 term (mangoes)" in built["notes"][0]


def test_two_windows_and_their_difference(books, cli, tmp_path):
    for size in (4, 5):
        options = "--of", "verbs", "--method", "joslyn", "--filter", 1, "--verbs", size
        built = cli("taxonomy", f"top{size}", "--from", "farm", *options)
    assert (built["terms"], built["edges"], built["density"]) == (4, 3, 0.8)
    found = cli("diff", "top4", "top5", "-o", tmp_path / "diff.tsv")
    assert (found["added"], found["removed"], found["moved"]) == (1, 0, 0)
    assert "added\tpat\t\twith collar; under feed" in (tmp_path / "diff.tsv").read_text()


def test_density(books, cli, tmp_path):
    found = cli("density", "farm", "-o", tmp_path / "density.svg")
    assert found["density"] == 0.8
    assert [row["filter 2"] for row in found["sweep"]] == [0, 1 / 4, 3 / 9, 4 / 16]
    assert found["commonest"][0]["pair"] == "collar dog"
    assert "filter 5" in (tmp_path / "density.svg").read_text()
    cli("density", "farm", "-o", tmp_path / "density.csv")
    assert len((tmp_path / "density.csv").read_text().splitlines()) == 5


@pytest.mark.parametrize(
    ("spelling", "above"),
    [((), RDFS.subClassOf), (("skos:Concept", "skos:prefLabel", "skos:broader"), SKOS.broader)],
)
def test_grow_writes_proposals_beside_the_ontology(books, cli, tmp_path, spelling, above):
    ontology = write_ontology(tmp_path / "shed.ttl", *spelling)
    before = ontology.read_bytes()
    grown = cli("grow", "new", "--from", "books", "--ontology", ontology, "-o", tmp_path / "n.ttl")
    best = {row["term"]: row for row in grown["proposals"] if row["rank"] == 1}
    assert [best[w]["parent"] for w in ("awl", "otter")] == ["Implement", "Beast"]
    assert best["awl"]["evidence"][-1].startswith("used like its other kinds: ")
    assert not best.keys() & {"hammer", *KINDS["fruit"]}
    graph = rdflib.Graph().parse(tmp_path / "n.ttl")
    (awl,) = graph.subjects(None, rdflib.Literal("awl", lang="en"))
    assert list(graph.objects(awl, above)) == [SHED.Implement]
    assert ontology.read_bytes() == before


def test_grow_refuses_to_overwrite_or_to_guess(embedded, tmp_path):
    embedded.publish("books", three_kinds(), command="extract")
    ontology = write_ontology(tmp_path / "shed.ttl")
    with pytest.raises(UsageError, match="is an input"):
        embedded.grow("new", "books", ontology, output=ontology)
    with pytest.raises(UsageError, match="no nouns that the ontology lacks"):
        embedded.grow("new", "books", ontology, terms=["dog"])
    embedded.publish("foreign", Taxonomy([Term("Hund", ("Hund",))], []), command="load")
    with pytest.raises(UsageError, match="none of the ontology's labels"):
        embedded.grow("new", "books", "foreign")
    assert "new" not in embedded.datasets()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"filter": 3}, "`filter` needs `method=.joslyn.`"),
        ({"method": "joslyn", "model": "bert"}, "`model` needs `method=.scored.`"),
        ({"method": "joslyn", "filter": 7}, "no filter 7"),
        ({"method": "joslyn", "relation": "subject"}, "no subject pairs"),
        ({"method": "joslyn", "relation": "adjective", "of": "verbs"}, "no hierarchy of verbs"),
        ({"method": "best"}, "scored, joslyn"),
        ({"min_score": 2}, "between 0 and 1"),
        ({"max_children": 0}, "at least 1"),
        ({"terms": ["dog"]}, "too few nouns"),
        ({"terms": ["dog", "goat"], "size": 5}, "cannot go with `terms`"),
    ],
)
def test_bad_options(embedded, options, message):
    embedded.publish("farm", farm(), command="extract")
    with pytest.raises(UsageError, match=message):
        embedded.taxonomy("t", "farm", **options)


def test_a_treebank(embedded, shared):
    embedded.extract("seq", shared / "data" / "ud" / "French-Sequoia", workers=1)
    nouns = best_parents(embedded.taxonomy("nouns", "seq").taxonomy)
    assert nouns["fracture de hanche"] == "fracture"
    assert "`min_score=0.1`" in embedded.taxonomy("verbs", "seq", of="verbs").notes[0]
    assert embedded.taxonomy("more", "seq", of="verbs", min_score=0.1).edges
