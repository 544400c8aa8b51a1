"""Real treebanks, in place of the corpora that take minutes to parse."""

import numpy as np
import pytest

from lexlattice.frames import training
from lexlattice.frames.evaluation import judge
from lexlattice.project.frames import grammar_for, read_patterns


def test_sequoias_arguments_are_told_from_its_adjuncts(embedded, shared):
    for part in ("train", "dev"):
        embedded.extract(part, shared / f"data/ud/French-Sequoia/fr_sequoia-ud-{part}.conllu")
    dev, train = (read_patterns(embedded, part).value for part in ("dev", "train"))
    hierarchy = grammar_for("fr", None, None, ())["complements"]
    phrases = training.treebank_examples(hierarchy, dev, train)
    kept = judge(hierarchy, phrases.violations, "weighted").kept
    assert np.average(kept == phrases.right, weights=phrases.importance) > 0.76


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        (
            "French-Sequoia/fr_sequoia-ud-train.conllu",
            {"agir": "SUJ:NP,DE-OBJ:PP[de],REFL:CL", "permettre": "SUJ:NP,OBJ:VPinf[de]"},
        ),
        (
            "English-EWT/en_ewt-ud-train.rebuilt.conllu",
            {"give": "SUJ:NP,OBJ:NP,OBJ2:NP", "look": "SUJ:NP,P-OBJ:PP[at]"},
        ),
    ],
)
def test_well_known_frames_are_found(embedded, shared, path, expected):
    embedded.extract("bank", shared / "data/ud" / path)
    frames = embedded.frames("lex", "bank").lexicon.frames_by_verb("preposition")
    assert all(frame in frames[verb] for verb, frame in expected.items())
