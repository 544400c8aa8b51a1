"""What the import rules cannot say: who may switch on a kind, and who may name a language."""

import ast
from pathlib import Path

import grimp
import pytest

import lexlattice
from lexlattice import kinds

PACKAGE = Path(lexlattice.__file__).parent
TAGS = {"en", "fr", "de", "es", "it", "pt", "nl"}


def comparisons(*excepted):
    for file in sorted(PACKAGE.rglob("*.py")):
        if file.relative_to(PACKAGE).parts[0] not in excepted:
            for node in ast.walk(ast.parse(file.read_text("utf-8"))):
                if isinstance(node, ast.Compare):
                    constants = {n.value for n in ast.walk(node) if isinstance(n, ast.Constant)}
                    yield f"{file.relative_to(PACKAGE)}: {ast.unparse(node)}", constants


def test_only_kinds_switch_on_a_kind():
    names = {kind.name for kind in kinds.every()}
    found = [text for text, words in comparisons("kinds") if ".kind " in text and words & names]
    assert found == []


def test_only_languages_switch_on_a_language():
    asking = [
        (text, words) for text, words in comparisons("languages") if "lang" in text.split(": ")[1]
    ]
    assert [text for text, words in asking if words & TAGS] == []


@pytest.mark.parametrize("package", ["fca", "readers", "model"])
def test_no_module_imports_itself_through_others(package):
    graph = grimp.build_graph("lexlattice", exclude_type_checking_imports=True, cache_dir=None)
    modules = graph.find_descendants(f"lexlattice.{package}")
    upstream = {module: graph.find_upstream_modules(module) for module in modules}
    assert [(a, b) for a in modules for b in upstream[a] & modules if a in upstream[b]] == []
