import tempfile
import time

import pytest
from playwright.sync_api import expect

from lexlattice.explorer.views import building
from support import samples
from support.pages import text_of

SETTINGS = {"name": "mine"}


@pytest.fixture
def uploads(tmp_path, monkeypatch):
    (folder := tmp_path / "uploads").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def send(site, name, content):
    assert site.post("/build/begin", json=SETTINGS).status_code == 204
    return site.post("/build/file", params={"name": name}, content=content)


def outcome(site):
    while 'data-state="running"' in site.get("/build/progress").text:
        time.sleep(0.2)
    return text_of(site.get("/build"))


@pytest.mark.browser
def test_an_empty_database_builds_from_chosen_files(project, serve, page, tmp_path):
    page.goto(str(serve(project).base_url))
    page.locator("[type=file]").set_input_files(samples.write_table(tmp_path / "verbs.tsv"))
    page.get_by_role("button", name="Build").click()
    page.get_by_role("link", name="Open verbs-classes").click(timeout=300_000)
    expect(page.locator(".class-list")).to_contain_text("slide")
    assert project.datasets().keys() == {"verbs", "verbs-classes"}


def test_a_bad_file_is_named_and_not_kept(embedded, serve, uploads):
    site = serve(embedded)
    send(site, "papers/broken.pdf", b"%PDF")
    site.post("/build/start", json=SETTINGS)
    told = outcome(site)
    assert "broken.pdf" in told and "damaged" in told and str(uploads) not in told
    assert not embedded.datasets() and not list(uploads.glob("lexlattice-*"))


def test_a_build_can_be_cancelled(embedded, serve, uploads, tmp_path):
    site = serve(embedded)
    send(site, "verbs.tsv", samples.write_table(tmp_path / "verbs.tsv").read_bytes())
    site.post("/build/start", json=SETTINGS)
    assert site.post("/build/begin", json=SETTINGS).status_code == 400
    site.post("/build/cancel")
    assert "was cancelled" in outcome(site)
    assert not embedded.datasets() and not list(uploads.glob("lexlattice-*"))


def test_uploads_stay_in_their_folder_and_within_the_limit(embedded, serve, uploads, monkeypatch):
    monkeypatch.setattr(building, "MOST_BYTES", 10)
    site = serve(embedded)
    for name in ("../out.txt", str(uploads / "out.txt"), "a/../../out.txt", ""):
        assert send(site, name, b"text").status_code == 400
    assert "at most" in text_of(send(site, "long.txt", b"more than ten bytes"))
    assert not list(uploads.rglob("*.txt"))


def test_a_build_takes_no_name_in_use_and_no_request_from_elsewhere(embedded, serve):
    samples.publish(embedded, "mine-classes", samples.FRAMES)
    site = serve(embedded)
    assert "in use" in text_of(site.post("/build/begin", json=SETTINGS))
    elsewhere = {"Origin": "http://other.example"}
    assert site.post("/build/begin", json={"name": "x"}, headers=elsewhere).status_code == 403
    assert serve(embedded, "secret").post("/build/begin", json={"name": "x"}).status_code == 401


def test_an_update_keeps_the_decisions(embedded, serve, tmp_path):
    samples.publish(embedded, "mine")
    embedded.decide("mine", "melt", "SUJ:NP", "reject")
    site, update = serve(embedded), SETTINGS | {"update": True}
    table = samples.write_table(tmp_path / "verbs.tsv", samples.FRAMES | {"freeze": ["SUJ:NP"]})
    site.post("/build/begin", json=update)
    site.post("/build/file", params={"name": "verbs.tsv"}, content=table.read_bytes())
    site.post("/build/start", json=update)
    assert "Open mine-classes" in outcome(site)
    frames = embedded.read("mine").value.frames_by_verb()
    assert "freeze" in frames and "SUJ:NP" not in frames["melt"]
