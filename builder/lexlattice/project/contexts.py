"""The formal context that a step's input datasets give."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import get_args

from lexlattice.classes.join import Join, Over, join
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import UsageError
from lexlattice.model.frame import Detail
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.wording import counted
from lexlattice.project.workspace import Workspace, as_name


@dataclass(frozen=True)
class Joined:
    inputs: list[Dataset]
    lexicons: dict[str, Lexicon]
    join: Join
    notes: tuple[str, ...]


def names_of(sources: str | Sequence[str]) -> list[str]:
    listed = sources if isinstance(sources, Iterable) else [sources]
    names = [sources] if isinstance(sources, str) else list(dict.fromkeys(map(as_name, listed)))
    if not names:
        raise UsageError("Name at least one dataset to start from.")
    return names


def attributes_of(attributes: str | Sequence[str]) -> list[str]:
    """From a list, or from text with commas."""
    items = attributes.split(",") if isinstance(attributes, str) else attributes
    return [item.strip() for item in items if item.strip()]


def one_of(option: str, value: object, choices: object) -> None:
    """Python callers get the check that the command line gives a `Literal`."""
    if value is not None and value not in get_args(choices):
        raise UsageError(f"{option} is one of {', '.join(get_args(choices))}, not {value!r}.")


def joined_lexicons(
    project: Workspace,
    sources: str | Sequence[str],
    detail: Detail | None = None,
    over: Over = "shared",
    attributes: Sequence[str] = (),
) -> Joined:
    one_of("detail", detail, Detail)
    one_of("join", over, Over)
    with project.reading():
        stored = {name: project.read(name, Lexicon) for name in names_of(sources)}
    inputs = [found.dataset for found in stored.values()]
    lexicons = {name: found.value for name, found in stored.items()}
    result = join(lexicons, detail=detail, over=over, attributes=attributes)
    notes = []
    if unmatched := len(set(result.unmatched.column("verb"))):
        fate = "kept" if over == "union" else "left out; `join='union'` keeps them"
        notes.append(f"{counted(unmatched, 'verb')} not in every lexicon: {fate}.")
    if len(languages := {dataset.language for dataset in inputs} - {""}) > 1:
        notes.append(f"The lexicons are in different languages: {', '.join(sorted(languages))}.")
    return Joined(inputs, lexicons, result, tuple(notes))
