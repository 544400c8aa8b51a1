"""What decisions do to a lexicon and to a taxonomy."""

from graphlib import TopologicalSorter

from hypothesis import given
from hypothesis import strategies as st

from lexlattice.model.decision import Decision
from lexlattice.model.frame import parse_frame
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.review.frames import LexiconReviewer
from lexlattice.review.terms import TaxonomyReviewer


def decide_lexicon(lexicon, decisions):
    return LexiconReviewer(lexicon).draft(decisions).value()


def decide_taxonomy(taxonomy, decisions):
    return TaxonomyReviewer(taxonomy).draft(decisions).value()


def decisions(*triples):
    return [Decision("d", *triple, decided=f"{time:03}") for time, triple in enumerate(triples)]


def taxonomy(*links):
    return Taxonomy([Term(name, (name,)) for name in "abcde"], [Link(*link) for link in links])


def test_a_decision_overrides_the_method_and_the_latest_stands():
    lexicon = Lexicon(
        [
            Entry("eat", parse_frame("SUJ:NP"), status="discarded"),
            Entry("eat", parse_frame("SUJ:NP,LOC:PP"), status="acquired"),
        ]
    )
    made = decisions(
        ("eat", "SUJ:NP", "reject"),
        ("eat", "SUJ:NP", "accept"),
        ("eat", "SUJ:NP,LOC:PP", "reject"),
        ("dine", "SUJ:NP", "accept"),
    )
    assert decide_lexicon(lexicon, made).frames_by_verb() == {"eat": {"SUJ:NP"}, "dine": {"SUJ:NP"}}


def test_rejecting_one_form_of_an_optional_frame_leaves_the_other():
    written = "SUJ:NP,(OBJ:NP)"
    whole = [Entry("eat", parse_frame(written))]
    parts = [Entry("eat", parse_frame(form), written) for form in ("SUJ:NP", "SUJ:NP,OBJ:NP")]
    for entries in (whole, parts):
        decided = decide_lexicon(Lexicon(entries), decisions(("eat", "SUJ:NP", "reject")))
        assert decided.frames_by_verb("source") == {"eat": {"SUJ:NP,OBJ:NP"}}


def test_an_accepted_link_displaces_the_weakest_on_its_cycle():
    decided = decide_taxonomy(
        taxonomy(("a", "b", 0.9), ("b", "c", 0.2), ("d", "e", 0.5)),
        decisions(("c", "a", "accept"), ("d", "e", "reject"), ("new", "a", "accept")),
    )
    assert {link[:2] for link in decided.links} == {("a", "b"), ("c", "a"), ("new", "a")}
    assert decided.hierarchy().parents["new"] == ["a"]


TERM = st.sampled_from("abcde")


@given(
    st.sets(st.tuples(TERM, TERM).filter(lambda pair: pair[0] < pair[1])),
    st.lists(st.tuples(TERM, TERM, st.sampled_from(["accept", "reject"]))),
)
def test_no_decisions_make_a_cycle(links, triples):
    decided = decide_taxonomy(taxonomy(*sorted(links)), decisions(*triples))
    assert len(list(TopologicalSorter(decided.hierarchy().parents).static_order())) == 5
