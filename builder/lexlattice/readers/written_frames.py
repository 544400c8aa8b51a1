"""Frames that users write themselves, in Falk's notation or in one of their own."""

from lexlattice.model.frame import Detail, Frame, project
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
    """Among frames in Falk's notation, one that is not is probably mistyped."""
    if any(frame.slots for frame in frames):
        for frame in frames:
            if frame.label:
                notes.add("Frames that are not in Falk's notation, kept as written", frame.label)
