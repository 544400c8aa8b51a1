"""Section 4: Dicovalence's rules, applied to the verbs of the LADL tables."""

from dataclasses import dataclass, replace

from lexlattice.classes.join import join
from lexlattice.falk.section import Section, beside_the_paper, numbered, span
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.table import Table
from lexlattice.project.complete import PAPER_TOP, effects_table
from lexlattice.rules.analysis import effect_plots, rule_plots
from lexlattice.rules.application import Target
from lexlattice.rules.mining import mine

_NOTES = (
    "The rules have a support of 2 or more and a confidence of 0.75 or more. As in the paper, a "
    "LADL verb has only the defining frame of each of its tables.",
)


@dataclass(frozen=True)
class Extension(Section):
    figure_4_confidence: Table
    figure_4_lift: Table
    figure_5_applicability: Table
    figure_5_usefulness: Table
    most_applicable_rules: Table


def extension(dicovalence: Lexicon, ladl: Lexicon) -> Extension:
    rule_set = mine(join({"dicovalence": dicovalence}).incidence, min_support=2).rule_set
    rules, attested = rule_set.rules, rule_set.incidence.rows
    defining = replace(ladl, entries=[e for e in ladl.entries if e.evidence != "column"])
    target = Target(rule_set, defining.frames_by_verb(dicovalence.detail), {})
    effects = target.best("applicability", PAPER_TOP)
    best = [effect.rule for effect in effects]
    pairs = target.apply(best)
    by_support = target.apply([effect.rule for effect in target.best("support", PAPER_TOP)])
    checked = [pair.frame in attested[pair.verb] for pair in pairs if pair.verb in attested]
    figures = [
        ("minimal non-redundant rules", None, len(rules)),
        ("share with confidence from 0.98", "most", _share([r.confidence >= 0.98 for r in rules])),
        ("share with lift above 1", "almost all", _share([rule.lift > 1 for rule in rules])),
        ("pairs from the 30 most applicable rules", 1435, len(pairs)),
        ("of which for verbs not in Dicovalence", None, len(pairs) - len(checked)),
        ("share of the others that Dicovalence has", None, _share(checked)),
        ("confidence of those rules", "0.762 to 1", span(rule.confidence for rule in best)),
        ("their lift", "1.174 to 6.33", span(rule.lift for rule in best)),
        ("their support", "2 to 586", span(rule.support for rule in best)),
        ("share applicable to under 5%", "most", _share([e.applicability < 0.05 for e in effects])),
        (
            "share with usefulness of 10 to 40%",
            "most",
            _share([0.1 <= effect.usefulness <= 0.4 for effect in effects]),
        ),
        ("pairs from the 30 best supported rules", 1157, len(by_support)),
    ]
    plots = (*rule_plots(rules), *effect_plots(effects))
    return Extension(
        beside_the_paper(figures),
        _NOTES,
        tuple(map(numbered, ("4a", "4b", "5a", "5b"), plots, strict=False)),
        figure_4_confidence=plots[0].table,
        figure_4_lift=plots[1].table,
        figure_5_applicability=plots[2].table,
        figure_5_usefulness=plots[3].table,
        most_applicable_rules=effects_table(effects),
    )


def _share(answers: list[bool]) -> float | None:
    return sum(answers) / len(answers) if answers else None
