"""Cloze prompts that ask for a word's genus, and for its kinds."""

import re
from collections.abc import Callable
from typing import NamedTuple

from lexlattice.model.errors import UsageError
from lexlattice.taxonomy.window import Of


class Prompts(NamedTuple):
    """`{x}` is the word, and `{ax}` the word after an indefinite article."""

    upward: tuple[str, ...]
    """The blank is the word's genus. These read like the start of a definition."""
    downward: tuple[str, ...]
    """The blank is one of the word's kinds."""
    article: Callable[[str], str] = lambda word: ""


PROMPTS: dict[tuple[str, Of], Prompts] = {
    ("en", "nouns"): Prompts(
        (
            "{ax} is a ___ of a certain kind.",
            "{ax} is the ___ of being.",
            "{ax} is a ___ or thing.",
            "{ax} is any ___ of",
            "in general, {ax} is a ___ that has.",
            "{ax} is an ___ that is used.",
            "the ___ is called {ax}.",
        ),
        ("a ___ is a kind of {x}.", "the ___ or some other {x}."),
        lambda word: "an " if re.match("[aeiou]", word) else "a ",
    ),
    ("en", "verbs"): Prompts(
        (
            "to {x} is to ___ in a certain way.",
            "to {x} something is to ___ it.",
            "they {x} or otherwise ___.",
        ),
        ("to ___ is to {x} in a certain way.",),
    ),
    ("fr", "nouns"): Prompts(
        (
            "{x} : un ___ qui est.",
            "{x} : une ___ qui est.",
            "On appelle {x} un ___.",
            "On appelle {x} une ___.",
            "Le terme {x} désigne un type de ___.",
            "{x} ou tout autre ___.",
        ),
        ("Le ___ est une sorte de {x}.", "Une ___ ou autre {x}."),
    ),
    ("fr", "verbs"): Prompts(
        ("{x}, c'est ___ d'une certaine façon.", "Le verbe {x} signifie ___ quelque chose."),
        ("___, c'est {x} d'une certaine façon.",),
    ),
}


def prompts_for(language: str, of: Of) -> Prompts:
    code = language.split("-")[0].lower()
    if (code, of) not in PROMPTS:
        raise UsageError(
            f"The language model has prompts for {' and '.join(sorted({c for c, _ in PROMPTS}))}, "
            f"and the corpus's language is {language or 'not stated'}."
        )
    return PROMPTS[code, of]
