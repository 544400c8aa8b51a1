"""A hierarchy of terms: built from a corpus, or read from a reference ontology."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from lexlattice.model.abridged import abridged
from lexlattice.model.hierarchy import Hierarchy
from lexlattice.model.lexicon import Status


class Term(NamedTuple):
    id: str
    """The first label in a built taxonomy; the IRI or synset id in a reference."""
    labels: tuple[str, ...]
    """The preferred label, then synonyms or equivalent terms."""
    occurrences: int | None = None
    definition: str = ""
    part_of_speech: str = ""
    """`noun`, `name`, `adjective` or `verb`. Empty where the whole taxonomy has only one."""
    score: float | None = None
    """How surely it belongs to the field, from 0 to 1."""
    forms: tuple[str, ...] = ()
    """The spellings found in the text."""
    source: str = ""
    """The document, or the background resource, that defines it or else that it comes from."""
    examples: tuple[str, ...] = ()
    """Sentences that use it, cited as those of a link are."""
    individual: bool = False
    matches: tuple[str, ...] = ()
    """IRIs of the background's classes that mean the same."""
    iri: str = ""
    """Its lasting identity, once it has one."""
    status: Status = "attested"

    @property
    def label(self) -> str:
        return self.labels[0] if self.labels else self.id


class Link(NamedTuple):
    """`child` is a kind of `parent`. Both are term ids."""

    child: str
    parent: str
    score: float = 1.0
    evidence: tuple[str, ...] = ()
    """Readable reasons, such as shared contexts and Hearst patterns."""
    examples: tuple[str, ...] = ()
    status: Status = "attested"


@dataclass(frozen=True)
class Taxonomy:
    terms: Sequence[Term]
    links: Sequence[Link]
    of: Literal["nouns", "verbs", "concepts"] = "concepts"
    language: str = ""
    credits: tuple[str, ...] = ()

    __repr__ = abridged

    def hierarchy(self) -> Hierarchy[str]:
        """Over term ids. Discarded links do not count."""
        kept = (link[:2] for link in self.links if link.status != "discarded")
        return Hierarchy.of(kept, (term.id for term in self.terms))
