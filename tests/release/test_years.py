"""An ontology is built, edited, released, taken through an OWL editor and given more documents."""

import shutil
from pathlib import Path

import owlready2
import pytest
from rdflib import OWL, RDF

from support.owl_files import ANAT, OwlFile

NAME = "blood-nouns"
HALVES = ("119", "120", "121"), ("122", "123", "124")  # the sections of the chapter on blood


def build(project, shared, sections):
    Path("book").mkdir(exist_ok=True)
    for number in sections:
        [file] = (shared / "data/textbooks/anatomy/text").glob(f"{number}-*")
        shutil.copy(file, "book")
    project.build("book", output="out", name="blood", lang="en")


def edit_elsewhere(path):
    world = owlready2.World()
    ontology = world.get_ontology(Path(path).resolve().as_uri()).load()
    named = {str(e.label[0]): e for e in (*ontology.classes(), *ontology.properties()) if e.label}
    with ontology:
        clot = type("Clot_buster", (named["protein"],), {})
        clot.label = [owlready2.locstr("clot buster", "en")]
        clot.is_a.append(named["part of"].some(named["blood"]))
        owlready2.AllDisjoint([named["cell"], named["protein"]])
    named["plasma"].label = [owlready2.locstr("liquid matrix", "en")]
    named["iron"].is_a = [named["heme"]]
    owlready2.destroy_entity(named["albumin"])
    ontology.save(path)
    return clot.iri


@pytest.mark.slow
def test_every_decision_axiom_and_iri_outlasts_the_other_half(project, shared):
    build(project, shared, HALVES[0])
    first = project.read(NAME).value.asserted()
    link = next(k for k in first.links if k.parent == "cell" and "stem" in k.child)
    relation = next(r for r in first.relations if r.holds_for == "subject" and "blood" not in r)
    for action, *words in [
        ("accept", "hemoglobin"),
        ("reject", "bloodstream"),
        ("add", "body fluid"),
        ("rename", "bone marrow", "medulla ossium"),
        ("merge", "globin", "heme"),
        ("define", "anemia", "Too little hemoglobin."),
        ("add-synonym", "liver", "hepar"),
        ("move", "blood", "body fluid"),
        ("unlink", *link[:2]),
        ("relate", "hemoglobin", "binds", "oxygen"),
        ("unrelate", *relation[:3]),
        ("individual", "spleen"),
    ]:
        project.edit(NAME, action, *words, new=True)
    release = OwlFile(project.release(NAME, "1.0", base=ANAT).file)

    project.export(NAME, "out/ontology.owl")
    added_iri = edit_elsewhere("out/ontology.owl")
    assert project.read_review(NAME, "out/ontology.owl").decided
    decisions = project.decisions(NAME)

    build(project, shared, HALVES[1])
    assert project.decisions(NAME) == decisions
    value = project.read(NAME).value
    terms, own = {t.id: t for t in value.terms}, project.read(NAME, decided=False).value
    assert "thrombin" in terms.keys() - {term.id for term in first.terms}
    assert {term.id for term in first.terms} - {term.id for term in own.terms}, "none was outranked"
    assert terms["hemoglobin"].status == "accepted"
    assert terms.keys().isdisjoint({"bloodstream", "globin", "albumin"})
    assert link[:2] not in {k[:2] for k in value.links}
    assert relation[:3] not in {r[:3] for r in value.relations}

    now = OwlFile("out/ontology.owl")
    assert now.says("""
        {anemia} obo:IAO_0000115 "Too little hemoglobin."@en .
        {liver} oio:hasExactSynonym "hepar"@en .
        {medulla ossium} oio:hasExactSynonym "bone marrow"@en .
        {heme} oio:hasExactSynonym "globin"@en .
        {blood} rdfs:subClassOf {body fluid} .
        {spleen} a owl:NamedIndividual .
        {hemoglobin} rdfs:subClassOf [ owl:onProperty {binds} ; owl:someValuesFrom {oxygen} ] .
        {iron} rdfs:subClassOf {heme} .
        {clot buster} rdfs:subClassOf {protein},
            [ owl:onProperty {part of} ; owl:someValuesFrom {blood} ] .
        {cell} owl:disjointWith|^owl:disjointWith {protein} .
        {obsolete albumin} owl:deprecated true .
    """)
    assert (str(now["clot buster"]), now["liquid matrix"]) == (added_iri, release["plasma"])
    classes = {iri for iri in release.graph.subjects(RDF.type, OWL.Class) if iri.startswith(ANAT)}
    assert len(classes) > 100
    assert classes <= set(now.graph.subjects())
    assert [label for label in now.iris if label.startswith("obsolete ")] == ["obsolete albumin"]

    changes = {row[:4] for row in project.diff(NAME).changes.rows}
    assert changes >= {
        ("text", "added", "term", "thrombin"),
        ("review", "added", "term", "clot buster"),
        ("review", "changed", "label", "liquid matrix"),
        ("review", "removed", "term", "albumin"),
    }
    assert not any(change[:3] == ("text", "removed", "term") for change in changes)
