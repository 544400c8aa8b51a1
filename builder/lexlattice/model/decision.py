"""What a person decided about a dataset. `review/` works out what that does to it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Verdict = Literal["accept", "reject"]
About = Literal[
    "frame", "parent", "term", "relation", "synonym",
    "label", "definition", "merge", "move", "kind", "keep", "axiom", "iri",
]  # fmt: skip
"""What a decision is about, and so which kinds of dataset it applies to.

In a lexicon, `item` is a frame of the verb `subject`. Elsewhere `subject` is a term, and `item` is:
parent: one of its parents. move: its only parent, or none.
relation: the object of `relation`.
synonym, label, definition: that text.
merge: the term that it becomes.
kind: `individual` or `class`.
term: nothing. keep: nothing; the term outlasts rebuilds, with no verdict on its worth.
axiom: a statement in Turtle that OWL exports add, or leave out.
iri: the IRI that an editor gave it.
"""
_ONE_AT_A_TIME = ("label", "definition", "merge", "move", "kind")

type CaseKey = tuple[str, str, str, str]


def case_key(about: str, subject: str, relation: str, item: str) -> CaseKey:
    """Of two decisions with one key, the later overrules the earlier."""
    return about, subject, relation, "" if about in _ONE_AT_A_TIME else item


@dataclass(frozen=True)
class Decision:
    """One entry in a dataset's history. Terms are named by their ids."""

    dataset: str
    subject: str
    item: str
    verdict: Verdict | Literal[""]
    """Empty for a note alone. Accepting what is absent adds it."""
    note: str = ""
    decided: str = ""
    """When, in ISO 8601. Decisions made at one stroke share it, and are undone together."""
    about: About | Literal[""] = ""
    """Format 1 did not say. It is filled in as soon as the decision meets its dataset."""
    relation: str = ""
    detail: str = ""
    """The level at which a frame was shown, if less than in full; or a relation's `holds_for`."""
    author: str = ""
    step: int = 0
    """Its place among the decisions of one stroke."""
    kept: str = ""
    """The terms that it rests on, as JSON, in case a rebuild leaves them out."""
    note_only: bool = False
    """Whether it repeats the decision before it, with another note."""
    withdrawn: str = ""
    """When it was undone."""

    @property
    def case(self) -> CaseKey:
        return case_key(self.about, self.subject, self.relation, self.item)


def oldest_first(decisions: Iterable[Decision]) -> list[Decision]:
    return sorted(decisions, key=lambda d: (d.decided, d.step, d.dataset, d.subject, d.item))


def in_force(history: Iterable[Decision]) -> dict[tuple[str, CaseKey], Decision]:
    """For each dataset's name and case, the latest decision that was not undone.

    They come in the order in which they took effect, which a later note does not change.
    """
    latest: dict[tuple[str, CaseKey], Decision] = {}
    for decision in oldest_first(history):
        if not decision.withdrawn:
            key = decision.dataset, decision.case
            if not decision.note_only:
                latest.pop(key, None)
            latest[key] = decision
    return latest


def verdicts(history: Iterable[Decision]) -> list[Decision]:
    """The decisions in force, less mere notes."""
    return [decision for decision in in_force(history).values() if decision.verdict]


def standing(history: Iterable[Decision]) -> dict[tuple[str, str], Decision]:
    """The verdict on each (verb, frame)."""
    return {(d.subject, d.item): d for d in verdicts(history) if d.about in ("frame", "")}
