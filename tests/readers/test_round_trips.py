"""What is read survives the graph, and what is exported can be read."""

import pytest

from lexlattice import readers
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.taxonomy import Taxonomy
from support.formats import DICOVALENCE, FILES, ONTOLOGIES, WORDNET

ODD_CONTEXT = (
    "B\n\n3\n4\n\ngo\ngo\nidle\n"
    "SUJ:NP,OBJ:NP\nOBJ:NP,SUJ:NP\nSUJ:NP,(LOC:PP)\nunused\nX.X.\n.X..\n....\n"
)


def essence(value):
    if isinstance(value, Lexicon):
        return value.frames_by_verb(), value.features_by_verb(), set(value.unused_frames)
    if isinstance(value, Taxonomy):
        return {term.id: term.labels for term in value.terms}, {link[:2] for link in value.links}
    return value.pairs.to_pylist()


def test_every_format_survives_the_graph(project, save):
    for index, (name, text) in enumerate((FILES | {"odd.cxt": ODD_CONTEXT}).items()):
        value = readers.read([save(name, text)]).value
        project.load(f"d{index}", save(name, text))
        assert essence(project.read(f"d{index}", type(value)).value) == essence(value), name


def test_a_bad_file_leaves_the_store_as_it_was(cli, save):
    cli("load", "dv", save("dv.txt", DICOVALENCE))
    before = cli("list")
    message = cli.error("load", "dv", save("cut.txt", DICOVALENCE[:-60]), "--replace")
    assert "cut.txt, line" in message
    assert cli("list") == before


@pytest.mark.parametrize("suffix", [".tsv", ".csv", ".xlsx", ".cxt"])
@pytest.mark.parametrize("name", ["dicovalence.txt", "hand-1.xml", "frames.csv"])
def test_an_exported_lexicon_reads_back(embedded, save, tmp_path, name, suffix):
    embedded.load("lexicon", save(name, FILES[name]))
    embedded.export("lexicon", tmp_path / f"out{suffix}")
    exported = readers.read([tmp_path / f"out{suffix}"]).value
    assert exported.frames_by_verb() == embedded.read("lexicon", Lexicon).value.frames_by_verb()


@pytest.mark.parametrize("suffix", [".tsv", ".xlsx", ".owl", ".ttl", ".jsonld"])
@pytest.mark.parametrize("text", [WORDNET, ONTOLOGIES["pans.ttl"]], ids=["wordnet", "owl"])
def test_an_exported_taxonomy_reads_back(embedded, save, tmp_path, text, suffix):
    def worded(taxonomy):
        words = {term.id: term.labels[0] for term in taxonomy.terms}
        return sorted(words.values()), {(words[c], words[p]) for c, p, *_ in taxonomy.links}

    embedded.load("taxonomy", save("source.txt", text))
    embedded.export("taxonomy", tmp_path / f"out{suffix}")
    exported = readers.read([tmp_path / f"out{suffix}"]).value
    assert worded(exported) == worded(embedded.read("taxonomy", Taxonomy).value)
