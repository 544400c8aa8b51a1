"""A lexicon extended by another's rules."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from lexlattice.model.decision import standing
from lexlattice.model.errors import UsageError
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.plot import Plot
from lexlattice.model.rules import Proposal
from lexlattice.model.table import Table
from lexlattice.model.wording import counted
from lexlattice.project.contexts import one_of
from lexlattice.project.results import Result
from lexlattice.project.rule_use import RuleUse, read_rule_use
from lexlattice.project.rules import check_confidence
from lexlattice.project.workspace import Workspace
from lexlattice.rules import prediction
from lexlattice.rules.analysis import effect_plots
from lexlattice.rules.application import Effect
from lexlattice.rules.completion import LIKELY, completed, frames_of, learned_proposals
from lexlattice.rules.explanation import with_figures

Method = Literal["learned", "applicability", "usefulness", "support", "confidence"]
PAPER_TOP = 30


@dataclass(frozen=True)
class Completed(Result):
    name: str
    method: str
    consulted: tuple[str, ...]
    verbs: int
    verbs_extended: int
    proposed: int
    precision: float | None
    """For verbs that the rules' lexicon describes differently, the share of proposals it has."""
    proposals: Table
    rules_applied: Table
    notes: tuple[str, ...]
    plots: tuple[Plot, ...] = field(repr=False)
    lexicon: Lexicon = field(repr=False)


def complete(
    project: Workspace,
    name: str,
    source: str | Sequence[str],
    rules: str,
    *,
    method: Method | None = None,
    top: int | None = None,
    min_confidence: float | None = None,
    per_verb: int | None = None,
    replace: bool = False,
) -> Completed:
    """Propose frames for the first lexicon of `source`. Any others give clues.

    `top` is the number of rules to apply, and alone it asks for the paper's ranking.
    """
    _check(method, top, min_confidence, per_verb)
    project.check_name(name, replace)
    use = read_rule_use(project, source, rules)
    notes, taught = list(use.notes), frames_of(use.rule_set)
    method = method or ("learned" if top is None else "applicability")
    if method == "learned" and not prediction.learnable(taught):
        method, top = "confidence", len(use.rule_set.rules)
        notes.append(
            f"Learning needs {prediction.MIN_VERBS} verbs with several frames, so every rule was "
            "applied as it stands."
        )

    rejected, carry_over = _rejected(project, use), prediction.carries_over(taught, use.frames)
    effects: list[Effect] = []
    if method == "learned":
        if min_confidence is None and (per_verb or use.is_own):
            min_confidence = 0 if per_verb else LIKELY
        proposals = learned_proposals(
            use.rule_set,
            use.frames,
            use.clues(own_features=carry_over),
            carry_over=carry_over,
            min_confidence=min_confidence,
            per_verb=per_verb,
            rejected=rejected,
        )
        guesses = sum(proposal.confidence < LIKELY for proposal in proposals)
        if guesses and min_confidence is None:
            notes.append(
                f"Best guesses for verbs new to the rules: {counted(guesses, 'proposal')}. "
                f"`min_confidence={LIKELY}` leaves them out."
            )
    else:
        target = use.target()
        effects = target.best(method, PAPER_TOP if top is None else top, min_confidence or 0)
        applied = target.apply(sorted((e.rule for e in effects), key=lambda r: -r.confidence))
        proposals = [p for p in applied if (p.verb, p.frame) not in rejected]
    proposals = _best_first(proposals, per_verb)

    checked = [p.frame in taught[p.verb] for p in proposals if carry_over and p.verb in taught]
    summary = {
        "verbs": len(use.frames),
        "verbs_extended": len({proposal.verb for proposal in proposals}),
        "proposed": len(proposals),
    }
    precision = sum(checked) / len(checked) if checked else None
    lexicon = completed(use.lexicon, proposals, use.detail)
    limits = {"top": top, "min_confidence": min_confidence, "per_verb": per_verb}
    project.publish(
        name,
        lexicon,
        command="complete",
        parameters={"method": method, **limits},
        inputs=use.inputs,
        summary=summary | {"precision": precision},
        replace=replace,
    )
    if (decided := project.decided(name, lexicon)) is not lexicon:
        lexicon, standing_pairs = decided, decided.best_entries(use.detail)
        proposals = [p for p in proposals if (p.verb, p.frame) in standing_pairs]
        summary["proposed"] = project.dataset(name).summary["proposed"]
    return Completed(
        name=name,
        method=method,
        consulted=tuple(use.consulted),
        precision=precision,
        proposals=Table(
            ("verb", "frame", "confidence", "rule"),
            [(p.verb, p.frame, p.confidence, with_figures(p.rule)) for p in proposals],
        ),
        rules_applied=effects_table(effects),
        notes=tuple(notes),
        plots=effect_plots(effects) if effects else (),
        lexicon=lexicon,
        **summary,
    )


def effects_table(effects: Sequence[Effect]) -> Table:
    return Table(
        ("rule", "support", "confidence", "lift", "applicability", "usefulness", "new pairs"),
        [(str(rule), rule.support, rule.confidence, rule.lift, *rest) for rule, *rest in effects],
    )


def _check(
    method: Method | None, top: int | None, min_confidence: float | None, per_verb: int | None
) -> None:
    one_of("method", method, Method)
    check_confidence(min_confidence)
    for option, count in (("`top`", top), ("`per_verb`", per_verb)):
        if count is not None and count < 1:
            raise UsageError(f"{option} is at least 1, not {count}.")
    if method == "learned" and top is not None:
        raise UsageError(
            "`top` counts rules, and the learned method ranks none. "
            "Use `min_confidence` or `per_verb`."
        )


def _rejected(project: Workspace, use: RuleUse) -> set[tuple[str, str]]:
    """What a linguist has turned down in the lexicon is not proposed again."""
    decided = standing(project.decisions(use.inputs[0].name))
    return {case for case, decision in decided.items() if decision.verdict == "reject"}


def _best_first(proposals: list[Proposal], per_verb: int | None) -> list[Proposal]:
    kept, seen = [], Counter[str]()
    for proposal in sorted(proposals, key=lambda p: (-p.confidence, -p.rule.support, p[:2])):
        seen[proposal.verb] += 1
        if per_verb is None or seen[proposal.verb] <= per_verb:
            kept.append(proposal)
    return kept
