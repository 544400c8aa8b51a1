import pytest

from lexlattice.model.errors import UsageError
from lexlattice.model.lexicon import Lexicon
from support import samples, synthetic
from support.synthetic import BARE, DATIVE, KINDS, OBJECT, PLACE, REFLEXIVE, kind_of

TAUGHT = synthetic.frames()
NEW = {"change900": [OBJECT], "groom900": [OBJECT], "give900": [DATIVE], "move900": [PLACE]}
MISSING = {("change900", BARE), ("groom900", REFLEXIVE), ("give900", OBJECT), ("move900", BARE)}


def prepare(project, with_tables=True, taught=TAUGHT):
    samples.publish(project, "taught", taught)
    samples.publish(project, "new", NEW)
    project.publish("tables", synthetic.tables([*taught, *NEW]), command="load")
    project.rules("r", ["taught", "tables"] if with_tables else "taught")


def pairs(result):
    return {(row["verb"], row["frame"]) for row in result.proposals}


def test_proposals_carry_a_rule_and_stay_distinguishable(project, tmp_path):
    prepare(project)
    result = project.complete("more", "new", "r")
    assert (result.method, result.consulted, pairs(result)) == ("learned", ("tables",), MISSING)

    entries = project.read("more", Lexicon).value.entries
    assert [e for e in entries if e.status == "attested"] == samples.lexicon(NEW).entries
    stored = project.query("proposed_frames", {"dataset": "more"})
    assert sorted(tuple(row[:4]) for row in stored.rows) == sorted(result.proposals.rows)
    for row in stored:
        assert row["confidence"] > 0.8
        assert row["frame"] in row["rule"].partition("→")[2]
    assert samples.count(project, "()-[:HAS_FRAME {status: 'proposed'}]->()") == 4
    project.decide("more", "give900", OBJECT, "accept")
    undecided = project.query("proposed_frames", {"dataset": "more"}).column("verb")
    assert len(undecided) == 3
    assert "give900" not in undecided
    project.export("more", tmp_path / "more.tsv")
    assert (tmp_path / "more.tsv").read_text(encoding="utf-8").count("\tproposed\t") == 3


def test_the_same_input_gives_the_same_confidences(embedded):
    prepare(embedded)
    first, second = (embedded.complete(name, "new", "r", min_confidence=0) for name in "ab")
    assert first.proposals == second.proposals
    assert len(first.proposals) == 4 * 4


def test_another_lexicon_gives_clues_that_the_rules_lack(embedded):
    prepare(embedded, with_tables=False)
    alone = embedded.complete("alone", "new", "r", per_verb=1)
    assert len({frame for verb, frame in pairs(alone) if NEW[verb] == [OBJECT]}) == 1
    assert pairs(embedded.complete("helped", ["new", "tables"], "r", per_verb=1)) == MISSING


def test_a_lexicon_that_describes_the_same_verbs_differently(embedded):
    samples.publish(embedded, "taught", TAUGHT)
    embedded.rules("r", "taught")
    embedded.publish("other", synthetic.tables([*TAUGHT, *NEW], BARE), command="load")
    result = embedded.complete("more", "other", "r")
    expected = {(v, f) for v in [*TAUGHT, *NEW] for f in KINDS[kind_of(v)] if f != BARE}
    assert (pairs(result), result.precision) == (expected, 1)


def test_a_whole_lexicon_gains_nothing_from_its_own_rules(embedded):
    prepare(embedded)
    assert embedded.complete("more", "taught", "r").proposed == 0


def test_a_rejected_frame_is_not_proposed_again(embedded):
    prepare(embedded)
    embedded.complete("more", "new", "r", top=100)
    embedded.decide("more", "give900", OBJECT, "reject")
    for name, options in {"a": {"top": 100}, "b": {}}.items():
        assert ("give900", OBJECT) not in pairs(embedded.complete(name, "more", "r", **options))


def test_the_papers_ranking_from_the_command_line(cli, tmp_path):
    cli("load", "lex", samples.write_table(tmp_path / "lex.tsv"))
    partial = {"lend": [DATIVE], "hand": [DATIVE], "drift": [PLACE], "odd": ["SUJ:NP,ATS:XP"]}
    cli("load", "new", samples.write_table(tmp_path / "new.tsv", partial))
    cli("rules", "r", "--from", "lex")
    one = cli("complete", "one", "--from", "new", "--rules", "r", "--top", 1)
    assert one["method"] == "applicability"
    assert [(p["verb"], p["frame"]) for p in one["proposals"]] == [
        ("hand", OBJECT),
        ("lend", OBJECT),
    ]
    assert one["proposals"][0]["rule"] == f"{DATIVE} → {OBJECT} (2 of 2 verbs)"
    assert one["rules_applied"][0]["applicability"] == 0.5
    assert "SUJ:NP,ATS:XP" in one["notes"][0]

    small = cli("complete", "all", "--from", "new", "--rules", "r")
    assert (small["method"], small["proposed"]) == ("confidence", 4)
    assert "Learning needs" in small["notes"][1]
    assert cli("suspects", "lex", "--rules", "r")["exceptions"] == []


def test_refusals(embedded):
    prepare(embedded)
    samples.publish(embedded, "alien", {"go": ["NP V"]})
    with pytest.raises(UsageError, match="share no frame: one has NP V"):
        embedded.complete("x", "alien", "r")
    with pytest.raises(UsageError, match="ranks none"):
        embedded.complete("x", "new", "r", method="learned", top=3)
    with pytest.raises(UsageError, match="needs rules"):
        embedded.complete("x", "new", "taught")
    with pytest.raises(UsageError, match="at least 1"):
        embedded.complete("x", "new", "r", per_verb=0)
    assert "x" not in embedded.datasets()
    embedded.drop("tables", force=True)
    assert "is gone" in embedded.complete("x", "new", "r", top=3).notes[0]


def test_suspects_are_the_planted_faults(project):
    faults = {"give1": [DATIVE], "move1": [BARE, PLACE, REFLEXIVE]}
    prepare(project, taught=TAUGHT | faults)
    found = project.suspects("taught", "r")
    assert ("give1", OBJECT) in [row[:2] for row in found.exceptions.rows]
    assert set(found.exceptions.column("verb")) == {"give1", "move1"}
    assert (found.unexpected[0]["verb"], found.unexpected[0]["has"]) == ("move1", REFLEXIVE)
    assert f"→ not {REFLEXIVE}" in found.unexpected[0]["rule"]
    assert set(found.unexpected.column("verb")) == {"move1"}
