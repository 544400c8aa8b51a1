"""Filters and figures whose right answers are known."""

import re

import pytest

from lexlattice.model.lexicon import Entry, Lexicon
from support import samples, values
from support.pages import links, text_of


@pytest.fixture
def french(embedded, serve):
    frames = {
        f"déc{letter}er": ["SUJ:NP", f"SUJ:NP,P-OBJ:PP[{letter}]"] for letter in "abcdefghijkl"
    }
    frames |= {"repartir": ["SUJ:NP"], "répartir": ["SUJ:NP,OBJ:NP"], "decker": ["SUJ:NP,OBJ:NP"]}
    frames |= {"souvenir": ["SUJ:NP,DE-OBJ:PP,REFL:CL"]}
    entries = [Entry(v, values.parse_frame(f)) for v in frames for f in frames[v]]
    lexicon = Lexicon([*entries, Entry("gésir", None)], "preposition")
    embedded.publish("lex", lexicon, command="load")
    embedded.lattice("lattice", "lex")
    return serve(embedded)


def count(site, path, typed, dataset):
    told = text_of(site.get(path, params={"dataset": dataset, "q": typed, "top": ""}))
    return int(re.search(r"(\d+) (verbs?|concepts?) (best first|What this)", told)[1])


def test_a_whole_frame_is_not_matched_inside_longer_ones(french):
    assert count(french, "/rows", "suj:np", "lex") == 13
    assert count(french, "/rows", "OBJ:NP, SUJ:NP", "lex") == 2
    assert count(french, "/rows", "P-OBJ", "lex") == 12


def test_a_prefix_reaches_every_verb_and_typed_accents_count(french):
    assert count(french, "/concepts", "déc", "lattice") == 12 + 2
    assert count(french, "/concepts", "dec", "lattice") == 12 + 3
    assert [count(french, "/rows", verb, "lex") for verb in ("répartir", "repartir")] == [1, 1]


@pytest.mark.parametrize(
    ("typed", "lemma"),
    [("se souvenir", "souvenir"), ("répartir", "répartir"), ("repartir",) * 2, ("gesir", "gésir")],
)
def test_search_goes_to_the_verb_that_is_meant(french, typed, lemma):
    page = french.get("/search", params={"q": typed, "go": 1}, follow_redirects=True)
    assert page.url.params["lemma"] == lemma and page.status_code == 200


def test_a_search_says_where_it_stops(french):
    assert "The best 5 of 12" in text_of(french.get("/search?q=déc&limit=5"))


def test_a_verb_with_no_frame_is_listed(french):
    assert count(french, "/rows", "gésir", "lex") == 1
    assert "lists it with no frame" in text_of(french.get("/verb?lemma=gésir"))


def test_a_verbs_frames_come_at_any_detail(french):
    assert "P-OBJ:PP[a]" in text_of(french.get("/verb?lemma=décaer"))
    assert "P-OBJ:PP[a]" not in text_of(french.get("/verb?lemma=décaer&detail=function"))


def test_an_export_follows_the_slider(french):
    export = next(
        link for link in links(french.get("/concepts?dataset=lattice&top=3")) if ".tsv" in link
    )
    rows = french.get(export).text.splitlines()[1:]
    assert len({row.split("\t")[0] for row in rows}) == 3


def test_a_diagram_names_the_verb_asked_for(embedded, serve):
    verbs = [*"abcdefghijklmnopqrstuvwxyz", *(f"v{i}" for i in range(40)), "longest-of-them-all"]
    samples.publish(embedded, "lex", {verb: ["SUJ:NP"] for verb in verbs})
    embedded.lattice("lattice", "lex")
    drawing = serve(embedded).get("/lattice?dataset=lattice&around=longest-of-them-all").text
    assert "longest" in re.search(r"<svg[^>]*viewBox[^>]*>\s*<g.*</svg>", drawing, re.S)[0]
    assert "longest" in embedded.draw("lattice", around="longest-of-them-all").dot.split("n0 [")[1]


def test_a_rule_opens_on_its_verbs_and_exceptions(embedded, serve):
    both = {verb: ["SUJ:NP", "SUJ:NP,OBJ:NP"] for verb in ("break", "melt", "roll")}
    samples.publish(embedded, "lex", both | {"sleep": ["SUJ:NP"], "rely": ["SUJ:NP,P-OBJ:PP"]})
    embedded.rules("rules", "lex", min_support=2, min_confidence=0.7)
    site = serve(embedded)
    pages = [site.get(a) for a in links(site.get("/rules?dataset=rules")) if a.startswith("/rule?")]
    wanted = "3 verbs with both sides break , melt , roll 1 exception sleep"
    assert sum(wanted in text_of(page) for page in pages) == 1


def test_the_objects_of_a_plain_context_are_not_verbs(embedded, serve, tmp_path):
    (tmp_path / "pets.cxt").write_text("B\n\n2\n2\n\ncat\ndog\nbarks\nfurry\n.X\nXX\n")
    embedded.load("pets", tmp_path / "pets.cxt")
    embedded.lattice("lattice", "pets")
    site = serve(embedded)
    for path in ("/", "/rows?dataset=pets", "/concepts?dataset=lattice", "/search?q=dog&go=1"):
        told = text_of(site.get(path, follow_redirects=True))
        assert "object" in told and "verb" not in told.lower(), path


def test_ones_own_cypher_takes_parameters(site):
    asked = {"cypher": "RETURN $n + 1 AS sum, $word AS word", "p.n": "41", "p.word": "melt"}
    page = site.get("/query", params=asked)
    assert "42 melt" in text_of(page) and 'name="p.word" value="melt"' in page.text
