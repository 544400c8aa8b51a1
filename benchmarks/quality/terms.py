"""Term lists against ACTER's, and key terms and their definitions against four glossaries."""

import csv
import sys
from importlib import import_module
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

import lexlattice
from lexlattice.model.table import Table

ACTER = ("en-wind", "en-corp", "fr-equi", "en-equi", "fr-corp", "fr-wind")
BOOKS = ("anatomy", "chemistry", "astronomy", "biology")
HELD_OUT = (*ACTER[3:], *BOOKS[2:])


def scorer(shared, name):
    with patch.object(sys, "path", [str(shared / "tools"), *sys.path]):
        return import_module(name)


def glossary(project, folder, language, work):
    """The table that a user gets."""
    project.extract(folder.name, folder / "text", lang=language, replace=True)
    count = project.terms("terms", folder.name, replace=True).terms
    project.export("terms", work / "terms.tsv")
    return work / "terms.tsv", count


def key_terms_found(shared, table, key_file):
    tool = scorer(shared, "key_terms")
    names = {
        tool.key(name)
        for row in tool.rows(table)
        for name in (row["term"], *row["synonyms"].split("; "))
    }
    key = tool.rows(key_file, quoting=csv.QUOTE_NONE)
    return fmean(tool.key(row["term"]) in names for row in key)


def measure(shared: Path, work: Path) -> Table:
    rows = []
    with lexlattice.open(work / "terms.db") as project:
        for name in ACTER:
            folder = shared / "data" / "acter" / name
            table, count = glossary(project, folder, name[:2], work)
            f1 = scorer(shared, "term_list").score_files(table, folder / "terms.tsv")["f1"]
            rows.append((name, count, f1, None, None))
        for name in BOOKS:
            folder = shared / "data" / "textbooks" / name
            table, count = glossary(project, folder, "en", work)
            key = folder / "key-terms.tsv"
            defined = scorer(shared, "definitions").score_files(table, key)["defined_right"]
            rows.append((name, count, None, key_terms_found(shared, table, key), defined))
    means = [fmean(row[i] for row in rows if row[i] is not None) for i in (2, 3, 4)]
    rows = [(name, "yes" if name in HELD_OUT else "no", *figures) for name, *figures in rows]
    columns = ("corpus", "held out", "terms", "term list f1", "key terms found", "defined right")
    return Table(columns, [*rows, ("mean", None, None, *means)])
