"""A small model value of each kind, built without the product's methods."""

from itertools import combinations

import numpy as np

from lexlattice.model.classes import ClassSet, VerbClass
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.corpus import Corpus
from lexlattice.model.dataset import Dataset, Source
from lexlattice.model.frame import parse_frame
from lexlattice.model.incidence import Incidence
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.model.rules import Rule, RuleSet
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from support.samples import AWKWARD_WORDS, FRAMES

INTRANSITIVE, TRANSITIVE, LOCATIVE = "SUJ:NP", "SUJ:NP,OBJ:NP", "SUJ:NP,LOC:PP"
WORDS = [*AWKWARD_WORDS, "..", "e.g.", "a b", "a_b", "a%20b", "-ing", "#1?", "]]>", "blêmir"]


def dataset(kind, language="en"):
    source = Source("verbs.tsv", "/home/someone/verbs.tsv", "0" * 64)
    parameters = {"top": "15%", "terms": "/home/someone/terms.txt"}
    return Dataset(
        "sample",
        kind,
        "load",
        parameters,
        sources=(source,),
        credits=("Sample data, CC0",),
        language=language,
        created="2031-01-01",
        key="fresh-key",
    )


def incidence():
    """`melt` is locative only by a proposal."""
    rows = {verb: set(frames) for verb, frames in FRAMES.items()}
    rows |= {word: {TRANSITIVE} for word in WORDS}
    rows["melt"].add(LOCATIVE)
    for verb in ("roll", "slide", "sleep"):
        rows[verb].add("table:31")
    return Incidence(
        {verb: frozenset(row) for verb, row in sorted(rows.items())},
        tuple(sorted(set().union(*rows.values()))),
        frozenset({"table:31"}),
        statuses={("melt", LOCATIVE): "proposed"},
    )


def _concepts(context):
    """Intents, smallest first, and the (lower, upper) covers between them."""
    intents = {frozenset(context.attributes)}
    for row in context.rows.values():
        intents |= {intent & row for intent in intents}
    intents = sorted(intents, key=lambda intent: (len(intent), sorted(intent)))
    covers = [
        (j, i)
        for (i, upper), (j, lower) in combinations(enumerate(intents), 2)
        if upper < lower and not any(upper < between < lower for between in intents)
    ]
    return intents, covers


def _extent(context, intent):
    return tuple(word for word, row in context.rows.items() if intent <= row)


def classes():
    context = incidence()
    intents, covers = _concepts(context)
    chosen = {
        i: VerbClass(
            f"c{i}",
            f"{extent[0]} class {i}",
            i,
            extent,
            tuple(sorted(intent - context.features)),
            tuple(sorted(intent & context.features)),
            0.5,
            1.0,
        )
        for i, intent in enumerate(intents)
        if intent and (extent := _extent(context, intent))
    }
    edges = [(f"c{i}", f"c{j}") for i, j in covers if i in chosen and j in chosen]
    return ClassSet(list(chosen.values()), edges, context)


def lattice():
    context = incidence()
    intents, covers = _concepts(context)
    columns = [sorted(map(context.attributes.index, intent)) for intent in intents]
    half = np.full(len(intents), 0.5)
    return ConceptGraph(
        context,
        np.arange(len(intents), dtype=np.uint64),
        np.cumsum([0, *map(len, columns)]),
        np.array([j for row in columns for j in row], np.int32),
        np.array([len(_extent(context, intent)) for intent in intents]),
        half,
        half,
        np.ones(len(intents)),
        np.array(covers, np.int32),
        np.array([intents.index(row) for row in context.rows.values()], np.int32),
        np.array(
            [min(i for i, b in enumerate(intents) if name in b) for name in context.attributes],
            np.int32,
        ),
    )


def lexicon():
    def entry(verb, frame, **fields):
        return Entry(verb, parse_frame(frame), **fields)

    return Lexicon(
        [
            entry("give", "SUJ:NP,OBJ:NP,(A-OBJ:PP[to])", sense="1", features=("table:36",)),
            entry("give", TRANSITIVE, sense="2", spelling="NP V NP", examples=("They gave way.",)),
            entry("talk", "SUJ:NP,P-OBJ:PP[about|of],P-OBJ:PP[about|of]"),
            entry("melt", TRANSITIVE),
            entry("melt", LOCATIVE, status="proposed", confidence=0.8, evidence="a rule"),
            entry("melt", INTRANSITIVE, status="tentative", occurrences=2, probability=0.25),
            entry("melt", "SUJ:NP,ATS:XP", status="discarded"),
            entry("roll", LOCATIVE, status="accepted"),
            Entry("give", None, "give way", "idiom", status="acquired", occurrences=7),
            *(entry(word, TRANSITIVE) for word in WORDS),
        ],
        language="en",
    )


def taxonomy():
    links = [
        Link("dog", "animal", 0.9, ("both bark",), ("Dogs and other animals.",), "acquired"),
        Link("cat", "animal", 0.7, status="accepted"),
        Link("cat", "dog", 0.95, status="discarded"),
        Link("animal", "thing"),
        *(Link(word, "thing", 0.5, (word,), (word,), "proposed") for word in WORDS),
    ]
    terms = [Term(word, (word,)) for word in ("animal", "cat", "thing", "work", *WORDS)]
    return Taxonomy([Term("dog", ("dog", "hound"), 12, "It barks."), *terms], links, "nouns", "en")


def rules():
    return RuleSet(
        [
            Rule((LOCATIVE,), (INTRANSITIVE, TRANSITIVE), 3, 1.0, 7.0),
            Rule((INTRANSITIVE, TRANSITIVE), ("table:31",), 2, 0.5, 4.5),
        ],
        incidence(),
    )


def corpus():
    rows = [("work", "work", "subject", 3), *((word, word, "object", 1) for word in WORDS)]
    return Corpus.from_rows(rows, "en")


VALUES = {
    "classes": classes,
    "lattice": lattice,
    "lexicon": lexicon,
    "taxonomy": taxonomy,
    "rules": rules,
    "corpus": corpus,
}
