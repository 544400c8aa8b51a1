"""IRIs, derived from content alone."""

import re
from functools import cache
from urllib.parse import quote

from pyoxigraph import NamedNode

from lexlattice.model.errors import UsageError
from lexlattice.model.taxonomy import Taxonomy

# `.example` is reserved, so a default IRI can never be someone else's address.
DEFAULT_ROOT = "https://lexlattice.example/"

_UNSAFE = re.compile(r"[^\w:,-]|_")
_ABSOLUTE = re.compile(r"[a-z][a-z0-9+.-]*://|urn:|tag:", re.IGNORECASE)
_TERM_KINDS = {"nouns": "noun", "verbs": "verb", "concepts": "term"}


def segment(text: str) -> str:
    """A readable IRI segment. Different texts give different segments."""
    return text if text.isalnum() else _UNSAFE.sub(lambda found: _escape(found[0]), text)


@cache
def _escape(character: str) -> str:
    return "_" if character == " " else "".join(f"%{byte:02X}" for byte in character.encode())


class Names:
    """The IRIs of one dataset: its base, a kind such as `verb`, and the text that names it."""

    def __init__(self, dataset: str, base: str | None = None) -> None:
        base = base or DEFAULT_ROOT + quote(dataset, safe="")
        self.base = base if base.endswith(("/", "#", ":")) else f"{base}/"
        if not _own_iri(self.base):
            raise UsageError(f"'{base}' is not an absolute IRI, such as https://example.org/verbs/")
        self._nodes: dict[tuple[str, ...], NamedNode] = {}

    def __call__(self, *path: str) -> NamedNode:
        if (node := self._nodes.get(path)) is None:
            node = self._nodes[path] = NamedNode(self.base + "/".join(map(segment, path)))
        return node

    def terms(self, taxonomy: Taxonomy) -> dict[str, NamedNode]:
        """By term id. A term read from an ontology keeps the IRI it had there."""
        kind = _TERM_KINDS[taxonomy.of]
        return {
            term.id: (term.labels[:1] != (term.id,) and _own_iri(term.id)) or self(kind, term.id)
            for term in taxonomy.terms
        }


def _own_iri(text: str) -> NamedNode | None:
    try:
        return NamedNode(text) if _ABSOLUTE.match(text) else None
    except ValueError:
        return None
