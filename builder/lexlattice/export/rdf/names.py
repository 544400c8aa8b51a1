"""IRIs, derived from content alone."""

import re
from functools import cache, lru_cache

from pyoxigraph import NamedNode

from lexlattice.export.rdf.syntaxes import Syntax
from lexlattice.model.errors import UsageError
from lexlattice.model.taxonomy import Taxonomy

# `.example` is reserved, so a default IRI can never be someone else's address.
DEFAULT_ROOT = "https://lexlattice.example/"

_UNSAFE = re.compile(r"[^\w:,.-]|_|\A\.(?=\.?\Z)")  # "." and ".." mean something in a path
_ABSOLUTE = re.compile(r"[a-z][a-z0-9+.-]*://|urn:|tag:", re.IGNORECASE)
_REMEMBERED = 100_000
_TERM_KINDS = {"nouns": "noun", "verbs": "verb", "concepts": "term"}


def segment(text: str) -> str:
    """A readable IRI segment. Different texts give different segments."""
    return text if text.isalnum() else _UNSAFE.sub(lambda found: _escape(found[0]), text)


@cache
def _escape(character: str) -> str:
    return "_" if character == " " else "".join(f"%{byte:02X}" for byte in character.encode())


class Node(str):
    """An IRI or a blank node, as a document's syntax writes it."""

    __slots__ = ()


class Names:
    """The IRIs of one dataset: its base, a kind such as `verb`, and the text that names it."""

    def __init__(self, dataset: str, syntax: Syntax, base: str | None = None) -> None:
        base = base or DEFAULT_ROOT + segment(dataset)
        self._base = base if base.endswith(("/", "#", ":")) else f"{base}/"
        if not _is_absolute_iri(self._base):
            raise UsageError(f"'{base}' is not an absolute IRI, such as https://example.org/verbs/")
        self._written = syntax.iri
        self._segment = lru_cache(_REMEMBERED)(segment)
        self.scheme = self("scheme")

    def __call__(self, *path: str) -> Node:
        return Node(self._written(self._base + "/".join(map(self._segment, path))))

    def terms(self, taxonomy: Taxonomy) -> dict[str, Node]:
        """By term id. A term read from an ontology keeps the IRI it had there."""
        kind = _TERM_KINDS[taxonomy.of]
        return {
            term.id: Node(self._written(term.id))
            if term.labels[:1] != (term.id,) and _is_absolute_iri(term.id)
            else self(kind, term.id)
            for term in taxonomy.terms
        }


def _is_absolute_iri(text: str) -> bool:
    try:
        return bool(_ABSOLUTE.match(text) and NamedNode(text))
    except ValueError:
        return False
