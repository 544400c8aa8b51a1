"""What becomes a term, what is one term, and what defines it."""

import pytest

from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import UsageError
from lexlattice.model.taxonomy import Term
from lexlattice.model.terminology import Terminology
from lexlattice.terms import terminology
from lexlattice.terms.lookup import Match, TermLookup
from lexlattice.text.aliases import expansion_size
from support.treebanks import from_trees


def by_name(corpus, **lists):
    return {label: term for term in terminology(corpus, **lists).terms for label in term.labels}


def test_the_field_is_kept_and_everyday_phrases_are_not(blood):
    terms = by_name(blood)
    assert terms.keys() >= {"hemoglobin", "red blood cell", "B-tree", "spleen"}
    assert terms.keys().isdisjoint({"wide variety", "right thing", "thing", "old erythrocyte"})
    assert (terms["Padua"].part_of_speech, terms["CNS"].part_of_speech) == ("name", "noun")


def test_one_term_gathers_its_variants(blood):
    terms = by_name(blood)
    assert terms["vertebra"].forms == ("vertebra", "vertebrae")
    assert terms["B-tree"].forms == ("B-tree", "B-trees", "btree")
    assert terms["CNS"].labels == ("central nervous system", "CNS")
    assert terms["CNS"].occurrences == 4
    assert terms["collarbone"].labels == ("clavicle", "collarbone")
    assert terms["red blood cell"].labels == ("erythrocyte", "red blood cell")


def test_an_abbreviation_with_two_expansions_stays_two(blood):
    found = terminology(blood)
    assert sorted(term.labels for term in found.terms if "SNS" in term.labels) == [
        ("somatic nervous system", "SNS"),
        ("sympathetic nervous system", "SNS"),
    ]
    assert TermLookup(blood, found).find("SNS") is None


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("The first cervical (C1) vertebra is also called the atlas.", "vertebra", "atlas"),
        ("Inject the insulin, the glucagon, or the cortisol.", "glucagon", "cortisol"),
        ("The parser returns a tuple, or the subquery.", "tuple", "subquery"),
        ("The pancreas secretes a hormone (insulin).", "hormone", "insulin"),
        ("Astronomy is often called an empirical science.", "astronomy", "empirical science"),
        ("Silica is hard. Silicon is an element.", "silica", "silicon"),
    ],
)
def test_different_things_are_not_merged(corpus_of, text, first, second):
    terms = by_name(corpus_of(text), include=[first, second])
    assert terms[first].occurrences == terms[second].occurrences == 1
    assert terms[first] != terms[second]


@pytest.mark.parametrize(
    ("short", "words", "size"),
    [
        ("ATP", "makes adenosine triphosphate", 2),
        ("TSH", "the thyroid-stimulating hormone", 2),
        ("RBCs", "mature red blood cells", 3),
        ("SNS", "the sympathetic nervous system", 3),
        ("SE", "le système électrique", 2),
        ("EU", "the ECB by regulation", 0),
        ("DNA", "the cell nucleus", 0),
    ],
)
def test_long_forms(short, words, size):
    assert expansion_size(short, words.split()) == size


def test_a_definition_is_the_sentence_that_defines(blood, corpus_of):
    hemoglobin = by_name(blood)["hemoglobin"]
    assert hemoglobin.definition == "Hemoglobin is a protein that binds oxygen."
    assert hemoglobin.source == "book.txt#5"
    terms = by_name(
        corpus_of(
            "Water crosses a membrane toward the salt. This process is called osmosis.\n"
            "The keytab file can be generated later. A virion is not a living cell."
        ),
        include=["osmosis", "keytab file", "virion"],
    )
    assert terms["osmosis"].definition.startswith("Water crosses a membrane toward the salt. This")
    assert terms["keytab file"].definition == terms["virion"].definition == ""


def test_french(corpus_of):
    text = (
        "Une éolienne est une machine qui transforme le vent en électricité.\n"
        "Les turbines éoliennes alimentent le réseau. Chaque turbine éolienne a un rotor.\n"
        "La modulation de largeur d'impulsion (MLI) pilote le convertisseur. La MLI est rapide.\n"
        "Le multiplicateur, aussi appelé boîte de vitesses, entraîne la génératrice."
    )
    terms = by_name(corpus_of(text, "fr"))
    assert terms["turbine éolienne"].forms == ("turbine éolienne", "turbines éoliennes")
    assert terms["MLI"].label == "modulation de largeur d'impulsion"
    assert terms["éolienne"].definition.startswith("Une éolienne est une machine")
    assert "boîte de vitesses" in terms["multiplicateur"].labels


@pytest.mark.parametrize("language", ["tr", "xx"])
def test_any_treebank_gives_terms(language):
    sentence = "sinir/NOUN/2/compound hücre/NOUN/3/nsubj büyür=büyü/VERB.fin/0/root ./PUNCT/3/punct"
    terms = by_name(from_trees(*[sentence] * 3, language=language))
    assert terms["sinir hücre"].occurrences == 3


def test_lists_of_terms_to_include_and_leave_out(blood):
    terms = by_name(blood, include=["Red Blood Cells"], exclude=["collarbone", "HEMOGLOBIN"])
    assert terms["erythrocyte"].labels == ("red blood cell", "erythrocyte")
    assert terms["erythrocyte"].score == 1
    assert terms["clavicle"].labels == ("clavicle",)
    assert "hemoglobin" not in terms
    with pytest.raises(UsageError, match="'spleen' is in both"):
        terminology(blood, ["spleen"], ["Spleens"])


def test_a_phrase_leads_to_its_term_or_to_the_longest_inside_it(blood):
    lookup = TermLookup(blood, terminology(blood))
    assert lookup.find("red blood cell") == Match("erythrocyte", exact=True)
    assert lookup.find("vertebrae") == Match("vertebra", exact=True)
    assert lookup.find("young red blood cell of a frog") == Match("erythrocyte", exact=False)
    assert lookup.find("spleen surgery") is None


def test_a_lookup_needs_no_phrases():
    listed = Terminology([Term("T1", ("pomme",))])
    lookup = TermLookup(Corpus("fr"), listed)
    assert lookup.find("pomme verte") == Match("T1", exact=False)
    assert lookup.nested("pomme de terre") == ["pomme de terre", "pomme"]


def test_no_singular_is_invented_for_a_word_that_only_looks_plural():
    sentence = "tmpfs=tmpf/NOUN.pl/2/nsubj help/VERB.fin/0/root ./PUNCT/2/punct"
    assert "tmpfs" in by_name(from_trees(*[sentence] * 4))
