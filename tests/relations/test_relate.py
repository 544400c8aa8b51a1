"""From sentences to axioms, through the parser."""

import pytest

from lexlattice.model.ontology import PART_OF, Ontology, Relation
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.model.terminology import Terminology
from lexlattice.relations import Known, relate
from lexlattice.terms.lookup import TermLookup
from support.treebanks import from_text, from_trees


def taxonomy(outline, of="nouns"):
    """`child < parent, other, Name`: a capital makes an individual."""
    chains = [[name.strip() for name in chain.split("<")] for chain in outline.split(",")]
    names = dict.fromkeys(name for chain in chains for name in chain if name)
    terms = [Term(name, (name,), individual=name.istitle()) for name in names]
    links = [Link(*chain, status="acquired") for chain in chains if len(chain) == 2]
    return Taxonomy(terms, links, of)


def related(text, outline, verbs="", language="en", known=None):
    corpus, classes = from_text(text, language), taxonomy(outline)
    lookup = TermLookup(corpus, Terminology(classes.terms))
    return relate(corpus, classes, taxonomy(verbs, "verbs"), lookup, known)


def axioms(ontology):
    properties = ontology.properties_by_id()
    return {
        f"{holder} | {properties[relation].name(inverse)} | {filler}"
        for each in ontology.asserted().relations
        for holder, relation, inverse, filler in each.claims()
    }


MACHINES = "pump, impeller, valve, spring, boiler, steam, turbine, blade, oil, filter, burner"


def test_a_subject_keeps_its_own_object():
    found = related("A pump consists of impellers. A valve consists of springs.", MACHINES)
    assert axioms(found) == {"pump | has part | impeller", "valve | has part | spring"}
    assert len(found.relations) == 2


def test_a_relation_cites_its_sentence():
    [relation] = related("Boilers produce steam.", MACHINES).relations
    assert relation[:3] == ("boiler", "produces", "steam")
    assert relation.examples == ("Boilers produce steam. [test]",)


@pytest.mark.parametrize(
    "text",
    [
        "Boilers do not produce steam.",
        "Boilers never produce steam.",
        "No boiler produces steam.",
        "Boilers produce no steam.",
        "Boilers may produce steam.",
        "Boilers sometimes produce steam.",
        "Not all boilers produce steam.",
        "Boilers are producing steam.",
        "Some boilers produce steam.",
        "These boilers produce steam.",
        "Rusty boilers produce steam.",
        "Boilers that burn wood produce steam.",
        "The boiler produced steam.",
        "If a boiler produces steam, it is hot.",
        "Do boilers produce steam?",
        "Boilers produce steam or oil.",
        "Boilers produce steam. Some boilers do not produce steam.",
        "Pumps lack valves.",
        "Pumps do not contain valves.",
    ],
)
def test_what_need_not_hold_of_every_member_is_no_axiom(text):
    assert axioms(related(text, MACHINES)) == set()


def test_a_modal_makes_a_proposal_and_a_denial_nothing():
    [relation] = related("Boilers can produce steam.", MACHINES).relations
    assert relation.status == "proposed"
    assert not related("Boilers do not produce steam.", MACHINES).relations


def test_a_passive_is_about_its_subject():
    found = related("Steam is produced by boilers.", MACHINES)
    assert [relation[:3] for relation in found.relations] == [("boiler", "produces", "steam")]
    assert "steam | is produced by | boiler" in axioms(found)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A boiler is a device that produces steam.", "boiler | produces | steam"),
        ("A boiler consumes oil and generates steam.", "boiler | generates | steam"),
        ("Boilers produce a gas called steam.", "boiler | produces | steam"),
        ("Turbines are composed of blades.", "turbine | has part | blade"),
        ("Every turbine has a set of blades.", "turbine | has part | blade"),
        ("The impeller is a part of the pump.", "impeller | part of | pump"),
        ("A pump consists of two parts: a valve and a filter.", "pump | has part | filter"),
    ],
)
def test_wordings(text, expected):
    assert expected in axioms(related(text, MACHINES))


def test_the_bones_of_the_skull_say_nothing_of_every_bone():
    found = related("The bones of the skull are flat.", "skull, femur < bone, rib < bone")
    assert axioms(found) == {"skull | has part | bone"}
    assert [(r[:3], r.holds_for) for r in found.relations] == [
        (("bone", PART_OF, "skull"), "object")
    ]


def test_an_action_or_a_kind_is_no_part():
    text = "The rotation of the turbine is slow. Pumps include piston pumps."
    assert not related(text, "rotation, turbine, piston pump < pump").relations


def test_nothing_is_a_part_of_its_own_part():
    text = "Pumps consist of valves. Every pump consists of valves. Valves consist of pumps."
    assert axioms(related(text, MACHINES)) == {"pump | has part | valve"}


def test_a_backgrounds_part_is_an_axiom_once_the_two_meet_in_the_text():
    background = Ontology(
        [Term(id_, (id_,)) for id_ in ("n1", "n2")],
        [],
        relations=[Relation("n1", PART_OF, "n2", holds_for="object")],
    )
    known = Known("a list", background, {"blade": "n1", "turbine": "n2"})
    [alone] = related("Turbines turn.", MACHINES, known=known).relations
    assert alone[:3] == ("blade", PART_OF, "turbine")
    assert (alone.evidence, alone.status) == (("a part in a list",), "proposed")
    met = related("Blades drive turbines.", MACHINES, known=known)
    assert "turbine | has part | blade" in axioms(met)


def test_a_part_with_a_name_of_its_own_goes_by_that():
    found = related("The wall of the boiler is thick.", "boiler, boiler wall < wall")
    assert [relation[:3] for relation in found.relations] == [("boiler wall", PART_OF, "boiler")]


HEATERS = (
    "Boilers consume coal. Furnaces consume oil. Stoves consume wood. "
    "Ovens consume gas. Grills consume gas."
)
FUELS = "coal < fuel, oil < fuel, wood < fuel, gas < fuel"


def heaters(*more):
    return ", ".join(
        [FUELS, *(f"{n} < heater" for n in ("boiler", "furnace", "stove", "oven", "grill", *more))]
    )


def test_what_siblings_share_is_lifted_to_their_parent():
    assert "heater | consumes | fuel" in axioms(related(HEATERS, heaters()))


def test_one_exception_stops_the_lift():
    found = related(f"{HEATERS} Radiators do not consume fuel.", heaters("radiator"))
    assert "boiler | consumes | coal" in axioms(found)
    assert "heater | consumes | fuel" not in axioms(found)


def test_what_only_some_siblings_share_is_a_proposed_class():
    found = related(HEATERS, heaters(*(f"heater {letter}" for letter in "abcdefgh")))
    [middle] = (term for term in found.terms if term.status == "proposed")
    assert middle.definition == "'heater' and 'consumes' some 'fuel'"
    tree = found.hierarchy()
    assert tree.parents[middle.id] == ["heater"]
    assert sorted(tree.children[middle.id]) == ["boiler", "furnace", "grill", "oven", "stove"]
    assert not [axiom for axiom in axioms(found) if axiom.startswith("heater")]


def test_domain_and_range_are_asserted_only_where_they_move_no_class():
    def consumes(text):
        return related(text, f"{heaters()}, engine").properties_by_id()["consumes"]

    assert consumes(HEATERS)[2:4] == ("heater", "fuel")
    assert consumes(f"{HEATERS} Engines consume oil.")[2:4] == ("", "fuel")
    assert consumes("Boilers consume coal.")[2:4] == ("", "")


@pytest.mark.parametrize(("released", "parents"), [("steam", ("releases",)), ("oil", ())])
def test_the_verb_taxonomy_orders_properties_that_are_said_of_the_same(released, parents):
    text = f"Boilers emit steam. Filters release {released}."
    found = related(text, MACHINES, "emit < give off, give off < release")
    assert found.properties_by_id()["emits"].parents == parents


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Les chaudières produisent la vapeur.", {"chaudière | produit | vapeur"}),
        ("Une pompe est composée de soupapes.", {"pompe | has part | soupape"}),
        ("Une pompe se compose de soupapes.", {"pompe | has part | soupape"}),
        ("Les chaudières ne produisent pas de vapeur.", set()),
        ("Les chaudières peuvent produire de la vapeur.", set()),
        ("Certaines chaudières produisent la vapeur.", set()),
    ],
)
def test_french(text, expected):
    assert axioms(related(text, "chaudière, vapeur, pompe, soupape", language="fr")) == expected


def test_a_language_with_no_word_lists_has_relations_named_by_lemma():
    sentence = "kattila/NOUN/2/nsubj tuottaa/VERB.fin/0/root höyry/NOUN/2/obj"
    corpus, classes = from_trees(sentence, language="fi", gold=True), taxonomy("kattila, höyry")
    found = relate(corpus, classes, taxonomy(""), TermLookup(corpus, Terminology(classes.terms)))
    assert axioms(found) == {"kattila | tuottaa | höyry"}
