"""What each edit does to terms, and how it fares in a rebuild."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from lexlattice.model.errors import NotFoundError, UsageError
from lexlattice.model.ontology import Ontology, Property, Relation
from lexlattice.model.taxonomy import Link, Term
from lexlattice.project.workspace import now
from lexlattice.review.edits import ACTIONS, Edit, edits_of
from lexlattice.review.history import Stroke, last_stroke, withdraw
from lexlattice.review.spelling import UnfamiliarError
from lexlattice.review.terms import OntologyReviewer

BODY = "organ<structure heart<organ liver<organ lobe<liver lobe<structure valve<figure figure<organ"


def ontology(links=BODY, relations=("valve heart",), **synonyms):
    pairs = [pair.split("<") for pair in links.split()]
    ids = dict.fromkeys(id for pair in pairs for id in pair)
    return Ontology(
        [Term(id, (id, *synonyms.get(id, ())), 3, f"A {id}.", status="acquired") for id in ids],
        [Link(*pair, 0.6, ("why",), status="acquired") for pair in pairs if len(pair) == 2],
        relations=[Relation(r.split()[0], "part of", r.split()[1]) for r in relations],
        properties=[Property("part of", (), "", "organ" * ("organ" in ids))],
    )


class Desk:
    """A dataset and its log, with no database."""

    def __init__(self, value=None):
        self.log = []
        self.rebuild(value or ontology())

    def rebuild(self, value):
        self.reviewer = OntologyReviewer(value)
        return self

    def make(self, *edits):
        stroke = Stroke(self.reviewer, "d", self.log, "me", now())
        for edit in edits:
            stroke.add(edit)
        self.log = stroke.history()
        return self

    def edit(self, action, *words, **options):
        return self.make(*(replace(edit, **options) for edit in edits_of(action, words)))

    def undo(self):
        self.log = withdraw(self.log, last_stroke(self.log, "me", None), now())
        return self

    @property
    def value(self):
        return self.reviewer.draft(self.log).value()

    @property
    def terms(self):
        return {term.id: term for term in self.value.terms}

    def parents(self, id):
        return sorted(self.value.hierarchy().parents[id])


def test_a_rejected_term_hands_its_children_on_and_comes_back_whole():
    desk = Desk().edit("reject", "figure", "heart")
    assert (desk.parents("valve"), desk.value.relations) == (["organ"], [])
    with pytest.raises(UsageError, match="'heart' was rejected"):
        desk.edit("link", "valve", "heart")
    desk.edit("accept", "Figure", "heart")
    assert (desk.value.links, desk.value.relations) == (ontology().links, ontology().relations)


def test_a_child_is_not_handed_to_a_parent_that_was_rejected_for_it():
    desk = Desk(ontology("a<b b<c a<c", ())).edit("unlink", "a", "c").edit("reject", "b")
    assert desk.parents("a") == []


def test_a_renamed_term_keeps_its_id_and_answers_to_both_names():
    desk = Desk().edit("rename", "heart", "cor").edit("define", "Cor", "A pump.")
    desk.edit("add-synonym", "heart", "ticker").edit("remove-synonym", "cor", "heart")
    assert desk.terms["heart"][1:4] == (("cor", "ticker"), 3, "A pump.")
    with pytest.raises(UsageError, match="Merge the two"):
        desk.edit("rename", "liver", "ticker")
    with pytest.raises(UsageError, match="own label"):
        desk.edit("remove-synonym", "ticker", "cor")


def test_a_merge_joins_labels_counts_links_relations_and_ranges():
    desk = Desk().edit("define", "heart", "A pump.").edit("merge", "heart", "organ", "liver")
    assert desk.terms["liver"][1:4] == (("liver", "heart", "organ"), 9, "A pump.")
    assert (desk.parents("liver"), desk.parents("figure")) == (["structure"], ["liver"])
    assert desk.value.relations[0][:3] == ("valve", "part of", "liver")
    assert desk.value.properties[0].range == "liver"
    assert desk.edit("move", "heart", "").parents("liver") == []
    with pytest.raises(UsageError, match="cycle of valve < figure < liver"):
        desk.edit("merge", "valve", "liver")


def test_a_move_holds_against_the_parents_of_a_rebuild():
    desk = Desk().edit("move", "lobe", "valve", "heart")
    desk.rebuild(ontology("lobe<wrong heart<organ valve"))
    assert desk.parents("lobe") == desk.parents("valve") == ["heart"]
    with pytest.raises(UsageError, match="organ < lobe < heart < organ"):
        desk.edit("move", "organ", "lobe")


def test_a_verdict_that_a_move_outdid_can_be_given_again():
    desk = Desk().edit("link", "lobe", "liver").edit("move", "lobe", "heart")
    assert desk.edit("link", "lobe", "liver").parents("lobe") == ["heart", "liver"]
    desk.edit("move", "lobe", "heart").make(Edit("lobe", "liver", "", "a later note"))
    assert desk.parents("lobe") == ["heart"]


def test_an_individual_has_no_children():
    desk = Desk().edit("individual", "figure")
    assert desk.terms["figure"].individual
    assert desk.parents("valve") == desk.parents("figure") == ["organ"]
    with pytest.raises(UsageError, match="is an individual"):
        desk.edit("link", "lobe", "figure")
    assert desk.edit("class", "figure").parents("valve") == ["figure"]


def test_a_relation_may_be_new_and_lifts_a_range_that_it_falls_outside():
    desk = (
        Desk().edit("relate", "lobe", "Part of", "liver").edit("relate", "heart", "feeds", "liver")
    )
    assert [(p.id, p.range) for p in desk.value.properties] == [("part of", "organ"), ("feeds", "")]
    desk.edit("relate", "organ", "part of", "body").edit("unrelate", "valve", "part of", "heart")
    assert [r.subject for r in desk.value.relations] == ["heart", "lobe", "organ"]
    assert desk.value.properties[0].range == ""


def test_a_branch_spares_what_has_another_parent_and_is_one_step():
    desk = Desk().edit("reject", "organ", branch=True)
    assert ([*desk.terms], desk.parents("lobe")) == (["structure", "lobe"], ["structure"])
    desk.undo().edit("accept", "liver", branch=True)
    accepted = [
        row[0] for row in (*desk.value.terms, *desk.value.links) if row.status == "accepted"
    ]
    assert accepted == ["liver", "lobe", "lobe"]


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        (("add", "haert"), "heart"),
        (("link", "lobe", "structur"), "structure"),
        (("move", "livre", "organ"), "liver"),
        (("relate", "lobe", "part off", "liver"), "part of"),
    ],
)
def test_a_likely_slip_is_questioned(words, meant):
    with pytest.raises(UnfamiliarError) as question:
        Desk().edit(*words)
    assert question.value.suggestions == (meant,)
    assert Desk().edit(*words, new=True).log


def test_only_some_edits_add_a_term():
    assert Desk().edit("add", "kidney").terms["kidney"].status == "accepted"
    for words in (("reject", "haert"), ("rename", "haert", "x"), ("merge", "liver", "haert")):
        with pytest.raises(NotFoundError, match="Did you mean 'heart'"):
            Desk().edit(*words)
    with pytest.raises(UsageError, match="rename takes TERM LABEL"):
        Desk().edit("rename", "heart", "blood", "pump")


def test_an_accepted_term_outlasts_a_rebuild_under_what_is_left_above_it():
    desk = Desk().edit("accept", "valve").edit("rename", "liver", "hepar")
    desk.make(Edit("lobe", about="keep")).rebuild(ontology("organ<structure", ()))
    assert desk.terms["valve"] == ontology().terms[5]._replace(status="accepted")
    assert (desk.terms["liver"].label, desk.terms["lobe"].status) == ("hepar", "acquired")
    assert desk.parents("valve") == desk.parents("liver") == ["organ"]
    assert desk.parents("lobe") == ["liver", "structure"]
    assert "heart" not in desk.terms


def test_decisions_follow_a_term_that_a_rebuild_spells_otherwise():
    desk = Desk().edit("move", "heart", "structure").edit("reject", "figure", "lobe")
    desk.rebuild(
        ontology("cor<organ Figure<organ organ<structure", (), cor=["heart"], organ=["lobe"])
    )
    assert desk.parents("cor") == ["structure"]
    assert [term.labels for term in desk.value.terms] == [
        ("cor", "heart"),
        ("organ",),
        ("structure",),
    ]
    assert desk.edit("move", "cor", "organ").edit("accept", "Figure").parents("Figure") == ["organ"]
    assert (desk.parents("cor"), "heart" in desk.terms) == (["organ"], False)


def test_a_rebuild_neither_joins_two_accepted_terms_nor_doubles_a_renamed_one():
    desk = Desk().edit("accept", "heart", "valve").edit("rename", "liver", "hepar")
    desk.rebuild(ontology("heart<organ hepar<gland", (), heart=["valve"]))
    assert (desk.terms["heart"].labels, desk.parents("valve")) == (("heart",), ["organ"])
    assert ("hepar" in desk.terms, desk.parents("liver")) == (False, ["gland", "organ"])


def a_random_ontology(rng, words):
    ids = rng.sample(words, 7)
    pairs = {f"{ids[low]}<{ids[rng.randrange(low)]}" for low in rng.choices(range(1, 6), k=7)}
    synonyms = {rng.choice(ids[:6]): [ids[6]]}
    return ontology(" ".join([*ids[:6], *sorted(pairs)]), [" ".join(ids[:2])], **synonyms)


@pytest.mark.parametrize("seed", range(60))
def test_any_edits_leave_a_sound_ontology_in_which_the_last_one_holds(seed):
    rng, words = random.Random(seed), list("abcdefghi")
    desk = Desk(a_random_ontology(rng, words))
    for _ in range(40):
        before, action = (desk.value, desk.log), rng.choice([*ACTIONS, "rebuild", "rebuild"])
        if action == "rebuild":
            desk.rebuild(a_random_ontology(rng, words))
        else:
            with suppress(UsageError, NotFoundError):
                desk.edit(action, *rng.sample(words, len(ACTIONS[action].words.split())), new=True)
        if desk.log != before[1]:
            assert desk.reviewer.draft(desk.log).obeys(desk.log[-1]), desk.log[-1]
            if rng.random() < 0.2:
                assert desk.undo().value == before[0]
        value, terms = desk.value, desk.terms
        assert len(terms) == len(value.terms) and not value.hierarchy().cycle()
        assert not any(terms[link.parent].individual for link in value.links)
        ends = [(link.child, link.parent) for link in value.links]
        assert len(set(ends)) == len(ends)
        assert terms.keys() >= {
            end for row in (*ends, *(r[:3:2] for r in value.relations)) for end in row
        }


def test_half_a_definition_defines_nothing():
    value = ontology(relations=("valve heart", "valve liver"))
    value = replace(value, relations=[r._replace(defining=True) for r in value.relations])
    assert [r.defining for r in Desk(value).edit("reject", "liver").value.relations] == [False]


def test_a_note_follows_a_merge_and_a_rejection_does_not():
    desk = Desk().make(Edit("heart", "", "", "Latin?")).edit("unlink", "heart", "organ")
    noted = desk.log[0].decided
    desk.edit("merge", "heart", "liver").make(
        Edit("liver", seen=noted), Edit("liver", "organ", seen="")
    )
    assert [(d.subject, d.note) for d in desk.log[-2:]] == [("liver", "Latin?"), ("liver", "")]


def test_a_proposed_class_is_accepted_with_its_definition_and_place():
    value = ontology("heart<pump heart<organ pump<organ valve", ("valve pump",))
    value = replace(
        value,
        terms=[t._replace(status="proposed") if t.id == "pump" else t for t in value.terms],
        links=[k._replace(status="proposed") if "pump" in k else k for k in value.links],
        relations=[
            value.relations[0]._replace(holds_for="object", status="proposed", defining=True)
        ],
    )
    decided = Desk(value).edit("accept", "pump").value
    assert "proposed" not in {row.status for row in (*decided.links, *decided.relations)}


def test_a_label_that_a_term_has_given_up_is_free():
    desk = Desk().edit("rename", "liver", "hepar").edit("remove-synonym", "hepar", "liver")
    terms = desk.edit("rename", "lobe", "liver").terms
    assert (terms["liver"].label, terms["lobe"].label) == ("hepar", "liver")
    assert desk.edit("reject", "liver").terms.keys() & {"liver", "lobe"} == {"liver"}
