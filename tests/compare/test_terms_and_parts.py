import pytest

from lexlattice.model.ontology import PART_OF, Ontology, Relation
from lexlattice.model.taxonomy import Link, Term
from lexlattice.model.terminology import Terminology


def ontology(links, parts):
    words = sorted({word for pair in (*links, *parts) for word in pair})
    return Ontology(
        [Term(word, (word,)) for word in words],
        [Link(*pair) for pair in links],
        relations=[Relation(part, PART_OF, whole) for part, whole in parts],
    )


def test_a_term_is_found_under_any_spelling(project, tmp_path):
    terms = [
        Term("erythrocyte", ("erythrocyte", "red blood cell")),
        Term("vertebra", ("vertebra",), forms=("vertebrae",)),
        Term("wide variety", ("wide variety",)),
    ]
    project.publish("ours", Terminology(terms), command="terms")
    (tmp_path / "gold.txt").write_text("Red blood cell\nvertebrae\natrium\naorta\n")
    found = project.compare("ours", tmp_path / "gold.txt")
    assert found.score("term precision") == pytest.approx(2 / 3)
    assert found.score("term recall") == 0.5
    assert found.misses.column("reference term") == ["aorta", "atrium"]
    assert found.inventions.column("term") == ["wide variety"]


def test_parthood_passes_through_kinds_and_other_parts(embedded):
    kinds = [("atrium", "chamber"), ("heart", "organ")]
    reference = ontology(kinds, [("chamber", "heart"), ("heart", "chest"), ("rib", "chest")])
    right = [("atrium", "heart"), ("atrium", "chest"), ("chamber", "organ")]
    ours = ontology(kinds, [*right, ("atrium", "chamber"), ("atrium", "unknown")])
    embedded.publish("ours", ours, command="ontology")
    embedded.publish("theirs", reference, command="load")
    found = embedded.compare("ours", "theirs")
    assert (found.counts["judged parts"], found.counts["right parts"]) == (4, 3)
    assert found.score("part-of precision") == 0.75
