"""OntoLex-Lemon: lexical entries with their syntactic frames, concepts or co-occurrences."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from hashlib import blake2b
from itertools import groupby

from lexlattice.export.classification import Classification
from lexlattice.export.rdf import skos
from lexlattice.export.rdf.document import Document, Properties, Statements
from lexlattice.export.rdf.names import Node
from lexlattice.export.rdf.notes import entry_notes
from lexlattice.export.taxonomies import links_by_child
from lexlattice.model.corpus import Corpus
from lexlattice.model.frame import Detail, Frame, Slot, project
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.model.taxonomy import Taxonomy

_CONCEPT = "skos:Concept ontolex:LexicalConcept"
_PARTS_OF_SPEECH = ("verb", "noun", "preposition")
_ARGUMENT_PROPERTIES = {
    "SUJ": "lexinfo:subject",
    "OBJ": "lexinfo:directObject",
    "A-OBJ": "lexinfo:indirectObject",
}


class _Entries:
    """Lexical entries, and the `lime:Lexicon` that lists them."""

    def __init__(self, doc: Document) -> None:
        self._doc = doc
        self._written: list[Node] = []

    def node(self, part: str, word: str) -> Node:
        return self._doc.names("entry", part, word)

    def describe(self, part: str, word: str, properties: Properties, types: str = "") -> str:
        doc, node = self._doc, self.node(part, word)
        form = doc.names("form", part, word)
        self._written.append(node)
        common = {
            "rdfs:label": doc.text(word),
            "lexinfo:partOfSpeech": doc.term(f"lexinfo:{part}")
            if part in _PARTS_OF_SPEECH
            else None,
            "ontolex:canonicalForm": form,
        }
        entry = doc.individual(node, f"ontolex:LexicalEntry {types}", {**common, **properties})
        return entry + doc.individual(form, "ontolex:Form", {"ontolex:writtenRep": doc.text(word)})

    def lexicon(self) -> str:
        doc = self._doc
        properties = {
            "rdfs:label": doc.dataset.name,
            "lime:language": doc.language,
            "lime:entry": self._written,
        }
        return doc.individual(doc.names("lexicon"), "lime:Lexicon", properties)


def lexicon(doc: Document, value: Lexicon, detail: Detail | None = None) -> Statements:
    """Frames are whole, with their optional arguments, unless a level of detail is given."""
    entries = _Entries(doc)
    kept = [entry for entry in value.entries if entry.status != "discarded"]
    if detail:
        kept = [form for entry in kept for form in _at_detail(entry, detail)]
    kept = sorted(set(kept), key=lambda entry: (entry.verb, _key(entry), repr(entry[4:])))
    arguments = cache(partial(_arguments, doc))
    for verb, same in groupby(kept, key=lambda entry: entry.verb):
        yield from _verb(doc, entries, verb, list(same), arguments)
    expressions = {entry.spelling: entry for entry in kept if _is_expression(entry)}
    for text, entry in sorted(expressions.items()):
        notes = {
            "rdfs:comment": entry.sense,
            "ll:headedBy": entries.node("verb", entry.verb),
            **entry_notes(doc, entry),
        }
        yield entries.describe("expression", text, notes, "ontolex:MultiwordExpression")
    yield from _frame_types(doc, entries, {entry.frame for entry in kept if entry.frame})
    for feature in sorted({feature for entry in kept for feature in entry.features}):
        yield doc.individual(doc.names("feature", feature), "ll:Feature", {"rdfs:label": feature})
    yield entries.lexicon()


def _at_detail(entry: Entry, detail: Detail) -> list[Entry]:
    forms = project(entry.frame, detail) if entry.frame else ()
    return [entry._replace(frame=form) for form in forms] or [entry]


def _is_expression(entry: Entry) -> bool:
    return entry.frame is None and entry.sense in ("idiom", "light verb")


def _key(entry: Entry) -> tuple[str, ...]:
    return entry.sense, _frame_name(entry.frame), entry.spelling, entry.status


@cache
def _frame_name(frame: Frame | None) -> str:
    return str(frame) if frame else ""


def _verb(
    doc: Document,
    entries: _Entries,
    verb: str,
    uses: Sequence[Entry],
    arguments: Callable[..., Properties],
) -> Statements:
    senses: dict[str, set[str]] = {}
    behaviours: dict[Node, Entry] = {}
    for entry in uses:
        if not _is_expression(entry):
            senses.setdefault(entry.sense, set()).update(entry.features)
        if entry.frame:
            # synBehavior is inverse-functional, so no two verbs may share one of these.
            digest = blake2b(repr(_key(entry)).encode(), digest_size=6).hexdigest()
            behaviours.setdefault(doc.names("behaviour", verb, digest), entry)
    properties = {
        "ll:hasFeature": _features(doc, senses.pop("", ())),
        "ontolex:sense": [doc.names("sense", verb, sense) for sense in senses],
        "synsem:synBehavior": list(behaviours),
    }
    yield entries.describe("verb", verb, properties)
    for sense, features in senses.items():
        notes = {"rdfs:label": f"{verb} ({sense})", "ll:hasFeature": _features(doc, features)}
        yield doc.individual(doc.names("sense", verb, sense), "ontolex:LexicalSense", notes)
    for node, entry in behaviours.items():
        name = _frame_name(entry.frame)
        description = {
            "rdf:type": doc.names("frame-type", name),
            "rdfs:label": f"{verb} {name}",
            "ll:inSense": doc.names("sense", verb, entry.sense) if entry.sense else None,
            "ll:spelling": entry.spelling,
            **entry_notes(doc, entry),
            **arguments(entry.frame),
        }
        yield doc.individual(node, "synsem:SyntacticFrame", description)


def _features(doc: Document, features: Iterable[str]) -> list[Node]:
    return [doc.names("feature", feature) for feature in sorted(features)]


def _argument_nodes(doc: Document, frame: Frame) -> list[Node]:
    """Frames share their arguments. A slot that occurs twice in one frame is numbered."""
    seen: Counter[str] = Counter()
    nodes = []
    for name in map(str, frame.slots):
        seen[name] += 1
        nodes.append(doc.names("argument", name, str(seen[name])))
    return nodes


def _arguments(doc: Document, frame: Frame) -> Properties:
    nodes = _argument_nodes(doc, frame)
    properties = {"synsem:synArg": nodes}
    for slot, node in zip(frame.slots, nodes, strict=True):
        if name := _ARGUMENT_PROPERTIES.get(slot.function):
            properties.setdefault(name, []).append(node)
    return properties


def _frame_types(doc: Document, entries: _Entries, frames: set[Frame]) -> Statements:
    slots: dict[Node, Slot] = {}
    for name, frame in sorted({str(frame): frame for frame in frames}.items()):
        properties = {"rdfs:label": name, "rdfs:subClassOf": doc.term("synsem:SyntacticFrame")}
        yield doc.describe(doc.names("frame-type", name), "owl:Class", properties)
        slots.update(zip(_argument_nodes(doc, frame), frame.slots, strict=True))
    markers = set()
    for node, slot in slots.items():
        prepositions = sorted(set(slot.preposition.split("|")) - {""})
        markers.update(prepositions)
        argument = {
            "rdfs:label": str(slot),
            "ll:function": slot.function,
            "ll:category": slot.category.split("|"),
            "synsem:marker": [entries.node("preposition", word) for word in prepositions],
            "synsem:optional": slot.optional,
        }
        yield doc.individual(node, "synsem:SyntacticArgument", argument)
    for word in sorted(markers):
        yield entries.describe("preposition", word, {})


def classification(doc: Document, value: Classification) -> Statements:
    """Each class is a lexical concept that its members evoke."""
    entries, part = _Entries(doc), value.incidence.of.removesuffix("s")
    yield from skos.class_concepts(doc, value, [()] * len(value.groups), _CONCEPT)
    memberships = value.memberships()
    for word in value.words:
        evoked = {i: doc.names("class", value.groups[i].id) for i in memberships.get(word, ())}
        yield entries.describe(part, word, {"ontolex:evokes": list(evoked.values())})
        for group, concept in evoked.items():
            if notes := skos.membership_notes(doc, value, word, group):
                yield doc.annotate(entries.node(part, word), "ontolex:evokes", concept, notes)
    yield entries.lexicon()


def taxonomy(doc: Document, value: Taxonomy) -> Statements:
    """Each term is a lexical concept that its labels evoke, as in a wordnet."""
    entries, nodes = _Entries(doc), doc.names.terms(value)
    yield from skos.taxonomy(doc, value, _CONCEPT)
    evoked: dict[tuple[str, str], list[Node]] = {}
    for term, _ in links_by_child(value):
        part = term.part_of_speech or ("term" if value.of == "concepts" else value.of[:-1])
        for label in dict.fromkeys(term.labels):
            evoked.setdefault((part, label), []).append(nodes[term.id])
    for (part, label), concepts in sorted(evoked.items()):
        yield entries.describe(part, label, {"ontolex:evokes": concepts})
    yield entries.lexicon()


def corpus(doc: Document, value: Corpus) -> Statements:
    entries = _Entries(doc)
    columns = [value.pairs[name].to_pylist() for name in ("verb", "noun", "relation", "count")]
    for part, words in zip(("verb", "noun"), columns, strict=False):
        for word in sorted(set(words)):
            yield entries.describe(part, word, {})
    for verb, noun, relation, count in sorted(zip(*columns, strict=True)):
        properties = {
            "ll:verb": entries.node("verb", verb),
            "ll:noun": entries.node("noun", noun),
            "ll:relation": relation,
            "ll:occurrences": count,
        }
        yield doc.individual(doc.names("pair", verb, relation, noun), "ll:Cooccurrence", properties)
    yield entries.lexicon()
