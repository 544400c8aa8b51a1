"""What a dataset of terms asserts, and who changed what since a release."""

from collections.abc import Callable, Iterator, Mapping
from typing import Literal, NamedTuple

from lexlattice.model.ontology import Ontology
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.model.terminology import Terminology


class Fact(NamedTuple):
    about: str
    term: str
    words: str = ""
    """A synonym, or the name of a relation."""
    other: str = ""
    """The term at the other end of a link or relation."""


type Facts = Mapping[Fact, str]
"""With its value, for what a term has just one of."""

_ORDER = ("term", "label", "synonym", "definition", "link", "relation")


class Change(NamedTuple):
    by: Literal["text", "review"]
    change: Literal["added", "removed", "changed", "merged"]
    about: str
    term: str
    before: str
    after: str


def facts(value: Terminology | Taxonomy, named: Callable[[str], str]) -> Facts:
    """`named` gives the id by which a term is known in every build."""
    value = value.asserted() if isinstance(value, Ontology) else value
    found: dict[Fact, str] = {}
    for term in (term for term in value.terms if term.status != "discarded"):
        id_ = named(term.id)
        found[Fact("term", id_)] = "individual" if term.individual else "class"
        found[Fact("label", id_)] = term.label
        found |= {Fact("synonym", id_, label): "" for label in term.labels[1:]}
        found |= {Fact("definition", id_): term.definition} if term.definition else {}
    for link in value.links if isinstance(value, Taxonomy) else ():
        if link.status != "discarded":
            found[Fact("link", named(link.child), "", named(link.parent))] = ""
    if isinstance(value, Ontology):
        properties = value.properties_by_id()
        for claim in (claim for relation in value.relations for claim in relation.claims()):
            words = properties[claim.relation].name(claim.inverse)
            found[Fact("relation", named(claim.holder), words, named(claim.filler))] = ""
    return found


def changes(
    released: Facts, present: Facts, unreviewed: Facts, heir: Callable[[str], str]
) -> list[Change]:
    """`unreviewed` is the present build under the decisions that stood at the release.

    A change is the text's if that has it too. `heir` follows merges.
    """

    def merged(found: Facts) -> Facts:
        return {
            f._replace(term=heir(f.term), other=heir(f.other)) if f.other else f: value
            for f, value in found.items()
        }

    def label(id_: str) -> str:
        return present.get(Fact("label", id_)) or released.get(Fact("label", id_), id_)

    def differences() -> Iterator[Change]:
        was, would_be = merged(released), merged(unreviewed)
        for fact in released.keys() | present.keys():
            old, new, term = released.get(fact), present.get(fact), Fact("term", fact.term)
            is_detail = fact.about in ("label", "synonym", "definition")
            if old == new or (is_detail and not (term in released and term in present)):
                continue
            by: Literal["text", "review"]
            by = "text" if was.get(fact) != new == would_be.get(fact) else "review"
            said = " ".join(filter(None, (fact.words, fact.other and label(fact.other))))
            where = fact.about, label(fact.term)
            if old is None:
                yield Change(by, "added", *where, "", new or said)
            elif new is not None:
                yield Change(by, "changed", *where, old, new)
            elif fact == term and heir(fact.term) != fact.term:
                yield Change(by, "merged", *where, old, label(heir(fact.term)))
            else:
                yield Change(by, "removed", *where, old or said, "")

    return sorted(differences(), key=lambda c: (c.by != "text", _ORDER.index(c.about), c[3:], c))
