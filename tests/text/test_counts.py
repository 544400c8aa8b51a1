"""Counts add, whatever the shards."""

import math
import random
from collections import Counter, defaultdict

import numpy as np
import pyarrow as pa
import pytest

from lexlattice.languages import grammar_of
from lexlattice.model.corpus import SCHEMAS, Corpus
from lexlattice.text import counts
from lexlattice.text.conllu import read_trees
from lexlattice.text.labels import Labels
from lexlattice.text.observe import observe
from support.treebanks import FARM, conllu


def counted(sentences):
    return observe(read_trees(conllu(*sentences), "farm.conllu"), "en")


@pytest.mark.parametrize("seed", range(5))
def test_tally_against_a_counter(seed):
    chance = random.Random(seed)
    found = [tuple(chance.choice(["a", "a b", "é", ""]) for _ in range(3)) for _ in range(400)]
    ids = np.array([chance.randrange(12) << 56 for _ in found])
    columns = [Labels.of(column) for column in zip(*found, strict=True)]
    table = counts.tally("pairs", [counts.Found(np.arange(len(found)), columns)], ids)
    examples = defaultdict(set)
    for key, sentence in zip(found, ids.tolist(), strict=True):
        examples[key].add(sentence)
    expected = [(*key, n, sorted(examples[key])[:3]) for key, n in Counter(found).items()]
    assert sorted(tuple(row.values()) for row in table.to_pylist()) == sorted(expected)


@pytest.mark.parametrize("seed", range(3))
def test_any_split_and_order_gives_the_same_corpus(seed):
    sentences = [s.replace("./PUNCT", f"{'!' * n}/PUNCT") for s in FARM for n in range(1, 6)]
    merges = grammar_of("en").merges
    whole = counts.finished(counted(sentences), merges)
    random.Random(seed).shuffle(sentences)
    parts = (counted(sentences[start : start + 3]) for start in range(0, len(sentences), 3))
    assert counts.finished(counts.total(parts), merges) == whole
    cited = {
        i
        for name in ("pairs", "hearst", "patterns")
        for ids in getattr(whole, name)["examples"].to_pylist()
        for i in ids
    }
    assert set(whole.examples["id"].to_pylist()) == cited
    assert all(getattr(whole, name).schema == schema for name, schema in SCHEMAS.items())


def test_short_clean_sentences_make_the_best_examples():
    ranked = [
        "The cat drank the milk before anybody came home.",
        "the cat (see 12) drank the milk before anybody -- ",
        "The cat drank the milk" + ", and then some more" * 20 + ".",
    ]
    assert list(np.argsort(counts.sentence_ids(pa.array(ranked)))) == [0, 1, 2]


def test_merging_can_be_undone():
    literal = counts.finished(counted(FARM), {})
    merged = counts.finished(counted(FARM), grammar_of("en").merges)
    people = [row for row in merged.pairs.to_pylist() if row["noun"] in ("person", "she", "man")]
    assert [(row["noun"], row["count"], len(row["examples"])) for row in people] == [
        ("person", 2, 2)
    ]
    order = [(key, "ascending") for key in ("verb", "noun", "relation")]
    assert merged.literal_pairs().sort_by(order) == literal.pairs.drop_columns("examples")


def test_rows_add_up_and_give_log_dice():
    corpus = Corpus.from_rows(
        [
            ("eat", "fish", "object", 1),
            ("eat", "pie", "object", 6),
            ("eat", "fish", "object", 1),
            ("swim", "fish", "subject", 4),
        ]
    )
    assert corpus.pairs["count"].to_pylist() == [2, 6, 4]
    assert corpus.log_dice()[0] == round(14 + math.log2(2 * 2 / (8 + 6)), 3)
