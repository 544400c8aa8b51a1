"""A model's own lemmas, checked against simplemma's dictionary of the language."""

import re
from collections.abc import Mapping
from typing import ClassVar

from simplemma.strategies import DictionaryLookupStrategy
from spacy.language import Language
from spacy.tokens import Doc

from lexlattice.languages.grammar import Words
from lexlattice.text.parsing.morphology import Morphology, name_case


class DictionaryMorphology(Morphology):
    infinitives: ClassVar[Words]
    """The endings of verbs' lemmas, commonest first."""
    pronouns: ClassVar[Mapping[str, tuple[str, str]]] = {}
    """The relation and features of each pronoun that can be joined to a verb."""
    host: ClassVar[str] = ""
    """A pattern for what comes before those pronouns in one word."""

    def __init__(self, nlp: Language) -> None:
        super().__init__(nlp)
        self._vocabulary, self._language = nlp.vocab, nlp.lang or ""
        self._dictionary = DictionaryLookupStrategy()
        one = "|".join(self.pronouns)
        self._joined = re.compile(f"(.*?{self.host})-?({one})(?:-?({one}))?" if one else "(?!)")

    @staticmethod
    def suits(nlp: Language) -> bool:
        return {"morphologizer", "lemmatizer"} <= {*nlp.pipe_names}

    def analyse(self, word: str, tag: str) -> tuple[str, str, str]:
        pos, features, edit = _read(tag)
        if pos == "PROPN":
            return name_case(word), pos, features
        guess = self._guess(word, pos, features, edit)
        if pos in ("VERB", "AUX"):
            return self._verb(word, guess, tag), pos, features
        if pos == "NOUN" and "Case=" not in features:
            # Models and dictionaries file "portera" under "portero".
            if "Number=Sing" in features:
                return word, pos, features
            if "Gender=Fem" in features and word.endswith("as"):
                return word[:-1], pos, features
        if pos in ("NOUN", "ADJ") and not self._is_lemma(guess):
            listed = self._listed(word)
            # The dictionary has no parts of speech, and reads many nouns as forms of a verb.
            plain = listed and len(listed) <= len(word) and " " not in listed
            guess = listed if plain else guess
        return guess.partition(" ")[0] or word, pos, features

    def doubt(self, word: str, lemma: str) -> str:
        if self._is_verb(lemma):
            return ""
        return "|Doubt=Form" if lemma.endswith(self.infinitives) else "|Doubt=Lemma"

    def enclitics(self, word: str, tag: str) -> str:
        joined = self._joined.fullmatch(word.lower())
        if not joined or _read(tag)[0] not in ("VERB", "AUX"):
            return ""
        # "parla" and "habla" only seem to hold one.
        certain = "-" in word or "PronType=Prs" in tag
        return " ".join(filter(None, joined.groups()[1:])) if certain else ""

    def pronoun(self, enclitic: str) -> tuple[str, str]:
        return self.pronouns[enclitic]

    def _guess(self, word: str, pos: str, features: str, edit: str) -> str:
        if edit:
            return str(self.lemmatizer.trees.apply(int(edit), word) or word)
        token = Doc(self._vocabulary, [word], pos=[pos], morphs=[features])[0]
        return str(self.lemmatizer.lemmatize(token)[0])

    def _verb(self, word: str, guess: str, tag: str) -> str:
        form, guess = word.lower(), guess.lower().partition(" ")[0]
        if self.enclitics(word, tag) and (joined := self._joined.fullmatch(form)):
            form = joined[1]
        listed = [lemma for own in (form, word.lower()) if (lemma := self._listed(own)) != form]
        regular = (form[:-cut] + ending for cut in (1, 2) for ending in self.infinitives)
        # The model knows best whose form an auxiliary is: "fue" is of "ser" and of "ir".
        likeliest = (guess, *listed) if "POS=AUX" in tag else (*listed, guess)
        lemmas = (lemma for lemma in (*likeliest, form, *regular) if self._is_verb(lemma))
        return next(lemmas, guess or form)

    def _is_verb(self, lemma: str) -> bool:
        """The dictionary may file it under a noun: *bellen* is also the plural of *bel*."""
        return lemma.endswith(self.infinitives) and lemma.islower() and bool(self._listed(lemma))

    def _listed(self, form: str) -> str:
        return self._dictionary.get_lemma(form, self._language) or ""

    def _is_lemma(self, word: str) -> bool:
        return self._listed(word).lower() == word.lower()


def _read(tag: str) -> tuple[str, str, str]:
    """Part of speech, features and edit."""
    label, _, edit = tag.partition(" ")
    features = "|".join(part for part in label.split("|") if not part.startswith("POS="))
    return label.partition("POS=")[2].partition("|")[0], features, edit


def pronouns(direct: str, indirect: str, reflexive: str) -> dict[str, tuple[str, str]]:
    return {
        **dict.fromkeys(direct.split(), ("obj", "Clitic=Yes")),
        **dict.fromkeys(indirect.split(), ("iobj", "Clitic=Yes")),
        **dict.fromkeys(reflexive.split(), ("expl", "Clitic=Yes|Reflex=Yes")),
    }
