"""A hierarchy of terms: built from a corpus, or read from a reference ontology."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from lexlattice.model.abridged import abridged
from lexlattice.model.lexicon import Status


class Term(NamedTuple):
    id: str
    """The first label in a built taxonomy; the IRI or synset id in a reference."""
    labels: tuple[str, ...]
    """The preferred label, then synonyms or equivalent terms."""
    occurrences: int | None = None
    definition: str = ""
    part_of_speech: str = ""
    """`noun` or `verb`, in a reference that holds both."""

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

    def parents(self) -> dict[str, list[str]]:
        """For each term id, the ids of its parents. Discarded links do not count."""
        parents: dict[str, list[str]] = {term.id: [] for term in self.terms}
        for link in self.links:
            if link.status != "discarded":
                parents[link.child].append(link.parent)
        return parents

    def ancestors(self) -> dict[str, list[str]]:
        """For each term id, the ids of the other terms above it, nearest first."""
        parents, ancestors = self.parents(), {}
        for term in parents:
            found, seen = [term], {term}
            for lower in found:
                for parent in parents[lower]:
                    if parent not in seen:
                        seen.add(parent)
                        found.append(parent)
            ancestors[term] = found[1:]
        return ancestors
