"""Constraint weights learned from a treebank, a lexicon or a linguist's decisions."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lexlattice import readers
from lexlattice.export.files import atomic_write
from lexlattice.frames import training
from lexlattice.frames.competition import candidates_of
from lexlattice.frames.constraint import Level
from lexlattice.frames.constraints import CONSTRAINTS
from lexlattice.frames.evaluation import judge
from lexlattice.frames.grammar import Hierarchy, as_toml
from lexlattice.frames.learning import Examples
from lexlattice.frames.observations import Observations
from lexlattice.model import progress
from lexlattice.model.errors import UsageError
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.table import Table
from lexlattice.model.wording import counted
from lexlattice.project.frames import OwnConstraints, grammar_for, read_patterns
from lexlattice.project.results import Result
from lexlattice.project.workspace import PathLike, Workspace

_ENOUGH_TO_START_AFRESH = 1000


@dataclass(frozen=True)
class Refitted(Result):
    path: str
    levels: Table
    """How each level agrees with the examples that it was fitted to."""
    weights: Table
    notes: tuple[str, ...]


def refit(
    project: Workspace,
    source: str,
    path: PathLike,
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
        raise UsageError("--verbs chooses among the verbs of --lexicon, which is missing.")
    own_files = [file for file in (verbs, constraints) if isinstance(file, str | Path)]
    target = project.output_path(path, own_files)
    corpus, without = read_patterns(project, source).value, list(without)
    start = grammar_for(corpus.language, weights, constraints, without)
    grammar, told = dict(start), []
    examples: dict[Level, list[Examples]] = {level: [] for level in grammar}

    def fit(level: Level, afresh: bool) -> None:
        enough = len(examples[level][0].right) >= _ENOUGH_TO_START_AFRESH
        grammar[level] = training.refitted(grammar[level], examples[level], afresh and enough)

    with progress.task("Fitting the weights"):
        if treebank:
            labelled = read_patterns(project, treebank).value
            for beside in ([corpus], []) if treebank != source else ([],):
                examples["complements"].append(
                    training.treebank_examples(grammar["complements"], labelled, *beside)
                )
            _need(
                examples["complements"], f"{treebank!r} has no phrase labelled obl:arg or obl:mod."
            )
            fit("complements", afresh=True)
            told.append(f"the treebank {treebank}")
        observed = Observations.of(corpus)
        if lexicon:
            known = training.known_frames(project.read(lexicon, Lexicon).value, _listed(verbs))
            for sample, importance in training.samples_of(observed, grammar):
                for level, found in training.lexicon_examples(
                    grammar, sample, known, importance
                ).items():
                    examples[level].append(found)
            _need(examples["frames"], f"{lexicon!r} gives frames for no chosen verb of {source!r}.")
            told.append(
                f"{counted(len(known.keys() & set(observed.verbs)), 'verb')} of the lexicon {lexicon}"
            )
        if decisions:
            made, candidates = (
                project.decisions(decisions),
                candidates_of(observed, grammar, "weighted"),
            )
            judged = training.decision_examples(grammar, candidates, made)
            _need(
                judged.values(), f"No decision on {decisions!r} is about a candidate of {source!r}."
            )
            for level, found in judged.items():
                examples[level].append(found)
            told.append(f"{counted(len(made), 'decision')} on {decisions}")
        for level in ("frames", "forms"):
            if any(len(found.right) for found in examples[level]):
                fit(level, afresh=bool(lexicon))

    comment = f"Fitted on the corpus {source} to {' and '.join(told)}." if told else "Not refitted."
    with atomic_write(target) as stream:
        stream.write(as_toml(grammar, comment, [c for c in CONSTRAINTS if c.name in without]))
    rows = [
        (level, c.name, c.against, start[level].weight(c), hierarchy.weight(c))
        for level, hierarchy in grammar.items()
        for c in hierarchy.constraints
    ]
    agreement = [
        (
            level,
            len(found[0].right),
            _agreement(start[level], found[0]),
            _agreement(grammar[level], found[0]),
        )
        for level, found in examples.items()
        if found and len(found[0].right)
    ]
    return Refitted(
        str(target),
        Table(("level", "examples", "agreement_before", "agreement_after"), agreement),
        Table(("level", "constraint", "against", "before", "after"), rows),
        (f"{comment} Use it with `frames --weights {path}`.",),
    )


def _listed(verbs: PathLike | Iterable[str] | None) -> set[str] | None:
    if verbs is None:
        return None
    listed = isinstance(verbs, Iterable) and not isinstance(verbs, str)
    return set(verbs if listed else readers.read_words(Path(verbs).expanduser()))


def _need(examples: Iterable[Examples], message: str) -> None:
    if not any(len(found.right) for found in examples):
        raise UsageError(message)


def _agreement(hierarchy: Hierarchy, examples: Examples) -> float:
    kept = judge(hierarchy, examples.violations, "weighted").kept
    return float(np.average(kept == examples.right, weights=examples.importance))
