"""IRIs, derived from content alone."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from hashlib import blake2b

from pyoxigraph import BlankNode, NamedNode

from lexlattice.model.errors import UsageError
from lexlattice.model.taxonomy import Taxonomy, Term

# `.example` is reserved, so a default IRI can never be someone else's address.
DEFAULT_ROOT = "https://lexlattice.example/"

_UNSAFE = re.compile(r"[^\w:,.-]|_|\A\.(?=\.?\Z)")  # "." and ".." mean something in a path
_ABSOLUTE = re.compile(r"[a-z][a-z0-9+.-]*://|urn:|tag:", re.IGNORECASE)
_OBO_STYLE = re.compile(r"(.*/)([^/#]+)_")
_XML_NAME_END = re.compile(r"[^\W\d_ªµº²³¹¼½¾]\Z")
_REMEMBERED = 100_000
_DIGITS = 9
_TERM_KINDS = {"nouns": "noun", "verbs": "verb", "concepts": "term"}

type Node = NamedNode | BlankNode


def segment(text: str) -> str:
    """A readable IRI segment. Different texts give different segments."""
    return text if text.isalnum() else _UNSAFE.sub(lambda found: _escape(found[0]), text)


@cache
def _escape(character: str) -> str:
    return "_" if character == " " else "".join(f"%{byte:02X}" for byte in character.encode())


class Names:
    """The IRIs of one dataset: its base, a kind such as `verb`, and the text that names it.

    Under a base that ends in `_`, as OBO's do, a number made from the kind and the text follows.
    """

    def __init__(self, dataset: str, base: str | None = None) -> None:
        base = base or DEFAULT_ROOT + segment(dataset) + "/"
        self._base = base if base.endswith(("/", "#", ":", "_")) else f"{base}/"
        if not absolute_iri(self._base):
            raise UsageError(f"'{base}' is not an absolute IRI, such as https://example.org/verbs/")
        self._obo = _OBO_STYLE.fullmatch(self._base)
        self._segment = lru_cache(_REMEMBERED)(segment)
        self._numbered: dict[str, str] = {}
        self.scheme = self("scheme")

    def __call__(self, *path: str) -> NamedNode:
        local = "/".join(map(self._segment, path))
        return NamedNode(self._number(local) if self._obo else self._base + local)

    def property(self, kind: str, name: str) -> NamedNode:
        """RDF/XML makes an element of a property, so its IRI must end as an XML name does."""
        return self(kind, name) if _XML_NAME_END.search(name) else self(kind, name, kind)

    def file(self, part: str) -> NamedNode:
        """The IRI of the ontology itself."""
        if not self._obo:
            return self(part)
        name = self._obo[2].lower() + ("" if part == "owl" else f"/{segment(part)}")
        return NamedNode(f"{self._obo[1]}{name}.owl")

    def terms(self, taxonomy: Taxonomy) -> dict[str, NamedNode]:
        """By term id. A term that has an IRI, or was read from an ontology, keeps that."""
        kind = _TERM_KINDS[taxonomy.of]
        return self.named(taxonomy.terms, lambda _: kind)

    def named(self, terms: Iterable[Term], kind: Callable[[Term], str]) -> dict[str, NamedNode]:
        own = {term.id: (term, _own_iri(term)) for term in terms}
        if self._obo:
            self._numbered |= {node.value: "" for _, node in own.values() if node}
        return {id_: node or self(kind(term), id_) for id_, (term, node) in sorted(own.items())}

    def _number(self, local: str) -> str:
        number = int.from_bytes(blake2b(local.encode(), digest_size=8).digest())
        while True:
            iri = f"{self._base}{number % 10**_DIGITS:0{_DIGITS}}"
            if self._numbered.setdefault(iri, local) == local:
                return iri
            number += 1


type Naming = Callable[[Names], Callable[[str], Node]]
"""How the ids of a dataset's members become IRIs."""


def _own_iri(term: Term) -> NamedNode | None:
    if not term.iri:
        return absolute_iri(term.id) if term.labels[:1] != (term.id,) else None
    if node := absolute_iri(term.iri):
        return node
    raise UsageError(f"The IRI of {term.label}, '{term.iri}', is not an absolute IRI.")


def absolute_iri(text: str) -> NamedNode | None:
    try:
        return NamedNode(text) if _ABSOLUTE.match(text) else None
    except ValueError:
        return None
