"""OWL 2 DL: classes defined by their frames, term hierarchies, and rules."""

from collections.abc import Iterable, Sequence

from pyoxigraph import NamedNode, Triple

from lexlattice.export.classification import Classification
from lexlattice.export.rdf.document import Document, Statements
from lexlattice.export.rdf.names import Node
from lexlattice.export.rdf.notes import entry_notes, group_notes, link_notes, term_notes
from lexlattice.export.taxonomies import links_by_child
from lexlattice.model.incidence import Incidence
from lexlattice.model.rules import RuleSet
from lexlattice.model.taxonomy import Taxonomy


class _Attributes:
    """Each frame or feature is an individual, and one that a definition uses has its own class.

    Definitions then say `hasFrame some F`. With `hasFrame value f`, HermiT would reason over
    every verb for each class, and would not finish on a real lexicon.
    """

    def __init__(self, doc: Document, incidence: Incidence) -> None:
        self._doc, self._incidence = doc, incidence
        self.word_kind = incidence.category
        self.word_class = f"ll:{self.word_kind.title()}"
        self.nodes = {name: doc.names(self._kind(name), name) for name in incidence.attributes}
        self._types: dict[str, NamedNode] = {}

    def _kind(self, attribute: str) -> str:
        return "feature" if attribute in self._incidence.features else "frame"

    def property(self, attribute: str, status: str = "attested") -> str:
        if attribute in self._incidence.features:
            return "ll:hasFeature"
        return "ll:hasFrame" if status == "attested" else f"ll:has{status.title()}Frame"

    def _type(self, attribute: str) -> NamedNode:
        if attribute not in self._types:
            self._types[attribute] = self._doc.names(f"{self._kind(attribute)}-type", attribute)
        return self._types[attribute]

    def declarations(self) -> Statements:
        """Call this after the last definition."""
        doc = self._doc
        for name, node in sorted(self.nodes.items()):
            kind, own = f"ll:{self._kind(name).title()}", self._types.get(name)
            yield doc.individual(node, kind, {"rdf:type": own, "rdfs:label": name})
            if own:
                properties = {"rdfs:label": name, "rdfs:subClassOf": doc.term(kind)}
                yield doc.describe(own, "owl:Class", properties)

    def words_having(self, attributes: Iterable[str]) -> tuple[Node, list[Triple]]:
        """A class expression, and its statements."""
        doc = self._doc
        operands: list[Node] = [doc.term(self.word_class)]
        restrictions = []
        for attribute in attributes:
            node, triples = doc.restriction(
                doc.term(self.property(attribute)), self._type(attribute)
            )
            operands.append(node)
            restrictions += triples
        expression, triples = doc.intersection(operands)
        return expression, triples + restrictions


def classification(doc: Document, value: Classification) -> Statements:
    """The tree and the members are asserted too, so that Protégé shows them with no reasoner."""
    attributes = _Attributes(doc, value.incidence)
    classes = [doc.names("class", group.id) for group in value.groups]
    memberships = value.memberships()
    for i, group in enumerate(value.groups):
        definition, statements = attributes.words_having(group.attributes)
        parents = [classes[parent] for parent in value.parents[i]]
        properties = {
            "rdfs:label": doc.text(group.label),
            "rdfs:subClassOf": parents or doc.term(attributes.word_class),
            "owl:equivalentClass": definition,
        }
        yield doc.describe(classes[i], "owl:Class", {**properties, **group_notes(group)})
        yield statements
    yield from attributes.declarations()
    for word in value.words:
        yield from _word(doc, value, attributes, word, memberships.get(word, ()), classes)


def _word(
    doc: Document,
    value: Classification,
    attributes: _Attributes,
    word: str,
    groups: Sequence[int],
    classes: Sequence[Node],
) -> Statements:
    node, statuses = doc.names(attributes.word_kind, word), value.incidence.statuses
    held: dict[str, list[Node]] = {}
    notes = []
    for attribute in sorted(value.incidence.rows[word]):
        name = attributes.property(attribute, statuses.get((word, attribute), "attested"))
        held.setdefault(name, []).append(target := attributes.nodes[attribute])
        if pair := value.evidence.get((word, attribute)):
            notes += doc.annotate(node, name, target, entry_notes(doc, pair))
    for group in groups if statuses else ():
        if (status := value.status(word, group)) != "attested":
            notes += doc.annotate(node, "rdf:type", classes[group], {"ll:status": status})
    properties = {"rdf:type": [classes[group] for group in groups], "rdfs:label": doc.text(word)}
    yield doc.individual(node, attributes.word_class, properties | held) + notes


def taxonomy(doc: Document, value: Taxonomy) -> Statements:
    doc.annotations.add("skos:closeMatch")
    nodes = doc.names.terms(value)
    for term, links in links_by_child(value):
        node = nodes[term.id]
        parents = {"rdfs:subClassOf": [nodes[link.parent] for link in links]}
        yield doc.describe(node, "owl:Class", {**term_notes(doc, term, "rdfs:label"), **parents})
        for link in links:
            yield doc.annotate(node, "rdfs:subClassOf", nodes[link.parent], link_notes(doc, link))


def rules(doc: Document, value: RuleSet) -> Statements:
    """Each rule is an individual. One with no exception is a general class axiom as well."""
    attributes = _Attributes(doc, value.incidence)
    for rank, rule in enumerate(value.rules, 1):
        properties = {
            "rdfs:label": str(rule),
            "ll:antecedent": [attributes.nodes[name] for name in rule.antecedent],
            "ll:consequent": [attributes.nodes[name] for name in rule.consequent],
            "ll:rank": rank,
            "ll:support": rule.support,
            "ll:confidence": rule.confidence,
            "ll:lift": rule.lift,
        }
        yield doc.individual(doc.names("rule", rule.id), "ll:Rule", properties)
        if rule.confidence == 1:
            narrower, left = attributes.words_having(rule.antecedent)
            broader, right = (
                attributes.words_having(rule.consequent)
                if rule.consequent
                else (doc.term("owl:Nothing"), [])
            )
            yield left + doc.describe(narrower, "", {"rdfs:subClassOf": broader}) + right
    yield from attributes.declarations()
