"""From candidates to entries: which are kept, which are one term, and what is said of each."""

from collections.abc import Iterable, Mapping, Sequence

from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import UsageError
from lexlattice.model.taxonomy import Term
from lexlattice.model.terminology import Terminology
from lexlattice.model.words import normalise
from lexlattice.terms.candidates import Candidate, Vocabulary
from lexlattice.terms.definitions import Definitions
from lexlattice.terms.general import CREDIT
from lexlattice.terms.labels import Labeller
from lexlattice.terms.sentences import Sentences
from lexlattice.terms.synonyms import Aliases
from lexlattice.terms.termhood import Termhood, chosen

TABLES = ("phrases", "aliases", "explanations", "conjuncts", "hearst", "examples")
"""Those of a corpus that are read."""

type Entry = list[Candidate]
"""The names of one term, the preferred one first."""


def terminology(
    corpus: Corpus, include: Iterable[str] = (), exclude: Iterable[str] = ()
) -> Terminology:
    """The terms of a corpus, best first. Those of `include` are kept, and score 1."""
    include, exclude = ([*filter(None, map(normalise, terms))] for terms in (include, exclude))
    vocabulary = Vocabulary(corpus, include)
    wanted = {vocabulary.listed_key(term): term for term in include}
    unwanted = {vocabulary.listed_key(term) for term in exclude}
    if both := sorted(wanted[key] for key in unwanted & wanted.keys()):
        raise UsageError(f"{both[0]!r} is in both `include` and `exclude`.")

    sentences, aliases = Sentences(corpus), Aliases(vocabulary)
    definitions = Definitions(vocabulary, sentences)
    termhood = Termhood(vocabulary, definitions, aliases)
    scores = {candidate: termhood(candidate) for candidate in vocabulary.candidates.values()}
    listed = [vocabulary.candidates[key] for key in wanted if key in vocabulary.candidates]
    kept = [*chosen(scores, corpus.tokens), *listed]
    scores |= dict.fromkeys(listed, 1.0)

    label, terms = Labeller(vocabulary), {}
    for entry in _entries(kept, aliases, scores):
        if entry[0].key in unwanted:
            continue
        names = [name for name in entry if name.key not in unwanted]
        shared = [
            s for name in names for s in aliases.shared.get(name, ()) if s.key not in unwanted
        ]
        labels = [label(name) for name in (*names, *shared) if name not in aliases.plurals]
        labels = labels or [label(names[0])]
        examples = sentences.showing(names)
        definition = definitions.best(names)
        terms[labels[0]] = Term(
            labels[0],
            tuple(dict.fromkeys(labels)),
            occurrences=sum(name.count for name in names),
            definition=definition.text if definition else "",
            part_of_speech=names[0].kind,
            score=round(max(scores[name] for name in (*names, *shared)), 3),
            forms=tuple(sorted({form for name in (*names, *shared) for form in name.forms})),
            source=(definition or examples[0]).source,
            examples=tuple(example.cited for example in examples),
        )
    for term in (wanted[key] for key in wanted.keys() - vocabulary.candidates.keys()):
        terms.setdefault(term, Term(term, (term,), 0, part_of_speech="noun", score=1.0))
    ranked = sorted(terms.values(), key=lambda t: (-(t.score or 0), -(t.occurrences or 0), t.id))
    return Terminology(ranked, corpus.language, (CREDIT,) if vocabulary.general else ())


def _entries(
    kept: Sequence[Candidate], aliases: Aliases, scores: Mapping[Candidate, float]
) -> list[Entry]:
    """A term that is kept brings its other names with it, whatever their scores."""
    entries = {candidate: [candidate] for candidate in kept}
    for long, shorts in aliases.shared.items():
        if any(short in entries for short in shorts):
            entries.setdefault(long, [long])
    for shorts in aliases.shared.values():
        for short in shorts:
            entries.pop(short, None)
    for first, second in aliases.pairs:
        ours, theirs = entries.get(first), entries.get(second)
        if (ours or theirs) and ours is not theirs:
            merged = (ours or [first]) + (theirs or [second])
            entries |= dict.fromkeys(merged, merged)
    distinct = {id(entry): entry for entry in entries.values()}.values()
    return [_preferred_first(entry, aliases, scores) for entry in distinct]


def _preferred_first(entry: Entry, aliases: Aliases, scores: Mapping[Candidate, float]) -> Entry:
    """The user's choice, or else the name that the text uses most, spelled out."""

    def preference(name: Candidate) -> tuple[bool, bool, int]:
        full = name not in aliases.short and name not in aliases.plurals
        return scores[name] == 1, full, name.count * (3 if name is entry[0] else 1)

    return sorted(entry, key=preference, reverse=True)
