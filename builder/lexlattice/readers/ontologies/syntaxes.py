"""Choosing the parser for an ontology file. None of them opens another file or an address."""

import re
from pathlib import Path

from pyoxigraph import Triple

from lexlattice.model.errors import InputError
from lexlattice.model.files import read_text, suffix_of
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.readers.ontologies import obo, owl, rdf
from lexlattice.readers.ontologies.hierarchy import taxonomy_of
from lexlattice.readers.ontologies.statements import Statements
from lexlattice.readers.reading import Job
from lexlattice.readers.recognition import head_of
from lexlattice.readers.xml_tree import root_of

_XML = re.compile(r"\s*<(\?xml|!|[\w:]+\s)")
_OWL_XML = re.compile(r"(?:[^<]|<[?!])*+<(\w+:)?Ontology\s(?![^>]*rdf:about)")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)


def read(job: Job) -> Taxonomy:
    statements = Statements()
    for path in job.files:
        _parse(path, statements)
    return taxonomy_of(statements, job)


def read_triples(path: Path) -> list[Triple]:
    """Everything that the file states."""
    triples: list[Triple] = []
    _parse(path, Statements(triples=triples))
    return triples


def _parse(path: Path, statements: Statements) -> None:
    head = head_of(path) or ""
    if _XML.match(head):
        if _OWL_XML.match(_COMMENT.sub("", head)):
            owl.add_xml(root_of(path), path, statements)
        else:
            rdf.add_xml(path, statements)
        return
    text = read_text(path)
    if not text.strip():
        raise InputError(path, "the file is empty", 1)
    if re.search(r"^\s*(Prefix|Ontology) ?\(", head, re.MULTILINE):
        owl.add_text(text, "ofn", path, statements)
    elif re.search(r"^\s*(Prefix|Ontology|Class):", head, re.MULTILINE):
        owl.add_text(text, "omn", path, statements)
    elif suffix_of(path) == ".obo" or re.search(r"^format-version:", head, re.MULTILINE):
        if statements.triples is not None:
            raise InputError(path, "the OBO format cannot hold all of OWL: save it as RDF/XML")
        obo.add(text, path, statements)
    else:
        rdf.add_text(text, path, statements)
