"""OWL's functional syntax, as the tree that OWL/XML would give."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from lexlattice.model.errors import InputError
from lexlattice.readers.ontologies.owl_axioms import XML
from lexlattice.readers.ontologies.statements import Text
from lexlattice.readers.ontologies.tokens import tokens
from lexlattice.readers.xml_tree import MAX_DEPTH


def functional_tree(text: str, path: Path) -> Element:
    document = Element("Document")
    stack, line = [document], 1
    for line, token in tokens(text, path):
        if isinstance(token, Text):
            SubElement(stack[-1], "Literal", {f"{XML}lang": token.language}).text = token.value
        elif token == "(" and len(stack[-1]):
            opened = stack[-1][-1]  # the name just read is that of an axiom or an expression
            opened.tag, opened.text = opened.text or "", None
            stack.append(opened)
            if len(stack) > MAX_DEPTH:
                raise InputError(path, f"brackets nest deeper than the limit of {MAX_DEPTH}", line)
        elif token == ")" and len(stack) > 1:
            stack.pop()
        elif token in ("(", ")"):
            raise InputError(path, f"the bracket {token} is out of place", line)
        elif token.startswith("<"):
            SubElement(stack[-1], "IRI").text = token[1:-1]
        else:
            SubElement(stack[-1], "AbbreviatedIRI").text = token
    ontology = document.find("Ontology")
    if len(stack) > 1 or ontology is None:
        raise InputError(path, "Ontology(...) is not complete: is the file cut short?", line)
    for prefix in document.findall("Prefix"):
        name = prefix.findtext("AbbreviatedIRI", "").removesuffix(":")
        SubElement(ontology, "Prefix", name=name, IRI=prefix.findtext("IRI", ""))
    return ontology
