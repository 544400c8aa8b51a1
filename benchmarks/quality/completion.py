"""How often `complete` recovers a frame that was hidden from a held-out verb."""

import sys
from collections import Counter
from pathlib import Path
from statistics import fmean

import numpy as np
from benchmarks.quality.frames import store

import lexlattice
from lexlattice.model.frame import parse_frame
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.model.table import Table

SEEDS = range(5)
"""Settings were chosen by cross-validation inside the training verbs of seed 0."""
DEFAULT = "learned, with LADL (default)"
_EVERY_RULE = {"method": "confidence", "top": 10**6}
_BANDS = (0, 0.2, 0.4, 0.6, 0.8, 1.01)


def lexicons(shared: Path, work: Path):
    """A project with the datasets `dv` and `ladl`, kept in `work` between runs."""
    return _load_lexicons(lexlattice.open(work / "lexicons.db"), shared)


def _load_lexicons(project, shared: Path):
    for name, folder in (("dv", "dicovalence"), ("ladl", "ladl")):
        if name not in project.datasets():
            project.load(name, shared / "data" / folder)
    return project


def split(frames, verbs, seed):
    """The training verbs' frames, the held-out verbs' remaining frames, and their hidden ones."""
    random = np.random.default_rng(seed)
    shuffled = [verbs[index] for index in random.permutation(len(verbs))]
    held_out, training = shuffled[: len(verbs) // 5], shuffled[len(verbs) // 5 :]
    hidden = {v: str(random.choice(sorted(frames[v]))) for v in held_out if len(frames[v]) > 1}
    return {v: frames[v] for v in training}, {v: frames[v] - {hidden[v]} for v in hidden}, hidden


def best_proposals(project, training, shown, clues=()):
    """By method, each verb's best-ranked (frame, confidence). `clues` names more lexicons."""
    for name, frames in (("training", training), ("held out", shown)):
        # Bare frames, since a source entry would tell which of its forms is missing.
        entries = [Entry(verb, parse_frame(f)) for verb in frames for f in sorted(frames[verb])]
        project.publish(name, Lexicon(entries), command="load", replace=True)
    project.rules("plain", "training", replace=True)
    project.rules("tabled", ["training", "ladl"], replace=True)

    def best(rules, *others, **options):
        result = project.complete(
            "completed", ["held out", *others], rules, replace=True, **options
        )
        return {verb: (frame, chance) for verb, frame, chance, _ in result.proposals.rows[::-1]}

    counts = Counter(frame for frames in training.values() for frame in sorted(frames))
    commonest = {
        verb: (max(counts, key=lambda f, had=had: (f not in had, counts[f])), None)
        for verb, had in shown.items()
    }
    found = {
        "commonest missing frame": commonest,
        "best rule or else commonest, frames only": commonest | best("plain", **_EVERY_RULE),
        "best rule or else commonest, with table ids": commonest | best("tabled", **_EVERY_RULE),
        "learned, frames only": best("plain"),
        DEFAULT: best("tabled"),
    }
    return found | {f"learned, with LADL and {name}": best("tabled", name) for name in clues}


def trials(project, clues=()):
    """By method and seed, (right, confidence) for each held-out verb. No proposal is wrong."""
    frames = project.read("dv").value.frames_by_verb()
    ladl = project.read("ladl").value
    verbs = sorted(frames.keys() & ladl.features_by_verb("table").keys())
    in_ladl, outcomes = ladl.best_entries(), {}
    for seed in SEEDS:
        training, shown, hidden = split(frames, verbs, seed)
        for method, best in best_proposals(project, training, shown, clues).items():
            answers = [(hidden[verb], *best.get(verb, (None, 0))) for verb in hidden]
            outcomes.setdefault(method, []).append([(a == b, chance) for a, b, chance in answers])
        given = [pair in in_ladl for pair in hidden.items()]
        for case, wanted in (("gives", True), ("does not give", False)):
            some = [x for x, g in zip(outcomes[DEFAULT][-1], given, strict=True) if g == wanted]
            outcomes.setdefault(f"default, for frames that LADL {case} the verb", []).append(some)
    return outcomes


def recovered(outcomes) -> Table:
    rows = []
    for method, seeds in outcomes.items():
        shares = [fmean(right for right, _ in seed) for seed in seeds]
        rows.append((method, fmean(shares), shares[0], min(shares), max(shares)))
    return Table(("method", "mean", "seed 0", "least", "most"), rows)


def calibration(outcomes) -> Table:
    right, confidence = np.array(outcomes, float).T
    bands = np.digitize(confidence, _BANDS)
    rows = [
        (int((bands == b).sum()), float(confidence[bands == b].mean()), right[bands == b].mean())
        for b in np.unique(bands)
    ]
    return Table(("proposals", "mean confidence", "right"), rows)


def carried_over(project):
    """(in Dicovalence, confidence) for what its rules propose for the LADL verbs that it has."""
    frames = project.read("dv").value.frames_by_verb()
    project.rules("plain", "dv", replace=True)
    result = project.complete("completed", "ladl", "plain", min_confidence=0.1, replace=True)
    return [(f in frames[v], chance) for v, f, chance, _ in result.proposals.rows if v in frames]


def measure(shared: Path, work: Path) -> Table:
    with store(shared, work, "fr") as project:
        _load_lexicons(project, shared)
        project.frames("ELTeC", "fr", replace=True)
        means = recovered(trials(project, ["ELTeC"]))
    rows = [("Hidden frame recovered", method, mean) for method, mean, *_ in means.rows]
    return Table(("measure", "method", "value"), rows)


if __name__ == "__main__":  # python -m benchmarks.quality.completion SHARED WORK [LEXICON...]
    with lexicons(Path(sys.argv[1]), Path(sys.argv[2])) as opened:
        found = trials(opened, sys.argv[3:])
        pooled = [outcome for seed in found[DEFAULT] for outcome in seed]
        for table in (recovered(found), calibration(pooled), calibration(carried_over(opened))):
            print(table.to_pandas().round(3).to_string(index=False), end="\n\n")
