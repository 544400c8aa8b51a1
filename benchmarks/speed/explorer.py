"""The explorer's pages on the largest shared datasets, once it has read them."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Bench, Job, Row

_TARGET = 0.2
_OPENED = "&open=faire&open=dire&open=aller&open=voir&open=donner&open=mettre&open=tenir"
_PAGES = {
    "search": "/search?q=a&limit=8",
    "a verb": "/verb?lemma=faire",
    "57,307 concepts, filtered": "/concepts?dataset=joint&top=9000&q=ro",
    "the lattice after seven clicks": f"/lattice?dataset=joint{_OPENED}",
    "WordNet's tree": "/tree?dataset=wordnet&term=dog",
    "an anatomy term": "/tree?dataset=anatomy&term=heart",
    "the anatomy terms, sorted": "/terms?dataset=anatomy&order=term",
    "part of": "/property?dataset=anatomy&id=part+of",
    "the anatomy queue": "/review?dataset=anatomy",
    "a review queue of 97,666 links": "/review?dataset=wordnet",
}


def page(address: str) -> Job:
    import httpx

    client = httpx.Client(trust_env=False, timeout=300)
    client.get(address).raise_for_status()
    return Job(lambda: client.get(address).raise_for_status())


def rows(bench: Bench) -> Iterator[Row]:
    data = bench.shared / "data"
    for step in (
        ("load", "dv", data / "dicovalence/dicovalence_100625_utf8.txt"),
        ("load", "ladl", data / "ladl"),
        ("load", "wordnet", data / "wordnet-3.0"),
        ("lattice", "joint", "--from", "dv", "--from", "ladl"),
        ("extract", "book", data / "textbooks/anatomy/text"),
        ("ontology", "anatomy", "--from", "book", "--background", "wordnet"),
    ):
        bench.command(*step, repeats=1)
    serve = [str(Path(sys.executable).with_name("lexlattice")), "serve", "--port", "0"]
    with subprocess.Popen(serve, cwd=bench.work, stderr=subprocess.PIPE, text=True) as server:
        try:
            site = re.findall(r"http://[\d.:]+", next(iter(server.stderr or ())))[0]
            for path in _PAGES.values():  # until every dataset is in memory
                page(site + path)
            for name, path in _PAGES.items():
                yield Row(f"Explorer: {name}", bench.time(page, site + path), within=_TARGET)
        finally:
            server.terminate()
