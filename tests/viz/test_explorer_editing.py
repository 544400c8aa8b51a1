import pytest
from playwright.sync_api import expect

import lexlattice
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from support.pages import text_of

pytestmark = pytest.mark.browser
SAVED = "All decisions are saved."


def parents(project, term):
    return project.read("body").value.hierarchy().parents[term]


def verdicts(project):
    return {(d.subject, d.verdict, d.note) for d in project.decisions()}


@pytest.fixture
def long_queue(embedded):
    words = [f"w{number:02}" for number in range(30)]
    links = [Link(word, "top", 0.3 + i / 100, status="acquired") for i, word in enumerate(words)]
    terms = [Term(word, (word,)) for word in (*words, "top")]
    embedded.publish("t", Taxonomy(terms, links, "nouns"), command="taxonomy")
    return embedded


def test_a_term_is_edited_in_place_and_undone(page, filled, serve):
    site = serve(filled)
    page.goto(f"{site.base_url}/tree?dataset=body&term=heart")
    page.get_by_text("Edit “heart”").click()
    page.get_by_label("Move: Its only parent").fill("chamber")
    page.keyboard.press("Enter")
    expect(page.locator("[data-region=term] > p").first).to_have_text("chamber ›")
    page.get_by_label("Rename: Label").fill("cardium")
    page.keyboard.press("Enter")
    expect(page.locator(".tree [aria-current]")).to_contain_text("cardium")
    assert parents(filled, "heart") == ["chamber"]
    assert "cardium" in text_of(site.get("/history?dataset=body"))
    for _ in range(2):
        with page.expect_response(lambda response: "/tree" in response.url):
            page.get_by_role("button", name="Undo").click()
    assert parents(filled, "heart") == ["organ"] and not filled.decisions()


def test_a_relation_and_a_selection_are_rejected(page, filled, serve):
    site = serve(filled)
    page.goto(f"{site.base_url}/property?dataset=body&id=pumps")
    page.get_by_role("button", name="Reject").click()
    expect(page.locator("#saving")).to_have_text(SAVED)
    assert "pumps" not in {relation.relation for relation in filled.read("body").value.relations}
    page.goto(f"{site.base_url}/terms?dataset=terms")
    for term in ("planet", "Jupiter"):
        page.get_by_label(f"Tick {term}").check()
    page.get_by_text("Edit the ticked terms").click()
    page.get_by_role("button", name="Reject ticked").click()
    expect(page.locator("h2")).to_have_text("6 terms")


def test_an_edit_from_a_stale_page_is_refused(page, filled, serve):
    page.goto(f"{serve(filled).base_url}/tree?dataset=body&term=atrium")
    filled.decide("body", "atrium", "chamber", "accept", author="Ada")
    page.get_by_role("button", name="Reject").first.click()
    expect(page.get_by_role("alert")).to_contain_text("Ada changed “atrium”")
    assert parents(filled, "atrium") == ["chamber"]


def test_a_tab_neither_overwrites_nor_undoes_anothers_decision(page, long_queue, serve):
    page.goto(f"{serve(long_queue).base_url}/review?dataset=t")
    first = page.locator(".case .subject").first.inner_text()
    long_queue.decide("t", first, "top", "accept", "checked")
    page.keyboard.press("r")
    expect(page.locator("#saving")).to_have_text("1 decision was not saved.")
    expect(page.locator(".case").first).to_contain_text("not saved")
    page.keyboard.press("u")
    expect(page.get_by_role("alert")).to_contain_text("Nothing was decided in this tab")
    assert verdicts(long_queue) == {(first, "accept", "checked")}


def test_decisions_wait_for_a_writer(page, long_queue, serve):
    with lexlattice.open(long_queue.location, patience=0.2) as impatient:
        page.goto(f"{serve(impatient).base_url}/review?dataset=t")
        first, second = page.locator(".case .subject").all_inner_texts()[:2]
        with long_queue.writing():
            page.keyboard.press("a")
            expect(page.locator("#saving")).to_contain_text("Waiting")
            page.keyboard.press("r")
        expect(page.locator("#saving")).to_have_text(SAVED)
    assert verdicts(long_queue) == {(first, "accept", ""), (second, "reject", "")}


def test_a_note_is_kept_without_a_verdict(page, long_queue, serve):
    page.goto(f"{serve(long_queue).base_url}/review?dataset=t")
    page.keyboard.press("n")
    page.keyboard.type("ask Ada")
    page.locator(".case").nth(1).click()
    expect(page.locator("#saving")).to_have_text(SAVED)
    page.reload()
    expect(page.get_by_label("Note").first).to_have_value("ask Ada")
    assert not long_queue.decisions()


def test_the_queue_goes_on_past_its_page(page, long_queue, serve):
    page.goto(f"{serve(long_queue).base_url}/review?dataset=t&page=2")
    expect(page.get_by_label("Pages")).to_contain_text("26 to 30 of 30")
    for key in "aaaaar":
        page.keyboard.press(key)
    expect(page.locator(".case")).to_have_count(25)
    assert [d.verdict for d in long_queue.decisions()] == ["accept"] * 5


def test_a_release_is_downloaded_edited_and_read_back(page, filled, serve, tmp_path):
    page.goto(f"{serve(filled).base_url}/releases?dataset=body")
    page.get_by_label("Version").fill("1.0")
    with page.expect_download() as download:
        page.get_by_role("button", name="Release").click()
    owl = download.value.path().read_text(encoding="utf-8")
    assert "versionIRI" in owl
    (tmp_path / "edited.owl").write_text(owl.replace(">blood<", ">sanguis<"), encoding="utf-8")
    page.get_by_label("Edited file").set_input_files(tmp_path / "edited.owl")
    expect(page.locator("[data-region=releases]")).to_contain_text("sanguis")
    assert "sanguis" in [term.label for term in filled.read("body").value.terms]
