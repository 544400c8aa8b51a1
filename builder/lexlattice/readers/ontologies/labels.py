"""The words of an ontology's terms, in one language."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from urllib.parse import unquote

from lexlattice.languages.tables import LINGUA_FRANCA
from lexlattice.model.taxonomy import Term
from lexlattice.model.words import normalise
from lexlattice.readers.ontologies.statements import (
    LABEL,
    OBO,
    OBO_IN_OWL,
    ONTOLOGY,
    RDFS,
    SKOS,
    Statements,
    Text,
)
from lexlattice.readers.reading import Job

_SKOS_XL = "http://www.w3.org/2008/05/skos-xl#"
_DUBLIN_CORE = ("http://purl.org/dc/terms/", "http://purl.org/dc/elements/1.1/")
_EXACT, _RELATED = f"{OBO_IN_OWL}hasExactSynonym", f"{OBO_IN_OWL}hasRelatedSynonym"
_LABELS = (
    f"{SKOS}prefLabel",
    f"{_SKOS_XL}prefLabel",
    LABEL,
    f"{SKOS}altLabel",
    f"{_SKOS_XL}altLabel",
    _EXACT,
)
_DEFINITIONS = (
    f"{SKOS}definition",
    f"{OBO}IAO_0000115",
    f"{OBO_IN_OWL}hasDefinition",
    f"{RDFS}comment",
    f"{SKOS}scopeNote",
)
_WORD_BREAK = re.compile(r"_|(?<=[a-zß-ÿ])(?=[A-ZÀ-Þ])|(?<=[A-Z])(?=[A-Z][a-z])")

_Texts = dict[str, list[Text]]


def local_name(iri: str) -> str:
    return normalise(unquote(re.split(r"[#/:]", iri.rstrip("/#"))[-1])) or iri


def worded_terms(statements: Statements, iris: Sequence[str], job: Job) -> tuple[list[Term], str]:
    """The terms, and the language of their labels."""
    # "Related" is the default scope, so it says nothing where no synonym is called exact.
    scoped = statements.texts[_EXACT] or statements.links[_EXACT]
    wanted = set(iris)
    labels = _texts(statements, _LABELS if scoped else (*_LABELS, _RELATED), wanted)
    definitions = _texts(statements, _DEFINITIONS, wanted)
    counts = _languages(labels)
    language = _primary(job.language) or _language(counts, definitions, iris)
    words, defined = _in_language(labels, language), _in_language(definitions, language)
    underscored = 2 * sum("_" in w[0] and " " not in w[0] for w in words.values()) > len(words)
    terms = []
    for iri in iris:
        if not (own := words.get(iri)):
            own = _name_words(iri) or [labels[iri][0].value if iri in labels else local_name(iri)]
        elif underscored:
            own.insert(0, normalise(own[0].replace("_", " ")) or own[0])
        definition = defined[iri][0] if iri in defined else ""
        terms.append(Term(iri, tuple(dict.fromkeys(own)), None, definition))
    for other in sorted(counts.keys() - {language}):
        job.notes.add("Languages whose labels are left out: see `load(lang=...)`", other)
    return terms, language


def credits_of(statements: Statements) -> tuple[str, ...]:
    """The title, makers and licence of the ontology, or of the one concept scheme."""
    subjects = statements.typed({ONTOLOGY}) or statements.typed({f"{SKOS}ConceptScheme"})
    parts = []
    for name in ("title",) * (len(subjects) == 1) + ("creator", "publisher", "license", "rights"):
        for predicate in (namespace + name for namespace in _DUBLIN_CORE):
            values = [(subject, text.value) for subject, text in statements.texts[predicate]]
            values += [pair for pair in statements.links[predicate] if pair[1][:2] != "_:"]
            parts += sorted(normalise(value) for subject, value in values if subject in subjects)
    return (", ".join(dict.fromkeys(parts)),) if parts else ()


def _texts(statements: Statements, predicates: Sequence[str], iris: set[str]) -> _Texts:
    """The texts of each term that has some, in the order of the predicates, then the alphabet."""
    forms = defaultdict(list)  # SKOS-XL, and OBO's first mapping to OWL, give a text a node
    if any(statements.links[predicate] for predicate in predicates):
        for node, text in statements.texts[f"{_SKOS_XL}literalForm"] + statements.texts[LABEL]:
            if node not in iris:
                forms[node].append(text)
    texts: _Texts = {}
    for predicate in predicates:
        linked = [(iri, text) for iri, node in statements.links[predicate] for text in forms[node]]
        for iri, text in sorted(statements.texts[predicate] + linked):
            if iri in iris and (value := normalise(text.value)):
                tidy = value, _primary(text.language)
                texts.setdefault(iri, []).append(text if text == tidy else Text(*tidy))
    return texts


@cache
def _primary(tag: str) -> str:
    return tag.partition("-")[0].lower()


def _languages(texts: _Texts) -> Counter[str]:
    """How many terms have a text in each language."""
    return Counter(tag for own in texts.values() for tag in {t.language for t in own} if tag)


def _language(counts: Counter[str], definitions: _Texts, iris: Sequence[str]) -> str:
    if not counts:
        return ""
    commonest = max(sorted(counts), key=counts.__getitem__)
    if counts[LINGUA_FRANCA] >= 0.9 * counts[commonest]:
        return LINGUA_FRANCA
    # Some ontologies are named and described in one language, with labels only as translations.
    described = _languages(definitions)
    others = described and commonest not in described
    if others and 2 * sum(bool(_name_words(iri)) for iri in iris) > len(iris):
        return max(sorted(described), key=described.__getitem__)
    return commonest


def _in_language(texts: _Texts, language: str) -> dict[str, list[str]]:
    return {
        iri: values
        for iri, own in texts.items()
        if (values := [value for value, tag in own if tag == language or not tag])
    }


def _name_words(iri: str) -> list[str]:
    """`Cheese Topping`, then `CheeseTopping`; nothing for a code such as `GO_0008150`."""
    name = local_name(iri)
    if sum(map(str.isdecimal, name)) > 2 or not any(map(str.isalpha, name)):
        return []
    return [normalise(_WORD_BREAK.sub(" ", name)), name]
