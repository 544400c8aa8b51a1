"""Acquired frames against Dicovalence and VerbNet, and arguments against Sequoia's labels."""

from pathlib import Path

import numpy as np

import lexlattice
from lexlattice.compare.lexicons import frame_scores
from lexlattice.frames import training
from lexlattice.frames.evaluation import judge
from lexlattice.model.corpus import Corpus
from lexlattice.model.frame import Frame, Slot, project
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.table import Table
from lexlattice.project.frames import grammar_for
from lexlattice.readers import read_words

METHODS = {
    "ot": {},
    "ot, strict ranking": {"evaluation": "strict"},
    "assci": {"method": "assci"},
    "mle": {"method": "mle"},
}
_ENGLISH_VERBS, _BINS = 300, 5


def store(shared: Path, work: Path):
    """A project with the corpora and references, kept in `work` between runs."""
    opened, data = lexlattice.open(work / "frames.db"), shared / "data"
    sequoia = data / "ud" / "French-Sequoia"
    corpora = {
        "eltec": ([data / "text-fr-eltec"], "fr"),
        "english": ([data / "text-en-chilit", data / "text-en-arts"], "en"),
        "sequoia": ([sequoia / "fr_sequoia-ud-train.conllu"], "fr"),
        "sequoia-test": ([sequoia / "fr_sequoia-ud-test.conllu"], "fr"),
    }
    for name, (paths, lang) in corpora.items():
        if name not in opened.datasets():
            opened.extract(name, paths, lang=lang)
    references = {"dicovalence": "dicovalence/dicovalence_100625_utf8.txt", "verbnet": "verbnet"}
    for name, path in references.items():
        if name not in opened.datasets():
            opened.load(name, data / path)
    return opened


def corpus_of(opened, name):
    return opened.read(name, Corpus, tables=["patterns", "heads"]).value


def core_f1(lexicon, reference, verbs):
    frames = (side.frames_by_verb("core") for side in (lexicon, reference))
    return frame_scores(*frames, verbs)["frame F1"]


def fine(frame):
    """The core slots with their categories and prepositions. Every place counts as one form."""
    slots = set()
    for slot in frame.slots:
        if slot.function in ("LOC", "DE-LOC"):
            slots.add(Slot.usual(slot.function.replace("DE-LOC", "DE-OBJ")))
        elif slot.function in ("OBJ", "A-OBJ", "DE-OBJ", "P-OBJ", "REFL"):
            implied = slot.function in ("A-OBJ", "DE-OBJ")
            slots.add(Slot(slot.function, slot.category, "" if implied else slot.preposition))
    return str(Frame(tuple(slots)))


def fine_frames(lexicon):
    frames = {}
    for entry in lexicon.entries:
        if entry.frame and entry.status != "discarded":
            frames.setdefault(entry.verb, set()).update(
                map(fine, project(entry.frame, "preposition"))
            )
    return frames


def calibration(lexicon, reference, verbs):
    """Bins of confidence, over kept frames and near misses: size, mean confidence, share right."""
    known = training.known_frames(reference, set(verbs))
    entries = [entry for entry in lexicon.entries if entry.frame and entry.verb in known]
    right = np.array([any(training.fits(e.frame, f) for f in known[e.verb]) for e in entries])
    confidence = np.array([entry.confidence for entry in entries])
    bins = np.minimum(confidence * _BINS, _BINS - 1).astype(int)
    return [
        (int(within.sum()), float(confidence[within].mean()), float(right[within].mean()))
        for within in (bins == number for number in np.unique(bins))
    ]


def sequoia_rows(opened):
    """The labels are the gold alone: no constraint is given them."""
    hierarchy = grammar_for("fr", None, None, ())["complements"]
    test, name = corpus_of(opened, "sequoia-test"), "Argument or adjunct, Sequoia test"
    for method, beside in (
        ("ot, counts from ELTeC", "eltec"),
        ("ot, counts from Sequoia", "sequoia"),
    ):
        phrases = training.treebank_examples(hierarchy, test, corpus_of(opened, beside))
        kept = judge(hierarchy, phrases.violations, "weighted").kept
        yield (
            name,
            method,
            np.average(kept == phrases.right, weights=phrases.importance),
            None,
            None,
        )
    yield name, "always adjunct", np.average(~phrases.right, weights=phrases.importance), None, None


def english_rows(opened):
    """The commonest verbs that VerbNet has. No weight was fitted to English."""
    verbnet = opened.read("verbnet", Lexicon).value
    counts = corpus_of(opened, "english").patterns.group_by("verb").aggregate([("count", "sum")])
    ranked = counts.sort_by([("count_sum", "descending"), ("verb", "ascending")])["verb"]
    listed = verbnet.frames_by_verb()
    verbs = [verb for verb in ranked.to_pylist() if verb in listed][:_ENGLISH_VERBS]
    for method in ("ot", "assci"):
        lexicon = opened.frames("en-frames", "english", **METHODS[method], replace=True).lexicon
        yield (
            "Frame F1, English against VerbNet",
            method,
            core_f1(lexicon, verbnet, verbs),
            None,
            None,
        )


def measure(shared: Path, work: Path) -> Table:
    verbs, rows = read_words(shared / "eval" / "fr-verbs-dev.txt"), []
    with store(shared, work) as opened:
        reference = opened.read("dicovalence", Lexicon).value
        for method, options in METHODS.items():
            lexicon = opened.frames("fr-frames", "eltec", **options, replace=True).lexicon
            goals = (0.72, 0.80) if method == "ot" else (None, None)
            rows.append(("Frame F1", method, core_f1(lexicon, reference, verbs), *goals))
            if method in ("ot", "assci"):
                finer = frame_scores(fine_frames(lexicon), fine_frames(reference), verbs)[
                    "frame F1"
                ]
                rows.append(
                    ("Frame F1, prepositions and infinitives apart", method, finer, None, None)
                )
            if method == "ot":
                size, confidence, right = np.array(calibration(lexicon, reference, verbs)).T
                error = np.average(abs(confidence - right), weights=size)
                rows.append(
                    ("Calibration error of confidence (lower is better)", method, error, None, None)
                )
        rows += [*sequoia_rows(opened), *english_rows(opened)]
    return Table(("measure", "method", "value", "floor", "target"), rows)
