from itertools import combinations

import pytest
from playwright.sync_api import expect

from support import samples

pytestmark = pytest.mark.browser


def visit(page, site, address):
    page.goto(f"{site.base_url}{address}")


def downloaded(page, link):
    with page.expect_download() as download:
        page.get_by_role("link", name=link).click()
    return download.value.path().read_text(encoding="utf-8")


def press_and_save(page, key):
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.keyboard.press(key)


def test_search_from_the_keyboard_leads_to_a_verb_and_its_class(page, filled, serve, hostile):
    visit(page, serve(filled), "/")
    page.keyboard.press("/")
    page.keyboard.type("BLEM")
    expect(page.locator(".search a")).to_have_text(["blêmir verb"])
    page.get_by_label("Search terms, verbs and frames").fill("mel")
    expect(page.locator(".search a")).to_have_text(["melt verb"])
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("melt")
    expect(page.get_by_text(f"Melt the butter {hostile}")).to_be_visible()
    page.locator(".class-list .name").first.click()
    expect(page.locator(".word-columns")).to_contain_text("break")


def test_a_large_lattice_grows_on_click_and_its_address_can_be_shared(page, project, serve):
    frames = {f"v{n}": list(chosen) for n, chosen in enumerate(combinations("ABCDEFGH", 7))}
    samples.publish(project, "lex", frames)
    assert project.lattice("cube", "lex").concepts == 256
    visit(page, serve(project), "/lattice?dataset=cube&around=v0")
    nodes, caption = page.locator(".canvas .node"), page.locator("[data-region=caption]")
    counts = [nodes.count()]
    page.get_by_role("button", name="Fit").click()

    for _ in range(2):
        with page.expect_response(lambda response: "open=" in response.url):
            page.locator(".canvas .node", has_text="above").last.click()
        expect(nodes).not_to_have_count(counts[-1])
        counts.append(nodes.count())
        page.wait_for_function("() => !document.getAnimations().length")
        page.get_by_role("button", name="Fit").click()
    assert counts[0] < counts[1] < counts[2]
    expect(caption).to_contain_text(f"{counts[2]} of 256 concepts")
    assert "<svg" in downloaded(page, "SVG")

    page.reload()
    expect(nodes).to_have_count(counts[2])
    page.go_back()
    expect(nodes).to_have_count(counts[1])


def test_dragging_pans_without_expanding_and_the_wheel_zooms(page, site):
    visit(page, site, "/lattice?dataset=classes")
    node, address = page.locator(".canvas .node").first, page.url
    before = node.bounding_box()
    node.hover()
    page.mouse.down()
    page.mouse.move(before["x"] + before["width"] / 2 + 80, before["y"] + before["height"] / 2)
    page.mouse.up()
    assert node.bounding_box()["x"] == pytest.approx(before["x"] + 80, abs=4)
    page.mouse.wheel(0, -300)
    wide = "width => document.querySelector('.canvas .node').getBoundingClientRect().width > width"
    page.wait_for_function(wide, arg=1.3 * before["width"])
    assert page.url == address


def test_the_slider_moves_classes_and_coverage_together(page, site):
    visit(page, site, "/classes?dataset=classes")
    coverage = page.locator("[data-figure=coverage]")
    expect(coverage).to_have_text("100.0%")
    page.get_by_label("Stability threshold").fill("0")
    expect(page.locator("[data-figure=count]")).to_have_text("1")
    expect(coverage).not_to_have_text("100.0%")
    expect(page.locator(".class-list > li")).to_have_count(1)
    assert "top=1" in page.url


def test_the_tree_opens_and_shows_the_evidence(page, site):
    visit(page, site, "/tree?dataset=nouns")
    page.locator(".tree").get_by_role("link", name="animal").click()
    page.locator(".tree").get_by_role("link", name="dog").click()
    panel = page.locator("[data-region=term]")
    expect(panel).to_contain_text("both are objects of feed")
    expect(panel).to_contain_text("Dogs and other animals.")
    page.reload()
    expect(page.locator(".tree [aria-current]")).to_have_text("dog")


def test_queries_run_and_download(page, filled, serve):
    visit(page, serve(filled), "/query")
    box, answer = page.get_by_label("Cypher"), page.locator("[data-region=answer]")
    box.fill("MATCH (v:Verb)\nWHERE v.lemma = 'blêmir'\nRETURN v.lemma AS verb")
    box.press("Control+Enter")
    expect(answer.locator("td")).to_have_text(["blêmir"])
    assert downloaded(page, "Download CSV").split() == ["verb", "blêmir"]
    box.fill("MATCH (v:Verb) DETACH DELETE v")
    page.get_by_role("button", name="Run").click()
    expect(answer).to_contain_text("read-only")

    page.get_by_role("link", name="Frames of verb").click()
    page.locator("[name='p.dataset']").select_option("lex")
    page.locator("[name='p.verb']").fill("rely")
    page.get_by_role("button", name="Run").click()
    expect(answer).to_contain_text("SUJ:NP,P-OBJ:PP")


def test_review_from_the_keyboard_reaches_the_export(page, filled, serve):
    def verdicts():
        return {(d.subject, d.verdict, d.note) for d in filled.decisions("acquired")}

    visit(page, serve(filled), "/review?dataset=acquired")
    current = page.locator(".case[aria-current]")
    expect(current).to_contain_text("SUJ:NP,LOC:PP")
    page.keyboard.press("n")
    page.keyboard.type("an adjunct, rather")
    press_and_save(page, "Enter")
    press_and_save(page, "r")
    press_and_save(page, "r")
    expect(page.locator("#decided")).to_have_text("2")
    press_and_save(page, "u")
    expect(current).to_contain_text("blêmir")
    assert verdicts() == {("melt", "reject", "an adjunct, rather")}
    press_and_save(page, "a")
    assert verdicts() == {("melt", "reject", "an adjunct, rather"), ("blêmir", "accept", "")}

    page.get_by_text("Export ▾").click()
    table = downloaded(page, "Table")
    assert "blêmir\tSUJ:NP,OBJ:NP\taccepted" in table and "LOC" not in table
    page.get_by_text("Export ▾").click()
    assert "<rdf:RDF" in downloaded(page, "OWL, for Protégé")

    page.reload()
    expect(page.locator(".case")).to_have_count(2)
    press_and_save(page, "u")
    expect(page.locator(".case")).to_have_count(3)


def test_a_link_is_added_and_a_cycle_is_refused(page, filled, serve):
    visit(page, serve(filled), "/review?dataset=nouns")
    expect(page.locator(".case[aria-current]")).to_contain_text("ice")
    for child, parent in (("ice", "thing"), ("animal", "puppy")):
        page.locator("#add [name=subject]").fill(child)
        page.locator("#add [name=item]").fill(parent)
        page.get_by_role("button", name="Add").click()
        expect(page.locator("#decided")).to_have_text("1")
    expect(page.get_by_role("alert")).to_contain_text("cycle")
    assert [(d.subject, d.item) for d in filled.decisions()] == [("ice", "thing")]


def test_signing_in_keeps_the_shared_link(page, unchanging, serve):
    visit(page, serve(unchanging, "secret"), "/verb?lemma=melt")
    page.get_by_label("Token").fill("secret")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("melt")


def test_no_page_is_wider_than_a_phone(page, site):
    page.set_viewport_size({"width": 360, "height": 740})
    views = {
        "classes": "classes lattice overview",
        "nouns": "tree review",
        "acquired": "rows review",
        "body": "terms properties history",
    }
    addresses = [f"/{view}?dataset={name}" for name in views for view in views[name].split()]
    for address in [
        "/",
        "/query",
        "/verb?lemma=melt",
        "/build",
        "/tree?dataset=body&term=heart",
        *addresses,
    ]:
        visit(page, site, address)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, address


def test_enter_in_a_filter_keeps_the_list(page, site):
    visit(page, site, "/classes?dataset=classes")
    page.get_by_label("Filter").fill("melt")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{site.base_url}/classes?dataset=classes&q=melt")
    expect(page.locator(".class-list")).to_contain_text("melt")


def test_a_diagram_survives_a_typo_and_shows_what_a_click_adds(page, embedded, serve):
    frames = [f"SUJ:NP,P-OBJ:PP[{letter}]" for letter in "abcdefgh"]
    verbs = {"-".join(f[-2] for f in chosen): chosen for chosen in combinations(frames, 4)}
    samples.publish(embedded, "lex", verbs)
    embedded.lattice("lattice", "lex", detail="preposition")
    visit(page, serve(embedded), "/lattice?dataset=lattice&around=mispelt")
    ids = "nodes => nodes.map(node => node.dataset.id)"
    before = page.locator(".node").evaluate_all(ids)
    with page.expect_response(lambda response: "open=" in response.url) as answer:
        page.locator(".node").last.press("Enter")
    assert answer.value.ok
    page.wait_for_url("**open=**")
    page.wait_for_function("() => !document.getAnimations().length")
    canvas = page.locator(".canvas").bounding_box()
    added = [
        node for node in page.locator(".node").all() if node.get_attribute("data-id") not in before
    ]
    assert added
    for box in (node.bounding_box() for node in added):
        for start, size in (("x", "width"), ("y", "height")):
            assert 0 <= box[start] - canvas[start] <= canvas[size] - box[size]


def test_the_cypher_box_offers_a_field_for_each_parameter(page, site):
    visit(page, site, "/query")
    page.get_by_label("Cypher", exact=True).fill("RETURN $n * 2 AS twice, '$not' AS text")
    expect(page.locator("#parameters input")).to_have_count(1)
    page.get_by_label("$n").fill("21")
    page.keyboard.press("Enter")
    expect(page.locator("td").first).to_have_text("42")
