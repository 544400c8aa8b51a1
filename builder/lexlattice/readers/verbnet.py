"""VerbNet and Verbenet XML: a file a class, whose subclasses inherit its frames."""

import re
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from xml.etree.ElementTree import Element

from lexlattice.model.errors import InputError, NotFoundError
from lexlattice.model.frame import Frame, Slot
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.model.words import normalise
from lexlattice.readers.reading import Job, Notes
from lexlattice.readers.verbnet_syntax import frames_of
from lexlattice.readers.xml_tree import root_of

CREDITS = {
    "en": "VerbNet, by the University of Colorado (CLEAR)",
    "fr": "Verbenet, by Quentin Pradet, Laurence Danlos, Gaël de Chalendar and others, "
    "CC BY-SA 4.0",
}
_PRONOMINAL = re.compile(r"(.+) (?:se|s')")


def verbenet_folder() -> Path:
    """The XML of the installed `verbenet` package, which is not imported."""
    spec = find_spec("verbenet")
    if spec is None or spec.origin is None:
        raise NotFoundError("Verbenet is not installed: run `pip install verbenet`")
    return Path(spec.origin).parent / "data"


def read(job: Job) -> Lexicon:
    entries: list[Entry] = []
    languages = set()
    first_files: dict[str | None, Path] = {}
    for path in job.files:
        root = root_of(path)
        if root.tag != "VNCLASS":
            raise InputError(path, f"the root element is {root.tag}, not VNCLASS", 1)
        if first_files.setdefault(root.get("ID"), path) != path:
            job.notes.add("Classes that come in several files, which are added up", path.name)
        languages.add(_language(root))
        entries += _class_entries(root, (), [], path, job.notes)
    known = sorted(languages - {""})
    return Lexicon(
        entries,
        detail="preposition",
        language=known[0] if len(known) == 1 else "",
        credits=tuple(CREDITS[language] for language in known),
    )


def _language(root: Element) -> str:
    """Each of the two projects has attributes of its own."""
    if root.find(".//DESCRIPTION[@syntax]") is not None:
        return "fr"
    return "en" if root.find(".//MEMBER[@wn]") is not None else ""


def _class_entries(
    element: Element, ancestors: tuple[str, ...], inherited: list[Entry], path: Path, notes: Notes
) -> Iterator[Entry]:
    name = normalise(element.get("ID", ""))
    if not name:
        raise InputError(path, f"a {element.tag} has no ID")
    lineage = (*ancestors, name)
    frames = [*inherited, *_frame_entries(element, name, notes)]
    features = (f"class:{lineage[0]}", *(f"subclass:{lower}" for lower in lineage[1:]))
    for member in element.iterfind("MEMBERS/MEMBER"):
        verb = normalise(member.get("name", "").replace("_", " "))
        if not verb:
            raise InputError(path, f"a MEMBER of {name} has no name")
        if not frames:
            notes.add("Classes with members but no frame", name)
        own, own_features = frames or [Entry("", None)], features
        if match := _PRONOMINAL.fullmatch(verb):
            notes.add("Pronominal members, read as the plain verb with REFL in its frames", verb)
            verb, own_features = match[1], (*features, "form:pronominal")
            own = [entry._replace(frame=_reflexive(entry.frame)) for entry in own]
        for index, entry in enumerate(own):
            yield entry._replace(verb=verb, sense=name, features=() if index else own_features)
    for subclass in element.iterfind("SUBCLASSES/VNSUBCLASS"):
        yield from _class_entries(subclass, lineage, frames, path, notes)


def _frame_entries(class_element: Element, class_name: str, notes: Notes) -> Iterator[Entry]:
    """Entries that lack only their verb."""
    for element in class_element.iterfind("FRAMES/FRAME"):
        description = element.find("DESCRIPTION")
        spelling = normalise("" if description is None else description.get("primary", ""))
        texts = (normalise(example.text or "") for example in element.iterfind("EXAMPLES/EXAMPLE"))
        examples = tuple(filter(None, texts))
        frames = frames_of(element.findall("SYNTAX/*"), spelling)
        if not frames:
            case = f"{spelling} in {class_name}"
            notes.add("Frames that cannot be mapped, kept as written", case)
            frames = [Frame(label=spelling)] if spelling else []
        yield from (Entry("", frame, spelling, examples=examples) for frame in frames)


def _reflexive(frame: Frame | None) -> Frame | None:
    if frame is None or frame.label or Slot.usual("REFL") in frame.slots:
        return frame
    return Frame((*frame.slots, Slot.usual("REFL")))
