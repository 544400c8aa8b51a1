import re
from dataclasses import dataclass

import pytest
from playwright.sync_api import expect

from lexlattice.model.plot import Plot
from lexlattice.model.table import Table
from lexlattice.project.results import Result


@dataclass(frozen=True)
class Survey(Result):
    answers: int
    sizes: Table
    plots: tuple[Plot, ...]


def written(project, folder, *names, **options):
    project.report(folder / "report.html", names, **options)
    return (folder / "report.html").read_text(encoding="utf-8")


def test_the_command_reports_on_every_dataset_in_the_same_bytes(cli, filled, unchanging, tmp_path):
    result = cli("report", "-o", tmp_path / "first.html")
    assert sorted(result["datasets"]) == sorted(filled.datasets())
    html = (tmp_path / "first.html").read_text(encoding="utf-8")
    assert html == written(unchanging, tmp_path)
    assert "1,234" in html and "both are objects of feed" in html and "100%" in html
    assert "terms.txt" in html and "someone" not in html and str(tmp_path) not in html
    assert not re.search(r"""(src|href)=["'](?!data:|#)""", html)


def test_bad_requests_are_refused(cli, tmp_path):
    assert "no dataset" in cli.error("report", "-o", tmp_path / "report.html")
    assert ".html" in cli.error("report", "-o", tmp_path / "report.pdf")
    assert not list(tmp_path.glob("report*"))


def test_other_results_bring_their_tables_and_plots(unchanging, tmp_path):
    sizes = Table(("size", "count"), [(1, 4321), (2, 5)])
    survey = Survey(77, sizes, (Plot("Sizes <i>", "bar", sizes, "size", ("count",)),))
    html = written(unchanging, tmp_path, "lex", results={"A survey": survey})
    assert all(text in html for text in ("A survey", ">77<", "4,321", 'alt="Sizes &lt;i&gt;"'))


def test_scores_stand_beside_their_baselines(unchanging, tmp_path):
    html = written(unchanging, tmp_path, "acquired", "nouns", reference="lex")
    assert all(text in html for text in ("acquired against lex", "frame F1", "trivial", "shuffled"))


def test_the_papers_analyses_are_included(unchanging, tmp_path):
    assert "mean verbs" in written(unchanging, tmp_path, "classes")
    assert 'alt="Density' in written(unchanging, tmp_path, "text")


@pytest.mark.browser
def test_lists_are_searched_offline(unchanging, tmp_path, page, hostile):
    written(unchanging, tmp_path, "classes", "nouns", "acquired")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "report.html").as_uri())

    page.get_by_label("Search the classes").fill("RELY")
    expect(page.locator(".class-list > li:visible")).to_have_count(1)
    page.get_by_label("Search the terms").fill("puppy")
    expect(page.locator(".term:visible")).to_have_text(["animal", "dog", "puppy"])
    page.get_by_label("Search the terms").fill("onerror")
    expect(page.locator(".term:visible")).to_have_text(["thing", hostile])
    page.get_by_label("Search the verbs").fill("blemir")
    expect(page.locator("[data-searchable] tbody tr:visible")).to_contain_text(["blêmir"])

    assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
    assert [url for url in requests if not url.startswith("data:")] == [page.url]
