"""What a person asks for, in the words that the command line, Python and a sheet share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from lexlattice.model.decision import About, Verdict
from lexlattice.model.errors import UsageError
from lexlattice.model.frame import Detail


@dataclass(frozen=True)
class Edit:
    """A decision as it was typed: terms may go by any of their labels."""

    subject: str
    item: str = ""
    verdict: Verdict | Literal["", "undo"] = "accept"
    """Empty to change the note alone, and `undo` to take the case back one step."""
    note: str | None = None
    """None leaves a note that was made before any verdict."""
    about: About | None = None
    """By default a frame, a parent, or with no item the term itself."""
    relation: str = ""
    detail: Detail | None = None
    """The level at which a frame was shown, where it stands for several."""
    branch: bool = False
    """Whether the verdict on a term also holds for all that is under it."""
    new: bool = False
    """Whether a word that the dataset lacks is meant, however like another it is."""
    seen: str | None = None
    """The case's `decided` when it was shown. If that has changed since, nothing is recorded."""
    holds_for: Literal["", "subject", "object", "both"] = ""
    """Whose every member an accepted relation is true of. By default, as the method has it."""


class Action(NamedTuple):
    about: About
    verdict: Verdict
    words: str
    """What follows its name."""
    item: str = ""


_TERMS = "TERM..."
ACTIONS = {
    "accept": Action("term", "accept", _TERMS),
    "reject": Action("term", "reject", _TERMS),
    "add": Action("term", "accept", _TERMS),
    "rename": Action("label", "accept", "TERM LABEL"),
    "merge": Action("merge", "accept", "TERM... INTO"),
    "define": Action("definition", "accept", "TERM TEXT"),
    "add-synonym": Action("synonym", "accept", "TERM LABEL"),
    "remove-synonym": Action("synonym", "reject", "TERM LABEL"),
    "move": Action("move", "accept", "TERM... PARENT"),
    "link": Action("parent", "accept", "TERM... PARENT"),
    "unlink": Action("parent", "reject", "TERM... PARENT"),
    "relate": Action("relation", "accept", "SUBJECT RELATION OBJECT"),
    "unrelate": Action("relation", "reject", "SUBJECT RELATION OBJECT"),
    "individual": Action("kind", "accept", _TERMS, "individual"),
    "class": Action("kind", "accept", _TERMS, "class"),
}


def edits_of(action: str, words: Sequence[str]) -> list[Edit]:
    """Such as `move`, with some terms and their new parent."""
    if action not in ACTIONS:
        raise UsageError(f"{action!r} is not an edit. They are: {', '.join(ACTIONS)}.")
    about, verdict, form, item = ACTIONS[action]
    first, *others = form.split()
    count = len(words) - len(others)
    if count < 1 or (count > 1 and first != _TERMS):
        raise UsageError(f"{action} takes {form}. Put a term of several words in quotes.")
    relation, item = ["", item, *words[count:]][-2:] if len(others) != 1 else ("", words[-1])
    return [Edit(word, item, verdict, about=about, relation=relation) for word in words[:count]]
