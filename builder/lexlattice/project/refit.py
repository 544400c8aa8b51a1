"""Constraint weights learned from a treebank, a lexicon or a linguist's decisions."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lexlattice import readers
from lexlattice.export.files import atomic_write
from lexlattice.frames import training
from lexlattice.frames.constraints import CONSTRAINTS
from lexlattice.frames.evaluation import judge
from lexlattice.frames.grammar import ConstraintSet, Grammar, as_toml
from lexlattice.frames.learning import Examples
from lexlattice.frames.observations import Observations
from lexlattice.frames.training import Lesson
from lexlattice.model import progress
from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import UsageError
from lexlattice.model.files import user_path
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.table import Table
from lexlattice.project.frames import OwnConstraints, grammar_for, read_patterns
from lexlattice.project.results import Result
from lexlattice.project.workspace import PathLike, Workspace


@dataclass(frozen=True)
class Refitted(Result):
    file: str
    levels: Table
    """How each level agrees with the examples that it was fitted to."""
    weights: Table
    notes: tuple[str, ...]


def refit(
    project: Workspace,
    source: str,
    output: PathLike,
    *,
    lexicon: str | None = None,
    verbs: PathLike | Iterable[str] | None = None,
    treebank: str | None = None,
    decisions: str | None = None,
    weights: PathLike | None = None,
    constraints: OwnConstraints = None,
    without: Iterable[str] = (),
) -> Refitted:
    """Write a weights file for `frames`, fitted on the corpus `source`.

    `treebank` is a corpus whose obliques are labelled `obl:arg` and `obl:mod`. `lexicon` gives the
    right frames, of `verbs` alone if they are listed. `decisions` names a reviewed dataset. With
    none of these, the file holds the weights as they are, ready to edit.
    """
    if verbs is not None and lexicon is None:
        raise UsageError("`verbs` chooses among the verbs of `lexicon`, which is missing.")
    target = project.output_path(
        output, [f for f in (verbs, constraints) if isinstance(f, str | Path)]
    )
    without = [without] if isinstance(without, str) else list(without)
    corpus = read_patterns(project, source).value
    start = grammar_for(corpus.language, weights, constraints, without)
    grammar, observed = dict(start), Observations.of(corpus)
    lessons: list[Lesson] = []
    with progress.task("Fitting the weights"):
        if treebank:
            lessons += _from_treebank(project, treebank, grammar, corpus)
            grammar |= training.taught(grammar, lessons, afresh=True)
        later: list[Lesson] = []  # their candidates depend on the weights of complements
        if lexicon:
            known = training.known_frames(project.read(lexicon, Lexicon).value, _listed(verbs))
            found = list(training.lexicon_lessons(grammar, observed, known))
            later += _needed(found, f"{lexicon!r} has frames for no chosen verb of {source!r}.")
        if decisions:
            found = training.decision_lessons(grammar, observed, project.decisions(decisions))
            later += _needed(
                found, f"No decision on {decisions!r} is on a candidate of {source!r}."
            )
        grammar |= training.taught(grammar, later, afresh=bool(lexicon))

    teachers = {"the treebank": treebank, "the lexicon": lexicon, "decisions on": decisions}
    told = " and ".join(f"{kind} {name}" for kind, name in teachers.items() if name)
    comment = f"Fitted on the corpus {source} to {told}." if told else "Not refitted."
    with atomic_write(target) as stream:
        stream.write(as_toml(grammar, comment, [c for c in CONSTRAINTS if c.name in without]))
    changes = [
        (level, c.name, c.against, start[level].weight(c), hierarchy.weight(c))
        for level, hierarchy in grammar.items()
        for c in hierarchy.constraints
    ]
    first = dict(reversed([*lessons, *later]))
    agreement = [
        (
            level,
            len(first[level].right),
            *(_agreement(g[level], first[level]) for g in (start, grammar)),
        )
        for level in grammar
        if level in first
    ]
    return Refitted(
        str(target),
        Table(("level", "examples", "agreement_before", "agreement_after"), agreement),
        Table(("level", "constraint", "against", "before", "after"), changes),
        (f"{comment} Use it with `frames(weights={str(output)!r})`.",),
    )


def _from_treebank(project: Workspace, name: str, grammar: Grammar, corpus: Corpus) -> list[Lesson]:
    """With the corpus's counts and without, so that the weights suit both sizes."""
    treebank = read_patterns(project, name).value
    found: list[Lesson] = [
        ("complements", training.treebank_examples(grammar["complements"], treebank, *beside))
        for beside in ([corpus], [])
    ]
    return _needed(found, f"{name!r} has no phrase labelled obl:arg or obl:mod.")


def _listed(verbs: PathLike | Iterable[str] | None) -> set[str] | None:
    if isinstance(verbs, str | os.PathLike):
        return set(readers.read_words(user_path(verbs)))
    return None if verbs is None else set(verbs)


def _needed(lessons: Iterable[Lesson], message: str) -> list[Lesson]:
    useful = [(level, examples) for level, examples in lessons if len(examples.right)]
    if not useful:
        raise UsageError(message)
    return useful


def _agreement(hierarchy: ConstraintSet, examples: Examples) -> float:
    kept = judge(hierarchy, examples.violations, "weighted").kept
    return float(np.average(kept == examples.right, weights=examples.importance))
