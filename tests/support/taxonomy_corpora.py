"""Corpora whose hierarchies are known."""

import random
from collections import Counter

import pyarrow as pa

from lexlattice.model.corpus import SCHEMAS, Corpus, sorted_by_key

# Joslyn's Table 3, by pair rank. The counts are ours, chosen to give the paper's ranks.
FARM = [
    ("collar", "dog", 22),
    ("feed", "dog", 21),
    ("feed", "goat", 20),
    ("name", "horse", 19),
    ("feed", "horse", 18),
    ("feed", "sheep", 16),
    ("milk", "goat", 13),
    ("name", "dog", 12),
    ("pat", "goat", 10),
    ("pat", "sheep", 9),
    ("milk", "sheep", 8),
    ("milk", "horse", 7),
    ("pat", "dog", 6),
    ("name", "sheep", 5),
    ("collar", "goat", 4),
    ("collar", "sheep", 3),
]

KINDS = {
    "animal": ["dog", "cat", "horse", "goat", "otter", "badger"],
    "tool": ["hammer", "saw", "chisel", "spade", "drill", "awl"],
    "fruit": ["apple", "pear", "plum", "quince", "cherry", "fig"],
}


def farm():
    return Corpus.from_rows([(verb, noun, "object", n) for verb, noun, n in FARM], "en")


def corpus_of(language="en", sentences=(), **tables):
    """Tables as lists of rows. Nouns and verbs of `pairs` are added to `terms`."""
    terms = Counter()
    for verb, noun, _, count, *_ in tables.get("pairs", ()):
        terms[verb, "verb", verb] += count
        terms[noun, "noun", noun] += count
    tables["terms"] = [*tables.get("terms", ()), *((*key, n) for key, n in terms.items())]
    arrow = {name: sorted_by_key(name, _table(name, rows)) for name, rows in tables.items()}
    examples = _table("examples", [(i, text, "book") for i, text in enumerate(sentences)])
    return Corpus(language, examples=examples, **arrow)


def _table(name, rows):
    schema = SCHEMAS[name]
    rows = [dict(zip(schema.names, (*row, []), strict=False)) for row in rows]
    return pa.Table.from_pylist(rows, schema)


def three_kinds():
    """Each word takes most contexts of its kind. A general word takes them all, and is sorted."""
    chance, pairs, adjectives, sentences = random.Random(0), [], [], []
    for kind, words in KINDS.items():
        verbs = [f"{kind}{letter}ize" for letter in "abcdefghijklmnopqrstuvwx"]
        qualities = [f"{kind}{letter}ish" for letter in "abcdefghijklmnop"]
        for word in (kind, *words):
            for verb in verbs if word == kind else chance.sample(verbs, 14):
                pairs.append((verb, word, "object", 2, [len(sentences)]))
                sentences.append(f"They {verb} the {word}.")
            used = [*qualities, "other", "such"] if word == kind else chance.sample(qualities, 6)
            adjectives += [(word, adjective, "attributive", 2) for adjective in used]
    sentences.append("Tools such as the awl are sharp.")
    return corpus_of(
        sentences=sentences,
        pairs=pairs,
        adjectives=adjectives,
        hearst=[("awl", "tool", "such as", 1, [len(sentences) - 1])],
    )


def best_parents(taxonomy):
    ranked = sorted(taxonomy.links, key=lambda link: link.score)
    return {link.child: link.parent for link in ranked}
