"""Section 3: classes with both Dicovalence's frames and the LADL tables."""

from dataclasses import dataclass

from lexlattice.classes.analysis import classes_per_table
from lexlattice.classes.class_set import chosen_from, class_set
from lexlattice.classes.concepts import formal_context, ranked
from lexlattice.classes.join import join
from lexlattice.classes.selection import Selection
from lexlattice.classes.statistics import coverage
from lexlattice.falk.section import Section, beside_the_paper, numbered, span
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.table import Table

COLOUR_ATTRIBUTES = ("table:32RA", "table:8", "SUJ:NP", "SUJ:NP,OBJ:NP")
PAPER_COLOUR_VERBS = "blanchir bleuir blêmir pâlir rajeunir rosir rougir verdir vieillir"


@dataclass(frozen=True)
class SemanticClasses(Section):
    figure_3: Table


def semantic_classes(dicovalence: Lexicon, ladl: Lexicon) -> SemanticClasses:
    incidence = join({"dicovalence": dicovalence, "ladl": ladl}).incidence
    context = formal_context(incidence)
    lattice = ranked(incidence, context.lattice())
    chosen = class_set(incidence, chosen_from(lattice, Selection(top=500).choose(lattice)))
    tables = classes_per_table(chosen)
    counts = tables.table.column("classes")
    colours = [verb for verb, row in incidence.rows.items() if row.issuperset(COLOUR_ATTRIBUTES)]
    figures = [
        ("verbs", 3536, context.shape[0]),
        ("attributes", 172, context.shape[1]),
        ("concepts", 31494, len(lattice)),
        ("classes", 500, len(chosen.classes)),
        ("coverage", 0.62, coverage(chosen)),
        ("verbs in a class", "9 to 237", span(len(c.verbs) for c in chosen.classes)),
        ("frames in a class", "2 to 6", span(len(c.frames) for c in chosen.classes)),
        ("share of tables in under 5 classes", 0.61, sum(n < 5 for n in counts) / len(counts)),
        ("tables in no class", 5, counts.count(0)),
        ("tables 32RA and 8, with and without object", PAPER_COLOUR_VERBS, " ".join(colours)),
    ]
    return SemanticClasses(beside_the_paper(figures), (), (numbered("3", tables),), tables.table)
