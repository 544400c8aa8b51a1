"""The pattern extractor and frame builder: no construction may yield a false frame."""

import pytest

from lexlattice.frames import assci
from support.treebanks import from_text, from_trees


def built(corpus):
    lexicon = assci.acquire(corpus, threshold=0, min_occurrences=1)
    return {f"{entry.sense}: {entry.spelling}" for entry in lexicon.entries}


FRENCH = {
    "the Sahel sentence": (
        "La/DET/2/det sécheresse/NOUN/4/nsubj s'=se/PRON/4/expl abattit=abattre/VERB.fin/0/root "
        "sur/ADP/7/case le/DET/7/det Sahel/PROPN/4/obl en/ADP/9/case 1972-1973/NUM/4/obl",
        {"s'abattre: REFL SP[sur+SN] SP[en+SN]"},
    ),
    "passive": (
        "Le/DET/2/det mur/NOUN/4/nsubj:pass est=être/AUX.fin/4/aux:pass "
        "peint=peindre/VERB.past/0/root par/ADP/6/case Anne/PROPN/4/obl:agent",
        {"peindre: SN"},
    ),
    "a perfect with être": (
        "Il/PRON/3/nsubj est=être/AUX.fin/3/aux:pass parti=partir/VERB.past/0/root",
        {"partir: INTRANS"},
    ),
    "two clitics": (
        "Il/PRON/4/nsubj le/PRON/4/obj lui/PRON/4/iobj donne=donner/VERB.fin/0/root",
        {"donner: SN SP[à+SN]"},
    ),
    "me beside an object is a dative": (
        "Il/PRON/3/nsubj me/PRON/3/obj prête=prêter/VERB.fin/0/root un/DET/5/det sac/NOUN/3/obj",
        {"prêter: SN SP[à+SN]"},
    ),
    "me repeating the subject is a reflexive": (
        "Je/PRON/4/nsubj m'=me/PRON/4/obj en/PRON/4/iobj souviens=souvenir/VERB.fin/0/root",
        {"se souvenir: REFL SP[de+SN]"},
    ),
    "y": ("Il/PRON/3/nsubj y/PRON/3/iobj pense=penser/VERB.fin/0/root", {"penser: SP[à+SN]"}),
    "dont": (
        "livre/NOUN/0/root dont/PRON.rel/4/iobj il/PRON/4/nsubj parle=parler/VERB.fin/1/acl:relcl",
        {"parler: SP[de+SN]"},
    ),
    "relative object": (
        "livre/NOUN/0/root que/PRON.rel/4/obj je/PRON/4/nsubj lis=lire/VERB.fin/1/acl:relcl",
        {"lire: SN"},
    ),
    "contracted preposition": (
        "Il/PRON/2/nsubj parle=parler/VERB.fin/0/root aux/ADP/4/case amis=ami/NOUN.pl/2/obl",
        {"parler: SP[à+SN]"},
    ),
    "du as a preposition": (
        "Il/PRON/2/nsubj parle=parler/VERB.fin/0/root du/ADP/4/case pain/NOUN/2/obl",
        {"parler: SP[de+SN]"},
    ),
    "du as an article": (
        "Il/PRON/2/nsubj mange=manger/VERB.fin/0/root du/DET/4/det pain/NOUN/2/obj",
        {"manger: SN"},
    ),
    "control": (
        "Il/PRON/2/nsubj prie=prier/VERB.fin/0/root Anne/PROPN/2/obj de/ADP/5/mark "
        "sortir/VERB.inf/2/xcomp",
        {"prier: SN SP[de+SINF]", "sortir: INTRANS"},
    ),
    "the causee is no object of the infinitive": (
        "Il/PRON/2/nsubj fait=faire/VERB.fin/0/root dormir/VERB.inf/2/xcomp Anne/PROPN/3/obj",
        {"faire: SINF"},
    ),
    "an object shared by two verbs": (
        "Il/PRON/2/nsubj lave=laver/VERB.fin/0/root et/CCONJ/4/cc range=ranger/VERB.fin/2/conj "
        "le/DET/6/det plat/NOUN/4/obj",
        {"ranger: SN"},
    ),
    "conjoined objects are one": (
        "Il/PRON/2/nsubj voit=voir/VERB.fin/0/root Anne/PROPN/2/obj et/CCONJ/5/cc Luc/PROPN/3/conj",
        {"voir: SN"},
    ),
    "an inverted speaker is no object": (
        "Il/PRON/2/nsubj dort=dormir/VERB.fin/0/root ,/PUNCT/4/punct "
        "soupire=soupirer/VERB.fin/2/parataxis Anne/PROPN/4/obj",
        {"dormir: INTRANS"},
    ),
    "a compound preposition is no de": (
        "Il/PRON/2/nsubj dort=dormir/VERB.fin/0/root près/ADV/2/advmod du/ADP/5/case "
        "feu/NOUN/3/obl",
        {"dormir: SP[près de+SN]"},
    ),
    "a part of a place is no à": (
        "Il/PRON/2/nsubj dort=dormir/VERB.fin/0/root au/ADP/4/case fond/NOUN/2/obl du/ADP/6/case "
        "lit/NOUN/4/nmod",
        {"dormir: SP[au fond de+SN]"},
    ),
    "a quantifier is no de": (
        "Il/PRON/2/nsubj boit=boire/VERB.fin/0/root tant/ADV/2/advmod de/ADP/5/case vin/NOUN/2/obl",
        {"boire: SN"},
    ),
    "an object after a phrase": (
        "Il/PRON/2/nsubj tire=tirer/VERB.fin/0/root de/ADP/5/case sa/DET/5/det poche/NOUN/2/obl "
        "une/DET/7/det clé/NOUN/5/nmod",
        {"tirer: SN SP[de+SN]"},
    ),
    "me after il is no reflexive": (
        "Il/PRON/2/expl veut=vouloir/VERB.fin/0/root me/PRON/4/expl prêter/VERB.inf/2/xcomp "
        "un/DET/6/det sac/NOUN/4/obj",
        {"vouloir: SINF", "prêter: SN SP[à+SN]"},
    ),
    "a subject after où is no object": (
        "Il/PRON/2/nsubj dort=dormir/VERB.fin/0/root où/PRON.rel/4/nsubj "
        "règne=régner/VERB.fin/2/advcl le/DET/6/det calme/NOUN/4/obj",
        {"dormir: INTRANS"},
    ),
    "an object lost beyond an aside": (
        "Il/PRON/2/nsubj dort=dormir/VERB.fin/0/root et/CCONJ/5/cc elle/PRON/5/nsubj "
        "atteint=atteindre/VERB.fin/2/conj ,/PUNCT/5/punct enfin/ADV/5/advmod ,/PUNCT/5/punct "
        "la/DET/10/det côte/NOUN/7/dep",
        {"dormir: INTRANS"},
    ),
    "clause and attribute": (
        "Il/PRON/2/nsubj croit=croire/VERB.fin/0/root que/SCONJ/6/mark Luc/PROPN/6/nsubj "
        "est=être/AUX.fin/6/cop grand/ADJ/2/ccomp",
        {"croire: COMPL", "être: SA"},
    ),
}


@pytest.mark.parametrize("case", FRENCH)
def test_french_constructions(case):
    sentence, expected = FRENCH[case]
    assert built(from_trees(sentence, language="fr")) == expected


def test_the_sahel_sentence_from_raw_text():
    corpus = from_text("La sécheresse s'abattit sur le Sahel en 1972-1973.", "fr")
    assert built(corpus) == {"s'abattre: REFL SP[sur+SN] SP[en+SN]"}


def test_french_verbs_from_raw_text_are_infinitives():
    corpus = from_text("Elle monte au grenier. Le chat saute. Ils mangèrent la soupe.", "fr")
    assert built(corpus) == {"monter: SP[à+SN]", "sauter: INTRANS", "manger: SN"}


def test_a_rare_verb_does_not_take_a_common_words_form():
    corpus = from_text("Il rentrait tard. Cela me convient. Nous allions vite. Hélas !", "fr")
    assert set(corpus.patterns["verb"].to_pylist()) == {"rentrer", "convenir", "aller"}


def test_a_set_phrase_is_told_from_other_phrases():
    sentence = (
        "Il/PRON/2/nsubj dort=dormir/VERB.fin/0/root à/ADP/4/case peine/NOUN/2/obl "
        "à/ADP/6/case Paris/PROPN/2/obl"
    )
    patterns = from_trees(sentence, language="fr").patterns
    assert patterns["dependents"].to_pylist() == ["PP:à:formulaic|PP:à:later"]


def test_the_argument_of_an_adverb_is_not_labelled_as_the_verbs():
    sentence = (
        "Il/PRON/2/nsubj dort=dormir/VERB.fin/0/root lors/ADV/2/advmod de/ADP/6/case la/DET/6/det "
        "fête/NOUN/3/obl:arg"
    )
    (head,) = from_trees(sentence, language="fr").heads.to_pylist()
    assert (head["preposition"], head["marks"]) == ("lors de", "adjacent")


def test_english_from_raw_text():
    text = "She gave him a book. The letter was written by Ann. I lost the book he read."
    assert built(from_text(text)) == {"give: SN SN", "write: SN", "lose: SN"}


def test_a_stranded_preposition_takes_the_passive_subject():
    sentence = (
        "He/PRON/3/nsubj:pass was=be/AUX.fin/3/aux:pass laughed=laugh/VERB.past/0/root at/ADP/3/obl"
    )
    assert built(from_trees(sentence)) == {"laugh: SP[at+SN]"}


def test_a_case_stands_for_a_preposition_in_other_languages(tmp_path, embedded):
    lines = [
        "1\tHän\thän\tPRON\t_\tCase=Nom\t2\tnsubj\t_\t_",
        "2\tpitää\tpitää\tVERB\t_\tVerbForm=Fin\t0\troot\t_\t_",
        "3\tkahvista\tkahvi\tNOUN\t_\tCase=Ela\t2\tobl\t_\t_",
    ]
    (tmp_path / "fi.conllu").write_text("\n".join(lines) + "\n\n", encoding="utf-8")
    embedded.extract("fi", tmp_path / "fi.conllu", lang="fi")
    lexicon = embedded.frames("lex", "fi", method="mle", min_occurrences=1).lexicon
    assert [str(entry.frame) for entry in lexicon.entries] == ["SUJ:NP,P-OBJ:PP[ela]"]
    assert embedded.frames("ot", "fi").verbs == 1
