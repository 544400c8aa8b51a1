"""`frames` and the tableau of `show`."""

import math

import pytest

from lexlattice.frames.constraint import constraint
from lexlattice.model.errors import InputError, NotFoundError, UsageError
from lexlattice.model.lexicon import Lexicon
from support import valency
from support.treebanks import conllu
from support.valency import acquire, kept

OWN_CONSTRAINT = '''
from lexlattice.frames.constraint import constraint

@constraint("frames", against="keep", weight=20)
def no_datives(frame):
    """This language has none."""
    return frame["indirect"]
'''


def test_from_a_treebank_to_classes(cli, tmp_path):
    cli("extract", "text", valency.write(tmp_path / "text.conllu"), "--lang", "fr")
    result = cli("frames", "lex", "--from", "text")
    assert (result["verbs"], result["tentative_verbs"]) == (11, 1)
    assert {row["expression"] for row in result["expressions"]} == {
        "avoir lieu",
        "prendre en compte",
    }
    assert cli("classes", "groups", "--from", "lex")["classes"] > 0
    shown = cli("show", "lex", "--verb", "manger")
    assert {row["frame"] for row in shown["frames"]} == {"SUJ:NP", "SUJ:NP,OBJ:NP"}
    assert "frequency" in cli.run("show", "lex", "--verb", "manger", "--frame", "SN").stdout
    assert cli("frames", "base", "--from", "text", "--method", "assci")["verbs"] == 10


def test_the_stored_lexicon_is_the_acquired_one(project):
    assert acquire(project).lexicon.entries == list(project.read("lex", Lexicon).value.entries)


def test_the_tableau_adds_up_to_the_decision_even_without_the_corpus(embedded):
    entries = [e for e in acquire(embedded, threshold=0.97).lexicon.entries if e.frame]
    embedded.drop("text", force=True)
    assert {entry.status for entry in entries} == {"acquired", "tentative", "discarded"}
    for entry in entries:
        tableau, confidence = embedded.tableau("lex", entry.verb, str(entry.frame)), 1
        for table in (tableau.slots, tableau.form):
            *rows, total = table
            for side in ("cost_of_keeping", "cost_of_dropping"):
                costs = [row["weight"] * row["violations"] for row in rows if row[side]]
                assert total[side] == pytest.approx(sum(costs))
            confidence /= 1 + math.exp(total["cost_of_keeping"] - total["cost_of_dropping"])
        assert confidence == pytest.approx(entry.confidence, abs=6e-4)
        won = " lose" not in tableau.decision or "no rival" in tableau.decision
        assert won == (entry.status != "discarded")


def test_a_strict_tableau_marks_the_fatal_violation(embedded, tmp_path):
    (tmp_path / "w.toml").write_text('[frames]\nranking = ["no_complement", "observed"]\n')
    lexicon = acquire(embedded, evaluation="strict", weights=tmp_path / "w.toml").lexicon
    assert kept(lexicon, "manger") == {"SUJ:NP,OBJ:NP"}
    slots = embedded.tableau("lex", "manger", "SUJ:NP").slots
    assert [(row["keep"], row["drop"]) for row in slots] == [("*!", ""), ("", "*")]


def test_a_user_adds_a_constraint_from_a_file_or_from_python(embedded, tmp_path):
    (tmp_path / "own.py").write_text(OWN_CONSTRAINT)
    lexicon = acquire(embedded, constraints=tmp_path / "own.py", near_misses=0).lexicon
    assert not any("A-OBJ" in frame for frame in kept(lexicon, "donner"))
    assert embedded.tableau("lex", "donner", "SN SP[à+SN]").slots[0]["constraint"] == "no_datives"

    @constraint("frames", against="keep", weight=20)
    def must_eat_something(frame):
        return (frame["lemma"] == "manger") & ~frame["object"]

    lexicon = acquire(embedded, "other", constraints=[must_eat_something]).lexicon
    assert kept(lexicon, "manger") == {"SUJ:NP,OBJ:NP"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[frames.weights]\n\nfrequence = 1", "line 3: no constraint here is named 'frequence'"),
        ("[frames.weights]\nfrequency = -1", "line 2: frequency must be a number from 0 up"),
        ("[frames]\nthreshold = 2", "line 2: threshold must be a number from 0 to 1"),
        ("[frame]", "line 1: no section"),
        ("[frames", "not valid TOML"),
    ],
)
def test_a_faulty_weights_file_is_named_with_its_line(embedded, tmp_path, text, message):
    (tmp_path / "w.toml").write_text(text)
    with pytest.raises(InputError, match=message):
        acquire(embedded, weights=tmp_path / "w.toml")
    assert "lex" not in embedded.datasets()


def test_a_faulty_constraint_is_named(embedded, tmp_path):
    (tmp_path / "own.py").write_text(OWN_CONSTRAINT.replace('"indirect"', '"dative"'))
    with pytest.raises(UsageError, match=r"no_datives failed.*columns"):
        acquire(embedded, constraints=tmp_path / "own.py")
    (tmp_path / "own.py").write_text("x = 1\ny = z\n")
    with pytest.raises(InputError, match="line 2: NameError"):
        acquire(embedded, constraints=tmp_path / "own.py")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"method": "em"}, "method is one of ot, assci, mle"),
        ({"threshold": 4}, "from 0 to 1"),
        ({"without": ["nothing"]}, "No constraint is named"),
        ({"method": "assci", "evaluation": "strict"}, "belong to `method='ot'`"),
    ],
)
def test_options_are_checked(embedded, options, message):
    with pytest.raises(UsageError, match=message):
        acquire(embedded, **options)


def test_a_one_line_corpus_gives_a_tentative_frame_and_says_so(embedded, tmp_path):
    (tmp_path / "t.conllu").write_text(conllu("She/PRON/2/nsubj sleeps=sleep/VERB.fin/0/root"))
    embedded.extract("text", tmp_path / "t.conllu", lang="en")
    result = embedded.frames("lex", "text")
    assert [(e.verb, str(e.frame), e.status) for e in result.lexicon.entries] == [
        ("sleep", "SUJ:NP", "tentative")
    ]
    assert "min_occurrences" in result.notes[0]
    with pytest.raises(NotFoundError, match="no frame for the verb 'wake'"):
        embedded.tableau("lex", "wake")


def test_a_corpus_that_shows_no_frame_is_refused(embedded, tmp_path):
    gapped = "book/NOUN/0/root he/PRON/3/nsubj read/VERB.fin/1/acl:relcl"
    for name, sentence in (("gapped", gapped), ("verbless", "Hello/INTJ/0/root")):
        (tmp_path / "t.conllu").write_text(conllu(sentence))
        embedded.extract(name, tmp_path / "t.conllu", lang="en")
        for options in ({}, {"method": "assci", "min_occurrences": 1}):
            with pytest.raises(UsageError, match="has no verb"):
                embedded.frames("lex", name, **options)
