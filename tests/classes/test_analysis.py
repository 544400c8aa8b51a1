from lexlattice.classes.analysis import class_plots, coverage_by_threshold, verbs_by_class_size
from lexlattice.classes.class_set import Chosen, class_set
from lexlattice.classes.concepts import formal_context, ranked
from lexlattice.classes.join import join
from support import samples, synthetic


def test_figure_1_counts_the_verbs_of_the_best_concepts():
    incidence = join({"lex": samples.lexicon()}).incidence
    lattice = ranked(incidence, formal_context(incidence).lattice())
    best = [lattice.extent(i) for i in range(len(lattice)) if lattice.intent(i)]
    strict, lax = coverage_by_threshold(lattice, [99, 0]).table
    assert (strict["classes"], strict["verbs covered"]) == (1, len(best[0]))
    assert (lax["classes"], lax["coverage"]) == (len(lattice) - 2, 1)


def test_figure_2_counts_a_verb_once_under_its_richest_class():
    ours = [("abc", "x"), ("ab", "xyz"), ("b", "xy")]
    table = verbs_by_class_size({"ours": ours, "theirs": [("de", "xy")]}).table
    assert table.rows == [(1, 1, 0), (2, 0, 2), (3, 2, 0)]


def test_figure_3_lists_tables_with_no_class_too():
    frames = synthetic.frames(2)
    incidence = join({"a": samples.lexicon(frames), "b": synthetic.tables(frames)}).incidence
    give = Chosen((*synthetic.KINDS["give"], "table:give"), 0.75, 2)
    _, tables = class_plots(class_set(incidence, [give]))
    assert tables.table.rows == [("give", 1, 2), ("change", 0, 2), ("groom", 0, 2), ("move", 0, 2)]
