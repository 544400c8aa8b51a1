"""Pairs from a treebank's raw sentences, against the pairs from its gold trees."""

from collections import Counter

import pytest

from lexlattice.model.files import read_text
from lexlattice.text.conllu import read_trees
from lexlattice.text.observe import observe
from lexlattice.text.paragraphs import paragraphs
from support.treebanks import parser_of


def pairs(trees, language):
    rows = observe(trees, language).pairs.to_pylist()
    found = Counter()
    for row in rows:
        found[row["verb"], row["noun"].lower(), row["relation"]] += row["count"]
    return found


@pytest.mark.parametrize(
    ("file", "least"),
    [
        ("English-EWT/en_ewt-ud-test.conllu", 0.78),
        ("French-Sequoia/fr_sequoia-ud-test.conllu", 0.74),
        ("German-GSD/de_gsd-ud-test.conllu.gz", 0.68),
        ("Spanish-GSD/es_gsd-ud-test.conllu.gz", 0.55),
    ],
)
def test_parsed_pairs_agree_with_gold_ones(shared, file, least):
    language = file.partition("/")[2][:2]
    trees = read_trees(read_text(shared / "data/ud" / file), file)
    texts = [text for sentence in trees.texts.to_pylist() for text in paragraphs(sentence)]
    gold, parsed = pairs(trees, language), pairs(parser_of(language)(texts, texts), language)
    precision, recall = ((gold & parsed).total() / found.total() for found in (parsed, gold))
    print(f"\n{file}: {gold.total()} gold pairs, precision {precision:.2f}, recall {recall:.2f}")
    assert min(precision, recall) > least
