"""Measure quality on the public data, and rewrite its tables in docs/."""

import argparse
import os
import re
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import ROOT

TOPICS = {
    topic: page
    for page in sorted(ROOT.glob("docs/*.md"))
    for topic in re.findall(r"<!-- (\w+) -->", page.read_text(encoding="utf-8"))
    if Path(__file__).with_name(f"{topic}.py").exists()
}


def cell(value: object) -> str:
    return "" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value)


def markdown(topic: str, shared: Path, work: Path) -> str:
    table = import_module(f"{__package__}.{topic}").measure(shared, work)
    lines = [map(str.capitalize, table.columns), ["---"] * len(table.columns)]
    lines += [map(cell, row) for row in table.rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def replace_table(topic: str, table: str) -> None:
    """Each table follows a comment that names its topic."""
    pattern = rf"(<!-- {topic} -->\n\n?)(\|.*\n)*"
    page = re.sub(
        pattern, lambda found: found[1] + table, TOPICS[topic].read_text(encoding="utf-8")
    )
    TOPICS[topic].write_text(page, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.quality", description=__doc__)
    parser.add_argument("topics", nargs="*", help=f"any of {', '.join(TOPICS)} (default: all)")
    shared = os.environ.get("LEXLATTICE_SHARED") or ROOT.parent / "shared"
    parser.add_argument(
        "--shared", type=Path, default=shared, help="the folder with data/ and eval/"
    )
    parser.add_argument("--work", type=Path, help="keep the parsed corpora here between runs")
    options = parser.parse_args()
    if unknown := set(options.topics) - set(TOPICS):
        parser.error(f"no topic is named {min(unknown)}")
    with TemporaryDirectory(prefix="lexlattice-quality-") as scratch:
        work = options.work or Path(scratch)
        work.mkdir(parents=True, exist_ok=True)
        for topic in options.topics or TOPICS:
            table = markdown(topic, options.shared, work)
            print(f"{topic}\n\n{table}", flush=True)
            replace_table(topic, table)


if __name__ == "__main__":
    main()
