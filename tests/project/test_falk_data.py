import pytest

HASSE_EDGES = (
    "MATCH (d:Dataset {name:'dvc'}), (c:Concept)-[e:SUBCONCEPT_OF]->(:Concept) "
    "WHERE c.dataset = d.key RETURN count(e) AS n"
)
DICOVALENCE = "data/dicovalence/dicovalence_100625_utf8.txt"


def test_dicovalence_to_classes_to_owl(cli, shared, tmp_path):
    assert cli("load", "dv", shared / DICOVALENCE)["verbs"] == 3727
    made = cli("classes", "dvc", "--from", "dv", "--top", "15%")
    assert (made["concepts"], made["classes"]) == (2033, 305)
    figures = {row["measure"]: row["value"] for row in made["statistics"]}
    assert figures["mean verbs"] == pytest.approx(75, abs=1)
    assert cli("query", HASSE_EDGES) == [{"n": 6753}]
    [total] = cli("query", "MATCH (c:Concept) RETURN sum(c.stability) AS total")
    assert total["total"] == pytest.approx(1052.703222)
    cli("export", "dvc", "-o", tmp_path / "dvc.owl")
    assert "rougir" in (tmp_path / "dvc.owl").read_text(encoding="utf-8")


@pytest.mark.slow
def test_dicovalence_with_ladl(project, shared):
    project.load("dv", shared / DICOVALENCE)
    project.load("ladl", shared / "data/ladl")
    made = project.classes("joint", ["dv", "ladl"], method="stability")
    assert (made.verbs, made.concepts, made.edges, made.classes) == (3597, 57307, 254035, 500)
    assert made.coverage == pytest.approx(0.58, abs=0.01)
    assert all(c.features and len(c.frames) > 1 for c in made.class_set.classes)
    colour = {"table:32RA", "table:8", "SUJ:NP", "SUJ:NP,OBJ:NP"}
    verbs = {verb for verb, row in made.class_set.incidence.rows.items() if colour <= row}
    assert {"blanchir", "bleuir", "blêmir", "pâlir", "rougir", "verdir", "vieillir"} <= verbs
    stored = project.query(
        "MATCH (c:Concept) WHERE $a IN c.intent AND $b IN c.intent AND $c IN c.intent "
        "AND $d IN c.intent RETURN max(c.extent_size) AS size",
        dict(zip("abcd", colour, strict=True)),
    )
    assert stored[0]["size"] == len(verbs)
