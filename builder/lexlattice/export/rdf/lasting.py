"""What outlasts a rebuild in RDF: IRIs, released classes that have gone, and the user's axioms."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from pyoxigraph import BlankNode, Literal, NamedNode, Triple

from lexlattice.export.rdf.axioms import (
    ONTOLOGY,
    Axiom,
    Axioms,
    digest,
    iris_in,
    literal,
    renamed,
    token,
    triples_of,
)
from lexlattice.export.rdf.document import Document, State, Statements
from lexlattice.export.rdf.names import Names, segment
from lexlattice.model.decision import Decision
from lexlattice.model.ontology import PART_OF
from lexlattice.model.progress import notice
from lexlattice.model.taxonomy import Term
from lexlattice.model.wording import counted
from lexlattice.model.words import normalise

_KEY = re.compile(r"<urn:lexlattice:(term|property|inverse):(.*)>")


def key(sort: str, id_: str) -> str:
    """What a stored axiom calls a term or property, so that it holds under any base."""
    return f"<urn:lexlattice:{sort}:{quote(id_, safe='')}>"


def meaning(key: str) -> tuple[str, str]:
    """Its sort and id, or two empty strings for any other IRI."""
    found = _KEY.fullmatch(key)
    return (found[1], unquote(found[2])) if found else ("", "")


def readable(turtle: str) -> str:
    """A stored axiom, with names in place of IRIs."""

    def name(iri: str) -> str:
        return repr(id_) if (id_ := meaning(iri)[1]) else re.split("[/#:]", iri[:-1])[-1]

    return renamed(turtle, name).removesuffix(" .")


_PARTHOOD = {
    token("obo:BFO_0000050"): key("property", PART_OF),
    token("obo:BFO_0000051"): key("inverse", PART_OF),
}


class Released(NamedTuple):
    iri: str
    id: str
    label: str
    individual: bool


@dataclass(frozen=True)
class Lasting:
    base: str
    version: str = ""
    prior: str = ""
    """The version IRI of the release before."""
    iris: Mapping[str, str] = field(default_factory=dict)
    """By key."""
    released: Sequence[Released] = ()
    axioms: Sequence[Decision] = ()
    current: Callable[[str], str] = str
    """From a term's id, as it once was, to the id of the term that now stands for it."""


class LastingNames(Names):
    def __init__(self, dataset: str, lasting: Lasting) -> None:
        super().__init__(dataset, lasting.base)
        self.base, self._fixed = self._base, lasting.iris
        self.given: dict[str, NamedNode] = {}
        """By key, those that the file uses."""

    def named(self, terms: Iterable[Term], kind: Callable[[Term], str]) -> dict[str, NamedNode]:
        if self._fixed:
            terms = (t._replace(iri=self._fixed.get(key("term", t.id), t.iri)) for t in terms)
        nodes = super().named(terms, kind)
        self.given |= {key("term", id_): node for id_, node in nodes.items()}
        return nodes

    def property(self, kind: str, name: str) -> NamedNode:
        fixed = self._fixed.get(own := key(kind, name))
        self.given[own] = NamedNode(fixed) if fixed else super().property(kind, name)
        return self.given[own]


def full_base(dataset: str, base: str | None) -> str:
    return LastingNames(dataset, Lasting(base or "")).base


class LastingFile:
    """A dataset's statements with what lasts. One that is `editable` can be read back."""

    def __init__(self, lasting: Lasting, vocabulary: str, editable: bool) -> None:
        self.lasting, self._vocabulary, self._editable = lasting, vocabulary, editable
        self.axioms: list[Axiom] = []
        self.digest = self.version_iri = self.language = ""
        self.deprecated: list[Released] = []

    def triples(self, doc: Document, state: State) -> Iterable[Triple]:
        doc.names = self._names = LastingNames(doc.dataset.name, self.lasting)
        self._header, self.language = doc.names.file(self._vocabulary), doc.language

        def whole(doc: Document) -> Statements:
            yield from state(doc)
            yield from self._versions(doc)
            yield from self._deprecations(doc)

        if not self._editable:
            return doc.stated(whole)
        stamp = doc.term("ll:exportStamp")
        triples = self._with_own_axioms(doc, list(doc.stated(whole)))
        self.digest = digest(self.axioms)
        place = next(n for n, triple in enumerate(triples) if triple.subject != self._header)
        triples.insert(place, Triple(self._header, stamp, Literal(self.digest)))
        doc.triples = len(triples)
        return triples

    def keys(self) -> dict[str, str]:
        """By IRI."""
        return _PARTHOOD | {str(node): key for key, node in self._names.given.items()}

    def iri(self, id_: str) -> NamedNode | None:
        return self._names.given.get(key("term", id_))

    def _versions(self, doc: Document) -> Statements:
        version, prior, node = self.lasting.version, self.lasting.prior, None
        if version:
            folder, _, file = self._header.value.rpartition("/")
            node = doc.names("releases", version, self._vocabulary)
            if file.endswith(".owl"):  # as the OBO Foundry does
                stem = file.removesuffix(".owl")
                node = NamedNode(f"{folder}/{stem}/releases/{segment(version)}/{file}")
            self.version_iri = node.value
        said = {"owl:versionIRI": node, "owl:versionInfo": version}
        yield doc.describe(
            self._header, "", said | {"owl:priorVersion": prior and NamedNode(prior)}
        )

    def _deprecations(self, doc: Document) -> Statements:
        live = {node.value for node in self._names.given.values()}
        self.deprecated = sorted(one for one in self.lasting.released if one.iri not in live)
        for one in self.deprecated:
            is_class = self._vocabulary == "owl" and not one.individual
            said = {
                "rdfs:label": doc.text(f"obsolete {one.label}"),
                "owl:deprecated": True,
                "obo:IAO_0100001": self.iri(self.lasting.current(one.id)),
            }
            types = "owl:Class" if is_class else "owl:NamedIndividual"
            yield doc.describe(NamedNode(one.iri), types, said)

    def _with_own_axioms(self, doc: Document, triples: list[Triple]) -> list[Triple]:
        places = Axioms(triples).places
        added, removed = self._decided()
        noted = {axiom.subject for axiom in added if axiom.notes}
        near = (a for a in (*places, *added) if a.subject in noted or a.target in noted)
        stated = {_bare(a): a for a in near if not a.notes and a not in removed}
        own: dict[Axiom, None] = {}
        for axiom in added:
            if axiom.notes and axiom.subject[0] == "<":
                # A note on an axiom that has gone would bring the axiom back.
                found = stated.get(_bare(axiom))
                own |= {found._replace(notes=axiom.notes): None} if found else {}
            else:
                own[axiom] = None
        new = [axiom for axiom in own if axiom not in places]
        self.axioms = [*(axiom for axiom in places if axiom not in removed), *new]
        if gone := {number for axiom in removed for number in places.get(axiom, ())}:
            triples = [triple for number, triple in enumerate(triples) if number not in gone]
        blanks: dict[BlankNode, BlankNode] = {}

        def numbered(node: Any) -> Any:
            return blanks.setdefault(node, doc.blank()) if type(node) is BlankNode else node

        turtle = renamed("\n".join(axiom.turtle() for axiom in new), self._resolved)
        return triples + [Triple(*map(numbered, triple)) for triple in triples_of(turtle)]

    def _decided(self) -> tuple[list[Axiom], set[Axiom]]:
        """What the user added, with the declarations that it needs, and what they took out."""
        verdicts: dict[Axiom, str] = {}
        waiting = 0
        for decision in self.lasting.axioms:
            if not all(map(self._resolved, iris_in(decision.item))):
                waiting += decision.verdict == "accept"
                continue
            for axiom in self._parsed(decision.kept):
                verdicts.setdefault(axiom, "accept")
            verdicts |= dict.fromkeys(self._parsed(decision.item), decision.verdict)
        if waiting:
            notice(f"Left out {counted(waiting, 'axiom')} of yours, on terms that have gone.")
        added = [a for a, verdict in verdicts.items() if verdict == "accept" and not _is_void(a)]
        return added, {axiom for axiom, verdict in verdicts.items() if verdict == "reject"}

    def _parsed(self, turtle: str) -> Iterable[Axiom]:
        text = renamed(turtle, lambda iri: iri if iri == ONTOLOGY else self._resolved(iri))
        return Axioms(triples_of(text)).places

    def _resolved(self, iri: str) -> str:
        """Empty for a term that has gone."""
        sort, id_ = meaning(iri)
        if sort == "term":
            return str(self.iri(self.lasting.current(id_)) or "")
        if id_ == PART_OF:
            return next(own for own, key in _PARTHOOD.items() if key == iri)
        if sort:
            return str(self._names.property(sort, id_))
        return str(self._header) if iri == ONTOLOGY else iri


def _bare(axiom: Axiom) -> tuple[str, ...]:
    """A label or definition comes back tidied, in the file's language and by its own property."""
    if text := literal(axiom.target):
        return axiom.subject, normalise(text.value)
    return axiom.either_way()[:3]


def _is_void(axiom: Axiom) -> bool:
    """Once two disjoint classes are merged, the axiom would leave the class no member."""
    return axiom.predicate == token("owl:disjointWith") and axiom.subject == axiom.target
