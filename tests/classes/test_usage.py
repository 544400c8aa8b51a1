from dataclasses import replace

import numpy as np
import pyarrow as pa
import pytest

from lexlattice.classes import scaling, similarity
from lexlattice.classes.class_set import class_set
from lexlattice.classes.diverse import diverse_classes
from lexlattice.classes.join import join
from lexlattice.classes.usage import usage_of
from lexlattice.model.corpus import SCHEMAS, Corpus
from lexlattice.model.frame import parse_frame
from lexlattice.model.lexicon import Entry, Filler, Lexicon

LETTERS = "abcdefghijkl"
FAMILIES = {frozenset(f"{k}{i}" for i in range(6)) for k in LETTERS}
VERBS = sorted(set().union(*FAMILIES))
TRANSITIVE = parse_frame("SUJ:NP,OBJ:NP")


def corpus(pairs=(), patterns=()):
    """Each family of verbs has its own object."""
    own = [(v, noun, "object", 9) for v in VERBS for noun in (f"{v[0]}-noun", "thing")]
    plain = [(verb, "NP::adjacent", "", 18) for verb in VERBS]
    found, schema = Corpus.from_rows([*own, *pairs]), SCHEMAS["patterns"]
    rows = [dict(zip(schema.names, (*row, []), strict=True)) for row in [*plain, *patterns]]
    return replace(found, patterns=pa.Table.from_pylist(rows, schema))


def lexicon(status="acquired", **more):
    return Lexicon([Entry(v, TRANSITIVE, status=status, occurrences=18) for v in VERBS], **more)


def holders(properties):
    columns = properties.matrix.toarray().T
    named = zip(properties.names, columns, strict=True)
    return {name: {VERBS[i] for i in np.flatnonzero(has)} for name, has in named if has.any()}


def groups(classes):
    return {frozenset(c.verbs) for c in classes.classes}


@pytest.mark.parametrize("status", ["attested", "acquired"])
def test_nouns_separate_verbs_with_the_same_frames(status):
    incidence = join({"a": lexicon(status)}).incidence
    assert len(diverse_classes(incidence)[1]) == 1
    found = class_set(*diverse_classes(incidence, usage=usage_of(VERBS, [corpus()])))
    assert groups(found) == FAMILIES
    [first] = [c for c in found.classes if "a0" in c.verbs]
    assert first.features == ("theme:object: a-noun, thing (top 8)",)
    assert first.label == "a0, a1, a2 (object: a-noun, thing; OBJ)"


def test_a_complement_is_scaled_by_how_much_commoner_it_is_than_usual():
    counts = {"a0": 60, "a1": 2, "b0": 4}
    rows = [(verb, "PP:to:later", "reflexive complex", n) for verb, n in counts.items()]
    usage = usage_of(VERBS, [corpus(patterns=[*rows, ("c0", "PP:to:later", "obscured", 99)])])
    assert holders(scaling.habits(usage)) == {
        "often:reflexive PP[to] ×8": {"a0"},
        "often:reflexive PP[to] ×2": {"a0", "b0"},
    }


def test_a_slot_that_shares_its_nouns_with_the_object_is_an_alternation():
    rows = [(f"a{i}", "a-noun", "subject", 10) for i in range(3)] + [("b0", "x", "subject", 10)]
    found = holders(scaling.habits(usage_of(VERBS, [corpus(rows)])))
    assert found == {"alternation:object ~ subject 20%": {"a0", "a1", "a2"}}


def test_the_few_words_of_a_rare_verb_count_for_nothing():
    rare = Corpus.from_rows([(verb, "thing", "object", 2) for verb in VERBS])
    assert usage_of(VERBS, [rare]) is None
    usage = usage_of([*VERBS, "rare"], [corpus([("rare", "a-noun", "object", 2)])])
    assert usage.words.matrix.sum(axis=1).tolist() == [18] * len(VERBS) + [0]


def test_proper_names_tie_no_verbs():
    found = corpus([(verb, "Alice", "subject", 5) for verb in VERBS])
    terms = found.terms.filter(pa.array([x != "Alice" for x in found.terms["term"].to_pylist()]))
    assert "subject: Alice" in usage_of(VERBS, [found]).words.names
    assert "subject: Alice" not in usage_of(VERBS, [replace(found, terms=terms)]).words.names


def test_a_verb_that_the_corpus_lacks_is_like_no_other():
    usage = usage_of([*VERBS, "unseen"], [corpus(patterns=[(v, "", "", 3) for v in VERBS[:9]])])
    vectors = similarity.usage_vectors(usage.words.matrix, usage.placed.matrix)
    assert np.square(vectors).sum(axis=1) == pytest.approx([1] * len(VERBS) + [0], abs=1e-4)
    assert usage_of(["unseen"], [corpus()]) is None


def test_an_acquired_lexicon_brings_its_corpus_or_else_its_fillers(project):
    text = project.publish("text", corpus(), command="extract")
    fillers = [Filler(verb, "OBJ", f"{verb[0]}-filler", 18, 0.5, 3.0) for verb in VERBS]
    project.publish("f", lexicon(fillers=fillers), command="frames", inputs=[text])
    result = project.classes("c", "f")
    assert (groups(result.class_set), result.notes) == (FAMILIES, ())
    assert [*project.dataset("c").inputs] == ["f", "text"]
    assert project.read("c").value.classes == result.class_set.classes

    project.publish(
        "text", Corpus.from_rows([("a0", "x", "object", 1)]), command="load", replace=True
    )
    result = project.classes("c", "f", replace=True)
    assert groups(result.class_set) == FAMILIES
    assert all("-filler" in c.label for c in result.class_set.classes)
    assert "has changed or is gone" in result.notes[0]
