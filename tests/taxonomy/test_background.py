"""The default background is fetched once. Each test gives a loopback mirror and a cache."""

import hashlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from lexlattice.downloads import PublicData, PublicFile
from lexlattice.model.errors import UsageError
from lexlattice.project.background import choose_background
from support.taxonomy_corpora import three_kinds

FILES = {
    "data.noun": b"00000001 03 n 01 tool 0 000 | an implement\n"
    b"00000002 03 n 01 awl 0 000 | a bird\n"
    b"00000003 03 n 01 awl 0 001 @ 00000001 n 0000 | a pointed tool\n",
    "index.noun": b"awl n 2 1 @ 2 0 00000003 00000002\ntool n 1 0 1 0 00000001\n",
}


@pytest.fixture
def mirror(monkeypatch, tmp_path):
    served = tmp_path / "served" / "own" / "repo" / "abc"
    served.mkdir(parents=True)
    for name, content in FILES.items():
        (served / name).write_bytes(content)
    files = tuple(PublicFile(n, len(c), hashlib.sha256(c).hexdigest()) for n, c in FILES.items())
    data = PublicData("wordnet-3.0", "Tools", "The tests", "CC0", "own/repo", "abc", files)
    (tmp_path / "cache").mkdir()
    monkeypatch.setattr("lexlattice.downloads.catalogue", lambda: {data.name: data})
    monkeypatch.setattr(
        "lexlattice.project.background.user_cache_path", lambda *_, **__: tmp_path / "cache"
    )
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "served")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("LEXLATTICE_MIRROR", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.delenv("LEXLATTICE_BACKGROUND")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield served
        server.shutdown()


def test_english_fetches_wordnet_once(embedded, mirror):
    first = choose_background(embedded, None, "en")
    assert first.indexed("nouns").senses("Awl") == ["00000003-n", "00000002-n"]
    (mirror / "data.noun").unlink()
    assert choose_background(embedded, "wordnet", "en-GB").reference == first.reference


def test_other_languages_and_none_fetch_nothing(embedded, mirror, tmp_path):
    assert choose_background(embedded, None, "fr").name == "none"
    assert choose_background(embedded, "None", "en").name == "none"
    assert not list((tmp_path / "cache").iterdir())


@pytest.mark.parametrize("spoil", [lambda file: file.unlink(), lambda file: file.write_text("x")])
def test_a_failed_download_is_told_and_recorded(embedded, mirror, spoil):
    spoil(mirror / "data.noun")
    embedded.publish("books", three_kinds(), command="extract")
    built = embedded.taxonomy("kinds", "books")
    assert built.notes[0].startswith("Built with no background.")
    assert embedded.dataset("kinds").parameters["background"] == "none"
    with pytest.raises(UsageError, match="the path of a copy"):
        embedded.taxonomy("again", "books", background="wordnet")
