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
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.model.words import normalise
from lexlattice.readers.reading import Job
from lexlattice.readers.synsets import PARTS_OF_SPEECH, synset_taxonomy
from lexlattice.readers.xml_tree import closed_elements

_UPWARD, _DOWNWARD = ("hypernym", "instance_hypernym"), ("hyponym", "instance_hyponym")


@dataclass
class _Wordnet:
    language: str = ""
    credit: str = ""
    words: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    synsets: dict[str, Term] = field(default_factory=dict)
    ili: dict[str, str] = field(default_factory=dict)
    links: dict[tuple[str, str], None] = field(default_factory=dict)


def read(job: Job) -> Taxonomy:
    wordnets = [wordnet for path in job.files for wordnet in _wordnets(path, job)]
    if not wordnets:
        raise InputError(job.files[0], "it holds no Lexicon element", 1)
    languages = [wordnet.language for wordnet in wordnets]
    asked = job.language.partition("-")[0].lower()
    language = next((tag for tag in languages if asked in ("", tag.partition("-")[0])), None)
    if language is None:
        cause = f"no wordnet is in the language {job.language}, only in {', '.join(languages)}"
        raise InputError(job.files[0], cause)
    terms: dict[str, Term] = {}
    pairs: dict[tuple[str, str], None] = {}
    for wordnet in wordnets:
        if wordnet.language != language:
            job.notes.add(
                "Languages whose words are left out: see `load(lang=...)`", wordnet.language
            )
            continue
        for key, synset in wordnet.synsets.items():
            terms[key] = synset._replace(labels=tuple(dict.fromkeys(wordnet.words[key])) or (key,))
        pairs |= wordnet.links or dict.fromkeys(_borrowed(wordnet, wordnets))
    links = []
    for child, parent in pairs:
        if child in terms and parent in terms and child != parent:
            links.append(Link(child, parent))
        else:
            job.notes.add("Links to a synset that was not read", f"{child} > {parent}")
    if not links:
        remark = "Wordnets with no hypernyms: add a file that has them, such as an English one"
        job.notes.add(remark, job.files[0].name)
    credits = tuple(dict.fromkeys(wordnet.credit for wordnet in wordnets if wordnet.credit))
    return synset_taxonomy(list(terms.values()), links, language, credits)


def _wordnets(path: Path, job: Job) -> Iterator[_Wordnet]:
    wordnet = _Wordnet()
    for element in closed_elements(path):
        if element.tag == "LexicalEntry":
            lemma = element.find("Lemma")
            word = normalise("" if lemma is None else lemma.get("writtenForm", ""))
            for sense in element.iterfind("Sense") if word else ():
                wordnet.words[sense.get("synset", "")].append(word)
        elif element.tag == "Synset":
            _add_synset(element, wordnet, job)
        elif element.tag in ("Lexicon", "LexiconExtension"):
            wordnet.language = element.get("language", "")
            wordnet.credit = ", ".join(filter(None, map(element.get, ("label", "license"))))
            yield wordnet
            wordnet = _Wordnet()
        else:
            continue
        element.clear()


def _add_synset(element: Element, wordnet: _Wordnet, job: Job) -> None:
    key = element.get("id", "")
    part = PARTS_OF_SPEECH.get(element.get("partOfSpeech") or key[-1:])
    if not part:
        job.notes.add("Synsets that are neither nouns nor verbs, left out", key)
        return
    wordnet.synsets[key] = Term(key, (), None, normalise(element.findtext("Definition", "")), part)
    if element.get("ili", "") not in ("", "in"):  # "in" marks a concept that has no index yet
        wordnet.ili[key] = element.attrib["ili"]
    for relation in element.iterfind("SynsetRelation"):
        kind, target = relation.get("relType"), relation.get("target", "")
        if kind in _UPWARD or kind in _DOWNWARD:
            wordnet.links[(key, target) if kind in _UPWARD else (target, key)] = None


def _borrowed(wordnet: _Wordnet, lenders: list[_Wordnet]) -> Iterator[tuple[str, str]]:
    """Each synset's nearest hypernyms among those that this wordnet has."""
    parents = defaultdict(list)
    for lender in lenders:
        for child, parent in lender.links:
            parents[lender.ili.get(child, child)].append(lender.ili.get(parent, parent))
    own = {ili: key for key, ili in wordnet.ili.items()}
    for key, ili in wordnet.ili.items():
        seen, pending = {ili}, list(parents[ili])
        while pending:
            if (above := pending.pop()) not in seen:
                seen.add(above)
                if above in own:
                    yield key, own[above]
                else:
                    pending += parents[above]
