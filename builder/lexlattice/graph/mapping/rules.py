"""Rules, stored together with the context they were mined from."""

from lexlattice.graph.mapping.incidence import add_incidence, read_incidence
from lexlattice.graph.schema import rules as schema
from lexlattice.graph.subgraph import StoredSubgraph, Subgraph, arrow_rows
from lexlattice.model.rules import Rule, RuleSet


def to_graph(rule_set: RuleSet) -> Subgraph:
    graph = Subgraph(attributes={"basis": rule_set.basis})
    add_incidence(graph, rule_set.incidence)
    rules, features = rule_set.rules, rule_set.incidence.features
    graph.add_rows(schema.RULE, ((rule.id, rank, *rule) for rank, rule in enumerate(rules, 1)))
    for sides, to_frame, to_feature in (
        ([rule.antecedent for rule in rules], schema.REQUIRES_FRAME, schema.REQUIRES_FEATURE),
        ([rule.consequent for rule in rules], schema.CONCLUDES_FRAME, schema.CONCLUDES_FEATURE),
    ):
        pairs = [(row, name) for row, side in enumerate(sides) for name in side]
        graph.add_rows(to_frame, (pair for pair in pairs if pair[1] not in features))
        graph.add_rows(to_feature, (pair for pair in pairs if pair[1] in features))
    return graph


def from_graph(graph: StoredSubgraph) -> RuleSet:
    rows = arrow_rows(graph.read(schema.RULE, Rule._fields))
    rules = [Rule(tuple(left), tuple(right), *measures) for left, right, *measures in rows]
    return RuleSet(rules, read_incidence(graph), graph.attributes["basis"])
