"""Association rules and implications between frames and features."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from lexlattice.export.graphml import EDGE, NODE, Graph
from lexlattice.graph.mapping import rules as mapping
from lexlattice.kinds._base import DatasetKind
from lexlattice.model.dataset import Dataset
from lexlattice.model.frame import Detail
from lexlattice.model.incidence import Incidence
from lexlattice.model.rules import RuleSet
from lexlattice.model.table import Table

if TYPE_CHECKING:
    from lexlattice.export.rdf.document import Document, Statements
    from lexlattice.export.report.findings import Findings


class RulesKind(DatasetKind[RuleSet]):
    name, value_type, place = "rules", RuleSet, 60
    title = "association rules"
    description = "Rules between the frames and features of verbs."
    to_graph, from_graph = staticmethod(mapping.to_graph), staticmethod(mapping.from_graph)
    key_figures, listed = ("rules", "verbs"), "rules"
    vocabularies, has_context = ("owl",), True

    def listing(self, rules: RuleSet) -> Table:
        rows = [
            (
                rule.antecedent or "any verb",
                rule.consequent or "no verb has these",
                rule.support,
                rule.confidence,
                rule.lift,
            )
            for rule in rules.rules
        ]
        return Table(("if", "then", "support", "confidence", "lift"), rows)

    def findings(
        self, dataset: Dataset, rules: RuleSet, read: Callable[[type], Any]
    ) -> list[Findings]:
        from lexlattice.export.report.findings import Findings
        from lexlattice.rules.analysis import rule_plots

        return [Findings(plots=rule_plots(rules.rules))]

    def table(self, rules: RuleSet, detail: Detail | None = None) -> Table:
        return Table(("antecedent", "consequent", "support", "confidence", "lift"), rules.rules)

    def graph(self, rules: RuleSet, detail: Detail | None = None) -> Graph:
        """A rule is a node, between its antecedent and its consequent."""
        used = sorted(
            {name for rule in rules.rules for name in (*rule.antecedent, *rule.consequent)}
        )
        kinds = {name: "feature" if name in rules.incidence.features else "frame" for name in used}
        nodes: list[tuple[Any, ...]] = [
            (name, kinds[name], name, None, None, None) for name in used
        ]
        edges: list[tuple[Any, ...]] = []
        for i, rule in enumerate(rules.rules):
            nodes.append((i, "rule", str(rule), rule.support, rule.confidence, rule.lift))
            edges += [(name, i, "antecedent") for name in rule.antecedent]
            edges += [(i, name, "consequent") for name in rule.consequent]
        return Graph(Table((*NODE, "support", "confidence", "lift"), nodes), Table(EDGE, edges))

    def statements(
        self, doc: Document, rules: RuleSet, vocabulary: str, detail: Detail | None = None
    ) -> Statements:
        from lexlattice.export.rdf import owl

        return owl.rules(doc, rules)

    def context(self, rules: RuleSet, detail: Detail | None = None) -> Incidence:
        return rules.incidence


KIND = RulesKind()
