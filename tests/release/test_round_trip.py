import shutil
import subprocess
from pathlib import Path

import pyhornedowl
import pytest
from rdflib import DCTERMS, OWL, RDF, RDFS, Graph
from rdflib.compare import isomorphic

from lexlattice.model.errors import InputError, UsageError
from lexlattice.model.taxonomy import Link, Term
from support import maven, sample_ontology
from support.ontologies import _OWLAPI as OWLAPI
from support.ontologies import LL, owl_dl_report
from support.owl_files import ANAT, MINE, OBO, SYNONYM, OwlFile, exported, rebuild
from support.prerequisites import require

STAMP = LL.exportStamp
UNMODELLED = """
{organ} owl:disjointWith {substance} .
{liver} rdfs:label "foie"@fr ; rdfs:comment "A \\"big\\" <one>\\nindeed" .
{gland} rdfs:subClassOf [ a owl:Restriction ; owl:onProperty {secretes} ;
    owl:allValuesFrom [ a owl:Class ; owl:unionOf ( {hormone} {substance} ) ] ] .
[] a owl:AllDisjointClasses ; owl:members ( {bone} {liver} {person} ) ;
    rdfs:comment "No two overlap" .
:weight a owl:DatatypeProperty . {Best} :weight 70 .
[] a owl:Axiom ; owl:annotatedSource {liver} ; owl:annotatedProperty rdfs:subClassOf ;
    owl:annotatedTarget {organ} ; oio:hasDbXref "PMID:1" .
{ontology} dct:creator "The lab" .
"""


def made(result):
    return {(d["about"], d["verdict"], d["subject"], d["item"]) for d in result.decisions}


def read(project, file):
    return made(project.read_review("glands", file.save()))


def test_an_unedited_export_changes_nothing(glands):
    for suffix in (".owl", ".ttl", ".nt", ".jsonld"):
        glands.export("glands", f"glands{suffix}")
        assert not made(glands.read_review("glands", f"glands{suffix}"))
    assert not read(glands, OwlFile("glands.owl"))
    assert not glands.decision_log("glands")


@pytest.mark.parametrize("syntax", ["owx", "ofn", "omn"])
def test_the_other_syntaxes_give_the_same_decisions(glands, syntax):
    file = exported(glands)
    file.rename("liver", "hepar")
    file.move("thyroid", "organ")
    saved = pyhornedowl.open_ontology_from_file(file.save(), "rdf").save_to_string(syntax)
    Path("saved.owl").write_text(saved, encoding="utf-8")
    assert made(glands.read_review("glands", "saved.owl")) == {
        ("label", "accept", "liver", "hepar"),
        ("synonym", "reject", "hepar", "liver"),
        ("move", "accept", "thyroid", "organ"),
    }


@pytest.mark.slow
def test_every_syntax_of_protege_keeps_the_axioms(glands):
    require(maven.available(), "OWLAPI needs Java and Maven")
    file = exported(glands)
    file.add(UNMODELLED + "dct:creator a owl:AnnotationProperty .")
    file.rename("skull", "cranium")
    file.save()
    program = Path(maven.__file__).with_name("OwlSave.java")
    subprocess.run(["java", "-cp", maven.classpath(OWLAPI), program, file.path], check=True)
    saved, outputs = sorted(Path().glob("glands.owl.*")), set()
    assert len(saved) == 6
    for path in (file.path, *saved):
        assert ("label", "accept", "skull", "cranium") in made(glands.read_review("glands", path))
        outputs.add(exported(glands, "later.owl").graph.value(file["ontology"], STAMP))
        glands.undo("glands")
    assert len(outputs) == 1
    assert owl_dl_report([Path("later.owl")])[1] == {Path("later.owl"): []}


def test_a_note_on_a_new_definition_stays_with_it(glands):
    file = exported(glands)
    file.add("""
        {liver} obo:IAO_0000115 "A body’s  gland." .
        [] a owl:Axiom ; owl:annotatedSource {liver} ; owl:annotatedProperty obo:IAO_0000115 ;
            owl:annotatedTarget "A body’s  gland." ; oio:hasDbXref "PMID:2" .
    """)
    read(glands, file)
    noted = "{liver} obo:IAO_0000115 ?text . [] owl:annotatedTarget ?text ; oio:hasDbXref 'PMID:2'"
    assert exported(glands).says(noted)


def test_edits_become_decisions(glands):
    file = exported(glands)
    file.rename("liver", "hepar")
    file.move("thyroid", "organ")
    file.delete("hormone")
    file.remove(file["pancreas"], SYNONYM)
    file.remove(file["pancreas"], OBO.IAO_0000115)
    file.unrelate("insulin", "pancreas")
    file.graph.set((file["body"], RDF.type, OWL.NamedIndividual))
    file.add("""
        :bile a owl:Class ; rdfs:label "gall" ; rdfs:subClassOf {substance} .
        {pancreas} obo:IAO_0000115 "A gland." . {skull} oio:hasExactSynonym "cranium"@en .
        :makes a owl:ObjectProperty, owl:IrreflexiveProperty .
        {liver} rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :makes ;
            owl:someValuesFrom :bile ] .
        {liver} rdfs:subClassOf [ a owl:Restriction ; owl:onProperty obo:BFO_0000051 ;
            owl:someValuesFrom {islet} ] .
    """)
    read(glands, file)
    rebuild(glands)
    value = glands.read("glands").value.asserted()
    terms, parents = {t.id: t for t in value.terms}, value.hierarchy().parents
    assert (terms["liver"].labels, terms["skull"].labels) == (("hepar",), ("skull", "cranium"))
    assert (terms["pancreas"].labels, terms["pancreas"].definition) == (("pancreas",), "A gland.")
    assert (parents["thyroid"], parents["gall"]) == (["organ"], ["substance"])
    assert "hormone" not in terms
    assert parents["insulin"] == ["substance"]
    assert terms["body"].individual
    assert {(*r[:3], r.holds_for) for r in value.relations} >= {
        ("liver", "makes", "gall", "subject"),
        ("islet", "part of", "liver", "object"),
        ("pancreas", "secretes", "insulin", "subject"),
    }
    later = exported(glands, "later.owl")
    assert (later["gall"], later["makes"], later["hepar"]) == (MINE.bile, MINE.makes, file["liver"])
    assert later.says(":makes a owl:IrreflexiveProperty")


def test_other_axioms_come_out_unchanged(glands):
    file = exported(glands)
    file.add(UNMODELLED)
    file.remove(file["ontology"], DCTERMS.license)
    file.remove(file["secretes"], RDFS.domain)
    assert {about for about, *_ in read(glands, file)} == {"axiom"}
    later = exported(glands, "later.owl")
    for graph in (file.graph, later.graph):
        graph.remove((None, STAMP, None))
    assert isomorphic(file.graph, later.graph)
    glands.export("glands", "again.owl")
    assert Path("again.owl").read_bytes() == Path("later.owl").read_bytes()
    assert not read(glands, OwlFile("later.owl"))


def test_axioms_follow_their_terms(glands):
    file = exported(glands)
    file.add(UNMODELLED)
    read(glands, file)
    rebuild(glands, ["substance", "secretes"])
    later = OwlFile(glands.release("glands", "1", base=ANAT).file)
    assert later["substance"].startswith(ANAT)
    assert later.says("{organ} owl:disjointWith {substance} . {secretes} a owl:ObjectProperty")
    glands.edit("glands", "merge", "substance", "body")
    glands.edit("glands", "move", "liver", "gland")
    glands.edit("glands", "reject", "bone")
    later = exported(glands, "later.owl")
    assert later.says("{organ} owl:disjointWith {body}")
    assert not later.says("?note oio:hasDbXref 'PMID:1'")
    assert not later.says("?all a owl:AllDisjointClasses")
    later.remove(None, OWL.disjointWith)
    read(glands, later)
    assert not exported(glands, "last.owl").says("?a owl:disjointWith ?b")


def test_one_undo_takes_back_the_whole_file(glands):
    file = exported(glands)
    first = Path(file.path).read_bytes()
    file.add(UNMODELLED + ":Spleen a owl:Class ; rdfs:label 'spleen' .")
    decisions = read(glands, file)
    glands.undo("glands")
    glands.export("glands", "later.owl")
    assert Path("later.owl").read_bytes() == first
    assert read(glands, file) == decisions


def test_an_old_file_undoes_nothing_that_came_after_it(glands):
    file = exported(glands)
    rebuild(glands, ["skull"], [Term("bile", ("bile",))], [Link("bile", "substance")])
    glands.edit("glands", "add", "spleen")
    glands.edit("glands", "rename", "liver", "hepar")
    glands.edit("glands", "reject", "person")
    glands.edit("glands", "merge", "glucagon", "insulin")
    assert not read(glands, file)
    file.move("skull", "bone")
    file.delete("glucagon")
    assert read(glands, file) == {
        ("term", "accept", "skull", ""),
        ("parent", "accept", "skull", "bone"),
    }


def test_one_may_go_on_editing_a_file_and_another_edit_a_copy(glands):
    file = exported(glands)
    copy = OwlFile(shutil.copy(file.path, "copy.owl"))
    file.move("thyroid", "organ")
    file.add(":Spleen a owl:Class ; rdfs:label 'spleen' ; rdfs:subClassOf {organ} .")
    read(glands, file)
    assert not read(glands, file)
    glands.edit("glands", "move", "thyroid", "body")
    copy.move("skull", "bone")
    assert {subject for _, _, subject, _ in read(glands, copy)} == {"skull"}
    file.graph.set((MINE.Spleen, RDFS.subClassOf, file["gland"]))
    assert read(glands, file) == {("move", "accept", "spleen", "gland")}


def test_protege_s_merge_deprecation_and_change_of_iri(glands):
    file = OwlFile(glands.release("glands", "1").file)
    file.delete("glucagon")
    file.add("""
        {insulin} oio:hasExactSynonym "glucagon"@en .
        {skull} owl:deprecated true ; obo:IAO_0100001 {bone} ; rdfs:comment "Too broad" .
        {body} owl:deprecated true .
    """)
    triples, file.graph = file.graph, Graph()
    for triple in triples:
        file.graph.add(tuple(MINE.Gland if node == file["gland"] else node for node in triple))
    assert {d[:3] for d in read(glands, file) if d[0] != "axiom"} == {
        ("merge", "accept", "glucagon"),
        ("synonym", "accept", "insulin"),
        ("merge", "accept", "skull"),
        ("term", "reject", "body"),
        ("iri", "accept", "gland"),
    }
    later = exported(glands)
    assert later.says("{obsolete gland} obo:IAO_0100001 :Gland . {thyroid} rdfs:subClassOf :Gland")
    assert later.says("{obsolete skull} obo:IAO_0100001 {bone} ; rdfs:comment 'Too broad'")


def test_a_hierarchy_may_be_turned_over(glands):
    file = exported(glands)
    file.move("organ", "gland")
    file.move("gland", "liver")  # against a proposed link, which the file does not show
    file.move("liver", "body")
    read(glands, file)
    tree = glands.read("glands").value.asserted().hierarchy()
    assert tree.ancestors("organ") == ["gland", "liver", "body"]


def test_a_class_from_another_ontology_is_only_mentioned(glands):
    file = exported(glands)
    file.add("obo:BFO_0000040 a owl:Class . {organ} rdfs:subClassOf obo:BFO_0000040 .")
    file.add(f"<{file['ontology']}#Blood_cell> a owl:Class .")
    assert {d[2] for d in read(glands, file) if d[0] == "term"} == {"Blood cell"}
    assert exported(glands).says("{organ} rdfs:subClassOf obo:BFO_0000040")


@pytest.mark.parametrize(
    ("turtle", "cause"),
    [
        ("{organ} rdfs:subClassOf {thyroid} .", "cycle"),
        (":new a owl:Class ; rdfs:label 'liver' .", "two classes have the label 'liver'"),
        ("{skull} rdfs:subClassOf {bone} .", "'skull' was rejected after"),
    ],
)
def test_a_file_with_an_impossible_edit_records_nothing(glands, turtle, cause):
    file = exported(glands)
    glands.edit("glands", "reject", "skull")
    file.rename("body", "organism")
    file.add(turtle)
    with pytest.raises(InputError, match=f"glands.owl: .*{cause}"):
        read(glands, file)
    assert len(glands.decision_log("glands")) == 1


def test_only_this_dataset_s_export_is_read(glands):
    glands.publish("other", sample_ontology.ontology(), command="ontology")
    file = exported(glands, name="other")
    with pytest.raises(InputError, match="but from 'other'"):
        read(glands, file)
    file.remove(file["ontology"])
    with pytest.raises(InputError, match="no export stamp"):
        read(glands, file)
    Path("saved.obo").write_text("format-version: 1.2\n")
    with pytest.raises(InputError, match="save it as RDF/XML"):
        glands.read_review("glands", "saved.obo")


def test_an_export_does_not_overwrite_edits_until_they_are_read(project, cli):
    project.publish("glands", sample_ontology.ontology(), command="ontology")
    exported(project).save()
    file = exported(project)
    file.add("{organ} owl:disjointWith {substance} .")
    edited = Path(file.save()).read_bytes()
    assert "edits that were not read" in cli.error("export", "glands", "-o", file.path)
    Path("cut.owl").write_bytes(edited[:-20])
    with pytest.raises(UsageError, match="edits that were not read"):
        project.release("glands", "1", output="cut.owl")
    assert Path(file.path).read_bytes() == edited
    cli("review", "glands", "--read", file.path)
    assert exported(project).says("{organ} owl:disjointWith {substance}")
