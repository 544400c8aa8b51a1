"""RDF/XML, Turtle, N-Triples, N-Quads, TriG and JSON-LD."""

import re
from pathlib import Path
from sys import intern
from urllib.parse import quote
from xml.etree.ElementTree import tostring
from xml.parsers.expat import ExpatError, ParserCreate

from pyoxigraph import BlankNode, Literal, NamedNode, RdfFormat, parse

from lexlattice.model.errors import InputError
from lexlattice.model.files import read_bytes, suffix_of
from lexlattice.readers.ontologies.statements import Statements, Text
from lexlattice.readers.xml_tree import refuse_deep_nesting, root_of

_BY_SUFFIX = {".nq": RdfFormat.N_QUADS, ".jsonld": RdfFormat.JSON_LD}
_JSON = re.compile(r'\s*(\[\s*)?\{\s*"')
_UTF8_XML = re.compile(rb"""(?i)<\?xml version=.1\.0.( encoding=.utf-8.)? ?\?>|<\w""")
_BRACKET = re.compile(r'"(?:[^"\\\n]++|\\.)*+"|(<<|[\[{])|(>>|[\]}])')


def add_xml(path: Path, statements: Statements) -> None:
    data = read_bytes(path)
    # Written out again, a tree is in UTF-8 and has no entity left to expand. That is slow.
    add_plain_xml(data if _is_plain(data) else tostring(root_of(path), "unicode"), path, statements)


def _is_plain(data: bytes) -> bool:
    try:
        ParserCreate().Parse(data, True)
    except ExpatError, LookupError, ValueError:
        return False
    return bool(_UTF8_XML.match(data)) and b"<!DOCTYPE" not in data


def add_plain_xml(xml: str | bytes, path: Path, statements: Statements) -> None:
    _add(xml, RdfFormat.RDF_XML, path, statements)


def add_text(text: str, path: Path, statements: Statements) -> None:
    syntax = RdfFormat.JSON_LD if _JSON.match(text) else RdfFormat.TRIG  # TriG includes Turtle
    syntax = _BY_SUFFIX.get(suffix_of(path), syntax)
    if syntax == RdfFormat.JSON_LD or "<<" in text:
        refuse_deep_nesting(text, _BRACKET, path)
    _add(text, syntax, path, statements)


def _add(text: str | bytes, syntax: RdfFormat, path: Path, statements: Statements) -> None:
    base = f"file:///{quote(path.name, errors='replace')}"
    links, texts, exact = statements.links, statements.texts, statements.triples is not None
    try:
        quads = parse(text, syntax, base_iri=base, rename_blank_nodes=True, lenient=not exact)
        if statements.triples is not None:
            statements.triples += (quad.triple for quad in quads)
        for quad in quads:
            subject, target = _name(quad.subject), quad.object
            if type(target) is Literal:
                literal = Text(target.value, target.language or "")
                texts[quad.predicate.value].append((subject, literal))
            else:
                links[quad.predicate.value].append((subject, _name(target)))
    except SyntaxError as error:
        cause = re.sub(r"^Parser error (at|between) line .*?: ", "", error.msg)
        if "remote context" in cause.lower():
            cause = "its @context is an address, which is never fetched: put the context inline"
        name = "Turtle" if syntax == RdfFormat.TRIG else syntax.name
        line = None if syntax == RdfFormat.RDF_XML else error.lineno
        raise InputError(path, f"the {name} cannot be read: {cause[:200]}", line) from None


def _name(node: object) -> str:
    if type(node) is NamedNode:
        return intern(node.value)  # each is then hashed and held once
    return f"_:{node.value}" if isinstance(node, BlankNode) else "_:triple"
