"""Lefff (Sagot): the verbs of its extensional (`.elex`) and intensional (`.ilex`) files."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from lexlattice.model.errors import InputError
from lexlattice.model.files import read_text
from lexlattice.model.frame import Frame
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.model.words import normalise
from lexlattice.readers.reading import Job, Notes
from lexlattice.readers.slots import clitic_slots, realised_slot

CREDIT = "Lefff, by Benoît Sagot (Inria), LGPL-LR"

_FUNCTIONS = {
    "Suj": "SUJ",
    "Obj": "OBJ",
    "Objà": "A-OBJ",
    "Objde": "DE-OBJ",
    "Obl": "P-OBJ",
    "Obl2": "P-OBJ",
    "Loc": "LOC",
    "Dloc": "DE-LOC",
    "Att": "ATS",
}
_CATEGORIES = {"sn": "NP", "sinf": "VPinf", "scompl": "Ssub", "qcompl": "Ssub", "sa": "AP"}
_CATEGORIES |= {"sadv": "ADV"}
_CLITICS = {"cln", "cla", "cld", "y", "en", "seréc", "seréfl"}
_PREDICATE = re.compile(r'pred="([^"<]*)(?:<([^"<>]*)>([^"]*))?"')
_INTENSIONAL = re.compile(r"\d*;([^;]*);(\w+);(?:<([^<>]*)>)?([^;]*);[^;]*;([^\t#]*)")


@dataclass
class _Sense:
    spellings: dict[str, None] = field(default_factory=dict)
    redistributions: set[str] = field(default_factory=set)


def read(job: Job) -> Lexicon:
    """A sense's frame is that of its active forms. Passives and the like become features."""
    senses: dict[str, _Sense] = {}
    for path in job.files:
        for number, name, spelling, redistributions in _verb_lines(path, job.notes):
            sense = senses.setdefault(name, _Sense())
            sense.redistributions |= redistributions - {"actif", "default"}
            if spelling and redistributions & {"actif", "default"}:
                sense.spellings[spelling] = None
                try:
                    unknown = _parse_frame(spelling)[1]
                except ValueError as error:
                    raise InputError(path, str(error), number) from None
                for word in unknown:
                    job.notes.add("Unknown functions and realisations, kept as XP", word)
    entries = []
    for name, sense in senses.items():
        verb = name.partition("__")[0]
        features = tuple(f"redistribution:{kind}" for kind in sorted(sense.redistributions))
        if not sense.spellings:
            job.notes.add("Senses with no active form, and so no frame", name)
            entries.append(Entry(verb, None, sense=name, features=features))
        for index, spelling in enumerate(sense.spellings):
            frame = _parse_frame(spelling)[0]
            entries.append(Entry(verb, frame, spelling, name, () if index else features))
    return Lexicon(entries, language="fr", credits=(CREDIT,))


def _verb_lines(path: Path, notes: Notes) -> Iterator[tuple[int, str, str, set[str]]]:
    """Line number, sense, frame with its clitics, and redistributions."""
    for number, line in enumerate(read_text(path).split("\n"), 1):
        cells = [cell.strip() for cell in line.split("\t")]
        if not any(cells) or (line.startswith("#") and len(cells) < 8):
            continue
        if len(cells) > 2 and (match := _INTENSIONAL.match(cells[2])):
            name, (lemma, category, arguments, clitics, kinds) = cells[0], match.groups("")
        elif len(cells) >= 8:
            name, category, kinds = cells[4], cells[2], cells[7]
            match = _PREDICATE.search(cells[3])
            lemma, arguments, clitics = match.groups("") if match else ("", "", "")
        else:
            cause = f"expected nine columns separated by tabs, found {len(cells)}"
            raise InputError(path, cause, number)
        if category != "v":
            notes.add("Categories other than verbs, left out", category)
            continue
        if re.match(r"se |s'", normalise(lemma)) and "Obj:" not in arguments:
            clitics = clitics or "se"
        spelling = normalise(f"<{arguments}>{clitics}") if arguments else ""
        yield number, normalise(name), spelling, set(re.findall(r"%(\w+)", normalise(kinds)))


@cache
def _parse_frame(spelling: str) -> tuple[Frame, tuple[str, ...]]:
    """The frame, and the names in it that are unknown."""
    arguments, _, clitics = spelling[1:].partition(">")
    slots, unknown = clitic_slots(clitics), []
    for argument in arguments.split(","):
        name, colon, forms = (part.strip() for part in argument.partition(":"))
        if not (colon and name.isalnum()):
            raise ValueError(f"cannot read the argument {argument[:60]!r}")
        if name not in _FUNCTIONS:
            unknown.append(name)
        function = "ATO" if name == "Att" and "Obj:" in arguments else _FUNCTIONS.get(name, "PX")
        realisations = []
        for form in re.sub(r"[()]|__\w", "", forms).split("|"):
            preposition, _, phrase = form.rpartition("-")
            if phrase not in _CATEGORIES and form not in _CLITICS:
                unknown.append(form)
            if form not in _CLITICS:
                word = "" if preposition in ("loc", "tps") else preposition.replace("_", " ")
                realisations.append((_CATEGORIES.get(phrase, "XP"), word))
        optional = forms.startswith("(")
        slots.append(realised_slot(function, realisations or [("CL", "")], optional=optional))
    return Frame(tuple(slots)), tuple(unknown)
