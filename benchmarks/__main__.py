"""Run the speed benchmarks and print a Markdown table for each topic."""

import argparse
import os
import pkgutil
import platform
import sys
import traceback
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import speed
from benchmarks.harness import ROOT, Bench, Row, Timing

COLUMNS = (
    *("Work", "Warm", "Process", "Peak MB"),
    *("Peer", "Peer warm", "Peer process", "Peer MB"),
    *("Speed-up", "Target", "Same answer"),
)


def duration(seconds: float | None) -> str:
    if seconds is None:
        return ""
    return f"{1000 * seconds:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def timing_cells(timing: Timing) -> list[str]:
    memory = f"{timing.peak_mb:,.0f}" if timing.peak_mb else ""
    return [duration(timing.warm), duration(timing.process), memory]


def target_cell(row: Row) -> str:
    if row.speedup and row.ratio:
        target, met = f"{row.speedup:.3g}x", row.ratio >= row.speedup
    elif row.within:
        target, met = duration(row.within), row.ours.seconds <= row.within
    else:
        return ""
    return f"{target}, {'met' if met else 'not met'}"


def cells(row: Row) -> list[str]:
    return [
        row.work,
        *timing_cells(row.ours),
        row.peer_name,
        *timing_cells(row.peer or Timing()),
        "" if row.ratio is None else f"{row.ratio:,.{0 if row.ratio >= 20 else 1}f}x",
        target_cell(row),
        {None: "", True: "yes", False: "NO"}[row.agrees],
    ]


def run_topic(topic: str, shared: Path, repeats: int) -> bool:
    """Print the topic's rows as they come. False if any answer differs from its peer's."""
    module = import_module(f"{speed.__name__}.{topic}")
    columns = getattr(module, "COLUMNS", COLUMNS)
    print(f"\n### {topic}\n\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|", flush=True)
    agreed = True
    with TemporaryDirectory(prefix="lexlattice-benchmark-") as work:
        bench = Bench(shared, Path(work), repeats)
        bench.install(getattr(module, "PEERS", ()))
        if hasattr(module, "table"):
            print(*(f"| {' | '.join(line)} |" for line in module.table(bench)), sep="\n")
            return True
        for row in module.rows(bench):
            print(f"| {' | '.join(cells(row))} |", flush=True)
            agreed &= row.agrees is not False
    return agreed


def main() -> int:
    known = [module.name for module in pkgutil.iter_modules(speed.__path__)]
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("topics", nargs="*", help=f"any of {', '.join(known)} (default: all)")
    parser.add_argument(
        "--shared",
        type=Path,
        default=os.environ.get("LEXLATTICE_SHARED") or ROOT.parent / "shared",
        help="the folder with data/ and contexts/ (default: ../shared)",
    )
    parser.add_argument("--repeats", type=int, default=3, help="take the best of so many runs")
    options = parser.parse_args()
    if unknown := set(options.topics) - set(known):
        parser.error(f"no topic {', '.join(sorted(unknown))}; there are {', '.join(known)}")
    if not (options.shared / "data").is_dir():
        parser.error(f"{options.shared} has no data/ folder; name another with --shared")

    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    failed = []
    for topic in options.topics or known:
        try:
            if not run_topic(topic, options.shared.resolve(), options.repeats):
                failed.append(topic)
        except Exception:  # one broken topic should not cost the others' results
            traceback.print_exc()
            failed.append(topic)
    if failed:
        print(f"\nFailed, or differed from the peer: {', '.join(failed)}", file=sys.stderr)
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
