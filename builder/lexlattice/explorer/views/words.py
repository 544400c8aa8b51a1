"""All that the datasets say about one word."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from lexlattice.explorer.views.arguments import Usage, usage
from lexlattice.explorer.views.hierarchies import members_of
from lexlattice.explorer.views.snapshot import Snapshot, remembered, value_of
from lexlattice.explorer.views.tabs import holds
from lexlattice.explorer.views.terms import Terms, terms_of
from lexlattice.export.diagrams.classes import DrawableClasses
from lexlattice.model.classes import ClassSet
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.corpus import Corpus
from lexlattice.model.dataset import Dataset
from lexlattice.model.frame import Detail
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.model.terminology import Terminology

_EXAMPLES_OF_A_FRAME = 2


class Valency(NamedTuple):
    frames: dict[str, Entry]
    """Each frame's surest entry, with examples from all its entries. The commonest come first."""
    features: list[str]
    expressions: list[Entry]
    detail: Detail


@dataclass(frozen=True)
class Profile:
    """Each part is by dataset name, and holds only the datasets that know the word."""

    valencies: dict[str, Valency]
    classes: dict[str, tuple[DrawableClasses, list[int]]]
    """Narrowest first."""
    lattices: list[str]
    usages: dict[str, Usage]
    senses: dict[str, tuple[Terms, list[int]]]

    def __bool__(self) -> bool:
        return any(vars(self).values())


def profile(snapshot: Snapshot, word: str, category: str, detail: Detail | None = None) -> Profile:
    found = Profile({}, {}, [], {}, {})
    for dataset in snapshot.holding(Lexicon) if category == "verb" else ():
        if (lexicon := _lexicon_of(snapshot, dataset, word)).entries:
            found.valencies[dataset.name] = _valency(lexicon, detail or lexicon.detail)
    for dataset in snapshot.holding(Corpus):
        if used := usage(snapshot, dataset, word, category):
            found.usages[dataset.name] = used
    for dataset in snapshot.holding(Taxonomy, Terminology):
        terms = terms_of(snapshot, dataset)
        senses = [t for t in terms.labelled.get(word, ()) if terms.category(t) == category]
        if senses:
            found.senses[dataset.name] = terms, senses
    for dataset in snapshot.holding(Taxonomy):  # an ontology says all that its terminology does
        for source in dataset.inputs if dataset.name in found.senses else ():
            found.senses.pop(source, None)
    for dataset in snapshot.holding(ConceptGraph):
        incidence = value_of(snapshot, dataset).incidence
        if incidence.category == category and word in incidence.rows:
            found.lattices.append(dataset.name)
            if holds(dataset, ClassSet):
                classes = members_of(snapshot, dataset)
                found.classes[dataset.name] = classes, classes.holding(word)
    return found


@remembered
def entries_by_verb(snapshot: Snapshot, dataset: Dataset) -> dict[str, list[Entry]]:
    entries: dict[str, list[Entry]] = {}
    for entry in value_of(snapshot, dataset).entries:
        entries.setdefault(entry.verb, []).append(entry)
    return entries


def _lexicon_of(snapshot: Snapshot, dataset: Dataset, verb: str) -> Lexicon:
    entries = entries_by_verb(snapshot, dataset).get(verb, [])
    return replace(value_of(snapshot, dataset), entries=entries)


def _valency(lexicon: Lexicon, detail: Detail) -> Valency:
    """From a lexicon of one verb. An example goes to its entry's fullest frame."""
    examples: dict[str, list[str]] = {}
    for entry in lexicon.entries:
        if entry.status != "discarded" and (names := entry.frame_names(detail)):
            examples.setdefault(max(names, key=len), []).extend(entry.examples)
    best = sorted(
        lexicon.best_entries(detail).items(),
        key=lambda item: (-(item[1].occurrences or 0), item[0]),
    )
    frames = {
        name: entry._replace(
            examples=tuple(dict.fromkeys(examples.get(name, ())))[:_EXAMPLES_OF_A_FRAME]
        )
        for (_, name), entry in best
    }
    features = sorted(set().union(*lexicon.features_by_verb().values()))
    expressions = [e for e in lexicon.entries if e.frame is None and e.spelling and e.occurrences]
    return Valency(frames, features, expressions, detail)
