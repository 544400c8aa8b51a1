"""TermBase eXchange (ISO 30042:2019), in the dialect TBX-Basic, for translators' tools."""

from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from lexlattice.export.files import atomic_write
from lexlattice.export.xml_text import xml_text
from lexlattice.model.dataset import Dataset
from lexlattice.model.taxonomy import Term
from lexlattice.model.terminology import Terminology

_NAMESPACE = "urn:iso:std:iso:30042:ed-2"
_PARTS_OF_SPEECH = {"noun": "noun", "name": "properNoun", "adjective": "adjective", "verb": "verb"}


def write_tbx(terminology: Terminology, dataset: Dataset, path: Path) -> int:
    """An entry for each term, with a section for each of its names. Returns how many entries."""
    language = {"xml:lang": dataset.language or "und"}
    root = Element("tbx", {"xmlns": _NAMESPACE, "type": "TBX-Basic", "style": "dca", **language})
    description = SubElement(SubElement(root, "tbxHeader"), "fileDesc")
    _add(SubElement(description, "titleStmt"), "title", dataset.name)
    sources = SubElement(description, "sourceDesc")
    for line in (f"Made by lexlattice {dataset.version}.", *dataset.credits):
        _add(sources, "p", line)
    body = SubElement(SubElement(root, "text"), "body")
    for number, term in enumerate(terminology.terms, 1):
        entry = SubElement(body, "conceptEntry", id=f"c{number}")
        _describe(SubElement(entry, "langSec", language), term)
    indent(root)
    with atomic_write(path, "wb") as stream:
        ElementTree(root).write(stream, encoding="utf-8", xml_declaration=True)
    return len(terminology.terms)


def _describe(section: Element, term: Term) -> None:
    if term.definition:
        group = SubElement(section, "descripGrp")
        _add(group, "descrip", term.definition, type="definition")
        _add(group, "admin", term.source, type="source")
    for place, label in enumerate(term.labels):
        name = SubElement(section, "termSec")
        _add(name, "term", label)
        part = _PARTS_OF_SPEECH.get(term.part_of_speech, "other")
        _add(name, "termNote", part, type="partOfSpeech")
        status = "admittedTerm-admn-sts" if place else "preferredTerm-admn-sts"
        _add(name, "termNote", status, type="administrativeStatus")
        if term.examples and not place:
            _add(name, "descrip", term.examples[0], type="context")


def _add(parent: Element, tag: str, text: str, **attributes: str) -> None:
    SubElement(parent, tag, attributes).text = xml_text(text)
