"""Turtle, N-Triples, RDF/XML and JSON-LD, as text to put around terms that are already written.

A term is written once, however often it is used, and a list of objects costs one `join`. A
library that takes one triple at a time spends most of an export on building them.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from html import escape
from json.encoder import encode_basestring as quoted  # also a Turtle string
from typing import NamedTuple

from lexlattice.export.xml_text import xml_text


class Punctuation(NamedTuple):
    """What stands before, between and after a property's objects, or around a description."""

    before: str
    between: str
    after: str


class Syntax(ABC):
    """Names are prefixed, as in `skos:broader`."""

    separator = ""
    """What opens each description but the first."""
    end = ""

    def __init__(self, prefixes: Mapping[str, str]) -> None:
        self.prefixes = prefixes

    @abstractmethod
    def start(self) -> str: ...

    @abstractmethod
    def iri(self, iri: str) -> str: ...

    @abstractmethod
    def blank(self, label: str) -> str: ...

    @abstractmethod
    def literal(self, text: str, language: str = "", datatype: str = "") -> str: ...

    @abstractmethod
    def property(self, name: str, of_nodes: bool) -> Punctuation:
        """For a property whose objects are nodes, or else literals."""

    @abstractmethod
    def description(self, types: Sequence[str]) -> Punctuation:
        """What stands before the subject, between it and its properties, and after them."""

    def describe(self, around: Punctuation, subject: str, properties: str) -> str:
        return f"{around.before}{subject}{around.between}{properties}{around.after}"

    def name(self, name: str) -> str:
        return self.iri(self.expanded(name))

    def expanded(self, name: str) -> str:
        prefix, local = name.split(":")
        return self.prefixes[prefix] + local


class NTriples(Syntax):
    separator = end = "\n"

    def start(self) -> str:
        return ""

    def iri(self, iri: str) -> str:
        return f"<{iri}>"

    def blank(self, label: str) -> str:
        return f"_:{label}"

    def literal(self, text: str, language: str = "", datatype: str = "") -> str:
        if datatype:
            return f"{quoted(text)}^^{self.name(datatype)}"
        return f"{quoted(text)}@{language}" if language else quoted(text)

    def property(self, name: str, of_nodes: bool) -> Punctuation:
        before = f"\n {self.name(name)} "
        return Punctuation(before, f" .{before}", " .")

    def description(self, types: Sequence[str]) -> Punctuation:
        before, _, after = self.property("rdf:type", True)
        return Punctuation("", "".join(before + self.name(name) + after for name in types), "")

    def describe(self, around: Punctuation, subject: str, properties: str) -> str:
        return (around.between + properties).replace("\n", f"\n{subject}")


class Turtle(NTriples):
    separator = end = ""

    def start(self) -> str:
        return "".join(f"@prefix {name}: <{iri}> .\n" for name, iri in self.prefixes.items())

    def name(self, name: str) -> str:
        return name

    def property(self, name: str, of_nodes: bool) -> Punctuation:
        return Punctuation(f"\n    {'a' if name == 'rdf:type' else name} ", " ,\n        ", " ;")

    def description(self, types: Sequence[str]) -> Punctuation:
        return Punctuation("\n", f" a {' , '.join(types)} ;" if types else "", " .\n")

    def describe(self, around: Punctuation, subject: str, properties: str) -> str:
        return f"{around.before}{subject}{(around.between + properties)[:-2]}{around.after}"


class RdfXml(Syntax):
    end = "</rdf:RDF>\n"

    def start(self) -> str:
        namespaces = "".join(f'\n    xmlns:{name}="{iri}"' for name, iri in self.prefixes.items())
        return f'<?xml version="1.0" encoding="UTF-8"?>\n<rdf:RDF{namespaces}>\n'

    def iri(self, iri: str) -> str:
        return f'rdf:resource="{iri.replace("&", "&amp;")}"'

    def blank(self, label: str) -> str:
        return f'rdf:nodeID="{label}"'

    def literal(self, text: str, language: str = "", datatype: str = "") -> str:
        if datatype:
            return f' rdf:datatype="{self.expanded(datatype)}">{text}'
        content = escape(xml_text(text), quote=False)
        return f' xml:lang="{language}">{content}' if language else f">{content}"

    def property(self, name: str, of_nodes: bool) -> Punctuation:
        before, after = (f"  <{name} ", "/>\n") if of_nodes else (f"  <{name}", f"</{name}>\n")
        return Punctuation(before, after + before, after)

    def description(self, types: Sequence[str]) -> Punctuation:
        element, *others = types or ["rdf:Description"]
        more = "".join(f"  <rdf:type {self.name(name)}/>\n" for name in others)
        return Punctuation(f"<{element} ", f">\n{more}", f"</{element}>\n")

    def describe(self, around: Punctuation, subject: str, properties: str) -> str:
        about = subject.replace("rdf:resource", "rdf:about", 1)
        return f"{around.before}{about}{around.between}{properties}{around.after}"


class JsonLd(Syntax):
    separator = ",\n"
    end = "\n]}\n"

    def start(self) -> str:
        return f'{{"@context": {json.dumps(self.prefixes, indent=2)},\n"@graph": [\n'

    def iri(self, iri: str) -> str:
        return f'"@id": "{iri}"'

    def blank(self, label: str) -> str:
        return self.iri(f"_:{label}")

    def name(self, name: str) -> str:
        return self.iri(name)

    def literal(self, text: str, language: str = "", datatype: str = "") -> str:
        if datatype:
            return f'"@value": "{text}", "@type": "{datatype}"'
        return f'"@value": {quoted(text)}' + (f', "@language": "{language}"' if language else "")

    def property(self, name: str, of_nodes: bool) -> Punctuation:
        return Punctuation(f',\n  "{name}": [{{', "}, {", "}]")

    def description(self, types: Sequence[str]) -> Punctuation:
        return Punctuation(",\n{", f', "@type": {json.dumps(types)}' if types else "", "}")


SYNTAXES: dict[str, type[Syntax]] = {
    ".owl": RdfXml,
    ".rdf": RdfXml,
    ".ttl": Turtle,
    ".nt": NTriples,
    ".jsonld": JsonLd,
}
