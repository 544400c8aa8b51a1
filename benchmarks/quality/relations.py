"""Parthood from the anatomy textbook, against the NCI Thesaurus.

As a program, it draws axioms from an ontology for someone to judge:

    python -m benchmarks.quality.relations DATABASE NAME
"""

import random
import runpy
import sys
from pathlib import Path

import lexlattice
from lexlattice.model.ontology import Ontology
from lexlattice.model.table import Table

_DRAWN = 50
_COUNTED = {
    "all": lambda relation: True,
    "asserted": lambda relation: relation.status != "proposed",
    "said of every part": lambda relation: relation.holds_for != "object",
}


def measure(shared: Path, work: Path) -> Table:
    # The scorer imports its neighbour.
    sys.path.append(str(shared / "tools"))
    score = runpy.run_path(str(shared / "tools" / "part_of.py"))["score"]
    backgrounds = {"WordNet": shared / "data" / "wordnet-3.0", "none": "none"}
    rows = []
    with lexlattice.open(work / "relations.db") as project:
        project.extract("book", shared / "data/textbooks/anatomy/text", lang="en", replace=True)
        project.terms("terms", "book", replace=True)
        for label, background in backgrounds.items():
            built = project.ontology("built", "terms", background=background, replace=True).ontology
            labels = {term.id: term.label for term in built.terms}
            for name, counted in _COUNTED.items():
                found = score(
                    [
                        {
                            "subject": labels[r.subject],
                            "relation": r.relation,
                            "object": labels[r.object],
                        }
                        for r in filter(counted, built.relations)
                    ]
                )
                rows.append((label, name, found["judged"], found["right"], found["precision"]))
    return Table(("background", "rows", "judged", "right", "precision"), rows)


def draw(database: str, name: str) -> None:
    with lexlattice.open(database) as project:
        firm = project.read(name, Ontology).value.asserted()
    properties = firm.properties_by_id()
    relations = sorted(firm.relations)
    for relation in random.Random(0).sample(relations, min(_DRAWN, len(relations))):
        axioms = (
            f"{holder} | {properties[id_].name(inverse)} | {filler}"
            for holder, id_, inverse, filler in relation.claims()
        )
        print("; ".join(axioms), (relation.examples or relation.evidence)[0], sep="\t")


if __name__ == "__main__":
    draw(*sys.argv[1:])
