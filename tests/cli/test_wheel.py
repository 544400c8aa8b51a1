"""The built wheel, unpacked outside the checkout, with this environment's dependencies."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from support.neo4j_server import free_port

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    [wheel] = folder.glob("*.whl")
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", folder / "site"]
    subprocess.run([*install, wheel], check=True)
    return folder / "site"


def test_the_wheel_holds_every_file_of_the_package(site):
    folders = {"builder/lexlattice": "", "cypher": "cypher", "ontology": "ontology"}
    for source, target in folders.items():
        for file in (ROOT / source).rglob("*"):
            if file.is_file() and "__pycache__" not in file.parts:
                assert (site / "lexlattice" / target / file.relative_to(ROOT / source)).is_file()


def test_demo_queries_exports_and_explorer_work_from_the_wheel(site, tmp_path):
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}

    def python(*arguments):
        return subprocess.check_output([sys.executable, *arguments], text=True, **options)

    def lexlattice(*arguments):
        return json.loads(python("-m", "lexlattice", *arguments, "--json"))

    assert python("-c", "import lexlattice; print(lexlattice.__file__)").startswith(str(site))
    assert lexlattice("demo")["classes"] > 50
    assert lexlattice("query", "classes_of_verb", "-p", "verb=donner")
    assert lexlattice("export", "verbenet-classes", "-o", "classes.jsonld")["triples"] > 1000
    port = free_port()
    serve = [sys.executable, "-m", "lexlattice", "serve", "--port", str(port)]
    with subprocess.Popen(serve, **options) as server:
        try:
            page = None
            while page is None and server.poll() is None:
                time.sleep(0.2)
                with suppress(httpx.ConnectError):
                    page = httpx.get(f"http://127.0.0.1:{port}/", timeout=60)
            assert "verbenet-classes" in page.text
        finally:
            server.terminate()
