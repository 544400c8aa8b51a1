"""The entries of a lexicon that go against a set of rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from lexlattice.model.errors import UsageError
from lexlattice.model.table import Table
from lexlattice.project.results import Result
from lexlattice.project.rule_use import read_rule_use
from lexlattice.project.workspace import Workspace
from lexlattice.rules import prediction
from lexlattice.rules.completion import frames_of
from lexlattice.rules.explanation import with_figures
from lexlattice.rules.suspects import exceptions, unexpected


@dataclass(frozen=True)
class Suspects(Result):
    name: str
    verbs: int
    exceptions: Table
    """Verbs that lack a frame which a sure rule concludes."""
    unexpected: Table
    """Frames that the rest of the verb's description speaks against."""
    notes: tuple[str, ...]


def suspects(
    project: Workspace, name: str, rules: str, *, consult: Sequence[str] = (), limit: int = 100
) -> Suspects:
    """List at most `limit` suspects of each kind. The lexicons in `consult` give clues."""
    if limit < 1:
        raise UsageError(f"`limit` is at least 1, not {limit}.")
    use = read_rule_use(
        project, [name, *([consult] if isinstance(consult, str) else consult)], rules
    )
    notes, odd = list(use.notes), []
    if prediction.learnable(frames_of(use.rule_set)):
        odd = unexpected(use.rule_set, use.frames, use.clues(), limit)
    else:
        notes.append(f"Unexpected frames need rules from {prediction.MIN_VERBS} verbs or more.")
    broken = exceptions(use.target())
    if len(broken) > limit:
        notes.append(f"Of {len(broken):,} exceptions, `limit` lets {limit:,} be listed.")
    if not broken and not odd:
        notes.append("Nothing goes against the rules.")
    entries = use.lexicon.best_entries(use.detail)
    return Suspects(
        name=name,
        verbs=len(use.frames),
        exceptions=Table(
            ("verb", "lacks", "confidence", "rule"),
            [(p.verb, p.frame, p.confidence, with_figures(p.rule)) for p in broken[:limit]],
        ),
        unexpected=Table(
            ("verb", "has", "probability", "rule", "example"),
            [
                (
                    verb,
                    frame,
                    chance,
                    with_figures(rule),
                    "".join(entries[verb, frame].examples[:1]),
                )
                for verb, frame, chance, rule in odd
            ],
        ),
        notes=tuple(notes),
    )
