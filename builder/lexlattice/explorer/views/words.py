"""All that the datasets say about one word."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from lexlattice.explorer.views.arguments import Usage, usage
from lexlattice.explorer.views.hierarchies import members_of
from lexlattice.explorer.views.snapshot import Snapshot, remembered_across_decisions, stored_value
from lexlattice.export.diagrams.classes import DrawableClasses
from lexlattice.export.diagrams.terms import DrawableTerms
from lexlattice.model.dataset import Dataset
from lexlattice.model.decision import decide_lexicon
from lexlattice.model.lexicon import Entry, Lexicon

_EXAMPLES_OF_A_FRAME = 2


class Valency(NamedTuple):
    frames: dict[str, Entry]
    """Each frame's surest entry, with examples from all its entries. The commonest come first."""
    features: list[str]
    expressions: list[Entry]


@dataclass(frozen=True)
class Profile:
    """Each part is by dataset name, and holds only the datasets that know the word."""

    valencies: dict[str, Valency]
    classes: dict[str, tuple[DrawableClasses, list[int]]]
    """Narrowest first."""
    lattices: list[str]
    usages: dict[str, Usage]
    senses: dict[str, tuple[DrawableTerms, list[int]]]

    def __bool__(self) -> bool:
        return any(vars(self).values())


def profile(snapshot: Snapshot, word: str, category: str) -> Profile:
    found = Profile({}, {}, [], {}, {})
    for dataset in snapshot.datasets:
        name = dataset.name
        if dataset.kind == "lexicon" and category == "verb":
            if (lexicon := _lexicon_of(snapshot, dataset, word)).entries:
                found.valencies[name] = _valency(lexicon)
        elif dataset.kind == "corpus":
            if used := usage(snapshot, dataset, word, category):
                found.usages[name] = used
        elif dataset.kind == "taxonomy":
            terms = members_of(snapshot, dataset)
            labelled = terms.labelled.get(word, ())
            if senses := [t for t in labelled if terms.category(t) == category]:
                found.senses[name] = terms, senses
        elif dataset.kind in ("classes", "lattice"):
            value = stored_value(snapshot, dataset)
            if value.incidence.category == category and word in value.incidence.rows:
                found.lattices.append(name)
                if dataset.kind == "classes":
                    classes = members_of(snapshot, dataset)
                    found.classes[name] = classes, classes.holding(word)
    return found


@remembered_across_decisions
def entries_by_verb(snapshot: Snapshot, dataset: Dataset) -> dict[str, list[Entry]]:
    entries: dict[str, list[Entry]] = {}
    for entry in stored_value(snapshot, dataset).entries:
        entries.setdefault(entry.verb, []).append(entry)
    return entries


def _lexicon_of(snapshot: Snapshot, dataset: Dataset, verb: str) -> Lexicon:
    entries = entries_by_verb(snapshot, dataset).get(verb, [])
    decisions = [d for d in snapshot.decisions_on(dataset) if d.subject == verb]
    return decide_lexicon(replace(stored_value(snapshot, dataset), entries=entries), decisions)


def _valency(lexicon: Lexicon) -> Valency:
    """From a lexicon of one verb. An example goes to its entry's fullest frame."""
    examples: dict[str, list[str]] = {}
    for entry in lexicon.entries:
        if entry.status != "discarded" and (names := entry.frame_names(lexicon.detail)):
            examples.setdefault(max(names, key=len), []).extend(entry.examples)
    best = sorted(
        lexicon.best_entries().items(), key=lambda item: (-(item[1].occurrences or 0), item[0])
    )
    frames = {
        name: entry._replace(
            examples=tuple(dict.fromkeys(examples.get(name, ())))[:_EXAMPLES_OF_A_FRAME]
        )
        for (_, name), entry in best
    }
    features = sorted(set().union(*lexicon.features_by_verb().values()))
    expressions = [e for e in lexicon.entries if e.frame is None and e.spelling and e.occurrences]
    return Valency(frames, features, expressions)
