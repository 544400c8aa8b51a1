"""What fills each slot, and how much of a frame is shown."""

from lexlattice.model.lexicon import Lexicon
from support.treebanks import conllu

USES = {
    "drink": "water water water tea wine wine milk bread",
    "eat": "bread bread cake cheese apple",
    "paint": "wall wall door fence roof",
}
TAXONOMY = {
    "liquid": "water tea wine milk",
    "food": "bread cake cheese apple",
    "thing": "food liquid",
}
HOPE = "She/PRON/2/nsubj hopes=hope/VERB.fin/0/root to/PART/4/mark go/VERB.inf/2/xcomp"


def acquired(project, folder, **options):
    sentences = [
        f"She/PRON/2/nsubj {verb}s={verb}/VERB.fin/0/root the/DET/4/det {noun}/NOUN/2/obj"
        for verb, nouns in USES.items()
        for noun in nouns.split()
    ]
    (folder / "t.conllu").write_text(conllu(*sentences, HOPE))
    links = [f"{noun}\t{upper}\n" for upper, nouns in TAXONOMY.items() for noun in nouns.split()]
    (folder / "nouns.tsv").write_text("child\tparent\n" + "".join(links))
    project.extract("text", folder / "t.conllu", lang="en")
    project.load("nouns", folder / "nouns.tsv")
    return project.frames("lex", "text", **options).lexicon


def test_a_slots_nouns_are_summed_up_by_their_class(project, tmp_path):
    lexicon = acquired(project, tmp_path, background="nouns")
    liquid, *nouns = (f for f in lexicon.fillers if f[:2] == ("drink", "OBJ"))
    assert (liquid.label, liquid.occurrences, liquid.probability) == ("liquid", 7, 0.875)
    assert liquid.nouns == ("water", "wine", "milk", "tea")
    assert [noun.label for noun in nouns] == ["water", "wine"]
    assert {(f.verb, f.label) for f in lexicon.fillers if f.nouns} == {
        ("drink", "liquid"),
        ("eat", "food"),
    }
    assert project.read("lex", Lexicon).value.fillers == lexicon.fillers
    assert project.tableau("lex", "eat").fillers[-1] == {
        "slot": "OBJ",
        "classes": ["food (100%: bread, apple, cake, cheese)"],
        "nouns": ["bread"],
    }


def test_with_no_taxonomy_there_are_nouns_alone(embedded, tmp_path):
    fillers = acquired(embedded, tmp_path, background="none").fillers
    assert {f.label for f in fillers if f.slot == "OBJ"} == {"water", "wine", "bread", "wall"}


def test_hope_does_not_look_like_eat(embedded, tmp_path):
    frames = acquired(embedded, tmp_path).frames_by_verb()
    assert (frames["hope"], frames["eat"]) == ({"SUJ:NP,OBJ:VPinf"}, {"SUJ:NP,OBJ:NP"})


def test_a_taxonomy_that_has_none_of_the_nouns_gives_no_class(embedded, tmp_path):
    (tmp_path / "other.tsv").write_text("child\tparent\noak\ttree\n")
    embedded.load("other", tmp_path / "other.tsv")
    fillers = acquired(embedded, tmp_path, background="other").fillers
    assert fillers and not any(filler.nouns for filler in fillers)
