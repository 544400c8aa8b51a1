"""Each kind of dataset as a table of nodes and a table of edges."""

from typing import Any

from lexlattice.export.classification import Classification, classify
from lexlattice.export.pairs import lexicon_pairs
from lexlattice.export.rows import as_table
from lexlattice.export.taxonomies import links_by_child
from lexlattice.model.corpus import Corpus
from lexlattice.model.frame import Detail
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.rules import RuleSet
from lexlattice.model.table import Table
from lexlattice.model.taxonomy import Taxonomy

Network = tuple[Table, Table]

_NODE = ("key", "kind", "label")
_EDGE = ("source", "target", "kind")


def as_network(value: Any, detail: Detail | None = None) -> Network:
    if isinstance(value, Lexicon):
        columns = ("status", "occurrences", "probability", "confidence", "evidence")
        pairs = [pair for pair in lexicon_pairs(value, detail) if pair.frame]
        edges = [(("verb", p.verb), ("frame", p.frame), "has frame", *p[2:7]) for p in pairs]
        return _of_edges(Table((*_EDGE, *columns), edges))
    if isinstance(value, Corpus):
        rows = as_table(value).rows
        counts = [(("verb", v), ("noun", n), relation, count) for v, n, count, relation in rows]
        return _of_edges(Table((*_EDGE, "weight"), counts))
    if isinstance(value, Taxonomy):
        return _taxonomy(value)
    if isinstance(value, RuleSet):
        return _rules(value)
    return _classification(classify(value))


def _of_edges(edges: Table) -> Network:
    """Each end is a (kind, label) pair."""
    ends = sorted({end for edge in edges.rows for end in edge[:2]})
    return Table(_NODE, [(end, *end) for end in ends]), edges


def _taxonomy(taxonomy: Taxonomy) -> Network:
    terms = links_by_child(taxonomy)
    nodes = [(t.id, "term", t.label, t.labels[1:], t.occurrences) for t, _ in terms]
    edges = [
        (link.child, link.parent, "kind of", float(link.score), link.status, link.evidence)
        for _, links in terms
        for link in links
    ]
    return (
        Table((*_NODE, "synonyms", "occurrences"), nodes),
        Table((*_EDGE, "score", "status", "evidence"), edges),
    )


def _rules(rules: RuleSet) -> Network:
    """A rule is a node, between its antecedent and its consequent."""
    used = sorted({name for rule in rules.rules for name in (*rule.antecedent, *rule.consequent)})
    kinds = {name: "feature" if name in rules.incidence.features else "frame" for name in used}
    nodes: list[tuple[Any, ...]] = [(name, kinds[name], name, None, None, None) for name in used]
    edges: list[tuple[Any, ...]] = []
    for i, rule in enumerate(rules.rules):
        nodes.append((i, "rule", str(rule), rule.support, rule.confidence, rule.lift))
        edges += [(name, i, "antecedent") for name in rule.antecedent]
        edges += [(i, name, "consequent") for name in rule.consequent]
    return Table((*_NODE, "support", "confidence", "lift"), nodes), Table(_EDGE, edges)


def _classification(value: Classification) -> Network:
    """The Hasse graph, with each word under its most specific classes."""
    nodes: list[tuple[Any, ...]] = [
        (
            i,
            "class",
            group.label,
            group.rank,
            group.words.bit_count(),
            group.stability,
            group.attributes,
        )
        for i, group in enumerate(value.groups)
    ]
    edges: list[tuple[Any, ...]] = []
    for i, parents in enumerate(value.parents):
        edges += [(i, parent, "subclass of", None) for parent in parents]
        edges += [(word, i, "member of", value.status(word, i)) for word in value.own_members(i)]
    kind = value.incidence.category
    nodes += [(word, kind, word, None, None, None, None) for word in value.words]
    columns = (*_NODE, "rank", "words", "stability", "attributes")
    return Table(columns, nodes), Table((*_EDGE, "status"), edges)
