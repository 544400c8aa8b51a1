"""Observations as counts that add, so that shards can be merged in any order."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexlattice.model.corpus import SCHEMAS, Corpus, key_columns, row_keys, sorted_by_key
from lexlattice.model.errors import LimitError
from lexlattice.text.labels import Indices, Labels, as_mask

EXAMPLES = 3
"""The most sentences kept for one row."""

SENTENCES = SCHEMAS["examples"].set(1, pa.field("text", pa.large_string()))
"""Until a corpus is finished, its sentences may pass the 2 GB that a plain column holds."""

_MOST_SENTENCE_BYTES = 2**31 - 1
_COUNTED = [name for name in SCHEMAS if name != "examples"]
_CITING = [name for name in _COUNTED if "examples" in SCHEMAS[name].names]


@dataclass(frozen=True)
class Found:
    """Occurrences of one kind: a token to place each, and its key columns in the table's order."""

    tokens: Indices
    columns: Sequence[Labels | pa.Array | str]


def sentence_ids(texts: pa.Array) -> np.ndarray:
    """Ids that depend on the text alone, and are lower for sentences that make better examples."""
    length = pc.utf8_length(texts).to_numpy()
    flaws = sum(
        weight * as_mask(pc.match_substring_regex(texts, pattern))
        for pattern, weight in [(r"^\P{Lu}", 2), (r"[^.!?]$", 2), (r"--|[()\[\]{}<>*/@|_\d]", 3)]
    )
    penalty = np.minimum(np.maximum((40 - length) // 5, length // 20 - 3).clip(0) + flaws, 127)
    digests = b"".join(
        blake2b(text, digest_size=8).digest() for text in texts.cast(pa.binary()).to_pylist()
    )
    ids: np.ndarray = penalty.astype(np.int64) << 56 | np.frombuffer(digests, "<i8") & (2**56 - 1)
    return ids


def tally(name: str, found: Iterable[Found], sentence_id: np.ndarray) -> pa.Table:
    """One of the corpus's tables, given the id of each token's sentence."""
    parts = []
    for part in found:
        size = len(part.tokens)
        columns = [
            pa.repeat(c, size) if isinstance(c, str) else c.arrow() if isinstance(c, Labels) else c
            for c in part.columns
        ]
        columns.append(pa.array(np.ones(size, np.int64)))
        if name in _CITING:
            offsets = np.arange(size + 1, dtype=np.int32)
            columns.append(pa.ListArray.from_arrays(offsets, sentence_id[part.tokens]))
        parts.append(pa.table(columns, schema=SCHEMAS[name]))
    return _summed(name, pa.concat_tables(parts))


def add(corpora: Sequence[Corpus]) -> Corpus:
    """The counts of several texts, as if they had been one."""
    if len(corpora) == 1:
        return corpora[0]
    tables = {name: _summed(name, _stacked(corpora, name)) for name in _COUNTED}
    total = Corpus(
        corpora[0].language,
        tokens=sum(corpus.tokens for corpus in corpora),
        sentences=sum(corpus.sentences for corpus in corpora),
        documents=sum(corpus.documents for corpus in corpora),
        **tables,
    )
    return with_examples(total, pa.concat_tables(c.examples.cast(SENTENCES) for c in corpora))


def total(corpora: Iterable[Corpus]) -> Corpus:
    """Adds corpora as they come, holding at most about twice the rows of the result."""
    held: list[Corpus] = []
    for corpus in corpora:
        held.append(corpus)
        if sum(len(c.terms) for c in held[1:]) > max(len(held[0].terms), 500_000):
            held = [add(held)]
    return add(held) if held else Corpus()


def with_examples(corpus: Corpus, sentences: pa.Table) -> Corpus:
    """Keeps the cited sentences, each once, with the first source in alphabetical order."""
    cited = [
        pc.list_flatten(getattr(corpus, name)["examples"]).combine_chunks() for name in _CITING
    ]
    wanted = np.flatnonzero(pc.is_in(sentences["id"], pa.concat_arrays(cited)))
    keys = sentences.select(["id", "source"]).take(wanted)
    order = pc.sort_indices(keys, [("id", "ascending"), ("source", "ascending")]).to_numpy()
    first = np.diff(keys["id"].to_numpy()[order], prepend=-1) != 0
    return replace(corpus, examples=sentences.take(wanted[order[first]]))


def finished(corpus: Corpus, merges: Mapping[str, str], min_count: int = 1) -> Corpus:
    """Merges pronouns, drops rare rows and sorts every table."""
    noun = Labels.of(corpus.pairs["noun"].combine_chunks())
    touched = corpus.pairs.filter(noun.isin(*merges, *merges.values()))
    merged = corpus.pairs.set_column(1, "noun", noun.renamed(merges).arrow())
    corpus = replace(
        corpus,
        merges=dict(merges),
        pairs=_summed("pairs", merged),
        unmerged=touched.drop_columns("examples"),
    )
    for name in _COUNTED:
        rows = getattr(corpus, name)
        if min_count > 1:
            rows = rows.filter(pc.greater_equal(rows["count"], min_count))
        corpus = replace(corpus, **{name: sorted_by_key(name, rows)})
    sentences = with_examples(corpus, corpus.examples).examples
    if sentences["text"].nbytes > _MOST_SENTENCE_BYTES:
        raise LimitError(
            "The example sentences pass the limit of 2 GB for one corpus. Run the command again "
            f"with `min_count={5 * min_count}` or more: nothing will be parsed twice."
        )
    return replace(corpus, examples=sentences.cast(SCHEMAS["examples"]))


def _stacked(corpora: Sequence[Corpus], name: str) -> pa.Table:
    return pa.concat_tables(getattr(corpus, name) for corpus in corpora)


def _summed(name: str, table: pa.Table) -> pa.Table:
    if not len(table):
        return table
    encoded = pc.dictionary_encode(row_keys(name, table))
    group, groups = encoded.indices.to_numpy(), len(encoded.dictionary)
    sample = np.empty(groups, np.int64)
    sample[group] = np.arange(len(group))
    columns = table.select(key_columns(name)).take(sample).columns
    columns.append(pa.array(np.bincount(group, table["count"].to_numpy()).astype(np.int64)))
    if name in _CITING:
        columns.append(_best_examples(table["examples"].combine_chunks(), group, groups))
    return pa.table(columns, schema=SCHEMAS[name])


def _best_examples(examples: pa.ListArray, group: Indices, groups: int) -> pa.ListArray:
    ids = examples.flatten().to_numpy()
    owner = group[pc.list_parent_indices(examples).to_numpy()]
    unset = np.iinfo(np.int64).max
    best = np.full((EXAMPLES, groups), unset)
    for lowest in best:
        np.minimum.at(lowest, owner, ids)
        left = ids > lowest[owner]
        ids, owner = ids[left], owner[left]
    kept = np.not_equal(best.T, unset)
    offsets = np.append(0, np.cumsum(kept.sum(axis=1))).astype(np.int32)
    return pa.ListArray.from_arrays(offsets, best.T[kept])
