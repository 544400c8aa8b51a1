import csv
import html
import io
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from lexlattice.model.corpus import Corpus
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.model.wording import visible
from support import samples, values
from support.pages import links, text_of


def hits(site, typed):
    found = re.findall('class="words">(.*?)<', site.get("/search", params={"q": typed}).text)
    return [html.unescape(word) for word in found]


def test_every_link_leads_to_a_page_that_keeps_words_as_text(site):
    seen, per_view = ["/"], {}
    for address in seen:
        response = site.get(address)
        assert response.status_code == 200, address
        if "text/html" in response.headers["content-type"]:
            assert "<img src=x" not in response.text and "\x07" not in response.text, address
            for link in links(response):
                view = re.sub(r"(?<!dataset)(?<!suffix)=[^&]*", "", link)
                if link not in seen and per_view.setdefault(view, link) == link:
                    seen.append(link)
    views = {address.split("?")[0] for address in seen}
    assert {"/verb", "/noun", "/class", "/concept", "/branch", "/export", "/review"} <= views


@pytest.mark.parametrize("word", samples.AWKWARD_WORDS)
def test_an_awkward_word_is_found_and_has_its_pages(site, word):
    assert hits(site, word)[0] == visible(word)
    for path, key in (
        ("/verb", "lemma"),
        ("/noun", "lemma"),
        ("/tree", "term"),
        ("/diagram", "around"),
    ):
        response = site.get(path, params={key: word, "dataset": "nouns"})
        assert response.status_code == 200 and visible(word) in text_of(response)


def test_search_ignores_accents_and_case_and_puts_beginnings_first(site):
    assert hits(site, " BLEMIR") == hits(site, "ble\u0302mir") == ["blêmir"]
    assert hits(site, "i")[0] == "ice" and "give" in hits(site, "i")
    assert hits(site, "zzz") == hits(site, "") == []


def test_a_typed_word_with_one_reading_opens_its_page(site):
    assert site.get("/search?q=BLEMIR&go=1").headers["location"] == "/verb?lemma=bl%C3%AAmir"
    assert site.get("/search?q=null&go=1").status_code == 200  # a verb and a noun


def test_a_verb_has_frames_classes_arguments_and_sentences(site):
    text = text_of(site.get("/verb?lemma=melt"))
    for part in ("SUJ:NP,LOC:PP", "Classes classes", "subject ice 9", "object butter 4", "a.txt"):
        assert part in text


def test_a_noun_is_not_the_verb_of_the_same_spelling(site):
    assert site.get("/noun?lemma=melt").status_code == 404
    assert "subject of melt 9" in text_of(site.get("/noun?lemma=ice"))


def test_the_threshold_keeps_the_most_stable_classes(site, unchanging):
    chosen = unchanging.read("classes").value
    kept = sorted(chosen.classes, key=lambda c: -c.log_stability)[:2]
    share = len({verb for c in kept for verb in c.verbs}) / len(chosen.incidence.rows)
    response = site.get("/classes?dataset=classes&top=2")
    assert f'data-figure="coverage">{share:.1%}' in response.text
    assert re.findall(r"id=(\w+)", response.text) == [c.id for c in reversed(kept)]


@pytest.mark.parametrize("typed", ["ROLL", "a-obj", "roll loc", "a b/c", "sli"])
def test_classes_are_filtered_by_word_and_frame(site, unchanging, typed):
    def mentions(c, part):
        return any(v.startswith(part) for v in c.verbs) or any(part in f.lower() for f in c.frames)

    parts = [typed] if "/" in typed else typed.lower().split()
    expected = [
        c.id for c in unchanging.read("classes").value.classes if all(mentions(c, p) for p in parts)
    ]
    response = site.get("/classes", params={"dataset": "classes", "q": typed})
    assert expected and re.findall(r"id=(\w+)", response.text) == expected


@pytest.mark.parametrize(
    ("address", "status", "says"),
    [
        ("/classes?dataset=gone", 404, "gone"),
        ("/classes?dataset=lex", 404, "lex"),
        ("/class?dataset=classes&id=0", 404, "No class"),
        ("/classes?dataset=classes&top=x", 400, "top"),
        ("/lattice?dataset=classes&around=fly", 404, "fly"),
        ("/lattice?dataset=classes&save=gif", 400, ".svg"),
        ("/export?dataset=lex&suffix=/../x.tsv", 400, "extension"),
        ("/query?name=nothing", 404, "nothing"),
        ("/nowhere", 404, "Not Found"),
    ],
)
def test_a_bad_address_says_what_is_wrong(site, address, status, says):
    response = site.get(address)
    assert response.status_code == status and says in text_of(response)


def test_the_cypher_box_only_reads_the_graph(filled, serve, tmp_path):
    site, target = serve(filled), tmp_path / "copy.csv"
    source = samples.write_table(tmp_path / "private.csv")
    for cypher in (
        "MATCH (d:Dataset) DETACH DELETE d",
        f"COPY (MATCH (v:Verb) RETURN v.lemma) TO '{target}'",
        f"WITH 1 AS one LOAD FROM '{source}' RETURN *",
    ):
        for path in ("/query", "/query.csv"):
            assert (
                'class="problem'
                in site.get(path, params={"cypher": cypher}).text.split("</main>")[0]
            )
    assert len(filled.datasets()) == 8 and not target.exists()


def test_the_cypher_box_has_a_time_limit(site, monkeypatch):
    monkeypatch.setattr("lexlattice.explorer.pages.query._SECONDS", 0.2)
    verbs = ", ".join(f"({name}:Verb)" for name in "abcdefgh")
    joined = " + ".join(f"{name}.lemma" for name in "abcdefgh")
    cypher = f"MATCH {verbs} WHERE {joined} = 'none' RETURN count(*)"
    assert "limit of 0.2 s" in text_of(site.get("/query", params={"cypher": cypher}))


def test_a_download_holds_the_rows_that_the_page_cuts_short(site):
    asked = {"cypher": "UNWIND range(1, 700) AS n RETURN n, '=1+1' AS word"}
    assert "The first 500 rows" in text_of(site.get("/query", params=asked))
    rows = list(csv.reader(io.StringIO(site.get("/query.csv", params=asked).text)))
    assert len(rows) == 701 and rows[1] == ["1", "'=1+1"]


def test_commands_work_while_it_is_open_and_their_results_show(project, serve, monkeypatch):
    monkeypatch.setattr("lexlattice.explorer.views.snapshot._COARSEST_CLOCK", -1)  # no grace
    site = serve(project)
    assert "lexlattice demo" in text_of(site.get("/"))
    assert "lexlattice frames" in text_of(site.get("/review"))
    name = "../a b&<c>"
    samples.publish(project, name)
    assert hits(site, "sleep") == ["sleep"]
    assert site.get("/rows", params={"dataset": name}).status_code == 200
    samples.publish(project, name, {"wake": ["SUJ:NP"]}, replace=True)
    assert (hits(site, "sleep"), hits(site, "wake")) == ([], ["wake"])
    project.decide(name, "wake", "SUJ:NP,OBJ:NP", "accept")
    assert "SUJ:NP,OBJ:NP accepted" in text_of(site.get("/verb?lemma=wake"))


def test_a_page_names_the_writer_that_holds_the_database(embedded, serve):
    samples.publish(embedded)
    site, embedded.patience = serve(embedded), 0.1
    with embedded.writing():
        response = site.get("/export?dataset=lex&suffix=.tsv")
    assert response.status_code == 503 and "is held by process" in response.text
    assert site.get("/").status_code == 200


def test_simultaneous_requests_get_the_same_answers(site):
    addresses = ["/lattice?dataset=classes", "/overview?dataset=classes", "/verb?lemma=melt"] * 4
    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(lambda address: site.get(address).text, addresses))
    assert together == [site.get(address).text for address in addresses[:3]] * 4


def test_rules_are_listed_and_filtered(embedded, serve):
    embedded.publish("rules", values.rules(), command="rules")
    site = serve(embedded)
    assert "2 rules" in text_of(site.get("/rules?dataset=rules"))
    assert "1 rule " in text_of(site.get("/rules?dataset=rules&q=TABLE:31"))
    assert "table:31" in site.get("/report?dataset=rules").text


def test_any_value_fits_any_column(site):
    cypher = "UNWIND [null, 'x'] AS v RETURN v AS `if`, {a: v} AS frames, [v] AS verb, 1e300 AS n"
    assert "2 rows" in text_of(site.get("/query", params={"cypher": cypher}))


def test_partial_and_empty_datasets_have_every_view(embedded, serve):
    samples.publish(embedded)
    embedded.lattice("few", "lex", most_stable=2)
    embedded.lattice("aoc", "lex", aoc=True)
    embedded.publish("no terms", Taxonomy([], []), command="load")
    embedded.publish("no verbs", Lexicon([]), command="load")
    embedded.publish("no pairs", Corpus(), command="load")
    site = serve(embedded)
    for address in [*links(site.get("/")), "/verb?lemma=rely"]:
        assert site.get(address).status_code == 200, address
    for address in links(site.get("/verb?lemma=rely")):
        assert site.get(address).status_code < 500, address


def test_a_query_points_out_an_unknown_word(embedded, serve):
    samples.publish(embedded)
    page = serve(embedded).get("/query", params={"name": "frames_of_verb", "p.verb": "meltt"})
    assert "Did you mean melt?" in page.text
