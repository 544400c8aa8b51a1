"""A domain ontology: a taxonomy of classes and individuals, and the relations between them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from lexlattice.model.abridged import abridged
from lexlattice.model.hierarchy import Hierarchy
from lexlattice.model.lexicon import Status
from lexlattice.model.taxonomy import Taxonomy

PART_OF, HAS_PART = "part of", "has part"

_NO_AXIOM = ("proposed", "discarded")


class Property(NamedTuple):
    id: str
    """Its readable name, such as `secretes`."""
    parents: tuple[str, ...] = ()
    domain: str = ""
    range: str = ""
    """Term ids, or empty where none is safe to assert."""
    inverse: str = ""
    """Its name when read from the object, such as `is secreted by`."""

    def name(self, inverse: bool = False) -> str:
        if not inverse:
            return self.id
        return self.inverse or (HAS_PART if self.id == PART_OF else f"inverse of {self.id}")


class Claim(NamedTuple):
    """Every `holder` has the property, or its inverse, to some `filler`."""

    holder: str
    relation: str
    inverse: bool
    filler: str

    @property
    def ends(self) -> tuple[str, str]:
        """The subject and the object."""
        return (self.filler, self.holder) if self.inverse else (self.holder, self.filler)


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
    defining: bool = False
    """Whether the holder is all of its parents' members that have its defining relations."""

    def claims(self) -> Iterator[Claim]:
        if self.holds_for != "object":
            yield Claim(self.subject, self.relation, False, self.object)
        if self.holds_for != "subject":
            yield Claim(self.object, self.relation, True, self.subject)


@dataclass(frozen=True)
class Ontology(Taxonomy):
    """A link from an individual gives its class. What is `proposed` is never an axiom."""

    relations: Sequence[Relation] = ()
    properties: Sequence[Property] = ()

    __repr__ = abridged

    def properties_by_id(self) -> dict[str, Property]:
        """With a bare property for each that is used and not described."""
        used = {relation.relation for relation in self.relations}
        used.update(parent for each in self.properties for parent in each.parents)
        described = {each.id: each for each in self.properties}
        return {id_: described.get(id_) or Property(id_) for id_ in sorted(used | {*described})}

    def property_hierarchy(self) -> Hierarchy[str]:
        return Hierarchy({id_: each.parents for id_, each in self.properties_by_id().items()})

    def asserted(self) -> Self:
        """The axioms alone. A proposed class that was accepted brings its definition along."""
        terms = {term.id: term for term in self.terms if term.status not in _NO_AXIOM}
        relations = [
            relation
            for relation in self.relations
            if relation.subject in terms and relation.object in terms
            if relation.status not in _NO_AXIOM
            or (relation.defining and relation.status == "proposed")
        ]
        defined = {claim.holder for r in relations if r.defining for claim in r.claims()}
        links = [
            link
            for link in self.links
            if link.child in terms and link.parent in terms and not terms[link.parent].individual
            if link.status not in _NO_AXIOM
            or (link.status == "proposed" and not defined.isdisjoint(link[:2]))
        ]
        return replace(self, terms=list(terms.values()), links=links, relations=relations)
