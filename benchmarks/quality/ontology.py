"""Is-a links against the glossaries of four textbooks, with WordNet and with no background."""

import csv
import runpy
from functools import cache
from pathlib import Path
from statistics import fmean
from types import SimpleNamespace

import lexlattice
from lexlattice.model.table import Table

FITTED_ON, HELD_OUT = ("anatomy", "chemistry"), ("astronomy", "biology")


def book(shared, name):
    return shared / "data" / "textbooks" / name


@cache
def key_terms(shared):
    return SimpleNamespace(**runpy.run_path(str(shared / "tools" / "key_terms.py")))


def key_of(shared, name):
    return key_terms(shared).rows(book(shared, name) / "key-terms.tsv", quoting=csv.QUOTE_NONE)


def scores(shared, name, ontology, statuses):
    terms = {term.id: term for term in ontology.terms if not term.individual}
    links = [
        {
            "child": terms[link.child].label,
            "parent": terms[link.parent].label,
            "score": link.score,
            "synonyms": "; ".join(terms[link.child].labels[1:]),
        }
        for link in ontology.links
        if link.child in terms and link.status in statuses
    ]
    return key_terms(shared).score(links, key_of(shared, name))


def measure(shared: Path, work: Path) -> Table:
    backgrounds = {"WordNet": shared / "data" / "wordnet-3.0", "none": "none"}
    counted = {"asserted": ("acquired",), "with proposals": ("acquired", "proposed")}
    books, found = (*FITTED_ON, *HELD_OUT), {}
    with lexlattice.open(work / "ontology.db") as project:
        for name in books:
            project.extract(name, book(shared, name) / "text", lang="en", replace=True)
            project.terms("terms", name, replace=True)
            for label, background in backgrounds.items():
                built = project.ontology("built", "terms", background=background, replace=True)
                for links, statuses in counted.items():
                    figures = scores(shared, name, built.ontology, statuses)
                    for measure in ("placed_right", "precision"):
                        key = measure.replace("_", " "), label, links
                        found.setdefault(key, []).append(figures[measure])
    rows = [(*key, *values, fmean(values)) for key, values in found.items()]
    return Table(("key terms", "background", "links", *books, "mean"), rows)
