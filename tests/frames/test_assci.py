"""The baseline's filter and notation."""

import pytest

from lexlattice.frames import assci, notation
from lexlattice.frames.notation import in_assci
from lexlattice.model.errors import UsageError
from support import valency
from support.treebanks import from_trees

_SUBJECT = "Il/PRON/3/nsubj s'=se/PRON/3/expl abat=abattre/VERB.fin/0/root"
SUR = f"{_SUBJECT} sur/ADP/5/case Nice/PROPN/3/obl"
SUR_EN = f"{SUR} en/ADP/7/case mai/NOUN/3/obl"
ACTIVE = "Il/PRON/2/nsubj abat=abattre/VERB.fin/0/root un/DET/4/det pin/NOUN/2/obj"


def read_frame(typed):
    return notation.read_frame(typed, "fr")


def accepted(*sentences, **options):
    lexicon = assci.acquire(from_trees(*sentences, language="fr"), **options)
    return {
        entry.spelling: (entry.occurrences, entry.probability)
        for entry in lexicon.entries
        if entry.status == "acquired"
    }


def test_a_rejected_frame_passes_its_count_to_the_frame_less_its_rarest_pp():
    sentences = [SUR] * 2 + [SUR_EN] * 2 + [_SUBJECT] * 6
    options = {"threshold": 0.3, "min_occurrences": 1}
    assert accepted(*sentences, **options) == {
        "REFL INTRANS": (6, 0.6),
        "REFL SP[sur+SN]": (4, 0.4),
    }
    assert accepted(*sentences, **options, back_off=False) == {"REFL INTRANS": (6, 0.6)}


def test_back_off_cascades():
    counts = {read_frame("SN SP[à+SN] SP[en+SN]"): 1, read_frame("SN SP[à+SN]"): 1}
    totals, _ = assci.backed_off(counts | {read_frame("SN"): 8}, least=3)
    assert totals[read_frame("SN")] == 10


def test_a_pronominal_verb_has_its_own_count():
    sentences = [ACTIVE] * 50 + [SUR] * 2
    assert accepted(*sentences, min_occurrences=2) == {"SN": (50, 1), "REFL SP[sur+SN]": (2, 1)}
    assert accepted(*sentences, min_occurrences=3) == {"SN": (50, 1)}


def test_a_small_corpus_is_told_what_to_set():
    with pytest.raises(UsageError, match=r"200 times: the commonest has 3\. Set `min_occurrences`"):
        accepted(*[ACTIVE] * 3)


def test_frequency_alone_takes_a_common_adjunct_for_an_argument():
    assert "SUJ:NP,P-OBJ:PP[pendant]" in valency.kept(assci.acquire(valency.corpus()), "dormir")


@pytest.mark.parametrize(
    "text",
    ["INTRANS", "SN", "SINF", "COMPL SP[à+SN]", "SN SA", "REFL SP[de+SINF]", "SP[à travers+SN]"],
)
def test_the_notation_reads_back(text):
    assert in_assci(read_frame(text)) == text


def test_typed_frames_are_forgiving_but_not_of_nonsense():
    assert str(read_frame(" obj , suj:np, p-obj:pp[avec]")) == "SUJ:NP,OBJ:NP,P-OBJ:PP[avec]"
    with pytest.raises(UsageError, match="because of 'OJB:NP'"):
        read_frame("SUJ:NP,OJB:NP")


@pytest.mark.parametrize("typed", ["SUJ,P-OBJ:PP[AVEC]", "SP[Avec+SN]"])
def test_a_typed_preposition_has_the_case_of_a_stored_one(typed):
    assert str(read_frame(typed)) == "SUJ:NP,P-OBJ:PP[avec]"
