"""The figures of Falk's Table 1, and coverage."""

from collections.abc import Collection, Sequence
from statistics import fmean

from lexlattice.model.classes import ClassSet


def table_one(classes: Sequence[tuple[Collection[str], Collection[str]]]) -> dict[str, float]:
    """Sizes of classes given as (verbs, frames)."""
    if not classes:
        return {"classes": 0}
    verbs, frames = [len(v) for v, _ in classes], [len(f) for _, f in classes]
    harmonic = [2 * v * f / (v + f) if v + f else 0 for v, f in zip(verbs, frames, strict=True)]
    return {
        "classes": len(classes),
        "min verbs": min(verbs),
        "max verbs": max(verbs),
        "min frames": min(frames),
        "max frames": max(frames),
        "classes with 1 verb": verbs.count(1),
        "classes with 1 frame": frames.count(1),
        "mean verbs": fmean(verbs),
        "mean frames": fmean(frames),
        "mean harmonic size": fmean(harmonic),
    }


def coverage(class_set: ClassSet) -> float:
    """The share of the context's verbs that are in some class."""
    covered = set().union(*(verb_class.verbs for verb_class in class_set.classes))
    return len(covered) / len(class_set.incidence.rows)
