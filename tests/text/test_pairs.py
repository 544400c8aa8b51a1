"""Verb-noun pairs, from gold trees in Universal Dependencies and from the two models' own."""

import pytest

from lexlattice.languages import grammar_of
from lexlattice.text.normal_form import normal_form
from lexlattice.text.trees import NONE
from support.treebanks import from_text, from_trees, parser_of, rows


def pairs(listed):
    return {tuple(item.strip().split(",")) for item in listed.split(";") if item}


TREES = {
    "the paper's sentence": (
        "He=he/PRON/2/nsubj collects=collect/VERB.fin/0/root small/ADJ/4/amod "
        "crocodiles=crocodile/NOUN.pl/2/obj from/ADP/7/case the/DET/7/det wild/NOUN/2/obl",
        "collect,he,subject; collect,crocodile,object; collect,wild,from",
    ),
    "passive, shared by a second verb": (
        "fish/NOUN/3/nsubj:pass was=be/AUX.fin/3/aux:pass caught=catch/VERB.past/0/root "
        "and/CCONJ/5/cc eaten=eat/VERB.past/3/conj by/ADP/7/case bears=bear/NOUN.pl/5/obl:agent",
        "catch,fish,object; eat,fish,object; eat,bear,subject",
    ),
    "a perfect is not a passive": (
        "men=man/NOUN.pl/3/nsubj had=have/AUX.fin/3/aux risen=rise/VERB.past/0/root "
        "and/CCONJ/5/cc left=leave/VERB.past/3/conj",
        "rise,man,subject; leave,man,subject",
    ),
    "conjoined nouns": (
        "cats=cat/NOUN.pl/4/nsubj and/CCONJ/3/cc dogs=dog/NOUN.pl/1/conj eat/VERB.fin/0/root "
        "meat/NOUN/4/obj or/CCONJ/7/cc fish/NOUN/5/conj",
        "eat,cat,subject; eat,dog,subject; eat,meat,object; eat,fish,object",
    ),
    "particle": (
        "Ann/PROPN/2/nsubj gave=give/VERB.fin/0/root up/ADP/2/compound:prt hope/NOUN/2/obj",
        "give up,Ann,subject; give up,hope,object",
    ),
    "relative pronoun": (
        "dog/NOUN/0/root that/PRON.rel/3/nsubj bit=bite/VERB.fin/1/acl:relcl me=I/PRON/3/obj",
        "bite,dog,subject; bite,i,object",
    ),
    "relative without a pronoun": (
        "book/NOUN/0/root she/PRON/3/nsubj read/VERB.fin/1/acl:relcl",
        "read,she,subject; read,book,object",
    ),
    "a time is no missing object": (
        "day/NOUN/0/root she/PRON/3/nsubj left=leave/VERB.fin/1/acl:relcl",
        "leave,she,subject",
    ),
    "participles on nouns": (
        "letter/NOUN/0/root written=write/VERB.past/1/acl by/ADP/4/case boy/NOUN/2/obl:agent "
        "wearing=wear/VERB.ing/4/acl boots=boot/NOUN.pl/5/obj",
        "write,letter,object; write,boy,subject; wear,boy,subject; wear,boot,object",
    ),
    "subject and object control": (
        "king/NOUN/2/nsubj tried=try/VERB.fin/0/root to/PART/4/mark force/VERB.inf/2/xcomp "
        "cook/NOUN/4/obj to/PART/7/mark sing/VERB.inf/4/xcomp",
        "try,king,subject; force,king,subject; force,cook,object; sing,cook,subject",
    ),
    "copula": (
        "cat/NOUN/4/nsubj is=be/AUX.fin/4/cop in/ADP/4/case box/NOUN/0/root",
        "be,cat,subject; be,box,in",
    ),
    "numbers and symbols are not nouns": (
        "price/NOUN/2/nsubj hit/VERB.fin/0/root 40/NUM/4/nummod %/NOUN/2/obj",
        "hit,price,subject",
    ),
}


@pytest.mark.parametrize(("tree", "expected"), TREES.values(), ids=TREES)
def test_gold_trees(tree, expected):
    assert rows(from_trees(tree)) == pairs(expected)


def test_any_language_with_universal_dependencies():
    corpus = from_trees(
        "Hund/NOUN/0/root der/PRON.rel/4/nsubj Knochen/NOUN/4/obj "
        "frisst=fressen/VERB.fin/1/acl:relcl",
        "猫/NOUN/5/nsubj が/ADP/1/case 魚/NOUN/5/obj を/ADP/3/case 食べる/VERB/0/root",
        language="de",
    )
    assert rows(corpus) == pairs(
        "fressen,Hund,subject; fressen,Knochen,object; 食べる,猫,subject; 食べる,魚,object"
    )


ENGLISH = {
    "The mice were chased by two cats.": "chase,mouse,object; chase,cat,subject",
    "The children ran out of the house.": "run,child,subject; run,house,out of",
    "She gave the boy an apple.": "give,she,subject; give,boy,indirect object; give,apple,object",
    "The women picked up the boxes and left.": (
        "pick up,woman,subject; pick up,box,object; leave,woman,subject"
    ),
    "This is the house he lived in.": "be,this,subject; live,he,subject; live,house,in",
    "She saw him leave.": "see,she,subject; see,he,object; leave,he,subject",
    "There are wolves.": "be,wolf,subject",
    "They were singing songs in the street and on the bridge.": (
        "sing,they,subject; sing,song,object; sing,street,in; sing,bridge,on"
    ),
}
FRENCH = {
    "Le chat mangea la souris.": "manger,chat,subject; manger,souris,object",
    "La porte fut ouverte par un domestique.": "ouvrir,porte,object; ouvrir,domestique,subject",
    "Les soldats sont partis au village.": "partir,soldat,subject; partir,village,à",
    "La sécheresse s'abattit sur la plaine.": "abattre,sécheresse,subject; abattre,plaine,sur",
    "Je ne le lui donnai pas.": "donner,je,subject; donner,il,object; donner,il,indirect object",
    "Tu montes les chevaux.": "monter,tu,subject; monter,cheval,object",
    "Voyez-vous la route ?": "voir,vous,subject; voir,route,object",
    "Je me lave.": "laver,je,subject",
    "Elle veut faire une visite.": "vouloir,elle,subject; faire,elle,subject; faire,visite,object",
    "Il marcha jusqu'à la rivière.": "marcher,il,subject; marcher,rivière,jusqu'à",
}


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [*(("en", *case) for case in ENGLISH.items()), *(("fr", *case) for case in FRENCH.items())],
)
def test_parsed_text(language, text, expected):
    assert rows(from_text(text, language)) == pairs(expected)


@pytest.mark.parametrize(
    ("language", "verb", "noun"),
    [("fi", "avata", "kirja#kauppa"), ("nl", "op_eten", "appel_taart"), ("ko", "먹+다", "밥+을")],
)
def test_lemmas_that_a_treebank_divides_into_parts(language, verb, noun):
    corpus = from_trees(f"{verb}/VERB.fin/0/root {noun}/NOUN/1/obj", language=language)
    assert rows(corpus) == {(verb, noun, "object")}


@pytest.mark.parametrize(
    ("language", "verb", "particle", "lemma"),
    [
        ("de", "machen", "auf", "aufmachen"),
        ("nl", "op_eten", "op", "op_eten"),
        ("sv", "äta", "upp", "äta upp"),
    ],
)
def test_a_particle_goes_where_dictionaries_put_it(language, verb, particle, lemma):
    tree = f"{verb}/VERB.fin/0/root brot/NOUN/1/obj {particle}/ADP/1/compound:prt"
    assert rows(from_trees(tree, language=language)) == {(lemma, "brot", "object")}


@pytest.mark.parametrize(
    ("language", "text"), [("en", "She sat in town."), ("de", "Sie hat in Bonn gewohnt.")]
)
def test_a_converted_tree_keeps_one_root(language, text):
    trees = normal_form(parser_of(language)([text], [""]), grammar_of(language))
    assert (trees.head[:-1] == NONE).sum() == 1
