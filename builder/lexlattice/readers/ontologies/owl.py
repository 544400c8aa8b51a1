"""OWL/XML and the functional and Manchester syntaxes, which horned-owl turns into RDF."""

import re
from pathlib import Path
from typing import Literal
from urllib.parse import urljoin
from xml.etree.ElementTree import Element, tostring

from lexlattice.model.errors import InputError
from lexlattice.readers.ontologies import disjointness, rdf
from lexlattice.readers.ontologies.statements import OWL, RDF, RDFS, SKOS, Statements
from lexlattice.readers.xml_tree import refuse_deep_nesting

_NAMES = {"owx": "OWL/XML", "ofn": "functional syntax", "omn": "Manchester syntax"}
_PREFIXES = {"rdf": RDF, "rdfs": RDFS, "owl": OWL, "skos": SKOS}
_PREFIXES |= {"xsd": "http://www.w3.org/2001/XMLSchema#"}
"""Protégé needs no declaration of these, and horned-owl does."""
_DECLARATIONS = {"ofn": "Prefix({}:=<{}>) ", "omn": "Prefix: {}: <{}> "}
_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"|<[^\s>]*>|#.*|(\()|(\))')


def add_xml(root: Element, path: Path, statements: Statements) -> None:
    # horned-owl takes no account of xml:base.
    base = root.get("{http://www.w3.org/XML/1998/namespace}base") or root.get("ontologyIRI", "")
    for element in root.iter():
        if ":" not in (iri := element.get("IRI", ":")):
            element.set("IRI", urljoin(base, iri))
        elif element.tag == f"{{{OWL}}}IRI" and ":" not in (iri := element.text or ""):
            element.text = urljoin(base, iri.strip())
    for name, iri in _PREFIXES.items():
        root.insert(0, Element(f"{{{OWL}}}Prefix", name=name, IRI=iri))
    _add(tostring(root, "unicode"), "owx", path, statements)


def add_text(text: str, syntax: Literal["ofn", "omn"], path: Path, statements: Statements) -> None:
    refuse_deep_nesting(text, _BRACKET, path)
    declared = "".join(_DECLARATIONS[syntax].format(*prefix) for prefix in _PREFIXES.items())
    _add(declared + text.rstrip(), syntax, path, statements)


def _add(
    text: str, syntax: Literal["owx", "ofn", "omn"], path: Path, statements: Statements
) -> None:
    from pyhornedowl import open_ontology_from_string

    try:
        ontology = open_ontology_from_string(text, syntax)
        if exact := statements.triples is not None:
            disjointness.as_unions(ontology)
        # Its RDF/XML loses the list in an annotated axiom.
        saved = ontology.save_to_string("nt" if exact else "rdf")  # type: ignore[arg-type]
    except ValueError as error:
        cause, line = _explained(str(error), text.encode())
        cause = f"the {_NAMES[syntax]} cannot be read: {cause}"
        raise InputError(path, cause, None if syntax == "owx" else line) from None
    (rdf.add_text if exact else rdf.add_plain_xml)(saved, path, statements)
    if statements.triples:
        statements.triples[:] = disjointness.restored(statements.triples)


def _explained(error: str, data: bytes) -> tuple[str, int | None]:
    """The cause and the line, from an error that is printed as Rust's data."""
    stated = re.search(r'ValidityError\("((?:[^"\\]|\\.)*)"', error)
    cause = stated[1] if stated else "unexpected text"
    if not (places := re.findall(r"Byte(?:Position|Span)\((\d+)", error)):
        return (cause if stated else error[:200]), None
    at = int(places[-1])
    found = data[at : at + 40].decode(errors="ignore").partition("\n")[0]
    cause = f"{cause} at {found!r}" if found else "it ends too soon: is the file cut short?"
    return cause, data.count(b"\n", 0, at) + 1
