import re
from pathlib import Path

import pytest

import lexlattice
from lexlattice.cli.app import make_app
from lexlattice.cli.flags import with_flags


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("Pass `replace=True`.", "Pass --replace."),
        ("Pass `check_language=False`.", "Pass --no-check-language."),
        ("Lower `min_verbs`, or `top='15%'`.", "Lower --min-verbs, or --top 15%."),
        ("See `frames(method='ot', near_misses=0)`.", "See `frames --method ot --near-misses 0`."),
        ("Run `frames` on `pg_dump`.", "Run `frames` on `pg_dump`."),
    ],
)
def test_parameters_become_options(message, shown):
    make_app()
    assert with_flags(message) == shown


def test_the_library_spells_out_no_option():
    package = Path(lexlattice.__file__).parent
    options = re.findall(r"`(--[a-z-]+)", (package.parents[1] / "docs/commands.md").read_text())
    spelt = re.compile(rf"(?<![\w-])({'|'.join(set(options))})(?![\w-])")
    sources = (p for p in package.rglob("*.py") if p.relative_to(package).parts[0] != "cli")
    assert {str(p): found[0] for p in sources if (found := spelt.search(p.read_text()))} == {}
