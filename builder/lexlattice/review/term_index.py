"""A method's terms, links and relations, indexed for review."""

import json
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple, Self

from lexlattice.model.hierarchy import Hierarchy
from lexlattice.model.ontology import Ontology, Property
from lexlattice.model.taxonomy import Link, Term
from lexlattice.review.ties import Neighbours, Original, Ties

_LEVELS_KEPT = 6


class Kept(NamedTuple):
    """A term as the method last gave it: enough to bring it back if a rebuild leaves it out."""

    term: Term
    links: Sequence[Link]
    higher: Sequence[str]
    """What was above its parents, nearest first."""

    def as_json(self) -> dict[str, Any]:
        links = [link._asdict() for link in self.links]
        return {"term": self.term._asdict(), "links": links, "higher": self.higher}

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        links = [Link(**_frozen(link)) for link in fields["links"]]
        return cls(Term(**_frozen(fields["term"])), links, fields["higher"])


def packed(kept: Mapping[str, Kept | None]) -> str:
    """By the id that decisions use."""
    found = {id_: one.as_json() for id_, one in kept.items() if one}
    return json.dumps(found, ensure_ascii=False) if found else ""


def unpacked(text: str, id_: str) -> Kept | None:
    fields = json.loads(text or "{}").get(id_)
    return Kept.from_json(fields) if fields else None


def _frozen(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(v) if isinstance(v, list) else v for name, v in fields.items()}


class TermIndex:
    def __init__(self, whole: Ontology) -> None:
        self.terms: Sequence[Term] = whole.terms
        self.properties: Sequence[Property] = whole.properties
        self.links = Original(whole.links, 2)
        self.relations = Original(whole.relations, 3)
        self.numbers = {term.id: number for number, term in enumerate(whole.terms)}

    def term(self, id_: str) -> Term | None:
        number = self.numbers.get(id_)
        return None if number is None else self.terms[number]

    @cached_property
    def _holders(self) -> dict[str, list[str]]:
        holders: dict[str, list[str]] = {}
        for term in self.terms:
            for label in term.labels:
                holders.setdefault(label.casefold(), []).append(term.id)
        return holders

    @cached_property
    def relation_names(self) -> list[str]:
        return sorted({relation.relation for relation in self.relations.rows})

    def holders(self, label: str) -> list[str]:
        """The terms that have this label, in any letter case."""
        return self._holders.get(label.casefold(), [])

    def kept(self, id_: str) -> Kept | None:
        if (term := self.term(id_)) is None:
            return None
        levels = Hierarchy(Neighbours(Ties(self.links), up=True)).levels_above(id_)
        higher = [above for level in islice(levels, 1, _LEVELS_KEPT) for above in level]
        return Kept(term, self.links.starting.get(id_, ()), higher)
