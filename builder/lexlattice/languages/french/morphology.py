"""French lemmas, and help for a model that learned from news and has read no novel.

Its training text has hardly any passé simple, second person or inverted subject. So the network is
shown a familiar word of the same distribution (*entrait* for *entra*, *je* for *tu*), and the tree
that it builds is given back to the real words.
"""

import re

import numpy as np
from spacy.language import Language

from lexlattice.languages.grammar import words
from lexlattice.text.labels import Indices, Labels, Mask
from lexlattice.text.parsing.morphology import ListedMorphology, endings, name_case

_SUBJECTS = words("-je -tu -il -elle -on -nous -vous -ils -elles -t-il -t-elle -t-on")
_ENCLITICS = _SUBJECTS + words("-ce -moi -toi -lui -leur -le -la -les -y -en -là -ci")
_ENCLITIC = re.compile(
    r"-(?<=\w-)(?<![Rr]endez-(?=vous))(?<![Cc]elui-)(?<![Cc]elle-)(?<![Cc]eux-)(?<![Cc]elles-)"
    r"(?:t-(?:il|elle|on)|(?:(?:le|la|les)-)?(?:moi|toi|lui|leur|nous|vous)(?:-(?:en|y))?"
    r"|[mt]'en|je|tu|ils?|elles?|on|ce|les?|la|y|en|là|ci)(?![\w'-])"
)
_STAND_INS = dict.fromkeys(_SUBJECTS, "-il") | dict(
    endings(
        "tu>je Tu>Je te>me Te>Me t'>m' T'>M' toi>moi Toi>Moi ta>sa Ta>Sa tes>ses Tes>Ses Ton>Son "
        "es>est -moi>lui -toi>lui -lui>lui -leur>lui -le>cela -la>cela -les>cela -y>y "
        "-t'>lui -m'>lui "
        '-en>cela -là>là -ci>là «>" »>" -->- …>... !>.'
    )
)
_FIRST_GROUP = (
    "e es ent ons ez ais ait ions iez aient ai as a âmes âtes èrent erai eras era erons erez eront "
    "erais erait erions eriez eraient asse asses ât assions assiez assent é ée és ées ant"
)
_SECOND_GROUP = "is it issons issez issent issais issait issaient irent ira irait i ie ies issant"
_VERB_RULES = [
    *((ending, "er") for ending in _FIRST_GROUP.split()),
    *((f"e{ending}", "er") for ending in _FIRST_GROUP.split() if ending[0] in "aâo"),
    *((f"ç{ending}", "cer") for ending in _FIRST_GROUP.split() if ending[0] in "aâo"),
    *((ending, "ir") for ending in _SECOND_GROUP.split()),
]
_RULES = {
    "noun": endings("s> x> aux>al"),
    "adj": endings(
        "s> e> es> aux>al x> euse>eux euses>eux ive>if ives>if ère>er ères>er lle>l lles>l "
        "nne>n nnes>n tte>t ttes>t"
    ),
}
# The model's table gives each form one verb, and for these it is the rarer one.
_VERBS = dict(
    endings(
        "suis>être sommes>être étais>être été>être plu>plaire plut>plaire plût>plaire cru>croire "
        "crue>croire crois>croire vis>voir vit>voir voilà>voilà voici>voici puis>pouvoir "
        "convient>convenir tue>tuer tues>tuer allions>aller alliez>aller traite>traiter "
        "traites>traiter méprise>mépriser méprises>mépriser pressent>presser admirent>admirer "
        "rassit>rasseoir comparais>comparer"
    )
)
_SHADOWING = words("rentraire rentrayer bordayer envirer avir bruir raire")
"""Verbs so rare that their forms are always another word's: *rentrait*, *environs*."""
_INTERJECTIONS = words("hélas chut")
_ADJECTIVES = dict(endings("bel>beau belle>beau belles>beau vieil>vieux nouvel>nouveau fol>fou"))
_DETERMINERS = words("un une du des au aux mon ma mes ta tes son sa ses notre votre nos vos leurs")
_DETERMINERS += words("cet cette ces chaque quelque quelques")
_ARTICLES = words("le la les l' leur ce")
_PROCLITICS = words("je j' tu il ils on se s' me m' te t' ne n'")
_TITLES = words("monsieur madame mademoiselle messieurs m. mme mlle")
_INFINITIVE = re.compile("([eiï]r|re)$")
_UNFAMILIAR = re.compile(r"(?:a|ai|as|ais|ez|[iuâîû]n?t|[èiu]n?rent|[âîû]n?[mt]es|[iu]ns|ssent)$")
_FAMILIAR = words("a ai va avez peut veut faut vaut doit soit voit point cela opéra visa")
_IMPERFECTS = dict(endings("faire>faisait taire>taisait sortir>sortait asseoir>asseyait"))


class FrenchMorphology(ListedMorphology):
    def __init__(self, nlp: Language) -> None:
        super().__init__(nlp)
        special = [[enclitic] for enclitic in _ENCLITICS] + [["-t'", "en"], ["-m'", "en"]]
        for parts in special:
            nlp.tokenizer.add_special_case("".join(parts), [{"ORTH": part} for part in parts])  # type: ignore[union-attr]
        # The model's word lists leave out the lemmas of its tables of irregular forms.
        verbs = {
            form: lemmas
            for form, lemmas in self.irregular["verb"].items()
            if _INFINITIVE.search(lemmas[0]) and lemmas[0] not in _SHADOWING
        }
        self.irregular["verb"] = verbs
        self.known["verb"] |= {*(lemmas[0] for lemmas in verbs.values()), *_VERBS.values()}
        self.known["verb"] -= set(_SHADOWING)
        self.known["noun"] |= {lemmas[0] for lemmas in self.irregular["noun"].values()}
        self._imperfect = {
            lemmas[0]: form
            for form, lemmas in sorted(verbs.items())
            # A conditional also ends in -ait, but it has a future in -ont beside it.
            if form.endswith("ait") and (form[-4:] != "rait" or f"{form[:-3]}ont" not in verbs)
        } | _IMPERFECTS

    def respell(self, text: str) -> str:
        return _ENCLITIC.sub(lambda match: re.sub(r"(?<!-t)-", " -", match[0]), text)

    def attached(self, word: Labels) -> Mask:
        return word.isin(*_ENCLITICS, "-t'", "-m'")

    def listed(self, lemma: str) -> str:
        return lemma.replace("œ", "oe")

    def stand_in(self, word: str) -> str:
        form = word.lower()
        if word in _STAND_INS or form in _FAMILIAR or not _UNFAMILIAR.search(form):
            return _STAND_INS.get(word, word)
        lemma = self._verb(form)
        if not lemma or form.endswith("ait") or (word != form and not form.endswith("ez")):
            return word
        nominal = self._nominal(form, "noun") or self._nominal(form, "adj")
        if nominal and not form.endswith("a") and form not in ("vit", "lut"):
            return word
        imperfect = self._past(lemma) or form
        if form.endswith(("ez", "rent", "ssent", "mes", "tes")):
            imperfect = imperfect.removesuffix("t") + "ent" if imperfect != form else form
        return imperfect if word == form else imperfect.capitalize()

    def _past(self, lemma: str) -> str:
        return self._imperfect.get(lemma) or (lemma[:-2] + "ait" if lemma[-2] == "e" else "")

    def lost_verbs(self, word: Labels, tag: Labels, paragraph: Indices) -> Labels:
        """In *le voisin coupe le pain*, with no other verb, the word before a determiner is one."""
        form, opens = word.lower(), np.diff(paragraph, prepend=-1) != 0
        stretch = np.cumsum(opens | word.isin(".", "!", "?", ";", ":"))
        verbless = np.bincount(stretch, tag.matches("VerbForm=Fin"))[stretch] == 0
        after_noun = np.roll(tag.matches("POS=(NOUN|PROPN|ADJ)"), 1) & ~opens
        before_object = np.roll(form.isin(*_ARTICLES, *_DETERMINERS) & ~opens, -1)
        before_object &= ~np.roll(form.isin("du", "des", "au", "aux"), -1)
        nominal = tag.matches("POS=(NOUN|ADJ|PROPN)") & word.matches(r"^\p{Ll}+(e|ent|[iu]t)$")
        suspects = np.flatnonzero(verbless & after_noun & before_object & nominal)
        pasts = [
            self._past(verb) if (verb := self._verb(w)) else "" for w in form[suspects].tolist()
        ]
        return super().lost_verbs(word, tag, paragraph).put(suspects, Labels.of(pasts))

    def corrected(self, word: Labels, tag: Labels, relation: Labels) -> Labels:
        """A determiner comes before a noun, and a subject or reflexive clitic before a verb."""
        form, verbal = word.lower(), tag.matches("POS=(VERB|AUX)")
        determiner = form.isin(*_DETERMINERS) | (form.isin(*_ARTICLES) & relation.isin("det"))
        nouns = np.flatnonzero(verbal & np.roll(determiner, 1) & ~relation.isin("amod", "acl"))
        tag = tag.put(nouns, form[nouns].combine(tag[nouns], self._as_noun))
        after_clitic = np.roll(form.isin(*_PROCLITICS), 1) & ~form.isin("plus", "lui", "entre")
        certain = form.matches("..(ez|aient|èrent)$") | relation.isin(
            "cop", "aux:tense", "aux:pass"
        )
        verbs = np.flatnonzero(~verbal & (after_clitic | certain))
        tag = tag.put(verbs, form[verbs].combine(tag[verbs], self._as_verb))
        negation = form.isin("point") & np.roll(tag.matches("POS=(VERB|AUX|PRON|ADV)"), 1)
        return tag.put(negation, "POS=ADV")

    def _as_noun(self, form: str, tag: str) -> str:
        noun = self._nominal(form, "noun")
        return tag if not noun else "POS=NOUN" if noun == form else "Number=Plur|POS=NOUN"

    def _as_verb(self, form: str, tag: str) -> str:
        return f"POS=VERB|{self._verb_form(form)}" if self._verb(form) else tag

    def _verb_form(self, form: str) -> str:
        if form in self.known["verb"]:
            return "VerbForm=Inf"
        return "Tense=Pres|VerbForm=Part" if form.endswith("ant") else "VerbForm=Fin"

    def analyse(self, word: str, tag: str) -> tuple[str, str, str]:
        form = word.lower()
        pos = tag.partition("POS=")[2].partition("|")[0]
        features = "|".join(part for part in tag.split("|") if not part.startswith("POS="))
        if form in _INTERJECTIONS:
            return form, "INTJ", ""
        verb = self._verb(form)
        if pos in ("VERB", "AUX"):
            if verb:
                certain = verb == form or "VerbForm=Inf" in features
                return _ligatures(verb), pos, self._verb_form(form) if certain else features
            pos = "NOUN" if self._nominal(form, "noun") else "ADJ"
        if pos == "PROPN" and (word.islower() or form in _TITLES):
            pos = "NOUN"
        if pos not in ("NOUN", "ADJ"):
            return name_case(word) if pos == "PROPN" else form, pos, features
        plural = "Plur" in features
        lemma = self._nominal(form, "adj" if pos == "ADJ" else "noun", plural)
        if not lemma and verb and not re.search(r"(e|é|i|u|ant)e?s?$", form):
            return _ligatures(verb), "VERB", self._verb_form(form)
        guess = re.sub(r"(?<=...)s$", "", form) if plural else form
        return _ligatures(lemma or guess), pos, features

    def _verb(self, form: str) -> str | None:
        form = self.listed(form)
        if form in _VERBS:
            return _VERBS[form]
        if form in self.known["verb"]:
            return form
        if form in self.irregular["verb"]:
            return str(self.irregular["verb"][form][0])
        return self.by_rule(form, "verb", _VERB_RULES)

    def _participle(self, form: str, verb: str) -> str:
        """In the masculine singular: *établi* for *établies*, but *transmis* for itself."""
        stems = (re.sub(ending, "", form) for ending in ("e?s?$", "es?$"))
        return next((stem for stem in stems if self._verb(stem) == verb), form)

    def _nominal(self, form: str, kind: str, plural: bool = False) -> str | None:
        """A noun keeps its gender (*amie*, *chienne*); an adjective becomes masculine."""
        form = self.listed(form)
        irregular = self.irregular[kind].get(form, [None])[0]
        if kind == "adj":
            if form in _ADJECTIVES:
                return _ADJECTIVES[form]
            if irregular and irregular != form and irregular == self._verb(form):
                return self._participle(form, irregular)
            if irregular:
                return str(irregular)
        elif irregular and form.endswith(("s", "x")):
            singular = form[:-1]
            return singular if singular.endswith("e") and irregular != form else str(irregular)
        known = form in self.known[kind]
        if known and not (plural and form.endswith(("s", "x"))):
            return form
        return self.by_rule(form, kind, _RULES[kind]) or (form if known or irregular else None)


def _ligatures(lemma: str) -> str:
    return lemma.replace("oeu", "œu").replace("oeil", "œil")


MORPHOLOGY = FrenchMorphology
