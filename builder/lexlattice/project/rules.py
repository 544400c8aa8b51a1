"""Association rules between the frames and features of one or more lexicons."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lexlattice.classes.join import TABLE, Over, feature_kinds
from lexlattice.model.errors import UsageError
from lexlattice.model.frame import Detail
from lexlattice.model.plot import Plot
from lexlattice.model.rules import Basis, RuleSet
from lexlattice.model.table import Table
from lexlattice.project.contexts import attributes_of, joined_lexicons, one_of
from lexlattice.project.results import Result
from lexlattice.project.workspace import Workspace
from lexlattice.rules import mining
from lexlattice.rules.analysis import rule_plots

_LISTED = 100


@dataclass(frozen=True)
class RulesResult(Result):
    name: str
    basis: str
    verbs: int
    frames: int
    features: int
    min_support: int
    min_confidence: float
    generators: int | None
    """The minimal generators that have the support, counting the empty set."""
    rules: int
    exact: int
    approximate: int
    best: Table
    """The first rules by support, lift and confidence. `rule_set` has all."""
    unmatched: Table
    notes: tuple[str, ...]
    plots: tuple[Plot, ...]
    rule_set: RuleSet = field(repr=False)


def rules(
    project: Workspace,
    name: str,
    source: str | Sequence[str],
    *,
    basis: Basis = "non-redundant",
    min_support: int | None = None,
    min_confidence: float = mining.MIN_CONFIDENCE,
    max_rules: int = mining.MAX_RULES,
    detail: Detail | None = None,
    join: Over = "shared",
    attributes: str | Sequence[str] = (),
    replace: bool = False,
) -> RulesResult:
    """Mine minimal non-redundant rules, or the Duquenne-Guigues basis."""
    one_of("basis", basis, Basis)
    check_confidence(min_confidence)
    attributes = attributes_of(attributes)
    if min_support is not None and (min_support < 0 or min_support != int(min_support)):
        raise UsageError(f"`min_support` is a number of verbs, not {min_support!r}.")
    project.check_name(name, replace)
    joined = joined_lexicons(project, source, detail, join, attributes)
    incidence = joined.join.incidence
    min_confidence = 1.0 if basis == "duquenne-guigues" else min_confidence
    mined = mining.mine(incidence, basis, min_support, min_confidence, max_rules)
    found = mined.rule_set.rules
    exact = sum(rule.confidence == 1 for rule in found)
    summary = {
        "verbs": len(incidence.rows),
        "frames": len(incidence.attributes) - len(incidence.features),
        "features": len(incidence.features),
        "rules": len(found),
        "exact": exact,
        "approximate": len(found) - exact,
    }
    limits = {"basis": basis, "min_support": mined.min_support, "min_confidence": min_confidence}
    tabled = [key for key, lexicon in joined.lexicons.items() if TABLE in feature_kinds(lexicon)]
    context = {"detail": joined.join.detail, "join": join, "attributes": attributes}
    # These gave table ids and no frames, so `complete` may read them for clues.
    context["consulted"] = tabled if len(tabled) < len(joined.lexicons) and not attributes else []
    project.publish(
        name,
        mined.rule_set,
        command="rules",
        parameters=limits | context,
        inputs=joined.inputs,
        summary=summary | {"generators": mined.generators},
        replace=replace,
    )
    notes = () if found else ("No rule reaches `min_support` and `min_confidence`.",)
    return RulesResult(
        name=name,
        basis=basis,
        min_support=mined.min_support,
        min_confidence=min_confidence,
        generators=mined.generators,
        best=Table(
            ("rule", "support", "confidence", "lift"),
            [(str(r), r.support, r.confidence, r.lift) for r in found[:_LISTED]],
        ),
        unmatched=joined.join.unmatched,
        notes=joined.notes + notes,
        plots=rule_plots(found),
        rule_set=mined.rule_set,
        **summary,
    )


def check_confidence(confidence: float | None) -> None:
    if confidence is not None and not 0 <= confidence <= 1:
        raise UsageError(f"`min_confidence` is from 0 to 1, such as 0.75, not {confidence!r}.")
