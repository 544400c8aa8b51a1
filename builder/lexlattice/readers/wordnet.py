"""Princeton WordNet database files: `data.noun` and `data.verb`, a synset a line."""

import re

from lexlattice.model.errors import InputError
from lexlattice.model.files import read_text
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.model.words import normalise
from lexlattice.readers.reading import Job
from lexlattice.readers.synsets import PARTS_OF_SPEECH, synset_taxonomy

_HYPERNYM = re.compile(r" @i? (\d{8}) ([nv]) ")
_WHOLE = re.compile(r" #p (\d{8}) n ")
_COPYRIGHT = re.compile(r"^ +\d+ (WordNet \S+) Copyright \d+ by Princeton", re.MULTILINE)


def read(job: Job) -> Taxonomy:
    terms: dict[str, Term] = {}
    links: dict[Link, None] = {}
    parts: set[tuple[str, str]] = set()
    credits: dict[str, None] = {}
    for path in job.files:
        text = read_text(path)
        if notice := _COPYRIGHT.search(text, 0, 4096):
            credits[f"{notice[1]}, by Princeton University, WordNet licence"] = None
        wanted: dict[str, int] = {}
        for number, line in enumerate(text.split("\n"), 1):
            if not line or line[0].isspace():
                continue
            try:
                term, parents = _synset(line)
            except ValueError, KeyError:
                cause = f"expected a noun or verb synset, found {line[:40]!r}"
                raise InputError(path, cause, number) from None
            terms[term.id] = term
            parts.update((term.id, f"{whole}-n") for whole in _WHOLE.findall(line))
            for parent in parents:
                links[Link(term.id, parent)] = None
                wanted.setdefault(parent, number)
        for parent, number in wanted.items():
            if parent not in terms:
                cause = f"the hypernym {parent} is not in the file: is it cut short?"
                raise InputError(path, cause, number)
    return synset_taxonomy(
        list(terms.values()), list(links), parts, "en" if credits else "", (*credits,)
    )


def _synset(line: str) -> tuple[Term, list[str]]:
    data, gloss = line.split("|", 1)
    offset, _, letter, size, rest = data.split(" ", 4)
    count = 2 * int(size, 16)
    words = rest.split(" ", count)[:count:2]
    labels = tuple(dict.fromkeys(normalise(word.replace("_", " ")) for word in words))
    definition = gloss.partition('; "')[0].strip()
    term = Term(f"{offset}-{letter}", labels, None, definition, PARTS_OF_SPEECH[letter])
    return term, [f"{target}-{kind}" for target, kind in _HYPERNYM.findall(rest)]
