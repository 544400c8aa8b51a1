"""Pairs from a treebank's raw sentences, against the pairs from its gold trees."""

from collections import Counter

import pytest

from lexlattice.text.conllu import read_trees
from lexlattice.text.observe import observe
from lexlattice.text.paragraphs import paragraphs
from support.treebanks import parser_of


def pairs(trees, language):
    rows = observe(trees, language).pairs.to_pylist()
    return Counter({(row["verb"], row["noun"], row["relation"]): row["count"] for row in rows})


@pytest.mark.parametrize(
    ("language", "file"),
    [("en", "English-EWT/en_ewt-ud-test"), ("fr", "French-Sequoia/fr_sequoia-ud-test")],
)
def test_parsed_pairs_agree_with_gold_ones(shared, language, file):
    trees = read_trees((shared / f"data/ud/{file}.conllu").read_text(encoding="utf-8"), file)
    texts = [text for sentence in trees.texts.to_pylist() for text in paragraphs(sentence)]
    gold, parsed = pairs(trees, language), pairs(parser_of(language)(texts, texts), language)
    precision, recall = ((gold & parsed).total() / found.total() for found in (parsed, gold))
    print(f"\n{file}: {gold.total()} gold pairs, precision {precision:.2f}, recall {recall:.2f}")
    assert min(precision, recall) > 0.74
