"""Why a verb has its frames."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from lexlattice.frames.notation import in_assci, is_pronominal, read_frame
from lexlattice.languages.valency import valency_of
from lexlattice.model.decision import Decision, standing
from lexlattice.model.errors import NotFoundError
from lexlattice.model.frame import Detail, project
from lexlattice.model.lexicon import Entry, Filler, Lexicon
from lexlattice.model.table import Table
from lexlattice.model.words import normalise
from lexlattice.project.results import Result
from lexlattice.project.workspace import Stored, Workspace

_NO_TABLE = Table(())


@dataclass(frozen=True)
class VerbFrames(Result):
    name: str
    verb: str
    frames: Table
    fillers: Table
    near_misses: Table
    expressions: Table
    explained: Tableau | None
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Tableau(Result):
    verb: str
    frame: str
    assci: str
    status: str
    occurrences: int | None
    probability: float | None
    confidence: float | None
    decision: str
    examples: Table
    slots: Table = _NO_TABLE
    """Whether the verb has these slots."""
    form: Table = _NO_TABLE
    """Whether these categories and prepositions fill them."""


def tableau(
    project: Workspace, name: str, verb: str, frame: str | None = None
) -> VerbFrames | Tableau:
    """A verb's frames, with the tableau of its closest call, or the tableau of one frame."""
    stored, entries = _entries(project, name, verb)
    parameters, decisions = stored.dataset.parameters, standing(project.decisions(name))
    framed = [entry for entry in entries if entry.frame is not None]
    if frame is not None:
        entry = _named(framed, frame, stored.value.language)
        if entry is None:
            raise NotFoundError(
                f"{name!r} has no candidate {frame} for {verb!r}: it was not observed, or was far "
                "from winning. `frames(method='ot', near_misses=0)` keeps every candidate."
            )
        return _tableau(entry, parameters, decisions)
    weighed = [entry for entry in framed if entry.confidence is not None]
    closest = min(weighed, key=lambda e: abs((e.confidence or 0) - 0.5), default=None)
    fixed = [e for e in entries if e.frame is None and e.spelling]
    return VerbFrames(
        name,
        entries[0].verb,
        frames=_listed([entry for entry in framed if entry.status != "discarded"]),
        fillers=_fillers(stored.value.fillers),
        near_misses=_listed([entry for entry in framed if entry.status == "discarded"]),
        expressions=Table(
            ("expression", "kind", "occurrences", "example"),
            [(e.spelling, e.sense, e.occurrences, next(iter(e.examples), "")) for e in fixed],
        ),
        explained=closest and _tableau(closest, parameters, decisions),
        notes=("That is the closest call. Name another with `frame`.",) if closest else (),
    )


def _entries(project: Workspace, name: str, typed: str) -> tuple[Stored[Lexicon], list[Entry]]:
    """*S'abattre* names the pronominal frames of *abattre*."""
    word = normalise(typed)
    stem = valency_of(project.dataset(name).language).plain(word.lower())
    for verb in dict.fromkeys([typed, word, word.lower(), stem]):
        stored = project.read(name, Lexicon, verb=verb)
        entries = list(stored.value.entries)
        if verb == stem != word.lower():
            entries = [entry for entry in entries if entry.frame and is_pronominal(entry.frame)]
        if entries:
            return stored, entries
    raise NotFoundError(f"{name!r} has no frame for the verb {typed!r}.")


def _named(entries: list[Entry], typed: str, language: str) -> Entry | None:
    """The entry with this frame, or else the first that has it with less detail."""
    for entry in entries:
        if typed in (str(entry.frame), entry.spelling.removeprefix("REFL ")):
            return next((e for e in entries if typed == str(e.frame)), entry)
    wanted = read_frame(typed, language)
    details: tuple[Detail, ...] = ("preposition", "category", "function", "core")
    matches = (e for d in details for e in entries if e.frame and wanted in project(e.frame, d))
    return next(matches, None)


def _listed(entries: list[Entry]) -> Table:
    return Table(
        ("frame", "status", "occurrences", "probability", "confidence", "written"),
        [
            (str(e.frame), e.status, e.occurrences, e.probability, e.confidence, e.spelling)
            for e in entries
        ],
    )


def _fillers(fillers: Iterable[Filler]) -> Table:
    slots: dict[str, tuple[list[str], list[str]]] = {}
    for filler in sorted(fillers, key=lambda f: (f.slot != "SUJ", f.slot)):
        classes, nouns = slots.setdefault(filler.slot, ([], []))
        if filler.nouns:
            classes.append(f"{filler.label} ({filler.probability:.0%}: {', '.join(filler.nouns)})")
        else:
            nouns.append(filler.label)
    return Table(("slot", "classes", "nouns"), [(slot, *both) for slot, both in slots.items()])


def _tableau(
    entry: Entry, parameters: Mapping[str, Any], decisions: Mapping[tuple[str, str], Decision]
) -> Tableau:
    decision = decisions.get((entry.verb, str(entry.frame)))
    overruled = f"A linguist chose to {decision.verdict} it. The method: " if decision else ""
    shown = Tableau(
        entry.verb,
        str(entry.frame),
        in_assci(entry.frame) if entry.frame and entry.frame.slots else "",
        entry.status,
        entry.occurrences,
        entry.probability,
        entry.confidence,
        overruled + entry.evidence,
        Table(("example",), [(example,) for example in entry.examples]),
    )
    if not entry.violations:
        return shown
    from lexlattice.frames.tableau import explained

    decided, slots, form = explained(parameters, entry.violations)
    return replace(shown, decision=overruled + decided, slots=slots, form=form)
