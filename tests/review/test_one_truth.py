"""After any decisions, undos, rebuilds and restores, every way of reading gives the same rows."""

import csv
import os
import random
from contextlib import suppress
from dataclasses import replace

import pytest

import lexlattice
from lexlattice import kinds
from lexlattice.graph.bulk import DatasetReader
from lexlattice.graph.schema import dataset_tables
from lexlattice.model.errors import NotFoundError, UsageError
from lexlattice.model.frame import parse_frame
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.model.ontology import Ontology, Property, Relation
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.review.edits import ACTIONS, Edit
from support import samples
from support.snapshots import contents

WORDS = ["ant", "bee", "cow", "dog", "eel", "fox", "gnu", *samples.AWKWARD_WORDS[4:10:2], '{"a":1}']
FRAMES = ["SUJ:NP", "SUJ:NP,OBJ:NP", "SUJ:NP,OBJ:Ssub", "SUJ:NP,(OBJ:NP)", "SUJ:NP,P-OBJ:PP[on|in]"]
STEPS, SEEDS = 25, range(int(os.environ.get("LEXLATTICE_SEEDS", 1)))


def a_lexicon(rng):
    statuses = ["attested", "acquired", "tentative", "proposed", "discarded"]
    return Lexicon(
        [
            Entry(verb, parse_frame(frame), status=rng.choice(statuses), confidence=rng.random())
            for frame in FRAMES
            for verb in rng.sample(WORDS, 4)
        ],
        language="en",
    )


def a_taxonomy(rng):
    words = rng.sample(WORDS, len(WORDS))
    ids, spare = words[:8], words[8:]
    terms = [Term(id, (id, *([spare.pop()] if rng.random() < 0.3 and spare else []))) for id in ids]
    pairs = {(ids[low], ids[rng.randrange(low)]) for low in rng.choices(range(1, 8), k=8)}
    links = [Link(*pair, rng.random(), ("why",), (), "acquired") for pair in sorted(pairs)]
    return Taxonomy(terms, links, "nouns", "en")


def an_ontology(rng):
    tree = a_taxonomy(rng)
    ids = [term.id for term in tree.terms]
    triples = {(rng.choice(ids[:4]), "eats", rng.choice(ids[4:])) for _ in range(4)}
    statuses = ["acquired", "acquired", "proposed"]
    relations = [Relation(*triple, status=rng.choice(statuses)) for triple in sorted(triples)]
    tree = replace(tree, links=[k._replace(status=rng.choice(statuses)) for k in tree.links])
    return Ontology(**vars(tree), relations=relations, properties=[Property("eats", (), ids[0])])


def decide_frames(project, rng):
    forms = [*FRAMES, "SUJ:NP,P-OBJ:PP[on]", "SUJ:NP,P-OBJ:PP"]
    edits = [
        Edit(verb, rng.choice(forms), "accept" if many else rng.choice(["accept", "reject"]))
        for many in [rng.random() < 0.2]
        for verb in rng.sample(WORDS, 7 if many else 1)
    ]
    project.decide_all("d", edits)


def edit_terms(project, rng):
    action = rng.choice([*ACTIONS, "reject", "merge", "move"])
    form = ACTIONS[action].words.split()
    words = rng.sample(WORDS, len(form) + rng.choice([0, 0, 5]) * (form[0] == "TERM..."))
    if len(form) == 3:
        words[1] = rng.choice(["eats", "part of"])
    if action in ("rename", "add-synonym") and rng.random() < 0.7:
        words[1] += " two"
    branch = action in ("accept", "reject") and rng.random() < 0.3
    project.edit("d", action, *words, branch=branch, new=True)


def publish(project, value, name="d"):
    summary = kinds.of(value).summary(value)
    project.publish(name, value, command="load", summary=summary, replace=True)


def in_any_order(value):
    lists = {k: sorted(v, key=repr) for k, v in vars(value).items() if k in ("links", "relations")}
    return replace(value, **lists)


def tables(project, name):
    with project.reading() as store:
        reader = DatasetReader(store.connection, project.dataset(name))
        return [reader.read(table) for table in dataset_tables()]


def rows(project, cypher):
    with project.reading() as store:
        return sorted(
            map(tuple, store.connection.run(f"MATCH (d:Dataset {{name: 'd'}}), {cypher}"))
        )


def exported(project, path, *columns, skipped=()):
    project.export("d", path)
    with path.open(encoding="utf-8", newline="") as stream:
        table = csv.DictReader(stream, delimiter="\t")
        return sorted(
            tuple(row[c] for c in columns)
            for row in table
            if row[columns[-1]] and row["status"] not in skipped
        )


def check_lexicon(project, value, rng, path):
    pairs = sorted(value.best_entries())
    cypher = "(v:Verb)-[h:HAS_FRAME]->(f:Frame) WHERE h.dataset = d.key RETURN v.lemma, f.name"
    assert rows(project, cypher) == pairs == exported(project, path, "verb", "frame")
    verb = rng.choice(WORDS)
    found = project.query("frames_of_verb", dataset="d", verb=verb).column("frame")
    assert found == [frame for one, frame in pairs if one == verb]
    assert sum(project.query("commonest_frames", dataset="d").column("verbs")) == len(pairs)


def check_hierarchy(project, value, rng, path):
    label = {term.id: term.label for term in value.terms}
    assert len(label) == len(value.terms) and not value.hierarchy().cycle()
    value = replace(value, links=[link for link in value.links if link.status != "proposed"])
    hierarchy = value.hierarchy()
    pairs = sorted((label[link.child], label[link.parent]) for link in value.links)
    cypher = "(a:Term)-[:BROADER]->(b:Term) WHERE a.dataset = d.key RETURN a.label, b.label"
    assert rows(project, cypher) == pairs
    if not any(term.individual for term in value.terms):
        assert exported(project, path, "child", "parent", skipped=["proposed"]) == pairs
    word = rng.choice(WORDS)
    starts = [term.id for term in value.terms if word in term.labels]
    above, below = hierarchy.ancestors(*starts), hierarchy.descendants(*starts)
    for query, end, ids in (("broader_terms", 0, above), ("narrower_terms", 1, below)):
        wanted = [(label[k[0]], label[k[1]]) for k in value.links if k[end] in (*starts, *ids)]
        found = project.query(query, dataset="d", term=word).rows
        assert sorted(tuple(row[:2]) for row in found) == sorted(wanted)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("make", "decide", "check"),
    [
        (a_lexicon, decide_frames, check_lexicon),
        (a_taxonomy, edit_terms, check_hierarchy),
        (an_ontology, edit_terms, check_hierarchy),
    ],
)
def test_every_way_of_reading_agrees(project, tmp_path, make, decide, check, seed):
    rng = random.Random(seed)
    publish(project, original := make(rng))
    for step in range(STEPS):
        with suppress(UsageError, NotFoundError):
            if (chance := rng.random()) < 0.1:
                publish(project, original := make(rng))
            elif chance < 0.25:
                project.undo("d", rng.choice([None, rng.choice(WORDS)]))
            else:
                decide(project, rng)
        with project.reading():
            value = project.read("d").value
            assert in_any_order(value) == in_any_order(project.decided("d", original))
            assert in_any_order(project.read("d", decided=False).value) == in_any_order(original)
            assert project.dataset("d").summary == kinds.of(value).summary(value)
        if step % 5 == 4:
            check(project, value, rng, tmp_path / "out.tsv")
    assert project.dataset("d").revision

    project.dump(tmp_path / "all.zip")
    with lexlattice.open(tmp_path / "other.db") as other:
        other.restore(tmp_path / "all.zip")
        assert contents(other) == contents(project)
        publish(other, value, "as if never reviewed")
        assert tables(other, "as if never reviewed") == tables(project, "d")

    while project.decisions("d"):
        project.undo("d")
    assert in_any_order(project.read("d").value) == in_any_order(original)
    unused = "(n) WHERE n.lemma IS NOT NULL AND NOT EXISTS { MATCH (n)-[]-() } RETURN n.lemma"
    assert (project.dataset("d").revision, rows(project, unused)) == ("", [])
