"""The contents of lexicons and rule sets as tables to search."""

from lexlattice.model.lexicon import Lexicon
from lexlattice.model.rules import RuleSet
from lexlattice.model.table import Table
from lexlattice.model.wording import folded


def listing(value: Lexicon | RuleSet) -> Table:
    if isinstance(value, RuleSet):
        rows = [
            (
                rule.antecedent or "any verb",
                rule.consequent or "no verb has these",
                rule.support,
                rule.confidence,
                rule.lift,
            )
            for rule in value.rules
        ]
        return Table(("if", "then", "support", "confidence", "lift"), rows)
    frames: dict[str, dict[str, list[str]]] = {}
    for (verb, frame), entry in sorted(value.best_entries().items()):
        frames.setdefault(verb, {}).setdefault(entry.status, []).append(frame)
    if not frames:  # a table of classes
        features = value.features_by_verb()
        verbs = sorted(features, key=folded)
        return Table(("verb", "features"), [(verb, sorted(features[verb])) for verb in verbs])
    statuses = sorted({status for by_status in frames.values() for status in by_status})
    return Table(
        ("verb", *(f"{status} frames" for status in statuses)),
        [
            (verb, *(frames[verb].get(s, []) for s in statuses))
            for verb in sorted(frames, key=folded)
        ],
    )
