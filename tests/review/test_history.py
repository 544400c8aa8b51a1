"""Authors, notes, undo, conflicts and restores."""

import pytest

from lexlattice.model.errors import NotFoundError
from lexlattice.model.frame import parse_frame
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.model.ontology import Ontology, Relation
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.model.terminology import Terminology
from lexlattice.review.edits import Edit
from lexlattice.review.history import ConflictError
from lexlattice.review.spelling import UnfamiliarError
from support import samples

CASE = ("tree", "dog", "animal")


@pytest.fixture
def tree(embedded):
    terms = [Term(name, (name,), n) for name, n in (("dog", 900), ("cat", 1), ("animal", 5))]
    links = [Link("dog", "animal", 0.6, status="acquired"), Link("cat", "animal", 0.5)]
    summary = {"terms": 3, "edges": 2, "density": 0.5}
    embedded.publish("tree", Taxonomy(terms, links), command="taxonomy", summary=summary)
    return embedded


def said(project):
    return [(d.subject, d.verdict, d.note) for d in project.decisions()]


def test_undo_goes_back_one_step(tree):
    tree.decide(*CASE, "reject", "a toy", author="Ada")
    assert tree.show("tree").summary == {"terms": 3, "edges": 1, "density": 0.5}
    tree.decide(*CASE, "accept", author="Ada")
    tree.undo("tree", author="Ada")
    assert said(tree) == [("dog", "reject", "a toy")]
    history = [(row["author"], row["verdict"], row["state"]) for row in tree.history("tree", "Dog")]
    assert history == [("Ada", "accept", "undone"), ("Ada", "reject", "in force")]


def test_two_reviewers_neither_overwrite_nor_undo_each_other(tree):
    seen = tree.review_queue("tree").cases[0]["decided"]
    mine = tree.decide("tree", "cat", "animal", "accept", author="Ada")
    tree.decide(*CASE, "reject", "a toy", seen=seen, author="Bo")
    with pytest.raises(ConflictError, match=r"Bo has chosen to reject it \(a toy\)"):
        tree.decide(*CASE, "accept", seen=seen, author="Ada")
    tree.undo("tree", decided=mine.decided)
    with pytest.raises(NotFoundError, match="by Ada"):
        tree.undo("tree", author="Ada")
    assert said(tree) == [("dog", "reject", "a toy")]


def test_a_note_needs_no_verdict_and_stays_for_the_one_that_comes(tree):
    tree.decide(*CASE, "", "ask a vet")
    queue = tree.review_queue("tree")
    assert (queue.pending, queue.cases.column("note"), said(tree)) == (2, ["ask a vet", ""], [])
    tree.decide(*CASE, "accept")
    assert said(tree) == [("dog", "accept", "ask a vet")]
    tree.decide(*CASE, "", "the vet agrees")
    assert said(tree) == [("dog", "accept", "the vet agrees")]


def test_weight_counts_in_the_queue_and_both_lists_have_pages(tree):
    def pages(**options):
        queues = (tree.review_queue("tree", limit=1, offset=n, **options) for n in range(3))
        return [queue.cases.column("subject") for queue in queues]

    assert pages() == [["dog"], ["cat"], []]
    tree.edit("tree", "link", "dog", "cat", "animal")
    assert pages(decided=True) == [["cat"], ["dog"], []]


def test_an_older_dump_does_not_revive_what_was_undone(tree, tmp_path):
    tree.decide(*CASE, "reject")
    tree.dump(tmp_path / "old.zip")
    tree.undo("tree")
    tree.restore(tmp_path / "old.zip", replace=True)
    assert (said(tree), len(tree.read("tree").value.links)) == ([], 2)


def test_a_batch_is_recorded_whole_or_not_at_all(tree):
    with pytest.raises(NotFoundError):
        tree.decide_all("tree", [Edit("dog", "animal", "reject"), Edit("dog", "cat", "reject")])
    assert not tree.history("tree")


def test_a_decision_waits_while_its_name_holds_another_kind(tree):
    value = tree.read("tree").value
    samples.publish(tree, "tree", replace=True)
    tree.decide("tree", "dog", "SUJ:NP", "accept")
    tree.publish("tree", value, command="load", replace=True)
    assert (tree.read("tree").value, tree.review_queue("tree").decided) == (value, 0)
    samples.publish(tree, "tree", replace=True)
    assert "dog" in tree.read("tree").value.frames_by_verb()


def test_a_result_is_out_of_date_while_a_decision_changes_its_input(embedded):
    samples.publish(embedded)
    made = embedded.publish(
        "copy", samples.lexicon(), command="x", inputs=[embedded.dataset("lex")]
    )
    embedded.decide("lex", "melt", "SUJ:NP", "reject")
    assert not made.rests_on(embedded.dataset("lex"))
    embedded.undo("lex")
    assert made.rests_on(embedded.dataset("lex"))


def test_rejecting_a_frame_touches_what_was_shown_and_no_more(embedded):
    frames = ["SUJ:NP,OBJ:NP", "SUJ:NP,OBJ:Ssub", "SUJ:NP,OBJ:VPinf", "SUJ:NP,P-OBJ:PP[for]"]
    evidence = "for: observed; against: few_examples, my_own"
    entries = [Entry("hope", parse_frame(f), status="acquired", evidence=evidence) for f in frames]
    embedded.publish("lex", Lexicon(entries, language="en"), command="frames")

    def left():
        return sorted(embedded.read("lex").value.frames_by_verb("preposition").get("hope", ()))

    embedded.decide("lex", "hope", frames[0], "reject")
    assert left() == frames[1:]
    assert (
        "every frame that is shown as"
        in embedded.decide("lex", "hope", "suj, p-obj", "reject").notes[0]
    )
    assert left() == frames[1:3]
    shown = embedded.review_queue("lex", decided=True).cases
    assert [(c["item"], c["detail"]) for c in shown] == [
        ("SUJ:NP,P-OBJ:PP", "function"),
        (frames[0], ""),
    ]
    assert shown[0]["evidence"].endswith("examples may all be misparsed. my own.")
    embedded.decide("lex", "hope", "suj, p-obj", "accept")
    embedded.decide("lex", "hope", frames[0], "reject", detail="function")
    assert left() == frames[3:]
    for verb, frame in (("hope", "SUJ:NP,SUJ:NP"), ("hoep", "SUJ:NP")):
        with pytest.raises(UnfamiliarError):
            embedded.decide("lex", verb, frame, "accept")


def test_a_terminology_is_edited_from_the_command_line(cli, project):
    terms = [
        Term(id, (id,), 9, score=s) for id, s in (("cell", 0.9), ("figure", 0.6), ("rbc", 0.7))
    ]
    project.publish("terms", Terminology(terms), command="terms")
    answers = "r\nrename red blood cell\nadd-synonym RBC cell\nu\na\nq\n"
    assert cli.run("review", "terms", input=answers).exit_code == 0
    assert "pass --new" in cli.error("edit", "terms", "add", "cells")
    assert cli("edit", "terms", "add", "cells", "--new", "--note", "why not")["accepted"] == 1
    labels = [term.labels for term in project.read("terms").value.terms]
    assert labels == [("cell",), ("red blood cell", "rbc"), ("cells",)]
    assert cli("history", "terms")[0]["note"] == "why not"


def test_the_queue_asks_about_a_proposed_class_and_not_about_its_definition(embedded):
    terms = [Term(id, (id,), 50) for id in ("organ", "heart", "valve")]
    terms.append(Term("pump", ("pump",), score=0.9, status="proposed"))
    links = [Link("heart", parent, 0.5, status="proposed") for parent in ("organ", "pump")]
    relations = [Relation("valve", "part of", whole, 0.5) for whole in ("heart", "pump")]
    embedded.publish("o", Ontology(terms, links, relations=relations), command="ontology")
    cases = [row[:2] for row in embedded.review_queue("o").cases.rows]
    assert cases == [("heart", "organ"), ("pump", ""), ("valve", "heart")]
