"""OntoLex lexical entries."""

from pyoxigraph import Triple

from lexlattice.export.rdf.document import Document, Properties
from lexlattice.export.rdf.names import Node

_PARTS_OF_SPEECH = ("verb", "noun", "preposition")


class Entries:
    """Lexical entries, and the `lime:Lexicon` that lists them."""

    def __init__(self, doc: Document) -> None:
        self._doc = doc
        self._written: list[Node] = []

    def node(self, part: str, word: str) -> Node:
        return self._doc.names("entry", part, word)

    def describe(
        self, part: str, word: str, properties: Properties, types: str = ""
    ) -> list[Triple]:
        doc, node = self._doc, self.node(part, word)
        form, text = doc.names("form", part, word), doc.text(word)
        self._written.append(node)
        known = doc.term(f"lexinfo:{part}") if part in _PARTS_OF_SPEECH else None
        common = {"rdfs:label": text, "lexinfo:partOfSpeech": known, "ontolex:canonicalForm": form}
        entry = doc.individual(node, f"ontolex:LexicalEntry {types}", {**common, **properties})
        return entry + doc.individual(form, "ontolex:Form", {"ontolex:writtenRep": text})

    def lexicon(self) -> list[Triple]:
        doc = self._doc
        properties = {
            "rdfs:label": doc.dataset.name,
            "lime:language": doc.language,
            "lime:entry": self._written,
        }
        return doc.individual(doc.names("lexicon"), "lime:Lexicon", properties)
