"""The corpus's example sentences for given rows of its tables."""

from collections.abc import Collection, Sequence

import pyarrow as pa
import pyarrow.compute as pc

from lexlattice.model.corpus import Corpus

Key = tuple[str, ...]


def sentences(
    corpus: Corpus, table: pa.Table, columns: Sequence[str], keys: Collection[Key]
) -> dict[Key, list[str]]:
    """For each key of `columns` that has any, its sentences, from its commonest row down."""
    if not keys or not len(corpus.examples):
        return {}
    wanted = pa.table(list(zip(*set(keys), strict=True)), names=columns)
    numbered = table.select(columns).append_column("row", pa.array(range(len(table)), pa.int64()))
    rows = table.take(numbered.join(wanted, list(columns), join_type="inner")["row"].sort())
    rows = rows.sort_by([("count", "descending")])
    text = corpus.cited(pc.list_flatten(rows["examples"]).to_pylist())
    found: dict[Key, list[str]] = {}
    for *key, ids in zip(*(rows[name].to_pylist() for name in (*columns, "examples")), strict=True):
        found.setdefault(tuple(key), []).extend(text[id_] for id_ in ids)
    return found
