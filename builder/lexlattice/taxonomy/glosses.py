"""How well a sense's definition reads like the sentences that use its word (after Lesk, 1986)."""

from collections.abc import Sequence
from itertools import islice, pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array

from lexlattice.model.corpus import Corpus
from lexlattice.taxonomy.background import Background
from lexlattice.taxonomy.contexts.counts import Floats

_MOST_SENTENCES, _SAMPLED_GLOSSES = 40_000, 20_000
_STEM, _SHORTEST_WORD = 7, 3
_FUNCTION_WORD = 0.02
"""A word in a larger share of all definitions says nothing about any."""
_PRIOR_SENTENCES = 20
_RELATIVES = 8


def gloss_fits(corpus: Corpus, background: Background, uses: Sequence[tuple[str, str]]) -> Floats:
    """For each (label, sense), two log likelihood ratios against definitions at large.

    They are of its definition and of its relatives' labels, in the sentences that hold the label.
    """
    terms, tree = background.terms, background.hierarchy
    sample = _spread([term.definition for term in terms.values()], _SAMPLED_GLOSSES)
    labels = list(dict.fromkeys(label for label, _ in uses))
    senses = {sense: row for row, sense in enumerate(dict.fromkeys(s for _, s in uses))}
    own = [" ".join((*terms[s].labels, terms[s].definition)) for s in senses]
    relatives = [
        " ".join(
            label
            for other in (*islice(background.above(s), 2), *tree.children[s][:_RELATIVES])
            for label in terms[other].labels[:2]
        )
        for s in senses
    ]
    texts = _spread(corpus.examples["text"], _MOST_SENTENCES)
    sentences, glosses, words, *bags = _bags(texts, sample, labels, own, relatives)

    share = (glosses.sum(axis=0) + 1) / (glosses.shape[0] + 1)
    usual = (glosses.sum(axis=0) + 1) / (glosses.sum() + 1)
    in_corpus = sentences.sum(axis=0) / (sentences.sum() + 1)
    holding = (words @ sentences.T).tocoo()
    whole = holding.data >= words.sum(axis=1)[holding.row]
    holding = csr_array((np.float32(whole), holding.coords), holding.shape)
    beside = (holding @ sentences).sorted_indices()
    prior = _PRIOR_SENTENCES * sentences.sum() / max(1, sentences.shape[0]) + 1
    totals = beside.sum(axis=1) + prior
    row_of = {label: row for row, label in enumerate(labels)}
    label_rows = np.array([row_of[label] for label, _ in uses], np.intp)
    sense_rows = np.array([senses[sense] for _, sense in uses], np.intp)

    fits = []
    for bag in bags:
        use, stem = (bag[sense_rows] > words[label_rows]).nonzero()
        use, stem = (column[share[stem] < _FUNCTION_WORD] for column in (use, stem))
        seen = beside[label_rows[use], stem] if len(use) else np.zeros(0)
        near = (seen + prior * in_corpus[stem]) / totals[label_rows[use]]
        size = np.sqrt(np.bincount(use, minlength=len(uses)) + 2)
        fits.append(np.bincount(use, np.log(0.7 + 0.3 * near / usual[stem]), len(uses)) / size)
    return np.arcsinh(np.stack(fits, axis=1, dtype=np.float32))


def _spread[Texts: (list[str], pa.ChunkedArray)](texts: Texts, most: int) -> Texts:
    return texts[:: len(texts) // most + 1]


def _bags(*collections: Sequence[str] | pa.ChunkedArray) -> list[csr_array]:
    """For each collection, its texts by the stems of all: 1 where the text has the stem."""
    arrays = [c.combine_chunks() if isinstance(c, pa.ChunkedArray) else c for c in collections]
    texts = pa.concat_arrays([pa.array(c, pa.string()) for c in arrays])
    split = pc.utf8_split_whitespace(pc.replace_substring_regex(texts, "[-/'’]", " "))
    forms = pc.dictionary_encode(split.flatten())
    stems = pc.replace_substring_regex(pc.utf8_lower(forms.dictionary), r"^\PL+|s?\PL*$", "")
    stems = pc.dictionary_encode(pc.utf8_slice_codeunits(stems, 0, _STEM))
    columns = stems.indices.to_numpy()[forms.indices.to_numpy()]
    rows = pc.list_parent_indices(split).to_numpy()
    kept = pc.utf8_length(stems.dictionary).to_numpy()[columns] >= _SHORTEST_WORD
    cells = np.ones(kept.sum(), np.float32), (rows[kept], columns[kept])
    matrix = csr_array(cells, (len(texts), len(stems.dictionary))).sign()
    ends = np.cumsum([0, *map(len, collections)])
    return [matrix[start:end] for start, end in pairwise(ends)]
