"""RDF/XML, Turtle, N-Triples, N-Quads, TriG and JSON-LD."""

import re
from pathlib import Path
from urllib.parse import quote
from xml.etree.ElementTree import Element, tostring

from pyoxigraph import BlankNode, Literal, NamedNode, RdfFormat, parse

from lexlattice.model.errors import InputError
from lexlattice.model.files import suffix_of
from lexlattice.readers.ontologies.statements import Statements, Text
from lexlattice.readers.xml_tree import MAX_DEPTH

_BY_SUFFIX = {".nq": RdfFormat.N_QUADS, ".jsonld": RdfFormat.JSON_LD}
_JSON = re.compile(r'\s*(\[\s*)?\{\s*"')
_BRACKET = re.compile(r'"(?:[^"\\\n]++|\\.)*+"|(<<|[\[{])|(>>|[\]}])')


def add_xml(root: Element, path: Path, statements: Statements) -> None:
    # Written out again, the tree is in UTF-8 and has no entity left to expand.
    _add(tostring(root, "unicode"), RdfFormat.RDF_XML, path, statements)


def add_text(text: str, path: Path, statements: Statements) -> None:
    syntax = RdfFormat.JSON_LD if _JSON.match(text) else RdfFormat.TRIG  # TriG includes Turtle
    syntax = _BY_SUFFIX.get(suffix_of(path), syntax)
    if syntax == RdfFormat.JSON_LD or "<<" in text:
        _refuse_deep_nesting(text, path)
    _add(text, syntax, path, statements)


def _refuse_deep_nesting(text: str, path: Path) -> None:
    """The parser recurses on JSON and on triple terms, and would overflow its stack."""
    depth = 0
    for match in _BRACKET.finditer(text):
        depth = max(0, depth + bool(match[1]) - bool(match[2]))
        if depth > MAX_DEPTH:
            cause = f"brackets nest deeper than the limit of {MAX_DEPTH}"
            raise InputError(path, cause, text.count("\n", 0, match.start()) + 1)


def _add(text: str, syntax: RdfFormat, path: Path, statements: Statements) -> None:
    base = f"file:///{quote(path.name, errors='replace')}"
    try:
        for quad in parse(text, syntax, base_iri=base, rename_blank_nodes=True, lenient=True):
            subject, target = _name(quad.subject), quad.object
            if isinstance(target, Literal):
                literal = Text(target.value, (target.language or "").lower())
                statements.add(subject, quad.predicate.value, literal)
            else:
                statements.add(subject, quad.predicate.value, _name(target))
    except SyntaxError as error:
        cause = re.sub(r"^Parser error (at|between) line .*?: ", "", error.msg)
        if "remote context" in cause.lower():
            cause = "its @context is an address, which is never fetched: put the context inline"
        name = "Turtle" if syntax == RdfFormat.TRIG else syntax.name
        line = None if syntax == RdfFormat.RDF_XML else error.lineno
        raise InputError(path, f"the {name} cannot be read: {cause[:200]}", line) from None


def _name(node: object) -> str:
    if isinstance(node, NamedNode):
        return node.value
    return f"_:{node.value}" if isinstance(node, BlankNode) else "_:triple"
