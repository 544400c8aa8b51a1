"""A valency lexicon in OntoLex-Lemon's syntax module."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, partial
from hashlib import blake2b

from lexlattice.export.pairs import merged
from lexlattice.export.rdf.document import Document, Properties, Statements
from lexlattice.export.rdf.entries import Entries
from lexlattice.export.rdf.names import Node
from lexlattice.export.rdf.notes import entry_notes
from lexlattice.model.frame import Detail, Frame, Slot, project
from lexlattice.model.lexicon import Entry, Lexicon, Status

_EXPRESSIONS = ("idiom", "light verb")
_ARGUMENT_PROPERTIES = {
    "SUJ": "lexinfo:subject",
    "OBJ": "lexinfo:directObject",
    "A-OBJ": "lexinfo:indirectObject",
}


def lexicon(doc: Document, value: Lexicon, detail: Detail | None = None) -> Statements:
    """Frames are whole, with their optional arguments, unless a level of detail is given."""
    entries, shared = Entries(doc), _Shared(doc)
    uses: dict[str, list[Entry]] = {}
    expressions: dict[tuple[str, str, str], list[Entry]] = {}
    for entry in value.entries:
        if entry.status == "discarded":
            continue
        of_verb = uses.setdefault(entry.verb, [])
        if entry.frame is None and entry.sense in _EXPRESSIONS:
            expressions.setdefault((entry.spelling, entry.sense, entry.verb), []).append(entry)
        elif detail and entry.frame:
            forms = project(entry.frame, detail) or (None,)
            of_verb += [entry._replace(frame=form) for form in forms]
        else:
            of_verb.append(entry)
    for verb in sorted(uses):
        yield from _verb(doc, entries, shared, verb, uses[verb])
    for (text, kind, verb), same in sorted(expressions.items()):
        notes = {"rdfs:comment": kind, "ll:headedBy": entries.node("verb", verb)}
        properties = {**notes, **entry_notes(doc, merged(same))}
        yield entries.describe(kind, text, properties, "ontolex:MultiwordExpression")
    yield from shared.descriptions(entries)
    yield entries.lexicon()


def _verb(
    doc: Document, entries: Entries, shared: _Shared, verb: str, uses: Sequence[Entry]
) -> Statements:
    features: dict[str, set[str]] = {}
    grouped: dict[tuple[str, str, str, Status], list[Entry]] = {}
    for entry in uses:
        features.setdefault(entry.sense, set()).update(entry.features)
        if entry.frame:
            key = entry.sense, shared.name(entry.frame), entry.spelling, entry.status
            grouped.setdefault(key, []).append(entry)
    senses = {sense: doc.names("sense", verb, sense) for sense in sorted(features) if sense}
    # synBehavior is inverse-functional, so no two verbs may share one of these.
    behaviours = {key: doc.names("behaviour", verb, _digest(key)) for key in sorted(grouped)}
    properties = {
        "ll:hasFeature": shared.features(features.get("", ())),
        "ontolex:sense": list(senses.values()),
        "synsem:synBehavior": list(behaviours.values()),
    }
    yield entries.describe("verb", verb, properties)
    for sense, node in senses.items():
        notes = {
            "rdfs:label": f"{verb} ({sense})",
            "ll:hasFeature": shared.features(features[sense]),
        }
        yield doc.individual(node, "ontolex:LexicalSense", notes)
    for key, node in behaviours.items():
        (sense, frame, spelling, _), same = key, grouped[key]
        description = {
            **shared.structure(frame),
            "rdfs:label": f"{verb} {frame}",
            "ll:inSense": senses.get(sense),
            "ll:spelling": spelling,
            **entry_notes(doc, merged(same)),
        }
        yield doc.individual(node, "synsem:SyntacticFrame", description)


def _digest(parts: Iterable[str]) -> str:
    return blake2b("\0".join(parts).encode(), digest_size=6).hexdigest()


class _Shared:
    """The frame types, arguments and features that verbs have in common."""

    def __init__(self, doc: Document) -> None:
        self._doc = doc
        self._names: dict[int, str] = {}
        self._frames: dict[str, Frame] = {}
        self._slots: dict[tuple[str, int], Slot] = {}
        self._features: set[str] = set()
        self._feature = cache(partial(doc.names, "feature"))
        self.structure = cache(self._structure)

    def name(self, frame: Frame) -> str:
        # By identity, since hashing a frame walks its slots. Its entry keeps the frame alive.
        if (name := self._names.get(id(frame))) is None:
            name = self._names[id(frame)] = str(frame)
            self._frames[name] = frame
        return name

    def features(self, names: Iterable[str]) -> list[Node]:
        self._features.update(names)
        return list(map(self._feature, sorted(names)))

    def _structure(self, name: str) -> Properties:
        """A frame's type and arguments. A slot that occurs twice in one frame is numbered."""
        properties = {"rdf:type": [self._doc.names("frame-type", name)]}
        seen: Counter[str] = Counter()
        for slot in self._frames[name].slots:
            seen[text := str(slot)] += 1
            self._slots[text, seen[text]] = slot
            node = self._doc.names("argument", text, str(seen[text]))
            for key in filter(None, ("synsem:synArg", _ARGUMENT_PROPERTIES.get(slot.function))):
                properties.setdefault(key, []).append(node)
        return properties

    def descriptions(self, entries: Entries) -> Statements:
        doc = self._doc
        for name in sorted(self._frames):
            properties = {"rdfs:label": name, "rdfs:subClassOf": doc.term("synsem:SyntacticFrame")}
            yield doc.describe(doc.names("frame-type", name), "owl:Class", properties)
        markers: set[str] = set()
        for (text, number), slot in sorted(self._slots.items()):
            prepositions = sorted(set(slot.preposition.split("|")) - {""})
            markers.update(prepositions)
            argument = {
                "rdfs:label": text,
                "ll:function": slot.function,
                "ll:category": slot.category.split("|"),
                "synsem:marker": [entries.node("preposition", word) for word in prepositions],
                "synsem:optional": slot.optional,
            }
            node = doc.names("argument", text, str(number))
            yield doc.individual(node, "synsem:SyntacticArgument", argument)
        for word in sorted(markers):
            yield entries.describe("preposition", word, {})
        for name in sorted(self._features):
            yield doc.individual(self._feature(name), "ll:Feature", {"rdfs:label": name})
