"""Frames that differ by one complement, merged into a frame in which it is optional."""

from collections.abc import Sequence
from dataclasses import replace

from lexlattice.model.frame import Frame

_MAY_BE_OPTIONAL = ("A-OBJ", "DE-OBJ", "P-OBJ", "LOC", "OBJ2", "OBJ")


def merged(frames: Sequence[Frame]) -> dict[Frame, Frame]:
    """For each of a verb's frames, commonest first, the frame that it becomes part of.

    The results stand for exactly the frames given, each once.
    """
    groups = {frame: [frame] for frame in frames}
    for function in _MAY_BE_OPTIONAL:
        for frame in list(groups):
            for slot in frame.slots:
                if slot.function == function and frame in groups:
                    rest = tuple(other for other in frame.slots if other != slot)
                    if (shorter := Frame(rest)) in groups:
                        joined = Frame((*rest, replace(slot, optional=True)))
                        groups[joined] = groups.pop(frame) + groups.pop(shorter)
    return {part: whole for whole, parts in groups.items() for part in parts}
