"""A linguist's decisions, and what they do to a lexicon or a taxonomy."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from lexlattice.model.frame import parse_frame, project
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.model.progress import notice
from lexlattice.model.taxonomy import Link, Taxonomy, Term

Verdict = Literal["accept", "reject"]


@dataclass(frozen=True)
class Decision:
    """A verdict on a verb's frame or a child's parent. Accepting what is absent adds it."""

    dataset: str
    subject: str
    """The verb, or the child's term id."""
    item: str
    """The frame as `str(frame)` prints it, or the parent's term id."""
    verdict: Verdict
    note: str = ""
    decided: str = ""
    """When, in ISO 8601."""


def standing(decisions: Iterable[Decision]) -> dict[tuple[str, str], Decision]:
    """The latest decision on each (subject, item), oldest first."""
    ordered = sorted(decisions, key=lambda d: (d.decided, d.subject, d.item))
    return {(decision.subject, decision.item): decision for decision in ordered}


def decide_lexicon(lexicon: Lexicon, decisions: Iterable[Decision]) -> Lexicon:
    """Accepted frames become `accepted`, and rejected ones `discarded`.

    A decision also reaches inside a frame with optional slots: rejecting one of its forms leaves
    the others.
    """
    by_verb: dict[str, dict[str, Decision]] = {}
    for (verb, frame), decision in standing(decisions).items():
        by_verb.setdefault(verb, {})[frame] = decision
    if not by_verb:
        return lexicon
    entries: list[Entry] = []
    for entry in lexicon.entries:
        verdicts = by_verb.get(entry.verb)
        entries += _decide_entry(entry, verdicts, lexicon) if verdicts else [entry]
    # A merged spelling, with optional slots, no longer holds once one of its forms is rejected.
    broken = {(e.verb, e.spelling) for e in entries if e.status == "discarded" and e.spelling}
    entries = [
        e._replace(spelling="") if e.status != "discarded" and (e.verb, e.spelling) in broken else e
        for e in entries
    ]
    present = {(entry.verb, str(entry.frame)) for entry in entries if entry.verb in by_verb}
    entries += [
        Entry(verb, parse_frame(frame), status="accepted", evidence="added in review")
        for verb, verdicts in sorted(by_verb.items())
        for frame, decision in sorted(verdicts.items())
        if decision.verdict == "accept" and (verb, frame) not in present
    ]
    return replace(lexicon, entries=entries)


def _decide_entry(entry: Entry, verdicts: dict[str, Decision], lexicon: Lexicon) -> list[Entry]:
    if entry.frame is None:
        return [entry]
    if decision := verdicts.get(str(entry.frame)):
        return [entry._replace(status="accepted" if decision.verdict == "accept" else "discarded")]
    rejected = {frame for frame, decision in verdicts.items() if decision.verdict == "reject"}
    forms = project(entry.frame, "preposition")
    kept = [
        form
        for form in forms
        if rejected.isdisjoint(map(str, (form, *project(form, lexicon.detail))))
    ]
    if len(kept) == len(forms):
        return [entry]
    if not kept:
        return [entry._replace(status="discarded")]
    return [entry._replace(frame=form, spelling="") for form in kept]


def decide_taxonomy(taxonomy: Taxonomy, decisions: Iterable[Decision]) -> Taxonomy:
    """Rejected links go, and accepted ones stay or are added.

    A decision outranks the method: where an accepted link would close a cycle, the weakest
    undecided link on it goes. It yields only to earlier accepted links.
    """
    verdicts = standing(decisions)
    if not verdicts:
        return taxonomy
    original = {(link.child, link.parent): link for link in taxonomy.links}
    parents: dict[str, dict[str, Link]] = {}
    for pair, link in original.items():
        if pair not in verdicts:
            parents.setdefault(link.child, {})[link.parent] = link
    for (child, parent), decision in verdicts.items():
        if decision.verdict == "accept":
            link = original.get((child, parent), Link(child, parent, 1.0, ("added in review",)))
            _insert(parents, link._replace(status="accepted"))
    kept = {(link.child, link.parent): link for row in parents.values() for link in row.values()}
    links = [kept[pair] for pair in dict.fromkeys([*original, *kept]) if pair in kept]
    known = {term.id for term in taxonomy.terms}
    added = sorted({end for pair in kept for end in pair} - known)
    return replace(taxonomy, terms=[*taxonomy.terms, *(Term(t, (t,)) for t in added)], links=links)


def _insert(parents: dict[str, dict[str, Link]], link: Link) -> None:
    if path_up(parents, link.parent, link.child, accepted_only=True) is not None:
        notice(f"Left out {link.child} < {link.parent}: with earlier decisions it makes a cycle.")
        return
    while cycle := path_up(parents, link.parent, link.child):
        weakest = min((s for s in cycle if s.status != "accepted"), key=lambda s: s.score)
        del parents[weakest.child][weakest.parent]
    parents.setdefault(link.child, {})[link.parent] = link


def path_up(
    parents: dict[str, dict[str, Link]], start: str, goal: str, accepted_only: bool = False
) -> list[Link] | None:
    """Links that lead from a term up to another, or None. `parents` maps child, then parent."""
    paths: dict[str, list[Link]] = {start: []}
    frontier = [start]
    for term in frontier:
        for parent, link in parents.get(term, {}).items():
            if parent not in paths and (link.status == "accepted" or not accepted_only):
                paths[parent] = [*paths[term], link]
                frontier.append(parent)
    return paths.get(goal)
