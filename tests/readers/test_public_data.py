from collections import Counter

import pytest

from lexlattice import Context, readers


@pytest.fixture(scope="module")
def data(shared):
    return lambda path: readers.read([shared / "data" / path])


def outline(rows):
    """A context up to renaming: each row as the numbers of objects that its attributes have."""
    rows = list(rows)
    support = Counter(attribute for row in rows for attribute in row)
    return len(support), sorted(sorted(support[attribute] for attribute in row) for row in rows)


def known(shared, name):
    lines = (shared / "contexts" / f"{name}.dat").read_text().splitlines()
    return outline(line.split() for line in lines)


def test_dicovalence_and_ladl_give_the_known_contexts(shared, data):
    frames = data("dicovalence/dicovalence_100625_utf8.txt").value.frames_by_verb()
    assert outline(frames.values()) == known(shared, "dicovalence")
    ladl = data("ladl").value
    tables = ladl.features_by_verb("table")
    joint = (frames[verb] | tables[verb] for verb in frames if verb in tables)
    assert outline(joint) == known(shared, "dicovalence-ladl")
    assert len(set().union(*tables.values())) == 67
    assert all(entry.frame for entry in ladl.entries)
    assert "SUJ:NP,DE-OBJ:Ssub" in ladl.frames_by_verb("category")["rougir"]


def test_both_copies_of_dicovalence_are_the_same(data):
    copy = data("dicovalence/dicovalence_100625_utf8.txt").value
    assert data("dicovalence/dicovalence_100625_iso.txt").value == copy == data("dicovalence").value


def test_verbnet_gives_the_known_context(shared, data):
    reading = data("verbnet")
    assert outline(reading.value.frames_by_verb("source").values()) == known(shared, "verbnet")
    assert not any(entry.frame.label for entry in reading.value.entries)


def test_cxt_files_give_the_known_counts(shared, data):
    for line in (shared / "data/fca-contexts/counts.tsv").read_text().splitlines():
        name, *counts = line.split("\t")
        lexicon = data(f"fca-contexts/{name}").value
        rows = list(lexicon.frames_by_verb().values())
        attributes = sorted(set(lexicon.unused_frames).union(*rows))
        concepts = Context.from_rows(rows, attributes=attributes).concepts()
        assert [len(rows), len(attributes), len(concepts)] == list(map(int, counts)), name


@pytest.mark.parametrize(
    ("path", "format", "terms", "links"),
    [
        ("wordnet-3.0", "wordnet", 82_115 + 13_767, 97_666),
        ("owl-pizza", "owl", 99, 98),
        ("skos-physh/physh.rdf.gz", "skos", 3_847, 3_629),
        ("texeval2/science.taxo", "hierarchy", 452, 465),
    ],
)
def test_references(data, path, format, terms, links):
    reading = data(path)
    assert reading.format == format
    assert (len(reading.value.terms), len(reading.value.links)) == (terms, links)


def test_the_lefff_sample_has_nothing_unknown(data):
    reading = data("lefff-sample")
    assert not [note for note in reading.notes if "Unknown" in note]
    assert "SUJ:NP,DE-OBJ:PP,REFL:CL" in reading.value.frames_by_verb()["abstenir"]


@pytest.mark.parametrize("folder", ["text-en-arts", "text-en-chilit", "text-fr-eltec", "ud"])
def test_corpora_are_text(shared, folder):
    paths = [path for path in (shared / "data" / folder).rglob("*") if ".txt.gz" in path.name]
    for path in [shared / "data" / folder, *paths]:
        assert readers.recognise([path]) == "text", path
