"""Learning weights and rankings."""

import tomllib

import numpy as np
import pytest

from lexlattice.frames.constraint import Constraint
from lexlattice.frames.evaluation import judge
from lexlattice.frames.grammar import ConstraintSet
from lexlattice.frames.learning import Examples, fitted_ranking, fitted_weights
from lexlattice.model.errors import UsageError
from support import samples, valency
from support.valency import acquire


def confidence(lexicon, verb, frame):
    return next(e.confidence for e in lexicon.entries if (e.verb, str(e.frame)) == (verb, frame))


def test_learning_recovers_the_weights_behind_the_examples():
    rng = np.random.default_rng(0)
    violations = rng.exponential(1, (20_000, 3))
    right = rng.random(20_000) < 1 / (1 + np.exp(-violations @ [-2, 1.5, 0]))
    sides = {"a": "keep", "b": "drop", "idle": "keep"}
    blank = ConstraintSet(
        tuple(Constraint(n, "frames", side, "", len) for n, side in sides.items())
    )
    examples = Examples(violations, right, np.ones(20_000))
    fitted = fitted_ranking(fitted_weights(blank, examples, 1), examples)
    assert fitted.weights == pytest.approx({"a": 2, "b": 1.5, "idle": 0}, abs=0.1)
    strict, weighted = (judge(fitted, violations, how).kept for how in ("strict", "weighted"))
    assert np.mean(strict == weighted) > 0.93


def test_with_nothing_to_learn_from_the_file_holds_the_defaults(embedded, tmp_path):
    before = acquire(embedded).lexicon
    embedded.refit("text", tmp_path / "w.toml")
    assert acquire(embedded, "again", weights=tmp_path / "w.toml").lexicon == before


def test_decisions_move_the_weights_for_other_verbs_too(cli, project, tmp_path):
    before = acquire(project).lexicon
    for verb in ("dormir", "manger"):
        cli("review", "lex", "--reject", verb, "SUJ:NP")
    cli("refit", "--from", "text", "--decisions", "lex", "-o", tmp_path / "w.toml")
    after = acquire(project, "again", weights=tmp_path / "w.toml").lexicon
    assert confidence(after, "tousser", "SUJ:NP") < confidence(before, "tousser", "SUJ:NP")


def test_a_lexicon_teaches_only_through_the_listed_verbs(embedded, tmp_path):
    before = acquire(embedded).lexicon
    frames = {"dormir": ["SUJ:NP,OBJ:NP"], "manger": ["SUJ:NP,OBJ:NP"]}
    samples.publish(embedded, "one", frames | {"tousser": ["SUJ:NP"]})
    samples.publish(embedded, "other", frames | {"tousser": ["SUJ:NP,REFL:CL"]})
    for name in ("one", "other"):
        embedded.refit("text", tmp_path / name, lexicon=name, verbs=list(frames))
    one, other = (tomllib.loads((tmp_path / name).read_text()) for name in ("one", "other"))
    assert one == other
    after = acquire(embedded, "again", weights=tmp_path / "one").lexicon
    assert confidence(after, "tousser", "SUJ:NP") < confidence(before, "tousser", "SUJ:NP")


def test_a_treebank_teaches_its_own_idea_of_an_argument(embedded, tmp_path):
    acquire(embedded)
    text = valency.write(tmp_path / "bank.conllu").read_text("utf-8")
    (tmp_path / "bank.conllu").write_text(text.replace("obl:mod", "obl:arg"), "utf-8")
    embedded.extract("bank", tmp_path / "bank.conllu", lang="fr")
    level = embedded.refit("text", tmp_path / "w.toml", treebank="bank").levels[0]
    assert level["agreement_before"] < 0.7 and level["agreement_after"] > 0.9


def test_a_source_with_nothing_to_teach_is_refused(embedded, tmp_path):
    acquire(embedded)
    samples.publish(embedded, "english")
    for options in ({"lexicon": "english"}, {"decisions": "lex"}, {"verbs": ["dormir"]}):
        with pytest.raises(UsageError):
            embedded.refit("text", tmp_path / "w.toml", **options)
    assert not (tmp_path / "w.toml").exists()
