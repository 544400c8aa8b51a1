import json
import os
from pathlib import Path

import pytest
from hypothesis import settings
from typer.testing import CliRunner

import lexlattice
from lexlattice.cli.app import make_app
from support import neo4j_server
from support.prerequisites import require

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

os.environ["LEXLATTICE_BACKGROUND"] = "none"  # no test fetches WordNet
if worker := os.environ.get("PYTEST_XDIST_WORKER"):  # numba does not lock its cache
    os.environ["NUMBA_CACHE_DIR"] = str(Path(__file__).parents[1] / ".pytest_cache" / worker)


def pytest_collection_modifyitems(items):
    for item in items:
        if "shared" in item.fixturenames:
            item.add_marker(pytest.mark.real_data)
        if "neo4j" in item.fixturenames:
            item.add_marker(pytest.mark.neo4j)


@pytest.fixture(autouse=True, scope="session")
def _no_database_of_the_user():
    for name in ("LEXLATTICE_DB", "NEO4J_USERNAME", "NEO4J_PASSWORD", "NEO4J_DATABASE"):
        os.environ.pop(name, None)


@pytest.fixture(scope="session")
def shared():
    """The folder that holds `data/`, `contexts/` and `eval/`."""
    folder = Path(os.environ.get("LEXLATTICE_SHARED") or Path(__file__).parents[2] / "shared")
    require((folder / "data").is_dir(), "no public data: set LEXLATTICE_SHARED")
    return folder.resolve()


@pytest.fixture(scope="session")
def neo4j(tmp_path_factory):
    with neo4j_server.running(tmp_path_factory.mktemp("neo4j")) as server:
        os.environ["NEO4J_USERNAME"], os.environ["NEO4J_PASSWORD"] = "neo4j", server.password
        yield server


@pytest.fixture
def neo4j_db(neo4j):
    """The address of an empty Neo4j."""
    neo4j.wipe()
    return neo4j.uri


@pytest.fixture(params=["embedded", pytest.param("neo4j", marks=pytest.mark.neo4j)])
def db(request, tmp_path):
    """The address of an empty database, of each kind in turn."""
    if request.param == "neo4j":
        return request.getfixturevalue("neo4j_db")
    return str(tmp_path / "store" / "test.db")


@pytest.fixture
def project(db):
    with lexlattice.open(db) as opened:
        yield opened


@pytest.fixture
def embedded(tmp_path):
    """A project on the embedded database alone, for tests in which the store plays no part."""
    with lexlattice.open(tmp_path / "store" / "embedded.db") as opened:
        yield opened


class CommandLine:
    def __init__(self, db):
        self.db = db

    def run(self, *arguments, input=None):
        arguments = ["--db", self.db, *map(str, arguments)]
        return CliRunner().invoke(make_app(), arguments, input=input, catch_exceptions=False)

    def __call__(self, *arguments):
        """What a successful command prints with `--json`."""
        result = self.run(*arguments, "--json")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    def error(self, *arguments):
        """The message of a command that must fail."""
        result = self.run(*arguments)
        assert result.exit_code != 0, result.output
        return result.stderr


@pytest.fixture
def cli(db):
    return CommandLine(db)
