"""Frames that users write themselves, in Falk's notation or in one of their own."""

from lexlattice.model.frame import Detail, Frame, project
from lexlattice.model.wording import folded
from lexlattice.readers.reading import Notes


def faithful_detail(frames: list[Frame]) -> Detail:
    """The least detail at which every frame stays as its author wrote it."""
    distinct = set(frames)
    details: tuple[Detail, ...] = ("function", "category")
    for detail in details:
        if all(project(frame, detail) == project(frame, "preposition") for frame in distinct):
            return detail
    return "preposition"


def note_labels(frames: list[Frame], notes: Notes) -> None:
    """Point out the frames that are probably mistyped. Only their author can be sure."""
    in_falks = any(frame.slots for frame in frames)
    first: dict[str, str] = {}
    for label in filter(None, (frame.label for frame in frames)):
        if in_falks:
            notes.add("Frames that are not in Falk's notation, kept as written", label)
        if (other := first.setdefault(folded(label).replace(" ", "").rstrip("."), label)) != label:
            notes.add("Frames that are spelled almost alike, kept apart", f"{other} and {label}")
