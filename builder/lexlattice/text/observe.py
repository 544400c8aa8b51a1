"""The one pass over the trees."""

import pyarrow as pa

from lexlattice.languages import grammar_of
from lexlattice.model.corpus import Corpus
from lexlattice.text import aliases, counts, explanations, hearst, nouns, pairs, patterns, terms
from lexlattice.text.normal_form import normal_form
from lexlattice.text.phrases import noun_phrases
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import Trees
from lexlattice.text.triples import triples


def observe(trees: Trees, language: str) -> Corpus:
    """Counts that `counts.add` can merge, and that `counts.finished` completes."""
    grammar = grammar_of(language)
    syntax = Syntax(normal_form(trees, grammar), grammar)
    phrases = noun_phrases(syntax)
    abbreviated, verb_pairs = aliases.abbreviations(phrases), [*pairs.verb_noun_pairs(syntax)]
    found = {
        "pairs": verb_pairs,
        "phrase_pairs": terms.phrase_pairs(phrases, verb_pairs),
        "verb_links": pairs.verb_links(syntax),
        "adjectives": nouns.adjectives(syntax),
        "determiners": nouns.determiners(syntax),
        "links": nouns.noun_links(syntax),
        "terms": terms.terms(syntax),
        "hearst": hearst.hearst_pairs(syntax, phrases),
        "conjuncts": hearst.conjuncts(syntax, phrases),
        "phrases": terms.candidates(phrases, abbreviated),
        "aliases": aliases.aliases(phrases, abbreviated),
        "explanations": explanations.explanations(phrases),
        "triples": triples(syntax, phrases),
        **patterns.patterns_and_heads(syntax),
    }
    ids = counts.sentence_ids(trees.texts)
    by_token = ids[trees.sentence]
    tables = {name: counts.tally(name, rows, by_token) for name, rows in found.items()}
    corpus = Corpus(language, tokens=len(trees.head) - 1, sentences=len(ids), **tables)
    sentences = pa.table([ids, trees.texts, trees.sources], schema=counts.SENTENCES)
    return counts.with_examples(corpus, sentences)
