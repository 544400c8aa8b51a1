"""English lemmas and universal tags, from Penn Treebank tags."""

import re

from lexlattice.text.parsing.morphology import ListedMorphology, endings, name_case

_TAGS = {
    "NN": ("NOUN", "Number=Sing"),
    "NNS": ("NOUN", "Number=Plur"),
    "NNP": ("PROPN", "Number=Sing"),
    "NNPS": ("PROPN", "Number=Plur"),
    "VB": ("VERB", "VerbForm=Inf"),
    "VBD": ("VERB", "Tense=Past|VerbForm=Fin"),
    "VBG": ("VERB", "Tense=Pres|VerbForm=Part"),
    "VBN": ("VERB", "Tense=Past|VerbForm=Part"),
    "VBP": ("VERB", "Tense=Pres|VerbForm=Fin"),
    "VBZ": ("VERB", "Number=Sing|Person=3|Tense=Pres|VerbForm=Fin"),
    "MD": ("AUX", "VerbForm=Fin"),
    "JJR": ("ADJ", "Degree=Cmp"),
    "JJS": ("ADJ", "Degree=Sup"),
    "PRP$": ("PRON", "Poss=Yes"),
    "WP$": ("PRON", "Poss=Yes|PronType=Rel"),
    "WP": ("PRON", "PronType=Rel"),
    "WDT": ("DET", "PronType=Rel"),
    "WRB": ("ADV", "PronType=Rel"),
} | {
    tag: (pos, "")
    for pos, tags in {
        "ADJ": "JJ AFX",
        "ADP": "IN RP",
        "ADV": "RB RBR RBS",
        "CCONJ": "CC",
        "DET": "DT PDT",
        "INTJ": "UH",
        "NUM": "CD",
        "PART": "TO POS",
        "PRON": "PRP EX",
        "PUNCT": ". , : `` '' -LRB- -RRB- HYPH NFP",
    }.items()
    for tag in tags.split()
}
_KINDS = {"NNS": "noun", "JJR": "adj", "JJS": "adj"} | dict.fromkeys(
    ("VBD", "VBG", "VBN", "VBZ"), "verb"
)
_RULES = {
    "noun": endings("sses>ss shes>sh ches>ch xes>x ies>y s> es> ves>f men>man"),
    "verb": endings("nging>ng ies>y s> es> ied>y ed>e ed> ing>e ing> in'>e in'> 'd>e 'd>"),
    "adj": endings("ier>y iest>y er>e est>e er> est>"),
}
_VERBS = dict(
    endings(
        "'s>be 'm>be 're>be am>be are>be art>be ai>be 've>have 'd>have hath>have hast>have "
        "doth>do dost>do gon>go"
    )
)
_PLURAL_ONLY = {"clothes", "news", "series", "species", "means", "trousers", "data", "scissors"}
_OLD_HYPHEN = re.compile(r"\b([Tt]o)-(?=(?:day|night|morrow)\b)")


class EnglishMorphology(ListedMorphology):
    def respell(self, text: str) -> str:
        return _OLD_HYPHEN.sub(r"\1", text)

    def analyse(self, word: str, tag: str) -> tuple[str, str, str]:
        if tag == "NN" and self._learned_plural(word.lower()):
            tag = "NNS"
        pos, features = _TAGS.get(tag, ("X", ""))
        return name_case(word) if pos == "PROPN" else self._lemma(word.lower(), tag), pos, features

    def _learned_plural(self, form: str) -> bool:
        """The tagger takes *ganglia* and *nuclei* for singulars."""
        singular = self.irregular["noun"].get(form, [form])[0]
        return singular != form and form not in self.known["noun"] and form not in _PLURAL_ONLY

    def _lemma(self, form: str, tag: str) -> str:
        if tag.startswith("VB") and form in _VERBS:
            return _VERBS[form]
        kind = _KINDS.get(tag)
        if tag in ("VB", "VBP") and form not in self.known["verb"]:
            kind = "verb"
        if kind is None or (kind == "noun" and form in _PLURAL_ONLY):
            return form
        if form in self.irregular[kind]:
            return str(self.irregular[kind][form][0])
        if (tag in ("VBD", "VBN") and form in self.known[kind] and form.endswith("eed")) or (
            form.endswith("ss")
        ):
            return form  # feed, not fee
        lemma = self.by_rule(form, kind, _RULES[kind])
        if lemma or form in self.known[kind]:
            return lemma or form
        if tag in ("NNS", "VBZ"):
            return re.sub(r"(?<=[sxz]|h)es$|s$", "", re.sub("ies$", "y", form)) or form
        return re.sub(r"(?<=...)(?:([bdgmnprt])\1)?(?:ed|ing)$", r"\1", form)


MORPHOLOGY = EnglishMorphology
