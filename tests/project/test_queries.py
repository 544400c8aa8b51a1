from itertools import combinations

import numpy as np
import pytest

import lexlattice
from lexlattice.graph.guard import needed_parameters
from lexlattice.graph.saved_queries import VALUE_TYPES
from lexlattice.model.decision import Decision
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from support import samples, values
from support.sample_ontology import ontology
from support.samples import FRAMES

INTRANSITIVE, TRANSITIVE, LOCATIVE = FRAMES["roll"]


@pytest.fixture
def classes(project):
    """Classes by their frames, in a store where another dataset uses the same verbs."""
    samples.publish(project, "noise", {verb: ["NOISE", INTRANSITIVE] for verb in FRAMES})
    project.classes("other", "noise", top="100%")
    samples.publish(project)
    made = project.classes("cls", "lex", top="100%", min_verbs=2).class_set.classes
    return {frozenset(verb_class.frames): verb_class for verb_class in made}


def test_queries_on_classes(project, classes):
    def ask(name, column, **parameters):
        return project.query(name, dataset="cls", **parameters).column(column)

    def ids(test):
        return {c.id for frames, c in classes.items() if test(frames, c)}

    motion = classes[frozenset(FRAMES["roll"])]
    ergative = classes[frozenset(FRAMES["melt"])]
    assert ask("classes_of_verb", "class", verb="roll")[:2] == [motion.id, ergative.id]
    assert set(ask("classes_of_verb", "class", verb="roll")) == ids(lambda _, c: "roll" in c.verbs)
    assert ask("class_members", "verb", **{"class": motion.label}) == ["roll", "slide"]
    assert ask("class_frames", "attribute", **{"class": motion.id}) == sorted(FRAMES["roll"])
    above = project.query("superclasses", {"dataset": "cls", "class": motion.id})
    assert set(above.column("class")) == ids(lambda frames, _: frames < set(motion.frames))
    assert [row["class"] for row in above if row["direct"]] == [ergative.id]
    top = classes[frozenset([INTRANSITIVE])]
    assert ask("subclasses", "class", **{"class": top.id}) == [ergative.id, motion.id]
    assert ask("subclasses", "direct", **{"class": top.id}) == [True, False]
    wanted = f"{TRANSITIVE}; {INTRANSITIVE}"
    assert ask("classes_with_frames", "class", frames=wanted) == [ergative.id, motion.id]
    assert ask("shared_classes", "class", verb="roll", other="sleep") == [top.id]
    assert ask("uncovered_verbs", "verb") == ["rely"]
    best = sorted((c.stability for c in classes.values()), reverse=True)
    assert ask("most_stable_classes", "stability", limit=3) == best[:3]
    assert ask("most_stable_concepts", "stability", limit=1) == best[:1]
    assert ask("concept_neighbours", "side", concept=ergative.id) == ["above", "above", "below"]


@pytest.mark.parametrize("dataset", ["lex", "cls"])
def test_queries_on_frames(project, classes, dataset):
    def ask(name, **parameters):
        return [tuple(row) for row in project.query(name, dataset=dataset, **parameters).rows]

    assert [row[0] for row in ask("frames_of_verb", verb="melt")] == FRAMES["melt"]
    assert ask("verbs_with_frame", frame=LOCATIVE) == [
        (v, "attested", None) for v in ("roll", "slide")
    ]
    assert ask("commonest_frames", limit=2) == [(TRANSITIVE, 6), (INTRANSITIVE, 5)]
    assert ask("compare_verbs", verb="melt", other="give") == [
        (TRANSITIVE, True, ""),
        (FRAMES["give"][1], False, "give"),
        (INTRANSITIVE, False, "melt"),
    ]
    assert ask("nearest_verbs", verb="roll", limit=2) == [
        ("slide", 3, 3, 1),
        ("break", 2, 2, 2 / 3),
    ]
    pairs = [pair for frames in FRAMES.values() for pair in combinations(sorted(frames), 2)]
    rows = ask("frame_alternations")
    assert {row[:2]: row[2] for row in rows} == {pair: pairs.count(pair) for pair in pairs}
    assert rows[0] == (INTRANSITIVE, TRANSITIVE, 4, 4 / 5, 4 / 6, "break")


def test_the_only_dataset_that_fits_need_not_be_named(cli, project):
    samples.publish(project)
    assert [row["spelling"] for row in cli("query", "entries-of-verb", "-p", "verb=sleep")] == [
        "SUJ:NP"
    ]
    samples.publish(project, "second")
    assert "lex, second" in cli.error("query", "entries_of_verb", "-p", "verb=sleep")


def test_own_cypher_gives_the_same_plain_values(cli, project):
    samples.publish(project)
    cypher = "MATCH (v:Verb)-[:HAS_FRAME]->() WHERE v.lemma = $v RETURN v, sum($n) AS n, $t AS t"
    rows = cli("query", cypher, "-p", "v=melt", "-p", "n=2", "-p", "t=null")
    assert rows == [{"v": {"lemma": "melt", "lxid": "melt"}, "n": 4, "t": "null"}]


@pytest.mark.parametrize(
    ("text", "parameters", "message"),
    [
        ("RETURN $x", {}, "-p x=VALUE"),
        ("frames_of_verb", {}, "-p verb=VALUE"),
        ("frames_of_verb", {"vrb": "a"}, "It takes: dataset, verb"),
        ("commonest_frames", {"limit": "many"}, "whole number"),
        ("commonest_frames", {"limit": float("inf")}, "whole number"),
        ("RETURN $x", {"x": [1, "a"]}, "of one type"),
        ("RETURN $x", {"x": []}, "empty list"),
        ("RETURN size($x)", {"x": [[]]}, "empty list"),
        ("frames_of_verbs", {}, "Did you mean frames_of_verb"),
        ("uncovered_verbs", {"dataset": "lex"}, "needs classes"),
    ],
)
def test_mistakes_get_advice(embedded, text, parameters, message):
    samples.publish(embedded)
    with pytest.raises(lexlattice.LexlatticeError, match=message):
        embedded.query(text, parameters)


def test_letter_case_is_forgiven_and_an_unknown_word_is_pointed_out(project, caplog):
    samples.publish(project)
    project.publish(
        "t", Taxonomy([Term("a", ("Oak",)), Term("b", ())], [Link("a", "b")]), command=""
    )
    assert project.query("frames_of_verb", verb="MELT").column("frame") == FRAMES["melt"]
    assert len(project.query("verbs_with_frame", frame="loc:pp, suj:np")) == 2
    assert len(project.query("broader_terms", term="oak")) == 1
    assert not caplog.text
    assert not project.query("frames_of_verb", verb="mélt")
    assert "no verb 'mélt'. Did you mean melt?" in caplog.text


def test_show_prints_a_query_for_neo4j_browser(cli, project):
    samples.publish(project)
    text = cli.run("query", "frames_of_verb", "-p", "verb=l'a", "--show").stdout
    assert text.startswith(""":param {dataset: "lex", verb: "l'a"};\n""")


def test_queries_show_a_linguists_verdicts(project):
    samples.publish(project)
    cases = [("lex", "melt", TRANSITIVE), ("other", "melt", INTRANSITIVE)]
    project.record([Decision(*case, "reject") for case in cases])
    assert project.query("frames_of_verb", verb="melt").column("frame") == [INTRANSITIVE]
    assert "melt" not in project.query("verbs_with_frame", frame=TRANSITIVE).column("verb")
    assert project.query("entries_of_verb", verb="melt").column("verdict") == [None, "reject"]
    assert project.query("decisions").column("item") == [TRANSITIVE]


def test_counts_after_review_are_those_of_the_corrected_lexicon(project):
    samples.publish(project, frames=FRAMES | {"eat": ["SUJ:NP,(OBJ:NP)"], "hum": ["(SUJ:NP)"]})
    project.decide("lex", "roll", LOCATIVE, "reject")
    project.decide("lex", "roll", TRANSITIVE, "accept")
    project.decide("lex", "eat", INTRANSITIVE, "reject")
    project.decide("lex", "hum", "(SUJ:NP)", "reject")
    project.decide("lex", "sleep", "SUJ:NP,LOC:PP[in]", "accept")
    project.decide("lex", "rain", "IMPERS:CL", "accept")
    corrected = {
        "roll": [INTRANSITIVE, TRANSITIVE],
        "eat": [TRANSITIVE],
        "sleep": [INTRANSITIVE, LOCATIVE],
        "rain": ["IMPERS:CL"],
    }
    samples.publish(project, "corrected", FRAMES | corrected)
    for name, given in [
        ("commonest_frames", {}),
        ("frame_alternations", {}),
        ("nearest_verbs", {"verb": "sleep"}),
        ("nearest_verbs", {"verb": "roll"}),
        ("compare_verbs", {"verb": "roll", "other": "sleep"}),
        ("compare_verbs", {"verb": "rain", "other": "eat"}),
    ]:
        rows = list(project.query(name, given, dataset="lex"))
        assert rows and rows == list(project.query(name, given, dataset="corrected")), name

    def verdicts(name, **given):
        return [(row[0], row[-1]) for row in project.query(name, given, dataset="lex").rows]

    assert verdicts("frames_of_verb", verb="eat") == [(TRANSITIVE, None)]
    assert verdicts("frames_of_verb", verb="rain") == [("IMPERS:CL", "accept")]
    assert verdicts("verbs_with_frame", frame=LOCATIVE) == [
        ("sleep", "accept"),
        ("slide", None),
    ]
    assert project.query("entries_of_verb", dataset="lex", verb="hum")[0]["verdict"] == "reject"


def test_paths_follow_the_decided_links(project):
    pairs = ["pup dog", "dog tool", "tool artefact", "artefact thing", "dog thing"]
    terms = [Term(name, (name,)) for name in dict.fromkeys(" ".join(pairs).split())]
    links = [Link(*pair.split()) for pair in pairs]
    project.publish("t", Taxonomy(terms, links, "nouns"), command="load")
    project.decide("t", "dog", "tool", "reject")

    def ask(name, term):
        return {(r["term"], r["broader"], r["verdict"]) for r in project.query(name, term=term)}

    assert ask("broader_terms", "pup") == {("pup", "dog", None), ("dog", "thing", None)}
    assert ask("narrower_terms", "artefact") == {("tool", "artefact", None)}
    project.decide("t", "dog", "animal", "accept")
    assert ask("narrower_terms", "animal") == {("dog", "animal", "accept"), ("pup", "dog", None)}


def test_paths_may_be_long_and_many(project):
    """Forty diamonds, one under another: 80 steps up, by 2**40 ways."""
    links = [
        Link(*pair)
        for n in range(40)
        for side in "ab"
        for pair in ((f"t{n}", f"{side}{n}"), (f"{side}{n}", f"t{n + 1}"))
    ]
    terms = [Term(id, (id,)) for id in dict.fromkeys(end for link in links for end in link[:2])]
    project.publish("t", Taxonomy(terms, links), command="load")
    steps = project.query("broader_terms", term="t0", seconds=60).column("steps")
    assert steps == sorted([*range(1, 81)] * 2)
    assert len(project.query("narrower_terms", term="t40", limit=999, seconds=60)) == 160


def test_a_frame_in_a_list_may_be_spaced_and_cased_freely(embedded, caplog):
    samples.publish(embedded)
    embedded.classes("cls", "lex")
    exact = embedded.query("classes_with_frames", frames=TRANSITIVE)
    assert exact and embedded.query("classes_with_frames", frames="suj:np, obj:np") == exact
    assert not embedded.query("classes_with_frames", frames="SUJ:NP; OBJ:NP")
    assert "no frame or feature 'OBJ:NP'" in caplog.text


def test_every_saved_query_is_documented_and_runs(project):
    for kind in ("taxonomy", "rules", "corpus"):
        project.publish(kind, getattr(values, kind)(), command="load")
    samples.publish(project)
    project.publish("ontology", ontology(), command="load")
    project.classes("cls", "lex")
    for saved in project.queries():
        declared = {parameter["name"]: parameter for parameter in saved["parameters"]}
        assert saved["summary"]
        assert set(declared) == needed_parameters(saved["cypher"])
        needed = [name for name in declared if declared[name]["default"] is None]
        given = {name: "1" for name in needed if declared[name]["type"] in VALUE_TYPES}
        assert project.query(saved["name"], given).columns


def test_parameters_may_be_tuples_sets_and_arrays(project):
    samples.publish(project)
    given = {"a": ("x", "y"), "b": {"y", "x"}, "c": np.array([1, 2]), "d": np.int64(3)}
    rows = project.query("RETURN $a AS a, $b AS b, $c AS c, $d AS d", given, seconds=float("inf"))
    assert rows[0] == {"a": ["x", "y"], "b": ["x", "y"], "c": [1, 2], "d": 3}
