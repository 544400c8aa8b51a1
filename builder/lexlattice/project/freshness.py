"""Whether a dataset is still what its files and its inputs would give."""

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path

from lexlattice.model.dataset import Dataset, Source
from lexlattice.model.files import source_of, suffix_of
from lexlattice.model.hierarchy import Hierarchy


def out_of_date(datasets: Mapping[str, Dataset]) -> set[str]:
    """The names of those whose files or inputs have changed, and of all that came from them."""
    changed = [
        name
        for name, dataset in datasets.items()
        if not all(dataset.rests_on(datasets[n]) for n in dataset.inputs if n in datasets)
        or _files_changed(dataset)
    ]
    made_from = Hierarchy({name: [*dataset.inputs] for name, dataset in datasets.items()})
    return {*changed, *made_from.descendants(*changed)}


def _files_changed(dataset: Dataset) -> bool:
    """Only files touched since are read. If all have gone, they were moved, or are elsewhere."""
    present = [source for source in dataset.sources if Path(source.path).is_file()]
    if len(present) < len(dataset.sources):
        return bool(present)
    known = {Path(source.path) for source in present}
    suffixes = {*map(suffix_of, known)}
    try:
        if any(is_newer(Path(s.path), dataset) and has_changed(s) for s in present):
            return True
        folders = {path.parent for path in known} if len(known) > 1 else ()
        beside = (file for f in folders if is_newer(f, dataset) for file in f.iterdir())
        return any(
            f not in known and suffix_of(f) in suffixes and is_newer(f, dataset) for f in beside
        )
    except OSError:
        return False


def has_changed(source: Source) -> bool:
    return source_of(Path(source.path), "").sha256 != source.sha256


def is_newer(path: Path, dataset: Dataset) -> bool:
    status = path.stat()
    return (
        max(status.st_ctime, status.st_mtime) >= datetime.fromisoformat(dataset.created).timestamp()
    )
