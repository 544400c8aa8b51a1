"""The function words and prompts of each language. Any other language does without them."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Language:
    marks: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Determiners and adjectives, by what they do to a noun."""
    inside: tuple[str, ...] = ()
    not_terms: frozenset[str] = frozenset()
    """Stand-ins and quantifiers that parsers tag as nouns."""


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


_LANGUAGES = {
    "en": Language(
        marks={
            "quantified": _words("any some no such what every"),
            "pointed at": _words("this that these those"),
            "sorted": _words("such different same certain particular various similar only"),
            "contrasted": _words("other another"),
        },
        inside=("in",),
        not_terms=frozenset(
            _words("one other none deal lot plenty half sort kind rest while sake thou thee self")
        ),
    ),
    "fr": Language(
        marks={
            "quantified": _words("aucun aucune quelque nul nulle quel quelle chaque"),
            "pointed at": _words("ce cet cette ces"),
            "sorted": _words("tel pareil différent même certain particulier divers semblable seul"),
            "contrasted": _words("autre"),
        },
        inside=("dans", "en"),
        not_terms=frozenset(_words("autre un peu fois sorte espèce reste tout rien plupart")),
    ),
}


def language_of(tag: str) -> Language:
    return _LANGUAGES.get(tag.split("-")[0].lower(), Language())
