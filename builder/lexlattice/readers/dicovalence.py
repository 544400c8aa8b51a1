"""Dicovalence (van den Eynde and Mertens): records of `KEY$ value` lines, opened by `VAL$`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from lexlattice.model.errors import InputError
from lexlattice.model.files import read_text
from lexlattice.model.frame import PSEUDO, Frame, Slot
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.model.words import normalise
from lexlattice.readers.reading import Job, Notes
from lexlattice.readers.slots import realised_slot, translations

CREDIT = "Dicovalence, by Karel van den Eynde and Piet Mertens (University of Leuven), LGPL-LR"

_FUNCTIONS = {
    "subj": "SUJ",
    "obj": "OBJ",
    "objà": "A-OBJ",
    "objde": "DE-OBJ",
    "objp": "P-OBJ",
    "loc": "LOC",
    "deloc": "DE-LOC",
    "attr_obj": "ATO",
    "attr_subj": "ATS",
    "attr": "ATTR",
    "quant": "QUANT",
    "man": "MAN",
    "temp": "TEMP",
    "eval": "EVAL",
    "internal_cause": "CAUSE",
    "px": "PX",
    "pseudo_se": "REFL",
    "pseudo_il": "IMPERS",
}
# Each realisation's category, and the preposition that it brings.
_REALISATIONS = {
    "n": ("NP", ""),
    "pron": ("NP", ""),
    "adv": ("ADV", ""),
    "inf": ("VPinf", ""),
    "de_inf": ("VPinf", "de"),
    "à_inf": ("VPinf", "à"),
    **dict.fromkeys(
        ("compl", "indirq", "si_compl", "à_ce_que_compl", "de_ce_que_compl"), ("Ssub", "")
    ),
}
_PASSIVES = ("être", "se faire", "se")
_FIELD = re.compile(r"\s*(\w+)\$(.*)")
_ARGUMENT_TEXT = re.compile(r"(?:<[^<>]*>|\[[^\[\]]*\]|[^,])+")
_ARGUMENT = re.compile(r"(\?)?(\w+)(?:<([^<>]*)>)?(?::([\w|]*))?(?::\[([^\[\]]*)\])?")


@dataclass
class _Record:
    line: int
    fields: dict[str, list[str]] = field(default_factory=dict)
    frame_line: int = 0

    def first(self, key: str) -> str:
        return normalise(self.fields.get(key, [""])[0])


def read(job: Job) -> Lexicon:
    entries: dict[Entry, None] = {}
    for path in job.files:
        records = list(_records(path))
        found = [_entry(record, path, job.notes) for record in records]
        closed = [bool(record.first("AUX")) for record in records]
        if len(closed) > 1 and all(closed[:-1]) and not closed[-1]:
            cause = "the last record alone has no AUX$: is the file cut short?"
            raise InputError(path, cause, records[-1].line)
        if found and all(entry in entries for entry in found):
            job.notes.add("Files that only repeat another's records", path.name)
        entries.update(dict.fromkeys(found))
    return Lexicon(list(entries), language="fr", credits=(CREDIT,))


def _records(path: Path) -> Iterator[_Record]:
    record = None
    for number, line in enumerate(read_text(path).split("\n"), 1):
        match = _FIELD.match(line)
        if not match:
            if record and line.strip() and not line.lstrip().startswith("#"):
                raise InputError(path, f"expected KEY$ and a value, found {line[:40]!r}", number)
            continue
        key = match[1].upper()
        if key == "VAL":
            if record:
                yield record
            record = _Record(number)
        if record is None:
            raise InputError(path, f"{key}$ comes before the first VAL$", number)
        if key == "FRAME":
            if record.frame_line:
                raise InputError(path, "a second FRAME$ in one record: is VAL$ missing?", number)
            record.frame_line = number
        record.fields.setdefault(key, []).append(match[2])
    if record:
        yield record


def _entry(record: _Record, path: Path, notes: Notes) -> Entry:
    verb = record.first("VERB").rpartition("/")[2].strip().lower()
    if not verb or not record.frame_line:
        missing = "FRAME$" if verb else "VERB$"
        raise InputError(path, f"the record has no {missing}: is the file cut short?", record.line)
    spelling, sense = record.first("FRAME"), record.first("NUM")
    try:
        frame, restrictions, unknown = _parse_frame(spelling.lower())
    except ValueError as error:
        raise InputError(path, str(error), record.frame_line) from None
    for name in unknown:
        notes.add("Unknown functions and realisations, kept under their own name or as XP", name)
    if frame is None:
        notes.add("Records with an empty frame", f"{verb} {sense}")
    auxiliaries = [f"auxiliary:{name}" for name in record.first("AUX").split("/") if name]
    translated = translations("en", record.first("TR_EN")) + translations(
        "nl", record.first("TR_DU")
    )
    features = (*auxiliaries, *_passives(record.first("RP")), *restrictions, *translated)
    examples = tuple(filter(None, map(normalise, record.fields.get("EG", ()))))
    return Entry(verb, frame, spelling, sense, tuple(dict.fromkeys(features)), examples)


@cache
def _passives(field: str) -> tuple[str, ...]:
    """The passives that the authors list without a question mark or brackets."""
    kinds = {" ".join(part.replace("passif", "").split()) for part in field.split(",")}
    return tuple(f"passive:{kind}" for kind in _PASSIVES if kind in kinds)


@cache
def _parse_frame(text: str) -> tuple[Frame | None, tuple[str, ...], tuple[str, ...]]:
    """The frame, its semantic restrictions, and the names in it that are unknown."""
    slots: list[Slot] = []
    restrictions: list[str] = []
    unknown: list[str] = []
    for argument in filter(None, map(str.strip, _ARGUMENT_TEXT.findall(text))):
        match = _ARGUMENT.fullmatch(argument)
        if not match:
            raise ValueError(f"cannot read the argument {argument[:60]!r} of FRAME$")
        optional, name, prepositions, realisations, traits = match.groups("")
        function = _FUNCTIONS.get(name) or name.upper().replace("_", "-")
        if name not in _FUNCTIONS and not function.startswith(PSEUDO):
            unknown.append(name)
        forms = [form for form in realisations.split("|") if form]
        unknown += [form for form in forms if form not in _REALISATIONS]
        realised = [_REALISATIONS.get(form, ("XP", "")) for form in forms]
        stated = re.split("[,/]", prepositions.replace("(jusqu')à", "jusqu'à,à"))
        slots.append(realised_slot(function, realised, stated, bool(optional)))
        restrictions += [
            f"restriction:{function} {trait}"
            for trait in traits.split(",")
            if trait and not trait.startswith("?")
        ]
    return (Frame(tuple(slots)) if slots else None), tuple(restrictions), tuple(unknown)
