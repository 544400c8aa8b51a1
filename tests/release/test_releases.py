import re
from pathlib import Path

import pytest
from rdflib import OWL, RDF, URIRef

import lexlattice
from lexlattice.model.errors import NotFoundError, UsageError
from lexlattice.model.ontology import Relation
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.model.terminology import Terminology
from support import sample_ontology
from support.owl_files import ANAT, OBO, OwlFile, exported, rebuild


def released(project, version="1.0", name="glands", **options):
    return OwlFile(project.release(name, version, **options).file)


def test_a_release_has_a_version_iri_and_numeric_iris(glands):
    result = glands.release("glands", "2027-01-31", base=ANAT)
    file = OwlFile("glands-2027-01-31.owl")
    assert result.version_iri == f"{OBO}anat/releases/2027-01-31/anat.owl"
    assert file.says(f"obo:anat.owl owl:versionIRI <{result.version_iri}>")
    assert re.fullmatch(rf"{ANAT}\d+", file["pancreas"])
    assert (result.terms, result.new, result.deprecated) == (16, 16, 0)


def test_later_exports_keep_the_base_and_are_not_that_version(glands):
    first = released(glands, base=ANAT)
    later = exported(glands)
    assert later.iris == first.iris
    assert not later.says("?o owl:versionIRI ?v")
    assert later.says("{ontology} owl:priorVersion <" + OBO + "anat/releases/1.0/anat.owl>")
    assert (first["liver"], None, None) in glands.to_rdflib("glands", model="skos")
    with pytest.raises(UsageError, match="released under the base"):
        glands.export("glands", "other.owl", base="http://example.org/other/")


def test_mappings_use_the_released_iris(glands):
    first = released(glands, base=ANAT)
    glands.publish("other", sample_ontology.ontology(), command="load")
    glands.compare("glands", "other", mappings="mappings.ttl")
    assert OwlFile("mappings.ttl").says(f"<{first['liver']}> ?match ?other FILTER isIRI(?other)")


def test_an_iri_outlasts_a_rename_and_a_rebuild_that_respells_the_term(glands):
    first = released(glands, base=ANAT)
    glands.edit("glands", "rename", "liver", "hepar")
    rebuild(glands, ["thyroid"], [Term("thyroid gland", ("thyroid gland", "thyroid"))])
    second = released(glands, "2.0")
    assert (second["hepar"], second["thyroid gland"]) == (first["liver"], first["thyroid"])
    rebuild(glands, ["thyroid"])
    assert exported(glands)["thyroid gland"] == first["thyroid"]


def test_a_released_term_outlasts_being_outranked_or_doubted(glands):
    first = released(glands)
    rebuild(glands, ["glucagon", "liver"], [Term("liver", ("liver",), status="proposed")])
    later = exported(glands)
    assert later.says("{glucagon} rdfs:subClassOf {hormone}")
    assert (later["glucagon"], later["liver"]) == (first["glucagon"], first["liver"])
    assert not later.says("?class owl:deprecated true")


def test_a_released_class_that_goes_is_deprecated_for_good(glands):
    first = released(glands, base=ANAT)
    glands.edit("glands", "merge", "glucagon", "insulin")
    glands.edit("glands", "reject", "skull")
    assert glands.release("glands", "2.0").deprecated == 2
    glands.edit("glands", "merge", "insulin", "hormone")
    later = released(glands, "3.0")
    assert later["obsolete glucagon"] == first["glucagon"]
    assert later.says("{obsolete glucagon} owl:deprecated true ; obo:IAO_0100001 {hormone}")
    assert later.says("{obsolete skull} a owl:Class ; owl:deprecated true")
    assert not later.says("{obsolete skull} obo:IAO_0100001|rdfs:subClassOf ?any")
    glands.edit("glands", "accept", "skull")
    assert exported(glands)["skull"] == first["skull"]


def test_a_new_base_deprecates_the_old_iris(glands):
    first, second = released(glands), released(glands, "2.0", base=ANAT)
    assert second["obsolete liver"] == first["liver"]
    assert second.says("{obsolete liver} obo:IAO_0100001 {liver}")
    assert second["islet"] == first["islet"] == URIRef("http://example.org/kept#X7")
    assert exported(glands).iris == second.iris


def test_a_release_is_never_altered(glands):
    written = Path(glands.release("glands", "1.0", base=ANAT).file).read_bytes()
    assert Path(glands.release("glands", "1.0", output="again.owl").file).read_bytes() == written
    glands.edit("glands", "reject", "skull")
    with pytest.raises(UsageError, match="choose a new version"):
        glands.release("glands", "1.0")
    assert Path("glands-1.0.owl").read_bytes() == written
    assert [row["version"] for row in glands.releases("glands")] == ["1.0"]


@pytest.mark.parametrize(
    "options", [{"version": "../1"}, {"output": "x.tsv"}, {"output": "x.owl", "base": "ANAT_"}]
)
def test_a_bad_request_releases_nothing(glands, options):
    with pytest.raises(UsageError):
        glands.release("glands", **{"version": "1"} | options)
    assert not len(glands.releases("glands"))
    assert not glands.decision_log("glands")


def test_undo_passes_over_a_release(glands):
    glands.edit("glands", "rename", "liver", "hepar")
    glands.release("glands", "1.0")
    assert glands.undo("glands").withdrawn == 1
    assert glands.show("glands").decisions == 0


@pytest.mark.parametrize("kind", [Terminology, lambda terms, **more: Taxonomy(terms, [], **more)])
def test_a_terminology_or_taxonomy_is_released_and_read_back_too(embedded, kind):
    terms = [Term(word, (word,)) for word in ("liver", "lung", "lungs")]
    embedded.publish("glands", kind(terms, language="en"), command="terms")
    embedded.release("glands", "1", base="http://example.org/t/")
    embedded.publish("glands", kind(terms[1:], language="en"), command="terms", replace=True)
    embedded.edit("glands", "merge", "lungs", "lung")
    file = exported(embedded, "glands.ttl")
    assert file.says("{obsolete lungs} obo:IAO_0100001 ?lung . ?lung ?label 'lung'@en")
    Path(file.path).write_text(Path(file.path).read_text().replace('"liver"', '"hepar"'))
    embedded.read_review("glands", file.path)
    assert {t.labels for t in embedded.read("glands").value.terms} == {
        ("hepar",),
        ("lung", "lungs"),
    }


def test_diff_tells_the_text_from_review(glands):
    glands.edit("glands", "rename", "body", "organism")
    glands.release("glands", "1.0")
    assert not len(glands.diff("glands").changes)
    glands.edit("glands", "merge", "person", "body")
    glands.edit("glands", "rename", "liver", "hepar")
    glands.edit("glands", "add", "spleen")
    glands.edit("glands", "move", "thyroid", "organ")
    rebuild(
        glands,
        ["isolates"],
        [Term(word, (word,)) for word in ("bile", "surgeon", "noise")],
        [Link("bile", "substance"), Link("surgeon", "person")],
        [Relation("liver", "secretes", "bile")],
    )
    glands.edit("glands", "reject", "noise")
    rows = glands.diff("glands").changes.rows
    assert {row[1:] for row in rows if row[0] == "text"} == {
        ("added", "term", "bile", "", "class"),
        ("added", "term", "surgeon", "", "class"),
        ("added", "link", "bile", "", "substance"),
        ("added", "link", "surgeon", "", "organism"),
        ("added", "relation", "hepar", "", "secretes bile"),
        ("removed", "relation", "Banting", "isolates insulin", ""),
        ("removed", "relation", "insulin", "is isolated by Banting", ""),
    }
    assert {row[1:] for row in rows if row[0] == "review"} >= {
        ("merged", "term", "person", "class", "organism"),
        ("changed", "label", "hepar", "liver", "hepar"),
        ("added", "term", "spleen", "", "class"),
        ("removed", "link", "thyroid", "gland", ""),
        ("added", "link", "Best", "", "organism"),
    }
    glands.release("glands", "2.0")
    assert not len(glands.diff("glands").changes)
    assert glands.diff("glands", since="1.0").changes.rows == rows
    with pytest.raises(NotFoundError, match=r"It has: 1\.0, 2\.0"):
        glands.diff("glands", since="3")


def test_releases_belong_to_the_name(project, cli, tmp_path):
    project.publish("glands", sample_ontology.ontology(), command="ontology")
    assert "has no release" in cli.error("diff", "glands")
    first = OwlFile(cli("release", "glands", "1.0", "--base", ANAT)["file"])
    assert "1 release" in cli.error("drop", "glands")
    cli("drop", "glands", "--force")
    rebuild(project, ["skull"])
    assert cli("diff", "glands", "--since", "1.0")["by_text"] == 1
    assert cli("show", "glands")["releases"] == ["1.0"]
    cli("dump", "all.zip")
    cli("drop", "glands", "--forget-decisions")
    assert "no dataset" in cli.error("release", "glands")

    with lexlattice.open(tmp_path / "other.db") as other:
        for restored in (project, other):
            restored.restore("all.zip")
            restored.restore("all.zip")
            assert len(restored.releases("glands")) == 1
            assert (first["skull"], RDF.type, OWL.Class) in restored.to_rdflib("glands")
            assert not restored.read_review("glands", first.path).decided
        other.edit("glands", "reject", "liver")
        other.release("glands", "2.0", output="theirs.owl")
        other.dump("theirs.zip")
    project.release("glands", "2.0")
    assert "their own release 2.0" in cli.error("restore", "theirs.zip")
