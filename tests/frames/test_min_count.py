"""`extract --min-count` prunes each table alone, so a verb may keep its heads and no pattern."""

import pytest

from lexlattice.frames import assci, optimality
from lexlattice.project.frames import grammar_for
from lexlattice.text import counts
from support.treebanks import from_trees

SLEEP = "she/PRON/2/nsubj sleep/VERB.fin/0/root in/ADP/4/case bed/NOUN/2/obl"
WRITE = "she/PRON/2/nsubj write/VERB.fin/0/root in/ADP/4/case ink/NOUN/2/obl"


@pytest.mark.parametrize(
    "acquire",
    [
        lambda corpus: assci.acquire(corpus, min_occurrences=1),
        lambda corpus: optimality.acquire(corpus, grammar_for("en", None, None, ())),
    ],
    ids=["assci", "ot"],
)
def test_a_verb_with_no_pattern_left_is_passed_over(acquire):
    whole = from_trees(SLEEP, SLEEP, WRITE, f"{WRITE} to/ADP/6/case Ann/PROPN/2/obl")
    corpus = counts.finished(whole, {}, min_count=2)
    assert "write" in corpus.heads["verb"].to_pylist()
    assert set(acquire(corpus).frames_by_verb()) == {"sleep"}
