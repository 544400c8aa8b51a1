"""A grammar refitted to a treebank's labels, a lexicon's frames or a linguist's decisions."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa

from lexlattice.frames.competition import Candidates, candidates_of
from lexlattice.frames.constraint import Level
from lexlattice.frames.evaluation import violations_of
from lexlattice.frames.generation import core_of
from lexlattice.frames.grammar import ConstraintSet, Grammar
from lexlattice.frames.learning import Examples, fitted_ranking, fitted_threshold, fitted_weights
from lexlattice.frames.observations import Observations
from lexlattice.frames.phrases import phrases
from lexlattice.model.corpus import Corpus
from lexlattice.model.decision import Decision, standing
from lexlattice.model.frame import Frame, Slot, parse_frame, project
from lexlattice.model.lexicon import Lexicon

_SAMPLES = {1.0: 1.0, 0.1: 0.3, 0.01: 0.15}
"""Fractions of the corpus, each with its importance. They fit the weights to small corpora too."""
_FROM_NOTHING, _FROM_A_GRAMMAR = 3.0, 10.0
_SMALLEST_SAMPLE = _ENOUGH_TO_START_AFRESH = 1000

Lesson = tuple[Level, Examples]
Known = Mapping[str, Collection[Frame]]


def treebank_examples(hierarchy: ConstraintSet, treebank: Corpus, *beside: Corpus) -> Examples:
    """The phrases that a treebank labels, with statistics from it and from the corpora `beside`."""
    pooled = {
        table: pa.concat_tables(getattr(corpus, table) for corpus in (treebank, *beside))
        for table in ("patterns", "heads")
    }
    found = phrases(Observations.of(replace(treebank, **pooled)))
    found = found[(found.index < len(treebank.heads)) & (found["argument"] | found["adjunct"])]
    hidden = found.drop(columns=["argument", "adjunct"])
    return Examples(
        violations_of(hierarchy, hidden), found["argument"].to_numpy(), found["count"].to_numpy()
    )


def known_frames(lexicon: Lexicon, verbs: Collection[str] | None) -> dict[str, set[Frame]]:
    known: dict[str, set[Frame]] = {}
    for entry in lexicon.entries:
        usable = entry.frame and entry.frame.slots and entry.status != "discarded"
        if entry.frame and usable and (verbs is None or entry.verb in verbs):
            known.setdefault(entry.verb, set()).update(project(entry.frame, "preposition"))
    return known


def lexicon_lessons(grammar: Grammar, observed: Observations, known: Known) -> Iterator[Lesson]:
    """From the whole corpus first, and then from samples of it."""
    for rate, importance in _SAMPLES.items():
        if rate == 1 or rate * observed.occurrences.sum() >= _SMALLEST_SAMPLE:
            candidates = candidates_of(observed.thinned(rate), grammar, "weighted")
            yield from lexicon_examples(grammar, candidates, known, importance).items()


def lexicon_examples(
    grammar: Grammar, candidates: Candidates, known: Known, importance: float = 1.0
) -> dict[Level, Examples]:
    """The forms are those of the frames that are right."""
    analyses = candidates.analyses
    frames = candidates.frames[candidates.frames["lemma"].isin(list(known))]
    cores = {verb: set(map(core_of, own)) for verb, own in known.items()}
    pairs = zip(frames["lemma"], frames["core"], strict=True)
    right = np.array([analyses.cores[core] in cores[verb] for verb, core in pairs], bool)
    forms = candidates.forms[candidates.forms["parent"].isin(frames.index[right])]
    pairs = zip(forms["lemma"], forms["frame"], strict=True)
    verdicts = [_allowed(analyses.frames[code], known[verb]) for verb, code in pairs]
    # A place with no preposition named vouches for the commonest form, and says nothing of others.
    left_open = np.array([verdict is None for verdict in verdicts], bool)
    told = ~left_open | (forms["count"] == forms["best"]).to_numpy()
    fitting = np.array([verdict is not False for verdict in verdicts], bool)
    return {
        "frames": _examples(grammar["frames"], frames, right, importance),
        "forms": _examples(grammar["forms"], forms[told], fitting[told], importance),
    }


def decision_lessons(
    grammar: Grammar, observed: Observations, decisions: Iterable[Decision]
) -> list[Lesson]:
    """A rejection counts against the slots, unless another form of them stands.

    A form stands if it was accepted, or is the commonest and was not rejected.
    """
    candidates = candidates_of(observed, grammar, "weighted")
    verdicts = {
        (verb, frame): decision.verdict == "accept"
        for (verb, text), decision in standing(decisions).items()
        for frame in project(parse_frame(text), "preposition")
    }
    forms = candidates.forms[candidates.forms["lemma"].isin([verb for verb, _ in verdicts])]
    pairs = zip(forms["lemma"], forms["frame"], strict=True)
    said = [verdicts.get((verb, candidates.analyses.frames[code])) for verb, code in pairs]
    accepted, rejected = (np.array([v is wanted for v in said], bool) for wanted in (True, False))
    main = (forms["count"] == forms["best"]).to_numpy()
    upheld = np.unique(forms["parent"][accepted])
    refuted = np.setdiff1d(forms["parent"][rejected & main], upheld)
    judged = (accepted | rejected) & ~forms["parent"].isin(refuted).to_numpy()
    frames = candidates.frames.loc[[*upheld, *refuted]]
    return [
        ("frames", _examples(grammar["frames"], frames, frames.index.isin(upheld), 1)),
        ("forms", _examples(grammar["forms"], forms[judged], accepted[judged], 1)),
    ]


def taught(grammar: Grammar, lessons: Sequence[Lesson], afresh: bool) -> dict[Level, ConstraintSet]:
    """The levels that the lessons concern, refitted."""
    return {
        level: refitted(grammar[level], [e for its, e in lessons if its == level], afresh)
        for level in dict(lessons)
    }


def refitted(hierarchy: ConstraintSet, examples: Sequence[Examples], afresh: bool) -> ConstraintSet:
    """Unless `afresh` and with many examples, they only adjust the weights, and do no harm."""
    joined = Examples.joined(examples)
    if not afresh or len(examples[0].right) < _ENOUGH_TO_START_AFRESH:
        return fitted_weights(hierarchy, joined, _FROM_A_GRAMMAR)
    fitted = fitted_weights(replace(hierarchy, weights={}, threshold=0.5), joined, _FROM_NOTHING)
    if fitted.constraints[0].level == "frames":
        fitted = fitted_threshold(fitted, examples[0])
    return fitted_ranking(fitted, joined)


def _allowed(acquired: Frame, listed: Collection[Frame]) -> bool | None:
    """None where the lexicon allows the form only by naming no preposition."""
    matches = [frame for frame in listed if fits(acquired, frame)]
    named = any(
        all(s.preposition or s.category != "PP" for s in f.slots if _kind(s)) for f in matches
    )
    return named or (None if matches else False)


def fits(acquired: Frame, listed: Frame) -> bool:
    """Whether a lexicon's frame allows this form. What the lexicon leaves open, it allows."""
    if core_of(acquired) != core_of(listed):
        return False
    ours, theirs = ([s for s in f.slots if _kind(s)] for f in (acquired, listed))
    return len(ours) == len(theirs) and all(any(_fills(a, b) for b in theirs) for a in ours)


def _fills(slot: Slot, listed: Slot) -> bool:
    if _kind(slot) != _kind(listed):
        return False
    if slot.category == "ADV":
        return listed.category == "ADV"
    open_preposition = not listed.preposition and listed.category == "PP"
    return listed.category in (slot.category, "XP") and (
        open_preposition or listed.preposition == slot.preposition
    )


def _kind(slot: Slot) -> str:
    """Lexicons draw the lines between these functions in different places."""
    kinds = {"LOC": "P-OBJ", "DE-LOC": "DE-OBJ", "ATS": "ATTR", "ATO": "ATTR"}
    kind = kinds.get(slot.function, slot.function)
    return kind if kind in ("OBJ", "OBJ2", "A-OBJ", "DE-OBJ", "P-OBJ", "ATTR") else ""


def _examples(
    hierarchy: ConstraintSet, rows: pd.DataFrame, right: Iterable[bool], importance: float
) -> Examples:
    labels = np.array(list(right), bool)
    return Examples(violations_of(hierarchy, rows), labels, np.full(len(rows), float(importance)))
