import shutil
import socket
import threading
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

import httpx
import pyarrow as pa
import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

import lexlattice
from lexlattice.model.corpus import SCHEMAS, Corpus
from lexlattice.model.frame import parse_frame
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.model.ontology import Ontology, Property, Relation
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.model.terminology import Terminology
from support import samples, values
from support.prerequisites import require
from support.samples import AWKWARD_WORDS

SCRIPT = '"><img src=x onerror="window.injected=1"><script>window.injected=1</script>'


def _corpus():
    rows = [
        ("melt", "ice", "subject", 9),
        ("melt", "butter", "object", 4),
        ("give", "ice", "object", 1),
    ]
    corpus = Corpus.from_rows(rows, "en")
    cited = pa.array([[], [1], [0]], pa.list_(pa.int64()))
    sentences = [[0, 1], ["The ice melted.", f"Melt the butter {SCRIPT}"], ["a.txt", "b.txt"]]
    return replace(
        corpus,
        pairs=corpus.pairs.set_column(4, "examples", cited),
        examples=pa.table(sentences, schema=SCHEMAS["examples"]),
    )


def _acquired():
    def entry(verb, frame, confidence, *examples):
        told = {"occurrences": 7, "confidence": confidence, "examples": examples}
        return Entry(verb, parse_frame(frame), status="acquired", **told)

    return Lexicon(
        [
            entry("melt", "SUJ:NP", 0.95, "The ice melted."),
            entry("melt", "SUJ:NP,LOC:PP", 0.51, f"It melted in the sun {SCRIPT}"),
            entry("blêmir", "SUJ:NP,OBJ:NP", 0.6),
            entry(SCRIPT, "SUJ:NP", 0.7),
        ],
        language="en",
    )


def _taxonomy():
    links = [
        Link("dog", "animal", 0.9, ("both are objects of feed",), ("Dogs and other animals.",)),
        Link("puppy", "dog", 0.8, ("both are subjects of bark",)),
        Link("ice", "animal", 0.1, (SCRIPT,)),
        *(Link(word, "thing", 0.5) for word in [*AWKWARD_WORDS, SCRIPT]),
    ]
    words = sorted({end for link in links for end in link[:2]})
    terms = [Term(word, (word,), 3) for word in words]
    return Taxonomy(terms, [link._replace(status="acquired") for link in links], "nouns", "en")


def _ontology():
    def term(label, occurrences, *synonyms, **told):
        return Term(label, (label, *synonyms), occurrences, status="acquired", **told)

    pumps = ("Two hearts pump blood. [notes.pdf, p. 3]",)
    terms = [
        term("heart", 40, "cor", definition="The heart is a pump.", source="a.html", score=0.9),
        term("organ", 25, score=0.7),
        term("atrium", 12, forms=("atria",), examples=(f"Both atria fill {SCRIPT} [b.docx]",)),
        term("chamber", 9, score=0.4),
        term("blood", 30, score=0.8),
        term("planet", 2, score=0.2),
        term("Jupiter", 3, individual=True),
        term(SCRIPT, 1),
    ]
    links = [
        Link("heart", "organ", 0.9, ("a sentence defines it so",), status="acquired"),
        Link("atrium", "chamber", 0.4, ("a list names it",), status="proposed"),
        Link("Jupiter", "planet", 0.8, status="acquired"),
    ]
    relations = [
        Relation("atrium", "part of", "heart", 0.9, "object", status="acquired"),
        Relation("heart", "pumps", "blood", 0.8, examples=pumps, status="acquired"),
        Relation("heart", SCRIPT, SCRIPT, 0.3, status="proposed"),
    ]
    properties = [Property("part of"), Property("pumps", (), "organ"), Property(SCRIPT)]
    return Ontology(terms, links, "nouns", "en", (), relations, properties)


def _fill(project):
    corpus = project.publish("text", _corpus(), command="extract", summary={"tokens": 1234})
    lexicon = project.publish("acquired", _acquired(), command="frames", inputs=[corpus])
    project.publish(
        "nouns",
        _taxonomy(),
        command="taxonomy",
        inputs=[corpus],
        parameters={"terms": "/home/someone/terms.txt"},
    )
    terms = Terminology(_ontology().terms, "en")
    terms = project.publish("terms", terms, command="terms", inputs=[corpus])
    project.publish("body", _ontology(), command="ontology", inputs=[terms])
    project.publish("lattice", values.lattice(), command="lattice", inputs=[lexicon])
    frames = samples.FRAMES | {
        word: ["SUJ:NP", "SUJ:NP,OBJ:NP"] for word in [*AWKWARD_WORDS, SCRIPT]
    }
    samples.publish(project, "lex", frames)
    project.classes("classes", "lex", top="100%", min_verbs=1, min_frames=1)
    return project


@pytest.fixture
def hostile():
    """Text that would run if a page took it for markup."""
    return SCRIPT


@pytest.fixture
def filled(project, unchanging):
    """Several kinds of dataset, on each database in turn."""
    if "://" in project.location:
        return _fill(project)
    Path(project.location).parent.mkdir(exist_ok=True)
    shutil.copyfile(unchanging.location, project.location)
    return project


@pytest.fixture(scope="session")
def unchanging(tmp_path_factory):
    """The same on the embedded database, for tests that only read."""
    folder = tmp_path_factory.mktemp("explored")
    with lexlattice.open(folder / "store.db") as project:
        yield _fill(project)


@contextmanager
def _served(project, token=""):
    from lexlattice.explorer.app import create_app

    server = uvicorn.Server(
        uvicorn.Config(create_app(project, token), log_level="error", ws="none")
    )
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            address = f"http://127.0.0.1:{listener.getsockname()[1]}"
            with httpx.Client(base_url=address, trust_env=False, timeout=120) as client:
                client.get("/health").raise_for_status()
                yield client
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture
def serve():
    """Starts an explorer on loopback for a project, and gives a client of it."""
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(_served(*arguments))


@pytest.fixture(scope="module")
def site(unchanging):
    with _served(unchanging) as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    require(chromium, "no chromium on PATH")
    offline = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=offline)


@pytest.fixture
def page(browser):
    """A tab that must end with no script error, policy violation or injected script."""
    expect.set_options(timeout=30_000)
    tab, faults = browser.new_page(viewport={"width": 1300, "height": 850}), []
    tab.on("pageerror", lambda error: faults.append(error))
    tab.on("console", lambda m: "Content Security Policy" in m.text and faults.append(m.text))
    yield tab
    assert tab.evaluate("window.injected") is None
    tab.close()
    assert faults == []
