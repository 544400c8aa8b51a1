"""A counted shard as bytes: a zip of Arrow tables, which unlike a pickle is safe to be given."""

import json
from dataclasses import fields
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import ZipFile, ZipInfo

import numpy as np
import pyarrow as pa

from lexlattice.model.corpus import SCHEMAS, Corpus
from lexlattice.text.labels import Labels, Mask, Names
from lexlattice.text.trees import NONE, Trees

_COMPRESSED = pa.ipc.IpcWriteOptions(compression="zstd", use_threads=False)
_FIGURES = ("language", "tokens", "sentences", "documents")


class Entry(NamedTuple):
    """A piece of the shard. Their sentences follow each other in the trees."""

    key: str
    sentences: int
    documents: int
    notes: tuple[str, ...]


def packed(entries: list[Entry], corpus: Corpus, trees: Trees | None) -> bytes:
    tables = {name: getattr(corpus, name) for name in SCHEMAS}
    if trees:
        tables |= _tree_tables(trees)
    with ZipFile(buffer := BytesIO(), "w") as archive:
        archive.writestr(ZipInfo("entries"), json.dumps(entries))
        archive.writestr(ZipInfo("figures"), json.dumps({f: getattr(corpus, f) for f in _FIGURES}))
        for name, table in tables.items():
            with (
                archive.open(ZipInfo(f"{name}.arrow"), "w") as stream,
                pa.ipc.new_stream(stream, table.schema, options=_COMPRESSED) as writer,
            ):
                writer.write_table(table)
    return buffer.getvalue()


def entries_of(data: bytes) -> list[Entry]:
    return [Entry(*entry) for entry in json.loads(ZipFile(BytesIO(data)).read("entries"))]


def corpus_of(data: bytes) -> Corpus:
    archive = ZipFile(BytesIO(data))
    tables = {name: _table(archive, name) for name in SCHEMAS}
    return Corpus(**json.loads(archive.read("figures")), **tables)


def trees_of(data: bytes, sentences: Mask) -> Trees:
    """The trees of the chosen sentences."""
    archive = ZipFile(BytesIO(data))
    tokens = _table(archive, "tree-tokens")
    kept = sentences[tokens["sentence"].to_numpy()]
    columns: dict[str, Any] = {}
    for name in tokens.column_names:
        column = tokens[name].combine_chunks().filter(kept)
        columns[name] = (
            Labels(column.indices.to_numpy().astype(np.intp), Names(column.dictionary)).compact()
            if pa.types.is_dictionary(column.type)
            else column.to_numpy(zero_copy_only=False)
        )
    columns["head"] = np.where(columns["head"] == NONE, NONE, np.cumsum(kept)[columns["head"]] - 1)
    columns["sentence"] = np.cumsum(sentences)[columns["sentence"]] - 1
    whole = _table(archive, "tree-sentences").filter(sentences)
    columns |= {name: whole[name].combine_chunks() for name in whole.column_names}
    return Trees(**columns).with_blank()


def _tree_tables(trees: Trees) -> dict[str, pa.Table]:
    """Without the blank token."""
    tokens, sentences = {}, {}
    for name, value in ((field.name, getattr(trees, field.name)) for field in fields(trees)):
        if isinstance(value, Labels):
            codes = value.codes[:-1].astype(np.int32)
            tokens[name] = pa.DictionaryArray.from_arrays(codes, value.names.arrow)
        elif isinstance(value, np.ndarray):
            tokens[name] = value[:-1]
        elif isinstance(value, pa.Array):
            sentences[name] = value
    return {"tree-tokens": pa.table(tokens), "tree-sentences": pa.table(sentences)}


def _table(archive: ZipFile, name: str) -> pa.Table:
    options = pa.ipc.IpcReadOptions(use_threads=False)
    return pa.ipc.open_stream(archive.read(f"{name}.arrow"), options=options).read_all()
