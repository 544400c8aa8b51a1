"""The parameters through which saved queries follow a linguist's decisions.

The graph keeps the method's result, and what a decision does to it (inside a frame with optional
slots, or along a path) is beyond the Cypher that both databases share.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lexlattice.graph.saved_queries import SavedQuery
from lexlattice.model.decision import Decision, decide_lexicon, decide_taxonomy
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.progress import notice
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.model.wording import counted
from lexlattice.project.workspace import Workspace


def review_parameters(
    project: Workspace, saved: SavedQuery, bound: Mapping[str, Any]
) -> dict[str, list[Any]]:
    """Each is an empty list for a dataset with no decision."""
    found: dict[str, list[Any]] = {}
    if saved.from_review and (decisions := project.decisions(bound["dataset"])):
        value = project.read(bound["dataset"], decided=False).value
        if isinstance(value, Lexicon):
            found = _changed_frames(value, decisions)
        elif isinstance(value, Taxonomy):
            found = {"cut_off": _cut_off(value, decisions, bound["term"])}
    return {name: found.get(name, []) for name in saved.from_review}


def _changed_frames(lexicon: Lexicon, decisions: list[Decision]) -> dict[str, list[Any]]:
    verbs = {decision.subject for decision in decisions}
    before = replace(lexicon, entries=[e for e in lexicon.entries if e.verb in verbs])
    after = decide_lexicon(before, decisions)
    accepted = replace(after, entries=[e for e in after.entries if e.status == "accepted"])
    return {
        "rejected": sorted(map(list, before.best_entries().keys() - after.best_entries().keys())),
        "accepted": sorted(map(list, accepted.best_entries())),
    }


def _cut_off(before: Taxonomy, decisions: list[Decision], label: str) -> list[str]:
    after = decide_taxonomy(before, decisions)
    if added := {link[:2] for link in after.links} - {link[:2] for link in before.links}:
        notice(f"Not shown: {counted(len(added), 'link')} added in review. See `query decisions`.")
    return sorted(_relatives(before, label) - _relatives(after, label))


def _relatives(taxonomy: Taxonomy, label: str) -> set[str]:
    """The terms with that label, and all those above or below them."""
    senses = {term.id for term in taxonomy.terms if label in term.labels}
    hierarchy = taxonomy.hierarchy()
    return senses.union(hierarchy.descendants(*senses), hierarchy.ancestors(*senses))
