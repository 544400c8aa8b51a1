"""WN-LMF, the XML of the Global WordNet Association.

Most wordnets of other languages have synsets but no hypernyms. Read together with a wordnet that
has them, they borrow its links through the interlingual index (`ili`).
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

from lexlattice.model.errors import InputError
from lexlattice.model.hierarchy import Hierarchy
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.model.words import normalise
from lexlattice.readers.reading import Job, Notes
from lexlattice.readers.synsets import PARTS_OF_SPEECH, synset_taxonomy
from lexlattice.readers.xml_tree import closed_elements

_UPWARD, _DOWNWARD = ("hypernym", "instance_hypernym"), ("hyponym", "instance_hyponym")


@dataclass
class _Wordnet:
    """An extension's entries, senses and links may name those of the wordnet that it extends."""

    language: str = ""
    credit: str = ""
    lemmas: dict[str, tuple[str, str]] = field(default_factory=dict)
    """Each entry's word and part of speech."""
    senses: list[tuple[str, str]] = field(default_factory=list)
    """Entry and synset."""
    synsets: dict[str, str] = field(default_factory=dict)
    """Each synset's part of speech, where it states one."""
    definitions: dict[str, str] = field(default_factory=dict)
    ili: dict[str, str] = field(default_factory=dict)
    links: dict[tuple[str, str], None] = field(default_factory=dict)
    parts: set[tuple[str, str]] = field(default_factory=set)


def read(job: Job) -> Taxonomy:
    wordnets = [wordnet for path in job.files for wordnet in _wordnets(path)]
    if not wordnets:
        raise InputError(job.files[0], "it holds no Lexicon element", 1)
    languages = [wordnet.language for wordnet in wordnets]
    asked = job.language.partition("-")[0].lower()
    language = next((tag for tag in languages if asked in ("", tag.partition("-")[0])), None)
    if language is None:
        cause = f"no wordnet is in the language {job.language}, only in {', '.join(languages)}"
        raise InputError(job.files[0], cause)
    for other in languages:
        if other != language:
            job.notes.add("Languages whose words are left out: see `load(lang=...)`", other)
    chosen = [wordnet for wordnet in wordnets if wordnet.language == language]
    terms = {term.id: term for term in _terms(chosen, job.notes)}
    pairs: dict[tuple[str, str], None] = {}
    for wordnet in chosen:
        pairs |= wordnet.links or dict.fromkeys(_borrowed(wordnet, wordnets))
    links = []
    for child, parent in pairs:
        if child in terms and parent in terms and child != parent:
            links.append(Link(child, parent))
        else:
            job.notes.add("Links to a synset that was not read", f"{child} > {parent}")
    if not links:
        remark = "Wordnets with no hypernyms: add the file of another language that has them"
        job.notes.add(remark, job.files[0].name)
    credits = tuple(dict.fromkeys(wordnet.credit for wordnet in wordnets if wordnet.credit))
    parts = {pair for wordnet in chosen for pair in wordnet.parts}
    return synset_taxonomy(list(terms.values()), links, parts, language, credits)


def _terms(wordnets: list[_Wordnet], notes: Notes) -> Iterator[Term]:
    lemmas = {key: lemma for wordnet in wordnets for key, lemma in wordnet.lemmas.items()}
    definitions = {key: text for wordnet in wordnets for key, text in wordnet.definitions.items()}
    synsets = {key: part for wordnet in wordnets for key, part in wordnet.synsets.items()}
    words: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for entry, synset in (sense for wordnet in wordnets for sense in wordnet.senses):
        if entry in lemmas and synset in synsets:
            words[synset].setdefault(*lemmas[entry])
        else:
            notes.add("Senses whose word or synset is in no file that was given", entry)
    for key, stated in synsets.items():
        letter = stated or next(filter(None, words[key].values()), key[-1:])
        if part := PARTS_OF_SPEECH.get(letter):
            yield Term(key, tuple(words[key]) or (key,), None, definitions.get(key, ""), part)
        else:
            notes.add("Synsets that are neither nouns nor verbs, left out", key)


def _wordnets(path: Path) -> Iterator[_Wordnet]:
    wordnet = _Wordnet()
    for element in closed_elements(path):
        key = element.get("id", "")
        match element.tag:
            case "LexicalEntry" | "ExternalLexicalEntry":
                lemma = element.find("Lemma")
                if lemma is not None and (word := normalise(lemma.get("writtenForm", ""))):
                    wordnet.lemmas[key] = word, lemma.get("partOfSpeech", "")
                wordnet.senses += [(key, s.get("synset", "")) for s in element.iterfind("Sense")]
            case "Synset" | "ExternalSynset":
                _add_synset(key, element, wordnet)
            case "Lexicon" | "LexiconExtension":
                wordnet.language = element.get("language", "")
                wordnet.credit = ", ".join(filter(None, map(element.get, ("label", "license"))))
                yield wordnet
                wordnet = _Wordnet()
            case _:
                continue
        element.clear()


def _add_synset(key: str, element: Element, wordnet: _Wordnet) -> None:
    if element.tag == "Synset":
        wordnet.synsets[key] = element.get("partOfSpeech", "")
    if definition := normalise(element.findtext("Definition", "")):
        wordnet.definitions[key] = definition
    if element.get("ili", "") not in ("", "in"):  # "in" marks a concept that has no index yet
        wordnet.ili[key] = element.attrib["ili"]
    for relation in element.iterfind("SynsetRelation"):
        kind, target = relation.get("relType"), relation.get("target", "")
        if kind in _UPWARD or kind in _DOWNWARD:
            wordnet.links[(key, target) if kind in _UPWARD else (target, key)] = None
        elif kind in ("holo_part", "mero_part"):
            wordnet.parts.add((key, target) if kind == "holo_part" else (target, key))


def _borrowed(wordnet: _Wordnet, lenders: list[_Wordnet]) -> Iterator[tuple[str, str]]:
    """Each synset's nearest hypernyms among those that this wordnet has."""
    hierarchy = Hierarchy.of(
        (lender.ili.get(child, child), lender.ili.get(parent, parent))
        for lender in lenders
        for child, parent in lender.links
    )
    own = {ili: key for key, ili in wordnet.ili.items()}
    for key, ili in wordnet.ili.items():
        yield from ((key, own[above]) for above in hierarchy.nearest_above(ili, own.__contains__))
