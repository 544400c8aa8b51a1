import random
import subprocess
import sys
from itertools import combinations
from xml.etree import ElementTree

import pytest

from lexlattice import kinds
from lexlattice.export.diagrams.dot import to_dot
from lexlattice.export.diagrams.render import render
from lexlattice.model.errors import LimitError, NotFoundError
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.model.wording import visible
from lexlattice.project.draw import drawing_of
from support import samples, values


def hierarchy_of(value):
    return kinds.of(value).drawable(value)


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).findall(".//{*}text")]


def reachable(start, pairs):
    found = [start]
    for node in found:
        found += [b for a, b in pairs if a == node and b not in found]
    return found


def taxonomy(*pairs, **link):
    words = sorted({word for pair in pairs for word in pair})
    return Taxonomy([Term(w, (w,)) for w in words], [Link(*pair, **link) for pair in pairs])


@pytest.mark.parametrize("value", [values.lattice(), values.classes()], ids=["lattice", "classes"])
def test_reduced_labels_give_back_every_intent_and_extent(value):
    hierarchy = hierarchy_of(value)
    diagram = hierarchy.diagram(hierarchy.part(), None)
    up = [edge[:2] for edge in diagram.edges]
    down = [(upper, lower) for lower, upper in up]
    assert len(up) == len(value.edges)
    for i, node in enumerate(diagram.nodes):
        intent = {name for j in reachable(i, up) for name in diagram.nodes[j].headings}
        extent = {word for j in reachable(i, down) for word in diagram.nodes[j].words}
        assert intent == hierarchy.intent(i)
        assert extent == {word for word, row in value.incidence.rows.items() if intent <= row}
        assert node.size == len(extent)


def test_a_lattice_writes_each_word_once_unless_labels_are_full():
    hierarchy = hierarchy_of(values.lattice())

    def times_written(full):
        return sum("roll" in n.words for n in hierarchy.diagram(hierarchy.part(), None, full).nodes)

    holding = sum("roll" in hierarchy.extent(concept) for concept in range(len(hierarchy)))
    assert (times_written(False), times_written(True)) == (1, holding)


@pytest.mark.parametrize(("attribute", "word"), [("flies", "objects"), ("SUJ:NP", "verbs")])
def test_objects_are_called_verbs_only_where_they_have_frames(embedded, tmp_path, attribute, word):
    (tmp_path / "a.cxt").write_text(f"B\n\n2\n2\n\nduck\nbat\n{attribute}\nswims\nXX\nX.\n")
    embedded.load("a", tmp_path / "a.cxt")
    embedded.lattice("l", "a")
    dot = embedded.draw("l").dot
    assert f"2 {word}" in dot and ("verb" in dot) == (word == "verbs")


def test_any_part_is_the_hasse_diagram_of_its_concepts():
    graph, chance = values.lattice(), random.Random(1)
    hierarchy, covers = hierarchy_of(graph), set(map(tuple, graph.edges.tolist()))
    for _ in range(60):
        shown = chance.sample(range(len(graph)), chance.randrange(1, len(graph)))
        intents = {concept: set(graph.intent(concept)) for concept in shown}
        expected = {
            (a, b, (a, b) not in covers)
            for pair in combinations(shown, 2)
            for a, b in (pair, pair[::-1])
            if intents[b] < intents[a]
            and not any(intents[b] < c < intents[a] for c in intents.values())
        }
        edges = hierarchy.diagram(shown, None).edges
        assert {
            (shown[lower], shown[upper], dashed) for lower, upper, dashed, _ in edges
        } == expected


def test_coverage_counts_words_under_concepts_that_have_an_attribute():
    graph = values.lattice()
    covered, expected = set(), []
    for concept in range(len(graph)):
        covered |= set(graph.extent(concept) if graph.intent(concept) else ())
        expected.append(len(covered) / len(graph.incidence.rows))
    assert hierarchy_of(graph).coverage(range(len(graph))) == expected


@pytest.mark.parametrize("value", [values.lattice(), values.classes()], ids=["lattice", "classes"])
def test_a_word_or_frame_leads_to_its_own_concept(value):
    hierarchy = hierarchy_of(value)
    assert hierarchy.intent(hierarchy.find("BLEMIR")) == {values.TRANSITIVE}
    assert hierarchy.intent(hierarchy.find("roll")) == value.incidence.rows["roll"]
    assert set(hierarchy.extent(hierarchy.find("table:31"))) == {"roll", "slide", "sleep"}
    with pytest.raises(NotFoundError, match="fly"):
        hierarchy.find("fly")


def test_a_part_says_what_it_leaves_out():
    graph = values.lattice()
    drawing = drawing_of(graph, "sample", around="roll", limit=3)
    assert (drawing.nodes, drawing.left_out) == (3, len(graph) - 3)
    assert f"leaves out {len(graph) - 3}." in " ".join(texts(drawing.svg()))


def test_each_opening_adds_neighbours_and_the_oldest_make_room():
    terms = hierarchy_of(taxonomy(*((f"leaf{i:02}", "root") for i in range(30)), ("x", "y")))
    root, far = terms.find("root"), terms.find("x")
    sizes = [len(terms.expanded([far], [root] * clicks, 12)) for clicks in range(5)]
    assert sizes == [1, 6, 10, 12, 12]
    assert far not in terms.expanded([far], [root] * 3, 12)
    assert terms.find("leaf15") in terms.expanded([far], [root] * 4, 12)


def test_the_broadest_terms_are_kept_and_discarded_links_are_not_drawn():
    pairs = [("puppy", "dog"), ("dog", "animal"), ("cat", "animal"), ("rose", "flower")]
    assert {"animal", "dog"} <= set(texts(drawing_of(taxonomy(*pairs), "t", limit=2).svg()))
    assert drawing_of(taxonomy(*pairs, status="discarded"), "t").edges == 0


def test_a_thesaurus_with_a_cycle_is_drawn_and_climbed():
    cyclic = taxonomy(("a", "b"), ("b", "c"), ("c", "a"), ("d", "a"))
    terms = hierarchy_of(cyclic)
    assert drawing_of(cyclic, "t").edges == 4
    assert terms.path_from_root(terms.find("d"))[-1] == terms.find("d")


@pytest.mark.parametrize(
    "word", [*values.WORDS, "\\N\\G\\l", "&amp;lt;", "<br/>", "a\nb", "\ufffe", "--"]
)
def test_words_stay_text(word):
    dot = drawing_of(taxonomy((word, "top")), word).dot
    assert texts(render(dot, "svg")).count(visible(word)) == 2  # the title and the node


def test_a_blank_or_endless_label_is_drawn():
    svg = drawing_of(taxonomy(("x" * 40_000, " ")), "t").svg()
    assert "x" * 100 in svg


@pytest.mark.parametrize(
    ("suffix", "start"), [("svg", b"<?xml"), ("png", b"\x89PNG"), ("pdf", b"%PDF")]
)
def test_the_same_diagram_gives_the_same_undated_bytes(suffix, start):
    hierarchy = hierarchy_of(values.lattice())
    dot = to_dot(hierarchy.diagram(hierarchy.part(), None), "sample")
    image = render(dot, suffix)
    assert image.startswith(start) and image == render(dot, suffix)
    assert b"CreationDate" not in image or b"CreationDate (D:20000101" in image


def test_too_many_nodes_are_refused_with_advice():
    with pytest.raises(LimitError, match="`around`"):
        drawing_of(taxonomy(*((str(i), "top") for i in range(1200))), "t", limit=5000)


def test_the_command_draws_each_kind(cli, filled, tmp_path):
    whole = cli("draw", "classes", "--lattice", "-o", tmp_path / "lattice.SVG")
    assert (whole["nodes"], whole["left_out"]) == (filled.dataset("classes").summary["concepts"], 0)
    assert "rely" in texts((tmp_path / "lattice.SVG").read_bytes())
    cli("draw", "classes", "--full", "-o", tmp_path / "classes.dot")
    assert (tmp_path / "classes.dot").read_text(encoding="utf-8").count("roll") > 1
    assert cli("draw", "nouns", "--around", "Dog", "-o", tmp_path / "dog.pdf")["nodes"] == 3

    assert ".svg" in cli.error("draw", "nouns", "-o", tmp_path / "nouns.gif")
    assert "lexicon" in cli.error("draw", "lex", "-o", tmp_path / "lex.svg")
    assert "unicorn" in cli.error("draw", "nouns", "--around", "unicorn", "-o", tmp_path / "u.svg")
    assert not (tmp_path / "u.svg").exists()


def test_drawing_needs_no_program_on_the_path_and_prints_no_warning(unchanging, tmp_path):
    code = "import lexlattice, sys; lexlattice.open(sys.argv[1]).draw('nouns', sys.argv[2])"
    command = [sys.executable, "-c", code, unchanging.location, tmp_path / "nouns.png"]
    done = subprocess.run(command, env={"PATH": "", "HOME": str(tmp_path)}, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert (tmp_path / "nouns.png").stat().st_size > 1000


def test_results_draw_themselves_in_a_notebook(embedded):
    samples.publish(embedded)
    for result in (embedded.lattice("all", "lex"), embedded.draw("all")):
        assert "<svg" in result._repr_html_() and "rely" in result._repr_html_()
