import conllu as reference
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexlattice.languages.grammar import words
from lexlattice.model.errors import InputError
from lexlattice.text import counts
from lexlattice.text.conllu import read_trees
from lexlattice.text.observe import observe
from support.treebanks import FARM, conllu, from_trees, rows

CONTRACTED = """\
# sent_id = s1
# text = Il parle du chat.
1\tIl\til\tPRON\t_\t_\t2\tnsubj\t_\t_
2\tparle\tparler\tVERB\t_\tVerbForm=Fin\t0\troot\t_\t_
2.1\tparle\tparler\tVERB\t_\t_\t_\t_\t2:conj\t_
3-4\tdu\t_\t_\t_\t_\t_\t_\t_\t_
3\tde\tde\tADP\t_\t_\t5\tcase\t_\t_
4\tle\tle\tDET\t_\t_\t5\tdet\t_\t_
5\tchat\t_\tNOUN\t_\t_\t2\tobl:arg\t_\tSpaceAfter=No
6\t.\t.\tPUNCT\t_\t_\t2\tpunct\t_\t_
"""


def corpus_of(text, language="fr"):
    return counts.finished(observe(read_trees(text, "t.conllu"), language), {})


def test_multiword_tokens_and_empty_nodes():
    corpus = corpus_of(CONTRACTED)
    assert (corpus.tokens, corpus.sentences) == (6, 1)
    assert rows(corpus) == {("parler", "il", "subject"), ("parler", "chat", "de")}
    assert corpus.examples.select(["text", "source"]).to_pylist() == [
        {"text": "Il parle du chat.", "source": "t.conllu#s1"}
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", " \n"),
        ("\n", "\t\n"),
        ("\n", "\n\n"),
        ("\n1", "\n 1"),
        ("\tVERB\t", "\t verb \t"),
        ("_\n6", "_\n# note\n6"),
    ],
)
def test_stray_white_space_and_comments(old, new):
    assert corpus_of(CONTRACTED.replace(old, new)) == corpus_of(CONTRACTED)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("4\tle\tle\t", "4 le le ", 8, "10 columns"),
        ("4\tle", "x\tle", 8, "not a word's number"),
        ("4\tle", "9\tle", 8, "not numbered in order"),
        ("5\tdet", "_\tdet", 8, "no head"),
        ("5\tdet", "7\tdet", 8, "outside the sentence"),
        ("0\troot", "1\troot", 3, "cycle"),
        ("DET", "DT", 8, "universal part of speech"),
    ],
)
def test_faults_are_named_with_their_line(old, new, line, cause):
    with pytest.raises(InputError, match=f"t.conllu, line {line + 100}: .*{cause}"):
        read_trees(CONTRACTED.replace(old, new), "t.conllu", first_line=101)


def test_malformed_sentences_are_left_out_and_named():
    bad = [CONTRACTED.replace(*edit) for edit in [("DET", "DT"), ("0\troot", "1\troot")] * 4]
    trees = read_trees("\n".join([*bad, *[CONTRACTED] * 8]), "t.conllu")
    assert len(trees.texts) == 8
    assert "t.conllu, line 8: the fourth column" in trees.notes[0]
    assert "t.conllu, line 14: the heads form a cycle" in trees.notes[1]
    assert trees.notes[5:] == ("Left out 3 more malformed sentences of t.conllu, from line 58.",)
    with pytest.raises(InputError, match="line 8"):
        read_trees("\n".join([*bad, CONTRACTED]), "t.conllu")


def test_a_plus_file_must_declare_its_heads():
    with pytest.raises(InputError, match="lack HEAD, DEPREL"):
        read_trees("# global.columns = ID FORM UPOS\n1\tYes\tINTJ\n", "t.conllup")


@given(
    st.lists(st.tuples(st.integers(0, 600), st.sampled_from([*"\t\n#_-.01239é ", ""])), max_size=4)
)
def test_a_damaged_file_is_read_or_refused(edits):
    text = conllu(*FARM)
    for at, character in edits:
        text = text[:at] + character + text[at + 1 :]
    try:
        corpus = corpus_of(text, "en")
    except InputError as error:
        assert 1 <= (error.line or 1) <= text.count("\n") + 1
    else:
        assert 0 < corpus.tokens <= 28


@given(st.data(), st.sampled_from(["en", "fr", "de"]))
def test_any_tree_can_be_observed(data, language):
    forms = st.sampled_from(
        words("be être le lui se nous -vous que which such as like other de kind x2 darauf")
    )
    tags = st.sampled_from(
        words("NOUN NOUN.pl PRON VERB.fin VERB.past VERB.inf AUX.fin ADP ADJ DET")
    )
    relations = st.sampled_from(
        words(
            "nsubj obj iobj obl conj cop aux:pass case fixed xcomp acl:relcl amod det ccomp "
            "nsubj:outer aux:caus obj:agent expl:pv obl:arg" + " prep pobj" * (language == "en")
        )
    )
    order = data.draw(st.permutations(range(1, data.draw(st.integers(2, 10)))))
    heads = {n: data.draw(st.sampled_from(order[:at] or [0])) for at, n in enumerate(order)}
    tree = " ".join(
        f"{data.draw(forms)}/{data.draw(tags)}/{heads[n]}/{data.draw(relations)}"
        for n in sorted(order)
    )
    corpus = from_trees(tree, language=language, gold=data.draw(st.booleans()))
    assert corpus.tokens == len(order)
    assert all(all(pair) for pair in rows(corpus))


@pytest.mark.parametrize("file", ["English-EWT/en_ewt-ud-dev", "French-Sequoia/fr_sequoia-ud-dev"])
def test_against_the_conllu_package(shared, file):
    text = (shared / f"data/ud/{file}.conllu").read_text(encoding="utf-8")
    sentences, expected = reference.parse(text), []
    for sentence in sentences:
        start = len(expected) - 1
        expected += [
            (word["upos"], word["deprel"], start + word["head"] if word["head"] else -1)
            for word in sentence
            if isinstance(word["id"], int)
        ]
    trees = read_trees(text, file)
    assert [*zip(trees.pos.tolist(), trees.relation.tolist(), trees.head, strict=True)][
        :-1
    ] == expected
    assert trees.texts.to_pylist() == [sentence.metadata["text"] for sentence in sentences]
