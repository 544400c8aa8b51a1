"""Acquired frames against Dicovalence and VerbNet, and arguments against Sequoia's labels."""

from pathlib import Path

import numpy as np

import lexlattice
from lexlattice.compare.lexicons import compare_lexicons, frame_scores
from lexlattice.frames import training
from lexlattice.frames.evaluation import judge
from lexlattice.languages.valency import Valency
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
_COMMON, _BINS = 200, 5
_SEQUOIA = "ud/French-Sequoia/fr_sequoia-ud-{}.conllu"
_CORPORA = {
    "fr": {
        "fr": ["text-fr-eltec"],
        "sequoia": [_SEQUOIA.format("train")],
        "sequoia-test": [_SEQUOIA.format("test")],
    },
    "en": {"en": ["text-en-chilit", "text-en-arts"], "gum": ["ud/English-GUM"]},
}
_REFERENCES = {
    "fr": ("dicovalence", "dicovalence/dicovalence_100625_utf8.txt"),
    "en": ("verbnet", "verbnet"),
}


def store(shared: Path, work: Path, lang: str):
    """A project with a language's corpora and reference, kept in `work` between runs."""
    opened, data = lexlattice.open(work / f"{lang}.db"), shared / "data"
    for name, paths in _CORPORA[lang].items():
        if name not in opened.datasets():
            opened.extract(name, [data / path for path in paths], lang=lang)
    name, path = _REFERENCES[lang]
    if name not in opened.datasets():
        opened.load(name, data / path)
    return opened


def english_verbs(opened):
    """VerbNet's verbs that are common in the corpus: A to L to fit, and M to Z to score."""
    counts = corpus_of(opened, "en").patterns.to_pandas().groupby("verb")["count"].sum()
    listed = opened.read("verbnet", Lexicon).value.frames_by_verb()
    common = [verb for verb in counts.index[counts >= _COMMON] if verb in listed]
    return [verb for verb in common if verb < "m"], [verb for verb in common if verb >= "m"]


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
        ("ot, counts from ELTeC", "fr"),
        ("ot, counts from Sequoia", "sequoia"),
    ):
        phrases = training.treebank_examples(hierarchy, test, corpus_of(opened, beside))
        kept = judge(hierarchy, phrases.violations, "weighted").kept
        yield (
            name,
            method,
            np.average(kept == phrases.right, weights=phrases.importance),
        )
    yield name, "always adjunct", np.average(~phrases.right, weights=phrases.importance)


def french_rows(opened, verbs):
    reference, finer = opened.read("dicovalence", Lexicon).value, []
    for method, options in METHODS.items():
        lexicon = opened.frames("frames", "fr", **options, replace=True).lexicon
        yield "Frame F1", method, core_f1(lexicon, reference, verbs)
        if method in ("ot", "assci"):
            score = frame_scores(fine_frames(lexicon), fine_frames(reference), verbs)["frame F1"]
            finer.append(("Frame F1, prepositions and infinitives apart", method, score))
        if method == "ot":
            size, confidence, right = np.array(calibration(lexicon, reference, verbs)).T
            error = np.average(abs(confidence - right), weights=size)
    yield from finer
    yield "Calibration error of confidence (lower is better)", "ot", error


def english_rows(opened):
    verbnet, (_, verbs) = opened.read("verbnet", Lexicon).value, english_verbs(opened)
    methods = {
        "ot": {},
        "ot, weights that never saw English": {"weights": Valency.weights},
        "assci": METHODS["assci"],
    }
    for method, options in methods.items():
        lexicon = opened.frames("frames", "en", **options, background="none", replace=True).lexicon
        yield "Frame F1, English and VerbNet", method, core_f1(lexicon, verbnet, verbs)


def treebank_rows(opened):
    """No weight has seen GUM. The baseline gives each verb VerbNet's three commonest frames."""
    reference = opened.read("verbnet", Lexicon).value.frames_by_verb("core")
    lexicon = opened.frames("frames", "gum", background="none", replace=True).lexicon
    counts = corpus_of(opened, "gum").patterns.to_pandas().groupby("verb")["count"].sum()
    found = lexicon.frames_by_verb("core")
    for fewest in (1, 5, 20):
        verbs = [verb for verb in found if counts[verb] >= fewest]
        *_, score = compare_lexicons(found, reference, verbs).scores
        name = f"Frame F1, GUM and VerbNet, verbs with {fewest} or more occurrences"
        yield name, "ot", score["value"]
        yield name, "commonest frames", score["trivial"]


def measure(shared: Path, work: Path) -> Table:
    with store(shared, work, "fr") as french, store(shared, work, "en") as english:
        verbs = read_words(shared / "eval" / "fr-verbs-dev.txt")
        rows = [*french_rows(french, verbs), *sequoia_rows(french), *english_rows(english)]
        rows += treebank_rows(english)
    return Table(("measure", "method", "value"), rows)
