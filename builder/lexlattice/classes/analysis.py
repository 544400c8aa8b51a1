"""Falk's Figures 1 to 3, for any lattice or set of classes. Each plot holds its table."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from lexlattice.classes.concepts import formal_context
from lexlattice.classes.join import TABLE
from lexlattice.classes.selection import Selection
from lexlattice.model.classes import ClassSet
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.plot import Plot
from lexlattice.model.table import Table

Sized = Iterable[tuple[Collection[str], Collection[str]]]
"""Classes as their verbs and their frames."""

PAPER_THRESHOLDS = (90, 88, 86, 84, 82, 80, 78, 76)


def coverage_by_threshold(
    lattice: ConceptGraph, thresholds: Iterable[float] = PAPER_THRESHOLDS
) -> Plot:
    """Figure 1. A threshold is a percentile: 85 keeps the best 15% of the concepts."""
    context, rows = formal_context(lattice.incidence), []
    for threshold in thresholds:
        kept = Selection(top=f"{100 - threshold}%").choose(lattice)
        extents = context.columns.intersections(context.attribute_sets(map(lattice.intent, kept)))
        covered = len(set(extents.members.tolist()))
        rows.append((f"{threshold}%", len(kept), covered, covered / len(context.objects)))
    return Plot(
        "Verb coverage by the most stable concepts",
        "line",
        Table(("threshold", "classes", "verbs covered", "coverage"), rows),
        "threshold",
        ("verbs covered",),
        x_label="stability percentile: 85% keeps the top 15% of the concepts",
        point_labels="classes",
    )


def verbs_by_class_size(classifications: Mapping[str, Sized]) -> Plot:
    """Figure 2. A verb counts once, under the most frames that one of its classes has."""
    counts = [Counter(_most_frames(classes).values()) for classes in classifications.values()]
    rows = [(size, *(count[size] for count in counts)) for size in sorted(set().union(*counts))]
    return Plot(
        "Verbs by the number of frames in their class",
        "bar",
        Table(("frames", *classifications), rows),
        "frames",
        tuple(classifications),
        y_label="verbs",
    )


def classes_per_table(class_set: ClassSet) -> Plot:
    """Figure 3, with every LADL table of the context."""
    incidence = class_set.incidence
    classes = Counter(name for verb_class in class_set.classes for name in verb_class.features)
    verbs = Counter(name for row in incidence.rows.values() for name in row)
    rows = [
        (name.partition(":")[2], classes[name], verbs[name])
        for name in sorted(incidence.features)
        if name.startswith(f"{TABLE}:")
    ]
    rows.sort(key=lambda row: -row[1])
    table = Table(("table", "classes", "verbs"), rows)
    return Plot("Classes in each LADL table", "bar", table, "table", ("classes",))


def class_plots(class_set: ClassSet) -> tuple[Plot, ...]:
    """Figure 2, and Figure 3 if the context has tables."""
    sizes = verbs_by_class_size({"verbs": [(c.verbs, c.frames) for c in class_set.classes]})
    return tuple(plot for plot in (sizes, classes_per_table(class_set)) if len(plot.table))


def _most_frames(classes: Sized) -> dict[str, int]:
    smallest_first = sorted(classes, key=lambda sized: len(sized[1]))
    return {verb: len(frames) for verbs, frames in smallest_first for verb in verbs}
