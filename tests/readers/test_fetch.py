"""Every test gives a loopback mirror, so none reaches the real addresses."""

import gzip
import hashlib
import io
import json
import threading
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from typer.testing import CliRunner

from lexlattice.cli.app import make_app
from lexlattice.downloads import PublicData, PublicFile, catalogue
from lexlattice.downloads.download import FetchError
from lexlattice.model.errors import NotFoundError, UsageError

CONTENTS = {"a.csv": b"verb,frame\ngo,SUJ:NP\n", "more/b.csv": b"verb,frame\nsee,SUJ:NP\n"}
FILES = tuple(PublicFile(n, len(c), hashlib.sha256(c).hexdigest()) for n, c in CONTENTS.items())
MINI = PublicData("mini", "Two verbs", "The tests", "CC0", "own/repo", "abc", FILES, "données")
PLACE = "/own/repo/abc/donn%C3%A9es/"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        content = self.server.files.get(self.path)
        self.send_response(404 if content is None else 200)
        self.end_headers()
        self.wfile.write(content or b"")

    def log_message(self, *arguments):
        pass


@pytest.fixture
def mirror(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    known = {"mini": MINI, "zipped": replace(MINI, name="zipped", archive="all.zip")}
    monkeypatch.setattr("lexlattice.project.fetch.catalogue", lambda: known)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.asked = {PLACE + name: c for name, c in CONTENTS.items()}, []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def fetch(embedded, mirror, tmp_path):
    return lambda name, **more: embedded.fetch(name, output=tmp_path, mirror=mirror.url, **more)


def test_the_command_saves_the_files_and_shows_the_licence(embedded, mirror, tmp_path):
    arguments = ["fetch", "mini", "-o", str(tmp_path), "--mirror", mirror.url, "--json"]
    result = CliRunner().invoke(make_app(), ["--db", str(tmp_path / "unused.db"), *arguments])
    assert json.loads(result.stdout)["data"][0]["downloaded"] == 2
    assert "Licence: CC0" in result.stderr
    assert "Licence: CC0" in (tmp_path / "mini/SOURCE.txt").read_text()
    assert not (tmp_path / "unused.db").exists()
    assert embedded.load("mini", tmp_path / "mini").verbs == 2


@pytest.mark.parametrize(
    ("served", "cause"),
    [(None, "Not Found"), (b"verb", "checksum"), (CONTENTS["more/b.csv"] + b"!", "checksum")],
)
def test_a_bad_file_is_not_saved_and_a_rerun_resumes(fetch, mirror, tmp_path, served, cause):
    mirror.files[PLACE + "more/b.csv"] = served
    with pytest.raises(FetchError, match=cause):
        fetch("mini")
    assert [path.name for path in (tmp_path / "mini").rglob("*")] == ["a.csv"]
    mirror.files[PLACE + "more/b.csv"], mirror.asked = CONTENTS["more/b.csv"], []
    fetch("mini")
    assert mirror.asked == [PLACE + "more/b.csv"]


def test_an_edited_file_is_overwritten_only_on_request(fetch, save):
    edited = save("mini/a.csv", "my work")
    with pytest.raises(UsageError, match="`replace=True`"):
        fetch("mini")
    assert edited.read_text() == "my work"
    fetch("mini", replace=True)
    assert edited.read_bytes() == CONTENTS["a.csv"]


def test_only_the_listed_members_of_an_archive_are_saved(fetch, mirror, tmp_path):
    mirror.files["/own/repo/abc/all.zip"] = b"no zip"
    with pytest.raises(FetchError, match="zip"):
        fetch("zipped")
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as members:
        for name, content in (CONTENTS | {"extra.txt": b""}).items():
            members.writestr(f"données/{name}", content)
    mirror.files["/own/repo/abc/all.zip"] = archive.getvalue()
    fetch("zipped")
    assert {p.name for p in (tmp_path / "zipped").rglob("*.*")} == {"a.csv", "b.csv", "SOURCE.txt"}


def test_names_and_mirrors_are_checked_first(embedded, fetch, mirror, tmp_path):
    with pytest.raises(NotFoundError, match="mini"):
        fetch("maxi")
    with pytest.raises(UsageError, match="mirror"):
        embedded.fetch("mini", output=tmp_path, mirror=tmp_path.as_uri())
    assert not mirror.asked


def test_no_name_lists_the_catalogue(embedded):
    listed = {row["name"]: row["licence"] for row in embedded.fetch().data}
    assert listed["dicovalence"] == "LGPL-LR"


@pytest.mark.parametrize("data", catalogue().values(), ids=catalogue())
def test_the_catalogue_describes_the_public_data(shared, data):
    folder = shared / "data" / (data.folder or data.name)
    assert data.files
    for file in data.files:
        path, packed = folder / file.name, folder / f"{file.name}.gz"
        content = path.read_bytes() if path.exists() else gzip.decompress(packed.read_bytes())
        assert (len(content), hashlib.sha256(content).hexdigest()) == file[1:], path
    source = next(place for place in (folder, folder.parent) if (place / "SOURCE.txt").exists())
    assert data.archive or data.commit in (source / "SOURCE.txt").read_text(encoding="utf-8")
