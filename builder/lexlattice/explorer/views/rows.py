"""A lexicon's verbs and a rule set's rules, to filter."""

from typing import NamedTuple

from lexlattice import kinds
from lexlattice.explorer.views.filters import Filter
from lexlattice.explorer.views.snapshot import Snapshot, remembered, value_of
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import NotFoundError
from lexlattice.model.rules import Rule, RuleSet
from lexlattice.model.table import Table


class Listing:
    """A table whose first column names each row, and whose lists hold frames or features."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.attributes = [
            {name for cell in row if isinstance(cell, list | tuple) for name in cell}
            for row in table.rows
        ]
        self._filter = Filter([row[0] for row in table.rows], set().union(*self.attributes))

    def filtered(self, typed: str) -> Table:
        kept = [*range(len(self.table))]
        for words, attributes in self._filter.conditions(typed):
            named = set(words)
            kept = [i for i in kept if i in named or not attributes.isdisjoint(self.attributes[i])]
        return Table(self.table.columns, [self.table.rows[i] for i in kept])


@remembered
def verb_listing(snapshot: Snapshot, dataset: Dataset) -> Listing:
    """A verb with no frame has its row too."""
    lexicon = value_of(snapshot, dataset)
    table = kinds.of(lexicon).listing(lexicon)
    bare = {entry.verb for entry in lexicon.entries if entry.status != "discarded"}
    bare.difference_update(table.column("verb"))
    nothing: list[list[str]] = [[]] * (len(table.columns) - 1)
    return Listing(Table(table.columns, [*table.rows, *((v, *nothing) for v in sorted(bare))]))


@remembered
def rule_listing(snapshot: Snapshot, dataset: Dataset) -> Listing:
    rules = value_of(snapshot, dataset)
    table = kinds.of(rules).listing(rules)
    numbered = [(f"Rule {rank}", *row) for rank, row in enumerate(table.rows, 1)]
    return Listing(Table(("rule", *table.columns), numbered))


class RuleInUse(NamedTuple):
    rule: Rule
    followers: list[str]
    exceptions: list[str]
    """They have its first side, and lack some of its second."""


def rule_in_use(rules: RuleSet, id: str) -> RuleInUse:
    rule = next((rule for rule in rules.rules if rule.id == id), None)
    if rule is None:
        raise NotFoundError(f"No rule has the id “{id}”.")
    rows = rules.incidence.rows
    concerned = [word for word, row in rows.items() if row.issuperset(rule.antecedent)]
    follows = {word: rows[word].issuperset(rule.consequent) for word in concerned}
    return RuleInUse(
        rule, [w for w in follows if follows[w]], [w for w in follows if not follows[w]]
    )
