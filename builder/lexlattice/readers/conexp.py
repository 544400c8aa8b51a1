"""The contexts of Concept Explorer, in its `.cex` XML."""

from pathlib import Path

from lexlattice.model.errors import InputError
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.words import normalise
from lexlattice.readers.contexts import CrossTable, context_lexicon
from lexlattice.readers.reading import Job, Notes
from lexlattice.readers.xml_tree import root_of


def read(job: Job) -> Lexicon:
    return context_lexicon([_context(path, job.notes) for path in job.files], job.notes)


def _context(path: Path, notes: Notes) -> CrossTable:
    contexts = root_of(path).findall("Contexts/Context")
    if not contexts:
        raise InputError(path, "it holds no Context element", 1)
    if len(contexts) > 1:
        notes.add("Files with several contexts, of which the first is read", path.name)
    attributes = contexts[0].findall("Attributes/Attribute")
    positions = {element.get("Identifier"): at for at, element in enumerate(attributes)}
    rows = []
    for number, element in enumerate(contexts[0].iterfind("Objects/Object"), 1):
        name = normalise(element.findtext("Name", "")) or str(number)
        held = [cross.get("AttributeIdentifier") for cross in element.iter("HasAttribute")]
        if unknown := [key for key in held if key not in positions]:
            raise InputError(path, f"{name} has the attribute {unknown[0]}, which is not declared")
        rows.append((name, [positions[key] for key in held]))
    names = [normalise(a.findtext("Name", "")) or str(at) for at, a in enumerate(attributes, 1)]
    return CrossTable(names, rows)
