"""A valency lexicon: loaded, acquired or completed. A table of classes is one too."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from lexlattice.export import classification
from lexlattice.export.graphml import EDGE, Graph
from lexlattice.export.pairs import Pair, lexicon_pairs
from lexlattice.graph.mapping import lexicon as mapping
from lexlattice.kinds._base import HIERARCHY_FILES, DatasetKind, File, Reference
from lexlattice.model.dataset import Dataset
from lexlattice.model.frame import Detail
from lexlattice.model.incidence import Incidence
from lexlattice.model.lexicon import Lexicon, kind_of
from lexlattice.model.table import Table
from lexlattice.model.wording import folded
from lexlattice.review.frames import LexiconReviewer

if TYPE_CHECKING:
    from lexlattice.compare.classes import VerbClasses
    from lexlattice.compare.comparison import Comparison
    from lexlattice.export.rdf.document import Document, Statements
    from lexlattice.export.rdf.names import Names, Node


class LexiconKind(DatasetKind[Lexicon]):
    name, value_type, place = "lexicon", Lexicon, 70
    title = "valency lexicon"
    description = "Verbs and their subcategorisation frames."
    to_graph, from_graph = staticmethod(mapping.to_graph), staticmethod(mapping.from_graph)
    key_figures, listed = ("verbs", "frames", "entries"), "verbs"
    vocabularies = ("ontolex", "owl", "skos")
    reviewer = LexiconReviewer
    has_detail = has_context = is_compared = True

    def summary(self, lexicon: Lexicon) -> dict[str, Any]:
        frames, entries = lexicon.frames_by_verb(), lexicon.entries
        statuses = Counter(entry.status for entry in entries)
        return {
            "verbs": len(frames or lexicon.features_by_verb()),
            "frames": len(set(lexicon.unused_frames).union(*frames.values())),
            "entries": len(entries) - statuses["discarded"],
            "tentative_verbs": len({e.verb for e in entries if e.status == "tentative"}),
            "near_misses": statuses["discarded"],
            "proposed": statuses["proposed"],
            "features": dict(sorted(Counter(map(kind_of, lexicon.features)).items())),
        }

    def recounted(self, dataset: Dataset, lexicon: Lexicon) -> dict[str, Any]:
        if dataset.command != "frames":
            return self.summary(lexicon)
        kept = [entry for entry in lexicon.entries if entry.frame and entry.status != "discarded"]
        return {
            "verbs": len({entry.verb for entry in kept}),
            "tentative_verbs": len({entry.verb for entry in kept if entry.status == "tentative"}),
            "frames": len({*{id(entry.frame): entry.frame for entry in kept}.values()}),
            "entries": len(kept),
            "near_misses": sum(entry.status == "discarded" for entry in lexicon.entries),
        }

    def listing(self, lexicon: Lexicon) -> Table:
        frames: dict[str, dict[str, list[str]]] = {}
        for (verb, frame), entry in sorted(lexicon.best_entries().items()):
            frames.setdefault(verb, {}).setdefault(entry.status, []).append(frame)
        if not frames:  # a table of classes
            features = lexicon.features_by_verb()
            verbs = sorted(features, key=folded)
            return Table(("verb", "features"), [(verb, sorted(features[verb])) for verb in verbs])
        statuses = sorted({status for by_status in frames.values() for status in by_status})
        return Table(
            ("verb", *(f"{status} frames" for status in statuses)),
            [
                (verb, *(frames[verb].get(s, []) for s in statuses))
                for verb in sorted(frames, key=folded)
            ],
        )

    def files(self, dataset: Dataset) -> Sequence[File]:
        if dataset.parameters.get("format") == "classes":
            return HIERARCHY_FILES
        return File("{}.ontolex.ttl", "ontolex"), File("{}.tsv")

    def table(self, lexicon: Lexicon, detail: Detail | None = None) -> Table:
        blank = (None, None, None, (), (), (), ())
        unused = [Pair("", frame, "attested", *blank) for frame in lexicon.unused_frames]
        return Table(Pair._fields, [*lexicon_pairs(lexicon, detail), *unused])

    def graph(self, lexicon: Lexicon, detail: Detail | None = None) -> Graph:
        columns = ("status", "occurrences", "probability", "confidence", "evidence")
        pairs = [pair for pair in lexicon_pairs(lexicon, detail) if pair.frame]
        edges = [
            (("verb", p.verb), ("frame", p.frame), "has frame", *(getattr(p, c) for c in columns))
            for p in pairs
        ]
        return Graph.of_edges(Table((*EDGE, *columns), edges))

    def statements(
        self, doc: Document, lexicon: Lexicon, vocabulary: str, detail: Detail | None = None
    ) -> Statements:
        from lexlattice.export.rdf import synsem

        if vocabulary == "ontolex":
            return synsem.lexicon(doc, lexicon, detail)
        return classification.of_lexicon(lexicon, detail).statements(doc, vocabulary)

    def context(self, lexicon: Lexicon, detail: Detail | None = None) -> Incidence:
        """Its verbs and frames alone."""
        whole = classification.of_lexicon(lexicon, detail).incidence
        frames = {verb: row - whole.features for verb, row in whole.rows.items()}
        return replace(
            whole,
            rows={verb: row for verb, row in frames.items() if row or lexicon.keeps_frameless},
            attributes=tuple(name for name in whole.attributes if name not in whole.features),
            features=frozenset(),
        )

    def naming(self, names: Names, lexicon: Lexicon) -> Callable[[str], Node]:
        return lambda id: names("feature", id)

    def verb_classes(self, lexicon: Lexicon) -> VerbClasses:
        from lexlattice.compare.classes import VerbClasses, classes_of

        members = dict(sorted(classes_of(lexicon).items()))
        return VerbClasses(members, {name: name.removeprefix("class:") for name in members})

    def compared(self, lexicon: Lexicon, reference: Reference) -> Comparison:
        from lexlattice.compare.lexicons import compare_lexicons

        if isinstance(reference.value, Lexicon):
            detail = reference.detail or "core"
            ours, theirs = lexicon.frames_by_verb(detail), reference.value.frames_by_verb(detail)
            if ours and theirs:
                found = compare_lexicons(ours, theirs, reference.words, reference.seed)
                note = f"Frames are compared at the level of detail '{detail}'."
                return replace(found, notes=(note, *found.notes))
        return super().compared(lexicon, reference)


KIND = LexiconKind()
