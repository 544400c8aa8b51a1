"""All that is true of one language, in a folder for each, over defaults for any UD treebank.

A folder's `__init__.py` sets `LANGUAGE`. Each other part is optional: a file named after a topic,
which sets one value of that name in capitals. No module outside imports from a folder.
"""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from typing import Any

from lexlattice.languages.grammar import Grammar


@dataclass(frozen=True)
class Language:
    tag: str
    name: str
    aliases: tuple[str, ...] = ()
    """Other ways to name it, in lower case."""
    commonest: str = ""
    """About thirty words, by which its texts are recognised."""
    model: str = ""
    """The spaCy model, on conda-forge, that parses it by default."""
    distinctive: bool = False
    """Whether no other language passes for it by those words, as Catalan does for Spanish."""


def known() -> list[Language]:
    """The languages that have a folder."""
    return [import_module(folder).LANGUAGE for folder in _folders().values()]


def language_of(tag: str) -> Language:
    folder = _folders().get(_primary(tag))
    return import_module(folder).LANGUAGE if folder else Language(tag, tag)


def part[T](tag: str, topic: str, default: T) -> T:
    """The language's own value for a topic: `part("en", "terms", ...)` is in `english/terms.py`."""
    own: T | None = _own(_primary(tag), topic)
    return default if own is None else own


def grammar_of(tag: str) -> Grammar:
    return part(tag, "grammar", Grammar(tag, lemma_joiners="#_+="))


def _primary(tag: str) -> str:
    return tag.partition("-")[0].lower()


@cache
def _folders() -> dict[str, str]:
    folders = [found.name for found in iter_modules(__path__, f"{__name__}.") if found.ispkg]
    return {import_module(folder).LANGUAGE.tag: folder for folder in folders}


@cache
def _own(tag: str, topic: str) -> Any:
    folder = _folders().get(tag)
    if folder and find_spec(f"{folder}.{topic}"):
        return getattr(import_module(f"{folder}.{topic}"), topic.upper())
    return None
