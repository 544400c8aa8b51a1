"""A domain ontology: a taxonomy of classes and individuals, and the relations between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from lexlattice.model.abridged import abridged
from lexlattice.model.lexicon import Status
from lexlattice.model.taxonomy import Taxonomy

PART_OF = "part of"


class Property(NamedTuple):
    id: str
    """Its readable name, such as `secretes`."""
    parents: tuple[str, ...] = ()
    domain: str = ""
    range: str = ""
    """Term ids, or empty where none is safe to assert."""


class Relation(NamedTuple):
    """`subject` and `object` are term ids, and `relation` is a property's."""

    subject: str
    relation: str
    object: str
    score: float = 1.0
    holds_for: Literal["subject", "object", "both"] = "subject"
    """Whose every member it is true of: every skull has some bone as a part, so `object`."""
    evidence: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    status: Status = "attested"


@dataclass(frozen=True)
class Ontology(Taxonomy):
    """A link from an individual gives its class. What is `proposed` is never an axiom."""

    relations: Sequence[Relation] = ()
    properties: Sequence[Property] = ()

    __repr__ = abridged
