"""Choosing the parser for an ontology file. None of them opens another file or an address."""

import re
from pathlib import Path

from lexlattice.model.errors import InputError
from lexlattice.model.files import read_text, suffix_of
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.readers.ontologies import manchester, obo, owl_axioms, rdf
from lexlattice.readers.ontologies.functional import functional_tree
from lexlattice.readers.ontologies.hierarchy import taxonomy_of
from lexlattice.readers.ontologies.statements import OWL, Statements
from lexlattice.readers.reading import Job
from lexlattice.readers.recognition import head_of
from lexlattice.readers.xml_tree import root_of

_XML = re.compile(r"\s*<(\?xml|!|[\w:]+\s)")


def read(job: Job) -> Taxonomy:
    statements = Statements()
    for path in job.files:
        _parse(path, statements)
    return taxonomy_of(statements, job)


def _parse(path: Path, statements: Statements) -> None:
    head = head_of(path) or ""
    if _XML.match(head):
        root = root_of(path)
        if root.tag == f"{{{OWL}}}Ontology":
            owl_axioms.add(root, statements)
        else:
            rdf.add_xml(root, path, statements)
        return
    text = read_text(path)
    if not text.strip():
        raise InputError(path, "the file is empty", 1)
    if re.search(r"^\s*(Prefix|Ontology) ?\(", head, re.MULTILINE):
        owl_axioms.add(functional_tree(text, path), statements)
    elif re.search(r"^\s*(Prefix|Ontology|Class):", head, re.MULTILINE):
        manchester.add(text, path, statements)
    elif suffix_of(path) == ".obo" or re.search(r"^format-version:", head, re.MULTILINE):
        obo.add(text, path, statements)
    else:
        rdf.add_text(text, path, statements)
