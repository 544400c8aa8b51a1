"""An engine-neutral archive: a zip of `manifest.json` and a Parquet file for each table.

It holds each method's own result, every decision, which restoring applies again, and the releases.
"""

import json
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import IO

import pyarrow as pa
import pyarrow.parquet as parquet

from lexlattice.graph import editions
from lexlattice.graph.changes import OriginalReader
from lexlattice.graph.drivers import Connection
from lexlattice.graph.migration import blank
from lexlattice.graph.schema import FORMAT, dataset_tables
from lexlattice.graph.store import require_known_format
from lexlattice.graph.subgraph import Subgraph, arrow_schema
from lexlattice.graph.tables import DatasetTable, table_name
from lexlattice.model import progress
from lexlattice.model.dataset import Dataset
from lexlattice.model.decision import Decision
from lexlattice.model.edition import Edition
from lexlattice.model.errors import InputError

_MANIFEST = "manifest.json"


def write_archive(
    stream: IO[bytes],
    connection: Connection,
    datasets: Sequence[Dataset],
    decisions: Sequence[Decision],
) -> None:
    manifest = {
        "format": FORMAT,
        "datasets": [asdict(dataset.undecided()) for dataset in datasets],
        "decisions": [asdict(decision) for decision in decisions],
        "editions": [asdict(edition) for edition in editions.find(connection)],
    }
    with (
        zipfile.ZipFile(stream, "w") as archive,
        progress.task("Dumping", len(datasets)) as advance,
    ):
        archive.writestr(zipfile.ZipInfo(_MANIFEST), json.dumps(manifest, indent=1))
        for dataset in datasets:
            reader = OriginalReader(connection, dataset)
            for table in dataset_tables():
                if len(rows := reader.read(table)):
                    buffer = pa.BufferOutputStream()
                    parquet.write_table(rows, buffer, compression="zstd")
                    member = zipfile.ZipInfo(f"{dataset.key}/{table_name(table)}.parquet")
                    archive.writestr(member, memoryview(buffer.getvalue()))
            advance(1)


class Archive:
    """Opening one checks every member's checksum, so that a damaged file restores nothing."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._opened() as archive:
            manifest = json.loads(archive.read(_MANIFEST))
            require_known_format(manifest["format"], str(path))
            if damaged := archive.testzip():
                raise InputError(path, f"the archive is damaged at {damaged}")
            self.datasets = [Dataset.from_json(fields) for fields in manifest["datasets"]]
            self.decisions = [Decision(**fields) for fields in manifest["decisions"]]
            self.editions = [Edition(**fields) for fields in manifest.get("editions", ())]

    def subgraph(self, dataset: Dataset) -> Subgraph:
        graph = Subgraph(attributes=dict(dataset.attributes))
        tables = {f"{dataset.key}/{table_name(t)}.parquet": t for t in dataset_tables()}
        with self._opened() as archive:
            for member in archive.namelist():
                if member.startswith(f"{dataset.key}/"):
                    rows = parquet.ParquetFile(pa.BufferReader(archive.read(member))).read()
                    graph.tables[tables[member]] = _as_declared(rows, tables[member])
        return graph

    @contextmanager
    def _opened(self) -> Iterator[zipfile.ZipFile]:
        try:
            with zipfile.ZipFile(self.path) as archive:
                yield archive
        except OSError as error:
            raise InputError(self.path, error.strerror or str(error)) from error
        except (zipfile.BadZipFile, zlib.error, KeyError, TypeError, ValueError) as error:
            raise InputError(self.path, f"not a whole lexlattice dump ({error})") from error


def _as_declared(rows: pa.Table, table: DatasetTable) -> pa.Table:
    """An earlier release may have had other columns."""
    schema = arrow_schema(table)
    for column in schema:
        if column.name not in rows.column_names:
            filler = pa.scalar(blank(table, column.name), column.type)
            rows = rows.append_column(column, pa.repeat(filler, len(rows)))
    return rows.select(schema.names).cast(schema)
