"""The manual's examples are parsed, and its tutorial and Python are run."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

import lexlattice
from lexlattice.cli.app import make_app

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]
NOT_RUN = ("lexlattice fetch", "lexlattice serve")  # the network, and a server that never ends
BOOKS = ("alice", "beauty", "brass", "bunny", "jungle")


def blocks(page, language):
    return re.findall(rf"^```(?:{language})\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def pages_with(language):
    return [pytest.param(page, id=page.name) for page in PAGES if blocks(page, language)]


@pytest.mark.parametrize("page", pages_with("sh|text"))
def test_every_command_and_option_exists(page):
    commands = get_command(make_app()).commands
    for line in "".join(blocks(page, "sh|text")).replace("\\\n", " ").splitlines():
        if line.startswith("lexlattice "):
            name, *words = shlex.split(line, comments=True)[1:]
            known = {flag for p in commands[name].params for flag in (*p.opts, *p.secondary_opts)}
            assert {word for word in words if re.fullmatch(r"--?[a-z][a-z-]*", word)} <= known, line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


@pytest.fixture(scope="module")
def data(shared, tmp_path_factory):
    """What `fetch` would give, with only a few of the books."""
    folder = tmp_path_factory.mktemp("data")
    for source in (shared / "data").iterdir():
        if source.name != "text-en-chilit":
            (folder / source.name).symlink_to(source)
    (folder / "text-en-chilit").mkdir()
    for book in BOOKS:
        shutil.copy(shared / f"data/text-en-chilit/{book}.txt.gz", folder / "text-en-chilit")
    return folder


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "made"), [("README.md", "dvc.owl"), ("docs/tutorial.md", "anatomy.owl")]
)
def test_the_walkthroughs_run(page, made, data, tmp_path):
    (tmp_path / "data").symlink_to(data)
    (tmp_path / "documents").mkdir()
    for section in ("037", "038", "040", "053"):  # on bones
        shutil.copy(*data.glob(f"textbooks/anatomy/text/{section}-*"), tmp_path / "documents")
    lines = "".join(blocks(ROOT / page, "sh")).splitlines()
    script = "\n".join(line for line in lines if not line.startswith(NOT_RUN))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(
        ["bash", "-ex", "-c", script], cwd=tmp_path, env=os.environ | {"PATH": path}, check=True
    )
    assert "subClassOf" in (tmp_path / made).read_text("utf-8")


@pytest.fixture(scope="module")
def store(data, tmp_path_factory):
    project = lexlattice.open(tmp_path_factory.mktemp("store") / "lexlattice.db")
    project.load("dv", data / "dicovalence/dicovalence_100625_utf8.txt")
    project.load("ladl", data / "ladl")
    project.classes("dvc", "dv", top="15%")
    project.extract("books", data / "text-en-chilit", lang="en")
    return project.location


@pytest.mark.slow
@pytest.mark.parametrize("page", pages_with("python"))
def test_the_python_examples_run(page, data, store, tmp_path):
    shutil.copy(store, tmp_path)
    opening = f"import pathlib, lexlattice\nDATA = pathlib.Path({str(data)!r})\n"
    (tmp_path / "example.py").write_text(opening + "".join(blocks(page, "python")), "utf-8")
    subprocess.run([sys.executable, "example.py"], cwd=tmp_path, check=True)
