"""The function words and prompts of each language. Any other language does without them."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Language:
    marks: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Determiners and adjectives, by what they do to a noun."""
    prepositions: dict[str, tuple[str, ...]] = field(default_factory=dict)
    not_terms: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Stand-ins and quantifiers that parsers tag as nouns, and verbs of grammar."""
    negations: tuple[str, ...] = ()
    """Prefixes that make a word's opposite."""


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


_LANGUAGES = {
    "en": Language(
        marks={
            "indefinite": _words("a an"),
            "unspecified": _words("some"),
            "quantified": _words("any no such what every"),
            "pointed at": _words("this that these those"),
            "sorted": _words("such different same certain particular various similar only"),
            "contrasted": _words("other another"),
        },
        prepositions={"inside": ("in",), "as": ("as",)},
        not_terms={
            "nouns": _words(
                "one other none deal lot plenty couple pair half hundred thousand sort kind while "
                "sake behalf meantime o'clock it her ye by up out"
            ),
            "verbs": _words("be have do will shall can may must ought thou"),
        },
        negations=_words("un dis mis in im non"),
    ),
    "fr": Language(
        marks={
            "indefinite": _words("un une"),
            "unspecified": _words("quelque quelconque"),
            "quantified": _words("aucun aucune nul nulle quel quelle chaque"),
            "pointed at": _words("ce cet cette ces"),
            "sorted": _words("tel pareil différent même certain particulier divers semblable seul"),
            "contrasted": _words("autre"),
        },
        prepositions={"inside": ("dans", "en"), "as": ("comme",)},
        not_terms={
            "nouns": _words(
                "autre un une peu fois sorte espèce tout rien plupart million milliard chose "
                "mien mienne sien sienne nôtre vôtre"
            ),
            "verbs": _words("être avoir faire pouvoir devoir falloir voilà voici"),
        },
        negations=_words("dé dés mé més mal in im"),
    ),
}


def language_of(tag: str) -> Language:
    return _LANGUAGES.get(tag.split("-")[0].lower(), Language())
