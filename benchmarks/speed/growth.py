"""Every command on an input of the usual size, and on one ten times as large."""

import random
import shutil
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Bench, Timing
from benchmarks.speed.commands import synthetic_lexicon

COLUMNS = ("Command", "Usual", "Tenfold", "Time ratio", "Usual MB", "Tenfold MB", "Memory ratio")
_VERBS, _CLASSES, _TABLES, _SECTIONS = 3_000, 30_000, 1_000, 19
_COMMANDS = {
    "`load` a lexicon": "load lex lexicon.tsv",
    "`load` many small tables": "load tables tables",
    "`load` an ontology": "load owl classes.ttl",
    "`load` a chain of terms": "load chain chain.tsv",
    "`lattice`": "lattice lattice --from lex",
    "`classes`": "classes classes --from lex",
    "`rules`": "rules rules --from lex",
    "`complete`": "complete full --from lex --rules rules",
    "`compare` classes": "compare classes --reference gold.tsv",
    "`compare` taxonomies": "compare owl --reference owl",
    "`export` classes": "export classes -o classes.owl",
    "`export` an ontology": "export owl -o again.owl",
    "`draw`": "draw owl -o owl.svg",
    "`extract`": "extract text book --lang en",
    "`terms`": "terms terms --from text",
    "`ontology`": "ontology onto --from terms --background none",
    "`taxonomy`": "taxonomy verbs --from text --of verbs",
    "`frames`": "frames frames --from text",
    "`review`": "review onto --list",
    "`edit`": "edit onto reject cell",
    "`query`": "query narrower_terms -p dataset=owl -p term=c1",
    "`report`": "report onto classes -o report.html",
    "`list`": "list",
    "`dump`": "dump all.zip",
    "`restore`": "restore all.zip --db restored.db",
    "`drop`": "drop owl",
}


def write_inputs(folder: Path, book: Path, times: int) -> None:
    rng, verbs = random.Random(0), _VERBS * times
    synthetic_lexicon(folder / "lexicon.tsv", verbs)
    gold = (f"k{verb % (verbs // 12)}\tv{verb}\n" for verb in range(verbs))
    (folder / "gold.tsv").write_text("class\tverb\n" + "".join(gold))
    classes = (
        f':c{i} a owl:Class; rdfs:label "c{i}"; rdfs:subClassOf :c{rng.randrange(i)} .\n'
        for i in range(1, _CLASSES * times)
    )
    (folder / "classes.ttl").write_text(
        "@prefix : <https://example.org/> . @prefix owl: <http://www.w3.org/2002/07/owl#> .\n"
        "@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n" + "".join(classes)
    )
    chain = (f"t{i + 1}\tt{i}\n" for i in range(_TABLES * times))
    (folder / "chain.tsv").write_text("child\tparent\n" + "".join(chain))
    for name in ("tables", "book"):
        (folder / name).mkdir()
    for i in range(_TABLES * times):
        (folder / f"tables/{i}.tsv").write_text(f"verb\tframe\nv{i}\tSUJ:NP\nv{i}\tf{i % 50}\n")
    for section in sorted(book.iterdir())[: _SECTIONS * times]:
        shutil.copy(section, folder / "book")


def timed(bench: Bench, times: int) -> dict[str, Timing]:
    (folder := bench.work / str(times)).mkdir()
    write_inputs(folder, bench.shared / "data/textbooks/anatomy/text", times)
    there = Bench(bench.shared, folder, 1)
    return {work: there.command(*command.split()) for work, command in _COMMANDS.items()}


def table(bench: Bench) -> Iterator[list[str]]:
    """One run of each, since most of them change the store."""
    usual, tenfold = timed(bench, 1), timed(bench, 10)
    for work, small in usual.items():
        large = tenfold[work]
        times = [
            f"{small.seconds:.2f} s",
            f"{large.seconds:.2f} s",
            f"{large.seconds / small.seconds:.1f}x",
        ]
        memory = [
            f"{small.peak_mb:,.0f}",
            f"{large.peak_mb:,.0f}",
            f"{large.peak_mb / small.peak_mb:.1f}x",
        ]
        yield [work, *times, *memory]
