"""Treebanks of any language, read by the guidelines of Universal Dependencies."""

from pathlib import Path

import pytest

from lexlattice.frames import optimality
from lexlattice.frames.notation import in_assci, read_frame
from lexlattice.model.errors import InputError
from lexlattice.model.frame import parse_frame
from lexlattice.project.frames import grammar_for
from lexlattice.text import counts
from lexlattice.text.conllu import read_trees
from lexlattice.text.observe import observe
from support.treebanks import from_trees, rows

CASES = Path(__file__).parents[1] / "fixtures" / "cases"


def trees_of(case):
    (path,) = CASES.glob(f"{case}.conllu*")
    return read_trees(path.read_text(encoding="utf-8"), path)


def corpus_of(case, language=None):
    return counts.finished(observe(trees_of(case), language or case[:2]), {})


def frames_of(corpus):
    lexicon = optimality.acquire(corpus, grammar_for(corpus.language, None, None, ()))
    return {
        f"{verb} {frame.removeprefix('SUJ:NP').lstrip(',')}".strip()
        for verb, frames in lexicon.frames_by_verb("preposition").items()
        for frame in frames
    }


FRAMES = {
    "ja-object-particle": "食べる OBJ:NP",
    "es-personal-a": "visitar OBJ:NP",
    "es-dative-clitic": "entregar OBJ:NP,A-OBJ:PP[a]",
    "es-reflexive-passive": "reparar OBJ:NP",
    "fr-reflexive-passive": "cueillir OBJ:NP",
    "de-pipe-lemma": "fangen OBJ:NP; beeilen REFL:CL",
    "de-darauf-clause": "warten P-OBJ:Ssub[auf]; rechnen P-OBJ:Ssub[mit]; enden",
    "de-reflexive": "ärgern REFL:CL",
    "de-two-way-preposition": "warten P-OBJ:PP[auf+acc]; bestehen P-OBJ:PP[auf+dat]",
    "ru-object-case": "чинить OBJ:NP; помогать A-OBJ:NP[dat]; управлять OBJ:NP[ins]; "
    "избегать OBJ:NP[gen]",
    "en-rely-on": "rely P-OBJ:PP[on]",
}
PAIRS = {
    "es-reflexive-passive": "reparar bicicleta object; reparar reloj object",
    "fr-reflexive-passive": "cueillir prune object",
    "de-pipe-lemma": "fangen Frosch subject; fangen Fliege object; beeilen Koch subject",
    "ca-middle-dot": "comprar museu subject; comprar col·lecció object; "
    "instal·lar fuster subject; instal·lar porta object",
    "de-particle-in-lemma": "aufgeben Bäcker subject; aufgeben Plan object; "
    "aufgeben Maler subject; aufgeben Laden object",
    "de-reflexive": "ärgern Gärtner subject; ärgern Wirtin subject",
    "en-outer-subject": "be trouble subject; chew goat subject; chew rope object",
    "fr-causative-agent": "rire fillette subject",
    "en-one-bad-sentence": "chew goat subject; chew rope object; weigh miller subject; "
    "weigh sack object",
    "en-plus-columns": "chew goat subject; chew rope object; mend tailor subject; "
    "mend coat object; weigh miller subject; weigh sack object",
}


@pytest.mark.parametrize("case", FRAMES)
def test_frames(case):
    assert frames_of(corpus_of(case)) == set(FRAMES[case].split("; "))


@pytest.mark.parametrize("case", [c for c in FRAMES if c[:2] != "en" and "darauf" not in c])
def test_they_need_no_folder_for_the_language(case):
    assert frames_of(corpus_of(case, "xx")) == set(FRAMES[case].split("; "))


@pytest.mark.parametrize("case", PAIRS)
def test_pairs(case):
    assert set(map(" ".join, rows(corpus_of(case)))) == set(PAIRS[case].split("; "))


@pytest.mark.parametrize(
    ("case", "note"),
    [
        ("en-no-lemmas", "Lemmas are missing from en-no-lemmas.conllu"),
        ("de-no-lemmas", "Lemmas are missing from de-no-lemmas.conllu"),
        ("en-one-bad-sentence", "en-one-bad-sentence.conllu, line 16"),
    ],
)
def test_notes(case, note):
    (only,) = trees_of(case).notes
    assert note in only


def test_other_labels_are_refused():
    with pytest.raises(InputError, match=r"en-sud-labels.conllu: .*subj.* not those of Universal"):
        corpus_of("en-sud-labels")


def test_a_treebanks_labels_decide_between_argument_and_adjunct():
    sentence = (
        "Il/PRON/2/nsubj {0}e={0}er/VERB.fin/0/root ,/PUNCT/2/punct avec/ADP/5/case Luc/PROPN/2/{1}"
    )
    sentences = [sentence.format("renou", "obl:arg"), sentence.format("dans", "obl:mod")]
    corpus = from_trees(*sentences, language="fr", gold=True)
    assert frames_of(corpus) == {"renouer P-OBJ:PP[avec]", "danser"}


def test_a_treebanks_rare_frame_is_no_noise():
    usual = "She/PRON/2/nsubj hopes=hope/VERB.fin/0/root to/PART/4/mark go/VERB.inf/2/xcomp"
    rare = "She/PRON/2/nsubj hopes=hope/VERB.fin/0/root he/PRON/4/nsubj goes=go/VERB.fin/2/ccomp"
    corpus = from_trees(*[usual] * 60, rare, gold=True)
    assert frames_of(corpus) == {"hope OBJ:VPinf", "hope OBJ:Ssub", "go"}


def test_a_verb_with_many_spatial_prepositions_takes_a_place():
    sentence = "It/PRON/2/nsubj lies=lie/VERB.fin/0/root {}/ADP/4/case Rome/PROPN/2/obl:arg"
    corpus = from_trees(*map(sentence.format, ["on", "near"]), gold=True)
    assert frames_of(corpus) == {"lie LOC:PP[on]", "lie LOC:PP[near]"}


def test_a_particle_that_only_looks_like_a_prefix_is_still_added():
    sentence = "Sie/PRON/2/nsubj zuckert=zuckern/VERB.fin/0/root zu/ADP/2/compound:prt"
    assert frames_of(from_trees(sentence, language="de", gold=True)) == {"zuzuckern"}


@pytest.mark.parametrize("text", ["SUJ:NP,P-OBJ:PP[auf+acc]", "SUJ:NP,P-OBJ:Ssub[auf]"])
def test_a_case_survives_both_notations(text):
    assert str(read_frame(in_assci(parse_frame(text)), "xx")) == str(read_frame(text, "xx")) == text
