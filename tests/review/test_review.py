"""The queue, single decisions, the terminal and the spreadsheet."""

import csv
import json

import openpyxl
import pytest

import lexlattice
from lexlattice.model.errors import InputError, NotFoundError, UsageError
from lexlattice.model.frame import parse_frame
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from support import samples, valency

INTRANSITIVE, TRANSITIVE, LOCATIVE = "SUJ:NP", "SUJ:NP,OBJ:NP", "SUJ:NP,LOC:PP[in]"


def doubtful(project, verb="eat"):
    entries = [
        Entry(verb, parse_frame(frame), status=status, confidence=odds, examples=("=We eat.",))
        for frame, status, odds in [
            (TRANSITIVE, "acquired", 0.99),
            (LOCATIVE, "discarded", 0.3),
            (INTRANSITIVE, "proposed", 0.55),
        ]
    ]
    project.publish("lex", Lexicon([*entries, Entry("be", parse_frame("SUJ:NP"))]), command="load")


def animals(project):
    terms = [Term(name, (name, name + "s")) for name in ("dog", "animal", "thing")]
    links = [Link("dog", "animal", 0.9, ("such as",)), Link("animal", "thing", 0.2)]
    project.publish("tree", Taxonomy(terms, links), command="taxonomy")


def frames(project, verb="eat"):
    return project.read("lex", Lexicon).value.frames_by_verb("preposition")[verb]


def test_the_most_doubtful_come_first_and_leave_once_decided(project):
    doubtful(project)
    assert project.review_queue("lex").cases.column("item") == [INTRANSITIVE, LOCATIVE, TRANSITIVE]
    project.decide("lex", "Eat", "suj:np", "reject", "never alone")
    queue = project.review_queue("lex", limit=1)
    assert (queue.pending, queue.decided, queue.cases.column("item")) == (2, 1, [LOCATIVE])
    assert project.review_queue("lex", decided=True).cases[0]["note"] == "never alone"
    assert frames(project) == {TRANSITIVE}
    project.undo("lex")
    assert frames(project) == {TRANSITIVE, INTRANSITIVE}


def test_decisions_survive_reacquisition_and_an_archive(project, tmp_path):
    valency.acquire(project)
    project.decide("lex", "manger", "INTRANS", "reject")
    project.decide("lex", "manger", "SUJ:NP,P-OBJ:PP[avec]", "accept")
    expected = {TRANSITIVE, "SUJ:NP,P-OBJ:PP[avec]"}
    assert valency.kept(valency.acquire(project, replace=True).lexicon, "manger") == expected
    assert "chose to reject" in project.tableau("lex", "manger", INTRANSITIVE).decision
    project.dump(tmp_path / "all.zip")
    with lexlattice.open(tmp_path / "other.db") as other:
        other.restore(tmp_path / "all.zip")
        assert frames(other, "manger") == expected


def test_links_are_reviewed_lowest_score_first_and_cannot_close_a_cycle(project):
    animals(project)
    assert project.review_queue("tree").cases.column("subject") == ["animal", "dog"]
    with pytest.raises(UsageError, match="thing < dog < animal < thing"):
        project.decide("tree", "things", "dog", "accept")
    project.decide("tree", "animal", "thing", "reject")
    project.decide("tree", "thing", "dog", "accept")
    links = project.read("tree", Taxonomy).value.links
    assert {link[:2] for link in links} == {("dog", "animal"), ("thing", "dog")}


def test_mistakes_record_nothing(embedded):
    doubtful(embedded)
    with pytest.raises(UsageError, match="is not a frame"):
        embedded.decide("lex", "eat", "transitive", "accept")
    with pytest.raises(NotFoundError):
        embedded.decide("lex", "eta", INTRANSITIVE, "reject")
    with pytest.raises(NotFoundError):
        embedded.undo("lex")
    assert embedded.decisions("lex") == []


def test_the_terminal_loop(cli, project):
    doubtful(project)
    answers = "a\nu\nwhat\nr too rare\nn nonsense\nn SUJ:NP,REFL:CL\n\nq\n"
    result = cli.run("review", "lex", "--json", input=answers)
    assert json.loads(result.stdout) == {"name": "lex", "accepted": 1, "rejected": 1, "pending": 2}
    assert "> =We eat." in result.stderr and "is not a frame" in result.stderr
    assert frames(project) == {TRANSITIVE, "SUJ:NP,REFL:CL"}
    assert project.decisions("lex")[0].note == "too rare"
    assert cli("review", "lex")["pending"] == 2  # with nobody to answer, it lists the queue


def test_an_excel_round_trip(cli, project, tmp_path):
    doubtful(project)
    path = tmp_path / "sheet.xlsx"
    assert cli("review", "lex", "-o", path)["cases"] == 3
    book = openpyxl.load_workbook(path)
    book.active["C2"], book.active["C3"] = "Reject", "yes"
    book.active.append(["eat", "SUJ:NP,REFL:CL", "accept", "heard once"])
    book.save(path)
    assert "not recorded" in cli.error("review", "lex", "-o", path)
    result = cli("review", "lex", "--read", path)
    assert (result["accepted"], result["rejected"]) == (2, 1)
    assert frames(project) == {TRANSITIVE, LOCATIVE, "SUJ:NP,REFL:CL"}
    assert cli("review", "lex", "--read", path)["decisions"] == []
    assert cli("review", "lex", "-o", path)["cases"] == 1


@pytest.mark.parametrize("verb", [*samples.AWKWARD_WORDS, "-er"])
def test_any_word_survives_a_csv_round_trip(embedded, tmp_path, verb):
    doubtful(embedded, verb)
    embedded.write_review_sheet("lex", tmp_path / "s.csv")
    with (tmp_path / "s.csv").open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.reader(stream))
    assert not any(cell.startswith("=") for row in rows for cell in row)
    rows[1][2] = "reject"
    with (tmp_path / "s.csv").open("w", encoding="utf-16", newline="") as stream:
        csv.writer(stream, delimiter=";").writerows([["My review"], [], *rows])
    embedded.read_review_sheet("lex", tmp_path / "s.csv")
    assert frames(embedded, verb) == {TRANSITIVE}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("eat\tSUJ:NP,OBJ:NP\tmaybe", "line 3: the verdict 'maybe'"),
        ("eat\tSUJ:NP\taccept", "line 3: this verdict contradicts line 2"),
        ("eat\tSUJ;OBJ\taccept", "line 3: 'SUJ;OBJ' is not a frame"),
        ("\tSUJ:NP\taccept", "line 3: A decision needs a verb and a frame"),
    ],
)
def test_one_bad_row_records_nothing(embedded, tmp_path, row, message):
    doubtful(embedded)
    (tmp_path / "s.tsv").write_text(f"verb\tframe\tverdict\neat\tSUJ:NP\treject\n{row}\n")
    with pytest.raises(InputError, match=message):
        embedded.read_review_sheet("lex", tmp_path / "s.tsv")
    assert embedded.decisions("lex") == []


def test_a_reference_is_reviewed_by_its_labels(embedded):
    terms = [Term(f"n{i}", (label,)) for i, label in enumerate(["bat", "bat", "club", "mammal"])]
    embedded.publish("ref", Taxonomy(terms, [Link("n0", "n2"), Link("n1", "n3")]), command="load")
    cases = [row[:2] for row in embedded.review_queue("ref").cases.rows]
    assert cases == [("bat", "club"), ("n1", "mammal")]
    for case in cases:
        embedded.decide("ref", *case, "reject")
    assert embedded.read("ref").value.links == []


def test_a_frame_in_the_users_notation_may_be_typed_in_any_case(embedded):
    samples.publish(embedded, frames={"geben": ["Nom Akk"], "sehen": ["Nom"]})
    assert embedded.decide("lex", "sehen", "nom  akk", "accept").decisions[0]["item"] == "Nom Akk"


def test_undo_forgives_letter_case(embedded):
    animals(embedded)
    embedded.decide("tree", "dog", "animal", "reject")
    embedded.decide("tree", "Yak", "animal", "accept")
    assert embedded.undo("tree", "DOG").withdrawn == 1
    assert embedded.undo("tree", "yak", "Animal").withdrawn == 1
    with pytest.raises(UsageError, match="one of accept, reject"):
        embedded.decide("tree", "dog", "animal", None)


def test_a_sheet_can_withdraw_a_decision(embedded, tmp_path):
    animals(embedded)
    embedded.decide("tree", "dog", "animal", "reject")
    (tmp_path / "s.tsv").write_text("child\tparent\tverdict\ndog\tanimal\tundo\n")
    assert embedded.read_review_sheet("tree", tmp_path / "s.tsv").withdrawn == 1
    assert embedded.decisions("tree") == []
