"""Verb classes against Verbenet and VerbNet."""

from pathlib import Path

from benchmarks.quality.completion import lexicons
from benchmarks.quality.frames import store

from lexlattice import readers
from lexlattice.compare.classes import ClassScorer, classes_of
from lexlattice.model.table import Table

_MEASURE = "Class match with Verbenet"


def halves(class_set) -> list[float]:
    """Class match for the odd and the even of Verbenet's classes, in alphabetical order.

    One of our classes counts for the half that holds its best match.
    """
    verbenet = classes_of(readers.read([readers.verbenet_folder()]).value)
    scorer = ClassScorer(verbenet, class_set.incidence.rows)
    _, dice = scorer.overlaps(scorer.memberships(c.verbs for c in class_set.classes))
    dice = dice.toarray()
    dice = dice[dice.any(axis=1)]
    ours, theirs, half = dice.max(axis=1), dice.max(axis=0), dice.argmax(axis=1) % 2
    return [float(ours[half == h].mean() + theirs[h::2].mean()) / 2 for h in (0, 1)]


def from_text(shared: Path, work: Path):
    """Rows for the classes of a lexicon that was acquired from raw text."""
    for lang, reference, name in (
        ("fr", "verbenet", "Class match with Verbenet, from ELTeC"),
        ("en", "verbnet", "Class match with VerbNet, from English novels"),
    ):
        with store(shared, work, lang) as project:
            project.frames("frames", lang, replace=True)
            found = project.classes("classes", "frames", replace=True).class_set
            match = project.compare("classes", reference)
        yield name, "diverse (default)", match.score("class match")
        if lang == "fr":
            tuning, other = halves(found)
            yield name, "diverse, on the half used for tuning", tuning
            yield name, "diverse, on the other half", other
        yield name, "random, of the same sizes", match.score("class match", "shuffled")


def measure(shared: Path, work: Path) -> Table:
    with lexicons(shared, work) as project:

        def scored(sources, reference="verbenet", **options):
            result = project.classes("classes", sources, replace=True, **options)
            return result, project.compare("classes", reference)

        diverse, match = scored(["dv", "ladl"])
        tuning, other = halves(diverse.class_set)
        others = {
            "diverse, on the half used for tuning": tuning,
            "diverse, on the other half": other,
            "most stable 500": scored(["dv", "ladl"], top=500)[1].score("class match"),
            "random, of the same sizes": match.score("class match", "shuffled"),
            "diverse, Dicovalence alone": scored("dv")[1].score("class match"),
            "most stable 15%, Dicovalence alone": scored("dv", top="15%")[1].score("class match"),
        }
        project.load("verbnet", shared / "data" / "verbnet", replace=True)
        english = {
            "diverse": scored("verbnet", "verbnet")[1].score("class match"),
            "most stable 500": scored("verbnet", "verbnet", top=500)[1].score("class match"),
        }
    rows = [(_MEASURE, "diverse (default)", match.score("class match"))]
    rows += [(_MEASURE, method, value) for method, value in others.items()]
    rows += [("Class match with VerbNet, from its frames", *x) for x in english.items()]
    return Table(("measure", "method", "value"), [*rows, *from_text(shared, work)])
