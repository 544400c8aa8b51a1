"""Reading datasets ahead of the first page that needs them."""

from contextlib import suppress
from threading import Event, Thread
from typing import Any

from lexlattice.explorer.views.contents import findings
from lexlattice.explorer.views.review import queue_size
from lexlattice.explorer.views.rows import rule_listing
from lexlattice.explorer.views.search import vocabulary
from lexlattice.explorer.views.snapshot import Reader, Snapshot, remembered
from lexlattice.explorer.views.thresholds import class_thresholds, concept_thresholds
from lexlattice.model.classes import ClassSet
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.corpus import Corpus
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import LexlatticeError
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.rules import RuleSet
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.model.terminology import Terminology


@remembered
def _plots(snapshot: Snapshot, dataset: Dataset) -> object:
    return [found.images for found in findings(snapshot, dataset)]


# Most wanted first.
_READERS: tuple[tuple[Reader[Any], tuple[type, ...]], ...] = (
    (vocabulary, (Taxonomy, Terminology, ConceptGraph, Lexicon, Corpus)),
    (class_thresholds, (ClassSet,)),
    (concept_thresholds, (ConceptGraph,)),
    (queue_size, (Lexicon, Taxonomy)),
    (rule_listing, (RuleSet,)),
    (_plots, (ClassSet, RuleSet, Corpus)),
)


class WarmUp:
    """A thread that reads each dataset when it is first seen."""

    def __init__(self) -> None:
        self._seen: set[str] = set()
        self._stopping = Event()
        self._thread = Thread(target=lambda: None)
        self._thread.start()

    def notice(self, snapshot: Snapshot) -> None:
        keys = {dataset.key for dataset in snapshot.datasets}
        if keys - self._seen and not self._thread.is_alive():
            self._seen = keys
            self._thread = Thread(target=self._read, args=[snapshot], name="warm-up")
            self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _read(self, snapshot: Snapshot) -> None:
        for read, types in _READERS:
            for dataset in snapshot.holding(*types):
                if self._stopping.is_set():
                    return
                with suppress(LexlatticeError):  # the page that needs it will say what is wrong
                    read(snapshot, dataset)
