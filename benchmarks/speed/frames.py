"""Frames from an extracted corpus of ten million tokens, as whole processes."""

from collections.abc import Iterator

from benchmarks.harness import Bench, Row


def rows(bench: Bench) -> Iterator[Row]:
    bench.command("extract", "novels", bench.shared / "data/text-fr-eltec", "--lang=fr", repeats=1)
    for method in ("assci", "ot"):
        timing = bench.command("frames", "lex", "--from=novels", f"--method={method}", "--replace")
        yield Row(f"`frames --method {method}`, 10M tokens", timing, within=15)
    yield Row("`show --verb`, its tableau", bench.command("show", "lex", "--verb=parler"))
    yield Row("`review --list`", bench.command("review", "lex", "--list"))
