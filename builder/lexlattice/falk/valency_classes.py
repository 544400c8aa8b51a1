"""Section 2: the stable concepts of Dicovalence, beside VerbNet's classes."""

from dataclasses import dataclass

from lexlattice.classes.analysis import coverage_by_threshold, verbs_by_class_size
from lexlattice.classes.concepts import formal_context, ranked
from lexlattice.classes.join import join
from lexlattice.classes.selection import Selection
from lexlattice.classes.statistics import table_one
from lexlattice.falk.section import Section, beside_the_paper, numbered, rounded
from lexlattice.fca import Context
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.table import Table

Classes = list[tuple[set[str], set[str]]]

# In the order of `table_one`, then the numbers of verbs and of frames.
PAPER_TABLE_1 = {
    "75%": (506, 2, 1555, 1, 16, 0, 20, 53.06, 3.80, 5.90, 3936, 136),
    "84%": (338, 4, 1555, 1, 10, 0, 17, 70.78, 3.55, 5.98, 3936, 136),
    "85%": (315, 4, 1555, 1, 10, 0, 17, 75.03, 3.51, 5.98, 3936, 136),
    "86%": (285, 7, 1555, 1, 7, 0, 16, 78.48, 3.48, 6.01, 3936, 136),
    "VerbNet": (411, 1, 383, 1, 25, 29, 44, 14.96, 4.02, 4.67, 3626, 117),
}
_WORKED_EXAMPLE = {"v1": ["f1", "f2", "f3"], "v2": ["f1", "f2", "f3"], "v3": ["f1"]}
_NOTES = (
    "A threshold is a percentile: 85% keeps the most stable 15% of the concepts. The paper's 506 "
    "classes at 75% are the top 24%.",
    "Most rows of the paper's worked example are not concepts. By its definition that context has "
    "the two shown here.",
    "VerbNet's figures count each class or subclass that has members, with its inherited frames.",
)


@dataclass(frozen=True)
class ValencyClasses(Section):
    worked_example: Table
    table_1: Table
    figure_1: Table
    figure_2: Table


def valency_classes(dicovalence: Lexicon, verbnet: Lexicon) -> ValencyClasses:
    incidence = join({"dicovalence": dicovalence}).incidence
    context = formal_context(incidence)
    lattice = ranked(incidence, context.lattice())

    def classes_at(threshold: int) -> Classes:
        intents = map(lattice.intent, Selection(top=f"{100 - threshold}%").choose(lattice))
        return [(set(context.extent(intent)), set(intent)) for intent in intents]

    classes = {f"{threshold}%": classes_at(threshold) for threshold in (75, 76, 84, 85, 86)}
    classes["VerbNet"] = _own_classes(verbnet)
    coverage = coverage_by_threshold(lattice)
    sizes = verbs_by_class_size({name: classes[name] for name in ("76%", "85%", "VerbNet")})
    strictest, laxest = coverage.table[0], coverage.table[-1]
    figures = [
        ("verbs", 3936, context.shape[0]),
        ("frames", 136, context.shape[1]),
        ("concepts", 2115, len(lattice)),
        ("classes at 90%", 212, strictest["classes"]),
        ("verbs covered at 90%", 3025, strictest["verbs covered"]),
        ("coverage at 90%", 0.77, strictest["coverage"]),
        ("classes at 76%", 506, laxest["classes"]),
        ("verbs covered at 76%", 3043, laxest["verbs covered"]),
        ("verbs in classes of 1 or 2 frames at 76%", 0.56, _small_share(sizes.table, "76%")),
        ("verbs in classes of 1 or 2 frames at 85%", 0.57, _small_share(sizes.table, "85%")),
    ]
    return ValencyClasses(
        beside_the_paper=beside_the_paper(figures),
        notes=_NOTES,
        plots=(numbered("1", coverage), numbered("2", sizes)),
        worked_example=_worked_example(),
        table_1=_table_1(classes, context.shape),
        figure_1=coverage.table,
        figure_2=sizes.table,
    )


def _own_classes(verbnet: Lexicon) -> Classes:
    """With functions and categories, as the paper rewrites VerbNet's frames."""
    classes: dict[str, tuple[set[str], set[str]]] = {}
    for entry in verbnet.entries:
        verbs, frames = classes.setdefault(entry.sense, (set(), set()))
        verbs.add(entry.verb)
        frames.update(entry.frame_names("category"))
    return list(classes.values())


def _table_1(classes: dict[str, Classes], shape: tuple[int, int]) -> Table:
    english = [len(set().union(*side)) for side in zip(*classes["VerbNet"], strict=True)]
    columns: dict[str, list[object]] = {}
    for name, printed in PAPER_TABLE_1.items():
        verbs, frames = english if name == "VerbNet" else shape
        here = table_one(classes[name]) | {"verbs in all": verbs, "frames in all": frames}
        columns |= {"measure": [*here], f"{name} paper": [*printed]}
        columns[f"{name} here"] = [*map(rounded, here.values())]
    return Table(tuple(columns), list(zip(*columns.values(), strict=True)))


def _small_share(sizes: Table, name: str) -> float:
    return sum(row[name] for row in sizes if row["frames"] <= 2) / sum(sizes.column(name))


def _worked_example() -> Table:
    lattice = Context.from_rows(_WORKED_EXAMPLE).lattice()
    rows = [(c.extent, c.intent, float(s)) for c, s in zip(lattice, lattice.stability, strict=True)]
    return Table(("extent", "intent", "stability"), rows)
