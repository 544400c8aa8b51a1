"""Class sets, lattices and lexicons in one shape: groups of words, defined by attributes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from itertools import islice
from operator import and_, or_
from typing import TYPE_CHECKING, NamedTuple

from lexlattice.export.pairs import Pair, lexicon_pairs
from lexlattice.model.classes import ClassSet
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.frame import Detail
from lexlattice.model.incidence import Incidence
from lexlattice.model.lexicon import SUREST_FIRST, Lexicon, Status

if TYPE_CHECKING:
    from lexlattice.export.rdf.document import Document, Statements

_LABEL_WORDS = 3


class Group(NamedTuple):
    id: str
    label: str
    attributes: tuple[str, ...]
    words: int
    """A bit for each member, numbered as in `Classification.words`."""
    rank: int | None = None
    stability: float | None = None
    stability_upper: float | None = None
    """Given only where `stability` is a lower bound."""
    log_stability: float | None = None


@dataclass(frozen=True)
class Classification:
    groups: Sequence[Group]
    edges: Sequence[tuple[int, int]]
    """(lower, upper), as positions in `groups`."""
    incidence: Incidence
    lists_all_members: bool = True
    """Otherwise, as in a lattice, a word is listed only under its most specific groups."""
    evidence: Mapping[tuple[str, str], Pair] = field(default_factory=dict)
    """What supports each (word, frame) that is not attested."""

    @cached_property
    def words(self) -> list[str]:
        return sorted(self.incidence.rows)

    @cached_property
    def parents(self) -> list[list[int]]:
        return _neighbours(len(self.groups), self.edges)

    @cached_property
    def children(self) -> list[list[int]]:
        return _neighbours(len(self.groups), [(upper, lower) for lower, upper in self.edges])

    def members(self, group: int) -> list[str]:
        return [self.words[i] for i in _positions(self.groups[group].words)]

    def own_members(self, group: int) -> list[str]:
        """The members that no narrower group has."""
        below = reduce(or_, (self.groups[child].words for child in self.children[group]), 0)
        return [self.words[i] for i in _positions(self.groups[group].words & ~below)]

    def memberships(self, most_specific: bool = False) -> dict[str, list[int]]:
        """The groups that each word is listed under."""
        listed = self.own_members if most_specific or not self.lists_all_members else self.members
        memberships: dict[str, list[int]] = {}
        for group in range(len(self.groups)):
            for word in listed(group):
                memberships.setdefault(word, []).append(group)
        return memberships

    def status(self, word: str, group: int) -> Status:
        """A membership is as firm as the least firm attribute that it rests on."""
        if not (known := self.incidence.statuses):
            return "attested"
        statuses = (known.get((word, a), "attested") for a in self.groups[group].attributes)
        return max(statuses, key=SUREST_FIRST.index, default="attested")

    def statements(self, doc: Document, vocabulary: str) -> Statements:
        from lexlattice.export.rdf import ontolex, owl, skos

        writer = {"owl": owl, "skos": skos, "ontolex": ontolex}[vocabulary]
        statements: Statements = writer.classification(doc, self)
        return statements


def of_classes(value: ClassSet) -> Classification:
    bit = {word: 1 << i for i, word in enumerate(sorted(value.incidence.rows))}
    groups = [
        Group(
            each.id,
            each.label,
            (*sorted(each.frames), *sorted(each.features)),
            sum(bit[verb] for verb in each.verbs),
            each.rank,
            each.stability,
            log_stability=each.log_stability,
        )
        for each in sorted(value.classes, key=lambda each: (each.rank, each.id))
    ]
    position = {group.id: i for i, group in enumerate(groups)}
    edges = [(position[lower], position[upper]) for lower, upper in value.edges]
    return Classification(groups, edges, value.incidence)


def of_lattice(lattice: ConceptGraph) -> Classification:
    incidence, words = lattice.incidence, sorted(lattice.incidence.rows)
    holders, everyone = _holders(incidence), (1 << len(words)) - 1
    introduced: dict[int, list[str]] = {}
    for names, concepts in (
        (incidence.attributes, lattice.attribute_concepts),
        (incidence.rows, lattice.object_concepts),
    ):
        for name, concept in zip(names, concepts.tolist(), strict=True):
            introduced.setdefault(concept, []).append(name)
    figures = (lattice.stability, lattice.stability_upper, lattice.log_stability)
    groups = []
    for i, (lower, upper, log) in enumerate(zip(*(f.tolist() for f in figures), strict=True)):
        intent = tuple(sorted(lattice.intent(i)))
        extent = reduce(and_, (holders[attribute] for attribute in intent), everyone)
        candidates = introduced.get(i) or (words[w] for w in _positions(extent))
        shown = islice(candidates, _LABEL_WORDS)
        label = f"{', '.join(shown) or 'no word'} #{i + 1}"
        bound = upper if upper != lower else None
        groups.append(Group(lattice.concept_id(i), label, intent, extent, i + 1, lower, bound, log))
    return Classification(groups, lattice.edges.tolist(), incidence, lists_all_members=False)


def of_lexicon(lexicon: Lexicon, detail: Detail | None) -> Classification:
    """One group for each frame or, in a table of classes, for each class."""
    pairs = lexicon_pairs(lexicon, detail)
    rows: dict[str, set[str]] = {}
    for pair in pairs:
        rows.setdefault(pair.verb, set()).update(filter(None, (pair.frame, *pair.features)))
    frames = {pair.frame for pair in pairs if pair.frame}.union(lexicon.unused_frames)
    features = frozenset(feature for pair in pairs for feature in pair.features) - frames
    evidence = {(p.verb, p.frame): p for p in pairs if p.frame and p.status != "attested"}
    incidence = Incidence(
        {verb: frozenset(row) for verb, row in rows.items()},
        tuple(sorted(frames | features)),
        features,
        statuses={key: pair.status for key, pair in evidence.items()},
    )
    holders = _holders(incidence)
    groups = [Group(frame, frame, (frame,), holders[frame]) for frame in sorted(frames)]
    groups = groups or [
        Group(name, name.removeprefix("class:"), (name,), holders[name])
        for name in sorted(features)
    ]
    return Classification(groups, (), incidence, evidence=evidence)


def _holders(incidence: Incidence) -> dict[str, int]:
    """For each attribute, a bit for each word that has it."""
    holders = dict.fromkeys(incidence.attributes, 0)
    for i, word in enumerate(sorted(incidence.rows)):
        bit = 1 << i
        for attribute in incidence.rows[word]:
            holders[attribute] |= bit
    return holders


def _positions(bits: int) -> Iterator[int]:
    digits = f"{bits:b}"[::-1]
    position = digits.find("1")
    while position >= 0:
        yield position
        position = digits.find("1", position + 1)


def _neighbours(size: int, edges: Sequence[tuple[int, int]]) -> list[list[int]]:
    neighbours: list[list[int]] = [[] for _ in range(size)]
    for source, target in edges:
        neighbours[source].append(target)
    return [sorted(targets) for targets in neighbours]
