"""GEN, CON and EVAL on a treebank whose frames are known."""

import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexlattice.frames import optimality
from lexlattice.frames.constraint import Constraint
from lexlattice.frames.constraints import CONSTRAINTS
from lexlattice.frames.evaluation import evaluate
from lexlattice.frames.grammar import ConstraintSet, default_grammar
from lexlattice.frames.optionality import merged
from lexlattice.model.frame import Frame, Slot, project
from support import valency
from support.treebanks import from_trees
from support.valency import kept

GRAMMAR = default_grammar("fr", CONSTRAINTS)


@pytest.fixture(scope="module")
def lexicon():
    return optimality.acquire(valency.corpus(), GRAMMAR)


def test_arguments_are_kept_and_adjuncts_dropped(lexicon):
    assert kept(lexicon, "dormir") == {"SUJ:NP"}
    assert kept(lexicon, "casser") == {"SUJ:NP,OBJ:NP"}
    assert "SUJ:NP,DE-OBJ:PP[de]" in kept(lexicon, "dépendre")
    assert "SUJ:NP,P-OBJ:PP[sur]" in kept(lexicon, "compter")
    assert not any("pendant" in frame for verb in valency.USES for frame in kept(lexicon, verb))


def test_dispersion_and_concentration_expose_an_adjunct_that_is_never_fronted():
    corpus = from_trees(*(s for s in valency.sentences() if s[:7] != "pendant"), language="fr")
    the_papers = [c.name for c in CONSTRAINTS if re.search("dispers|concentrat", c.name)]
    blind = {level: h.without(the_papers) for level, h in GRAMMAR.items()}
    assert kept(optimality.acquire(corpus, GRAMMAR), "dormir") == {"SUJ:NP"}
    assert len(kept(optimality.acquire(corpus, blind), "dormir")) == 2


def test_idioms_are_listed_and_make_no_frame(lexicon):
    listed = {entry.spelling: entry for entry in lexicon.entries if entry.frame is None}
    assert set(listed) == {"avoir lieu", "prendre en compte"}
    assert all("en compte" in example for example in listed["prendre en compte"].examples)
    assert listed["prendre en compte"].examples
    assert kept(lexicon, "prendre") == kept(lexicon, "avoir") == {"SUJ:NP,OBJ:NP"}


def test_frames_that_differ_by_a_complement_are_merged(lexicon):
    written = lexicon.frames_by_verb("source")
    assert written["manger"] == {"SUJ:NP,(OBJ:NP)"}
    assert written["donner"] == {"SUJ:NP,OBJ:NP,(A-OBJ:PP[à])"}


@given(st.lists(st.frozensets(st.sampled_from(["OBJ", "A-OBJ", "LOC", "REFL"])), unique=True))
def test_merged_frames_stand_for_exactly_their_parts(shapes):
    frames = [Frame(tuple(map(Slot.usual, {"SUJ", *shape}))) for shape in shapes]
    whole = merged(frames)
    expanded = [part for frame in set(whole.values()) for part in project(frame, "function")]
    assert sorted(map(str, expanded)) == sorted(map(str, frames))


def test_a_rare_verb_is_tentative_and_every_frame_has_its_evidence(lexicon):
    for entry in (entry for entry in lexicon.entries if entry.frame):
        assert entry.status in (
            "discarded",
            "tentative" if entry.verb == "bricoler" else "acquired",
        )
        assert 0 < entry.probability <= 1 and 0 < entry.confidence < 1
        assert entry.examples and all(entry.verb[:-2] in text for text in entry.examples)
    assert kept(lexicon, "bricoler") == {"SUJ:NP,OBJ:NP"}


def test_a_parsers_labels_for_obliques_play_no_part(lexicon):
    plain = [re.sub("obl:(arg|mod)", "obl", sentence) for sentence in valency.sentences()]
    assert optimality.acquire(from_trees(*plain, language="fr"), GRAMMAR) == lexicon


def test_a_strict_ranking_ignores_sums_that_sway_the_weights():
    first = Constraint("first", "frames", "keep", "", lambda rows: rows["a"], weight=3)
    second = Constraint("second", "frames", "drop", "", lambda rows: rows["b"], weight=1)
    hierarchy = ConstraintSet((first, second), ranking=(("first", 0.0), ("second", 0.5)))
    rows = pd.DataFrame({"a": [1, 0, 0, 1], "b": [5, 1, 0.4, 1]})
    weighted = evaluate(hierarchy, rows, "weighted")
    assert weighted.kept.tolist() == [True, True, True, False]
    assert weighted.probability == pytest.approx(1 / (1 + np.exp([-2, -1, -0.4, 2])))
    assert evaluate(hierarchy, rows, "strict").kept.tolist() == [False, True, False, False]


@pytest.mark.parametrize("language", ["fr", "en", "fi"])
@pytest.mark.parametrize("evaluation", ["weighted", "strict"])
def test_every_shipped_grammar_tells_transitive_from_intransitive(language, evaluation):
    found = optimality.acquire(valency.corpus(), default_grammar(language, CONSTRAINTS), evaluation)
    core = found.frames_by_verb("core")
    assert (core["tousser"], core["saisir"]) == ({"SUJ:NP"}, {"SUJ:NP,OBJ:NP"})
