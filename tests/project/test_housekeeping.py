from pathlib import Path

import pytest

import lexlattice
from lexlattice.model.decision import Decision
from support import samples


def test_list_and_show_give_provenance(cli, tmp_path):
    cli("load", "lex", samples.write_table(tmp_path / "verbs.tsv"))
    cli("classes", "cls", "--from", "lex", "--top", "3")
    assert [(d["name"], d["kind"]) for d in cli("list")] == [("cls", "classes"), ("lex", "lexicon")]
    shown = cli("show", "cls")
    assert (shown["command"], shown["parameters"]["top"]) == ("classes", "3")
    assert shown["inputs"] == [{"name": "lex", "state": "unchanged"}]
    assert cli("show", "lex")["sources"][0]["name"] == "verbs.tsv"
    cli("load", "lex", tmp_path / "verbs.tsv", "--replace")
    assert cli("show", "cls")["inputs"] == [{"name": "lex", "state": "replaced since"}]


def test_drop_does_not_orphan_unless_told(cli, project):
    samples.publish(project)
    project.classes("cls", "lex")
    assert "--cascade" in cli.error("drop", "lex")
    assert cli("drop", "lex", "--cascade")["dropped"] == ["lex", "cls"]
    assert samples.count(project, "(n:Verb)") == samples.count(project, "(n:Concept)") == 0


def test_classes_stand_without_their_lexicon(project):
    samples.publish(project)
    made = project.classes("cls", "lex").class_set
    project.drop("lex", force=True)
    assert project.read("cls").value == made


@pytest.mark.parametrize(("option", "left"), [("--force", 1), ("--forget-decisions", 0)])
def test_drop_keeps_decisions_unless_told(cli, project, option, left):
    samples.publish(project)
    project.record([Decision("lex", "melt", "SUJ:NP", "reject")])
    assert "1 decision" in cli.error("drop", "lex")
    cli("drop", "lex", option)
    assert (cli("list"), len(project.decisions())) == ([], left)


def test_a_missing_dataset_is_named_beside_those_there_are(cli, project):
    samples.publish(project)
    assert "no dataset named 'nope'. It has: lex" in cli.error("drop", "nope")


def test_a_step_cannot_replace_its_own_input(cli, project):
    samples.publish(project)
    assert "another name" in cli.error("classes", "lex", "--from", "lex", "--replace")
    assert project.dataset("lex").kind == "lexicon"


@pytest.mark.parametrize(
    "call",
    [
        lambda project: project.load(Path("verbs.tsv")),
        lambda project: project.load("new", None),
        lambda project: project.classes("new", Path("verbs.tsv")),
        lambda project: project.classes("new", [project.dataset("lex")]),
        lambda project: project.drop(["lex"]),
        lambda project: project.drop(),
    ],
)
def test_an_argument_of_the_wrong_kind_is_a_usage_error(embedded, call):
    samples.publish(embedded)
    with pytest.raises(lexlattice.UsageError):
        call(embedded)


@pytest.mark.parametrize("address", ["file/inside.db", "a\0.db"])
def test_a_path_that_cannot_be_a_database_is_a_store_error(tmp_path, monkeypatch, address):
    monkeypatch.chdir(tmp_path)
    Path("file").touch()
    with pytest.raises(lexlattice.StoreError):
        lexlattice.open(address)
