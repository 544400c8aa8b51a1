from itertools import combinations

import pytest

from lexlattice.model.incidence import Incidence
from lexlattice.model.rules import Rule
from lexlattice.rules import mining
from lexlattice.rules.analysis import rule_plots
from lexlattice.rules.mining import mine
from support import samples
from support.synthetic import random_rows

LETTERS = tuple("abcdef")


def holders(rows, attributes):
    return [row for row in rows.values() if row.issuperset(attributes)]


def all_sets():
    return [frozenset(s) for n in range(len(LETTERS) + 1) for s in combinations(LETTERS, n)]


@pytest.mark.parametrize("seed", range(8))
def test_rules_lead_from_minimal_generators_to_closed_sets(seed):
    rows = random_rows(seed, 14, LETTERS)
    support = {s: len(holders(rows, s)) for s in all_sets()}
    frequent = [s for s in support if support[s] >= 2]
    generators = [s for s in frequent if all(support[s - {x}] > support[s] for x in s)]
    closed = [s for s in frequent if frozenset.intersection(*holders(rows, s)) == s]
    expected = {
        (tuple(sorted(g)), tuple(sorted(c - g))): (
            support[c],
            support[c] / support[g],
            support[c] * len(rows) / (support[g] * support[c - g]),
        )
        for g in generators
        for c in closed
        if g < c and support[c] >= 0.6 * support[g]
    }
    mined = mine(Incidence(rows, LETTERS), min_support=2, min_confidence=0.6)
    assert mined.generators == len(generators)
    assert {rule[:2]: pytest.approx(rule[2:]) for rule in mined.rule_set.rules} == expected
    order = [(r.support, r.lift, r.confidence) for r in mined.rule_set.rules]
    assert order == sorted(order, reverse=True)


@pytest.mark.parametrize("seed", range(4))
def test_the_basis_closes_every_set_as_the_context_does(seed):
    rows = random_rows(seed, 8, LETTERS, 0.4)
    basis = mine(Incidence(rows, LETTERS), "duquenne-guigues").rule_set.rules
    assert any(not rule.consequent for rule in basis)
    for attributes in all_sets():
        closure = set(attributes)
        for _ in LETTERS:
            for rule in basis:
                if closure.issuperset(rule.antecedent):
                    closure.update(rule.consequent or LETTERS)
        assert closure == set(LETTERS).intersection(*holders(rows, attributes))


def test_the_default_support_rises_until_the_rules_are_few_enough(monkeypatch):
    incidence = Incidence(random_rows(0, 200, "abcdefghij", 0.6), tuple("abcdefghij"))
    assert mine(incidence).min_support == 2
    monkeypatch.setattr(mining, "USUAL_RULES", 20)
    mined = mine(incidence)
    assert mined.min_support > 2
    assert len(mined.rule_set.rules) <= 20


def test_figure_4_puts_a_bound_in_the_band_below_it():
    rules = [Rule((), ("a",), 3, c, lift) for c, lift in [(0.75, 1), (0.8, 1.5), (1, 5000)]]
    confidence, lift = rule_plots([*rules, Rule(("a",), (), 0, 1, 0)])
    assert confidence.table.column("rules") == [1, 1, 0, 0, 0, 1]
    assert [(row["lift"], row["rules"]) for row in lift.table if row["rules"]] == [
        ("≤ 1", 1),
        ("1 to 2", 1),
        ("> 3,000", 1),
    ]


@pytest.mark.parametrize("basis", ["non-redundant", "duquenne-guigues"])
def test_rules_come_back_from_the_graph_as_mined(project, basis):
    frames = samples.FRAMES | {word: [word, "SUJ:NP"] for word in samples.AWKWARD_WORDS}
    samples.publish(project, frames=frames)
    mined = project.rules("r", "lex", basis=basis, min_support=int(basis == "non-redundant"))
    assert mined.rules == mined.exact + mined.approximate > 0
    assert project.read("r").value == mined.rule_set
    conditions = sum(len(rule.antecedent) for rule in mined.rule_set.rules)
    assert samples.count(project, "(:Rule)-[:REQUIRES]->(:Frame)") == conditions


def test_saved_queries(project):
    samples.publish(project)
    project.rules("r", "lex")

    def ask(name, **parameters):
        return list(project.query(name, {"dataset": "r", **parameters}))

    dative = "SUJ:NP,OBJ:NP,A-OBJ:PP"
    first, *_ = ask("strongest_rules", min_lift=1.01)
    assert (first["antecedent"], first["consequent"]) == (["SUJ:NP"], ["SUJ:NP,OBJ:NP"])
    assert (first["support"], first["confidence"]) == (4, 0.8)
    verbs = [(row["verb"], row["obeys"]) for row in ask("rule_verbs", rank=first["rank"])]
    assert verbs == [("sleep", False), *((v, True) for v in ("break", "melt", "roll", "slide"))]
    assert [r["antecedent"] for r in ask("rules_for_frame", frame="SUJ:NP")] == [["SUJ:NP,LOC:PP"]]
    alternations = {(r["frame"], r["other"]): r for r in ask("rule_alternations", min_support=2)}
    assert len(alternations) == 4
    found = alternations[dative, "SUJ:NP,OBJ:NP"]
    assert (found["verbs"], found["confidence"], found["example"]) == (2, 1, "give")
    assert found["converse"] == pytest.approx(2 / 6)


def test_the_command_and_its_refusals(cli, tmp_path):
    cli("load", "lex", samples.write_table(tmp_path / "lex.tsv"))
    found = cli("rules", "r", "--from", "lex", "--min-confidence", 1)
    assert (found["rules"], found["approximate"], found["min_support"]) == (2, 0, 2)
    assert "from 0 to 1" in cli.error("rules", "x", "--from", "lex", "--min-confidence", 75)
    assert "needs lexicon" in cli.error("rules", "x", "--from", "r")
    too_many = ["--min-support", 1, "--max-rules", 1]
    assert "--min-confidence" in cli.error("rules", "x", "--from", "lex", *too_many)
    assert "No rule" in cli("rules", "x", "--from", "lex", "--min-support", 7)["notes"][0]


def test_the_known_counts_of_a_real_context(embedded, shared):
    embedded.load("small", shared / "contexts" / "small.dat")
    basis = embedded.rules("basis", "small", basis="duquenne-guigues")
    assert (basis.generators, basis.rules) == (23_883, 3_162)
