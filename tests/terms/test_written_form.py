"""What the trees keep of the text as it was written."""

from lexlattice.text.conllu import read_trees
from support.treebanks import conllu

CONTRACTED = """\
1\tParle\tparler\tVERB\t_\t_\t0\troot\t_\t_
2-3\tdu\t_\t_\t_\t_\t_\t_\t_\t_
2\tde\tde\tADP\t_\t_\t4\tcase\t_\t_
3\tle\tle\tDET\t_\t_\t4\tdet\t_\t_
4\tchat\tchat\tNOUN\t_\t_\t1\tobl\t_\tSpaceAfter=No
5\t.\t.\tPUNCT\t_\t_\t1\tpunct\t_\t_
"""


def test_words_and_spaces_are_kept_as_written():
    split = CONTRACTED.replace("\tdu\t", "\tdele\t")
    for text, written in ((CONTRACTED, "Parle du chat. "), (split, "Parle dele chat. ")):
        trees = read_trees(text, "t.conllu")
        pieces = zip(trees.word.tolist(), trees.space, strict=True)
        assert "".join(word + " " * bool(space) for word, space in pieces) == written


def test_a_short_sentence_with_no_final_stop_is_a_heading():
    trees = read_trees(conllu("Cats/NOUN/0/root", "Run/VERB/0/root !/PUNCT/1/punct"), "t.conllu")
    assert trees.heading.tolist() == [True, False, False, False]
