"""A corpus, which can be read a few tables at a time."""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from lexlattice.graph.schema import corpus as schema
from lexlattice.graph.subgraph import StoredSubgraph, Subgraph
from lexlattice.graph.tables import Nodes
from lexlattice.model.corpus import SCHEMAS, Corpus, sorted_by_key

_RELATIONSHIPS = {"pairs": schema.TAKES, "hearst": schema.SAID_TO_BE}
_PROFILES = {
    "unmerged": schema.UNMERGED,
    "adjectives": schema.ADJECTIVES,
    "links": schema.LINKS,
    "determiners": schema.DETERMINERS,
    "terms": schema.TERMS,
    "verb_links": schema.VERB_LINKS,
    "heads": schema.HEADS,
    "patterns": schema.PATTERNS,
}
_PARQUET = [name for name in SCHEMAS if name not in (*_RELATIONSHIPS, *_PROFILES, "examples")]
_PIECE = 200_000


def to_graph(corpus: Corpus) -> Subgraph:
    graph = Subgraph(attributes={k: v for k, v in vars(corpus).items() if k not in SCHEMAS})
    corpus = replace(corpus, phrase_pairs=corpus.common_phrase_pairs())
    pairs = pa.concat_tables([corpus.pairs, corpus.phrase_pairs])
    graph.add(schema.TAKES, **_with_ends(pairs), logdice=corpus.log_dice(corpus.phrase_pairs))
    graph.add(schema.SAID_TO_BE, **_with_ends(corpus.hearst))
    graph.add(schema.SENTENCE, **_columns(corpus.examples))
    for name, nodes in _PROFILES.items():
        graph.add(nodes, **_packed(getattr(corpus, name), nodes))
    graph.attributes["packed"] = packed = [name for name in _PARQUET if len(getattr(corpus, name))]
    graph.add_rows(
        schema.PACKED,
        ((name, piece) for name in packed for piece in _parquet_pieces(getattr(corpus, name))),
    )
    return graph


def from_graph(graph: StoredSubgraph, tables: Iterable[str] = SCHEMAS) -> Corpus:
    """The tables that are not named stay empty."""
    attributes = dict(graph.attributes)
    absent = set(_PARQUET).difference(attributes.pop("packed", ()))
    return Corpus(**attributes, **{n: _read(graph, n) for n in tables if n not in absent})


def _read(graph: StoredSubgraph, name: str) -> pa.Table:
    if name in _PARQUET:
        pieces = graph.read(schema.PACKED, ["piece"], {"name": name})["piece"].to_pylist()
        return pq.read_table(pa.BufferReader(b64decode("".join(pieces)))).cast(SCHEMAS[name])
    if name in _PROFILES:
        columns = _unpacked(graph.read(_PROFILES[name]))
        rows = pa.table([columns[field] for field in SCHEMAS[name].names], schema=SCHEMAS[name])
        return rows if rows.column_names[0] == next(iter(columns)) else sorted_by_key(name, rows)
    if name == "examples":
        rows = graph.read(schema.SENTENCE)
    else:
        own = ["start", "end", *SCHEMAS[name].names[2:-1]]
        rows = graph.read(_RELATIONSHIPS[name], [*own, *schema.EXAMPLES])
        if name == "pairs" and "phrase_pairs" in graph.attributes.get("packed", ()):
            phrases = _read(graph, "phrase_pairs")["noun"]
            rows = rows.filter(pc.invert(pc.is_in(rows["end"], phrases.combine_chunks())))
        rows = rows.select(own).append_column("examples", _listed(rows.drop_columns(own)))
    return pa.table(rows.columns, schema=SCHEMAS[name])


def _parquet_pieces(rows: pa.Table) -> Iterator[str]:
    file = pa.BufferOutputStream()
    pq.write_table(rows, file, compression="zstd", write_statistics=False)
    text = b64encode(file.getvalue()).decode()
    return (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))


def _columns(rows: pa.Table) -> dict[str, pa.Array]:
    return {name: rows[name].combine_chunks() for name in rows.column_names}


def _with_ends(rows: pa.Table) -> dict[str, pa.Array]:
    columns = _columns(rows.rename_columns(["start", "end", *rows.column_names[2:]]))
    examples = columns.pop("examples")
    offsets = examples.offsets.to_numpy()
    for rank, name in enumerate(schema.EXAMPLES):
        at = offsets[:-1] + rank
        columns[name] = examples.values.take(pa.array(at, mask=at >= offsets[1:]))
    return columns


def _listed(columns: pa.Table) -> pa.ListArray:
    """Each row's numbers, without the nulls."""
    ids = np.column_stack([pc.fill_null(column, -1) for column in columns.columns])
    offsets = np.append(0, np.cumsum((ids >= 0).sum(axis=1))).astype(np.int32)
    return pa.ListArray.from_arrays(offsets, ids[ids >= 0])


def _packed(rows: pa.Table, nodes: Nodes) -> dict[str, pa.Array]:
    word = next(iter(nodes.properties))
    columns = _columns(rows if rows.column_names[0] == word else rows.sort_by(word))
    runs = pc.run_end_encode(columns.pop(word))
    offsets = np.append(0, runs.run_ends.to_numpy()).astype(np.int32)
    packed = {word: runs.values}
    if (examples := columns.pop("examples", None)) is not None:
        # Neo4j stores no list of lists.
        columns["example_counts"] = sizes = pc.list_value_length(examples)
        ends = np.append(0, np.cumsum(sizes.to_numpy())).astype(np.int32)
        packed["examples"] = pa.ListArray.from_arrays(ends[offsets], examples.flatten())
    return packed | {name: pa.ListArray.from_arrays(offsets, c) for name, c in columns.items()}


def _unpacked(nodes: pa.Table) -> dict[str, pa.Array]:
    (word, words), *lists = _columns(nodes).items()
    columns = {word: words.take(pc.list_parent_indices(lists[0][1]))}
    columns |= {name: column.flatten() for name, column in lists}
    if "examples" in columns:
        ends = np.append(0, np.cumsum(columns["example_counts"].to_numpy())).astype(np.int32)
        columns["examples"] = pa.ListArray.from_arrays(ends, columns["examples"])
    return columns
