import re
import socket

import pytest

from lexlattice import readers
from support.formats import LMF, OBO, ONTOLOGIES, WORDNET

K = "http://example.org/k#"
THESAURUS = """@prefix : <http://example.org/k#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix xl: <http://www.w3.org/2008/05/skos-xl#> .
@prefix dct: <http://purl.org/dc/terms/> .
:scheme a skos:ConceptScheme ; dct:title "Cuisine" ; dct:license <http://example.org/cc0> .
:c001 skos:prefLabel "poêle"@fr-CA ; skos:altLabel "poêlon"@fr ; skos:narrower :c002 .
:c002 skos:broader :c001 ; xl:prefLabel [ xl:literalForm "wok"@fr ] ; skos:definition "creux"@fr .
"""


def labels(taxonomy):
    return {term.id.removeprefix(K): term.labels for term in taxonomy.terms}


def links(taxonomy):
    return [(link.child.removeprefix(K), link.parent.removeprefix(K)) for link in taxonomy.links]


@pytest.mark.parametrize("renamed", [None, "saved.owl", "saved.txt"])
@pytest.mark.parametrize("name", ONTOLOGIES)
def test_every_syntax_gives_the_same_ontology(read, name, renamed):
    reading = read(renamed or name, ONTOLOGIES[name])
    assert labels(reading.value) == {
        "CrêpePan": ("Crêpe Pan", "CrêpePan"),
        "Pan": ("pan",),
        "Wok": ("wok",),
    }
    assert links(reading.value) == [("CrêpePan", "Pan"), ("Wok", "Pan")]
    assert (reading.sources[0].format, reading.value.language) == ("owl", "en")


def test_manchester_intersections_may_nest(read, refusal):
    start = f"Prefix: : <{K}>\nOntology: <{K}>\nClass: A\n  EquivalentTo: "
    nested = "B and ((C) and (p some (D and E))) and (F or G) and (not (H))"
    assert links(read("o.omn", start + nested).value) == [("A", "B"), ("A", "C")]
    assert "limit" in refusal("o.omn", start + "(" * 5000 + "B" + ")" * 5000).cause


def test_labels_in_the_language_asked_for(read):
    assert labels(read("o.ttl", ONTOLOGIES["pans.ttl"], language="fr").value)["Pan"] == ("poêle",)


def test_skos(read):
    reading = read("thesaurus.ttl", THESAURUS)
    assert (reading.format, reading.value.language) == ("skos", "fr")
    assert labels(reading.value) == {"c001": ("poêle", "poêlon"), "c002": ("wok",)}
    assert links(reading.value) == [("c002", "c001")]
    assert reading.value.terms[1].definition == "creux"
    assert reading.value.credits == ("Cuisine, http://example.org/cc0",)


def test_a_file_with_both_owl_and_skos(read):
    both = ONTOLOGIES["pans.ttl"] + THESAURUS
    reading = read("both.ttl", both)
    assert reading.format == "owl" and "format='skos'" in reading.notes[0]
    assert links(read("both.ttl", both, format="skos").value) == [("c002", "c001")]


def test_a_thesaurus_keeps_its_main_language_and_every_kind_of_broader(read):
    text = """@prefix s: <http://www.w3.org/2004/02/skos/core#> .
    @prefix : <http://example.org/k#> . @prefix iso: <http://purl.org/iso25964/skos-thes#> .
    :c001 s:prefLabel "Instrument"@de, "instrument"@en ; iso:narrowerGeneric :c002 .
    :c002 s:prefLabel "Geige"@de, "violin"@en .
    :c003 s:prefLabel "Fidel"@de ; s:broader :c002 ; s:broaderTransitive :c001, :c002 .
    :c004 s:prefLabel "Flöte"@de ; s:broaderTransitive :c001 ."""
    taxonomy = read("t.ttl", text).value
    assert links(taxonomy) == [("c002", "c001"), ("c003", "c002"), ("c004", "c001")]
    assert (taxonomy.language, taxonomy.terms[1].label) == ("de", "Geige")


def test_obo(read):
    reading = read("pans.obo", OBO)
    pan, crepe_pan = reading.value.terms
    assert (pan.definition, crepe_pan.labels) == ('A "flat" vessel.', ("crêpe pan", "crêpière"))
    assert links(reading.value) == [(crepe_pan.id, "http://purl.obolibrary.org/obo/K_0001")]
    assert reading.notes == ("Deprecated terms, left out (1): K_0003",)


def test_obo_keeps_the_links_and_iris_that_its_header_holds(read):
    pan, wok = "http://example.org/k#Pan", "http://example.org/k#Wok"
    axioms = f"EquivalentClasses(<{wok}> ObjectIntersectionOf(<{pan}> ObjectComplementOf(<{pan}>)))"
    header = f"idspace: K http://example.org/K/\nowl-axioms: Ontology(\\n# Wok\\n{axioms}\\n)\n"
    terms = "[Term]\nid: Wok\nname: wok\nis_a: K:1\n"
    taxonomy = read("pans.obo", header + terms).value
    assert [link[:2] for link in taxonomy.links] == [(wok, "http://example.org/K/1"), (wok, pan)]


@pytest.fixture
def unvisited():
    """The address of a loopback listener of our own, which must get no connection."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/other"
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_an_import_is_reported_and_not_fetched(read, unvisited):
    reading = read("o.ttl", ONTOLOGIES["pans.ttl"] + f": owl:imports <{unvisited}> .")
    assert unvisited in reading.notes[0]


def test_a_remote_context_is_refused(refusal, unvisited):
    assert "never fetched" in refusal("o.jsonld", f'{{"@context": "{unvisited}"}}').cause


def test_external_entities_are_not_opened(save, refusal, unvisited):
    for address in (unvisited, save("private.txt", "private").as_uri()):
        text = ONTOLOGIES["pans.owl"].replace("]>", f'<!ENTITY e SYSTEM "{address}">]>')
        assert "undefined entity" in refusal("o.owl", text.replace(">wok<", ">&e;<")).cause


def test_entities_may_not_multiply(refusal):
    doubling = "".join(f'<!ENTITY e{n + 1} "&e{n};&e{n};">' for n in range(40))
    text = ONTOLOGIES["pans.owl"].replace("]>", f'<!ENTITY e0 "wok">{doubling}]>')
    assert "amplification" in refusal("o.owl", text.replace(">wok<", ">&e40;<")).cause


def test_wordnet(read):
    taxonomy = read("data.noun", WORDNET).value
    assert taxonomy.terms[1][:5] == (
        "00000200-n",
        ("sea bird", "seabird"),
        None,
        "a bird of the coast",
        "noun",
    )
    assert links(taxonomy) == [("00000200-n", "00000100-n"), ("00000300-n", "00000200-n")]
    assert taxonomy.of == "nouns"


def test_a_wordnet_that_lacks_a_hypernym_is_refused(refusal):
    assert refusal("data.noun", WORDNET.replace("@i 00000200", "@i 00000900")).line == 4


def test_lmf(read):
    reading = read("mini.xml", LMF)
    assert labels(reading.value) == {"t-1-n": ("bête",), "t-2-n": ("âne",)}
    assert links(reading.value) == [("t-2-n", "t-1-n")]
    assert (reading.value.language, reading.value.credits) == ("fr", ("Mini, CC0",))
    assert "t-3-a" in reading.notes[0]


def test_a_wordnet_with_no_links_borrows_them_across_gaps(save):
    bare = save("fr.xml", re.sub("<SynsetRelation.*/>", "", LMF))
    between = '<Synset id="t-9-n" ili="i9"><SynsetRelation relType="hypernym" target="t-1-n"/>'
    english = LMF.replace('target="t-1-n"', 'target="t-9-n"').replace('"fr"', '"en"')
    english = english.replace("</Lexicon>", f"{between}</Synset></Lexicon>").replace('"t-', '"e-')
    assert "no hypernyms" in readers.read([bare]).notes[-1]
    taxonomy = readers.read([save("en.xml", english), bare], language="fr").value
    assert links(taxonomy) == [("t-2-n", "t-1-n")]
