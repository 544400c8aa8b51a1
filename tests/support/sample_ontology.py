"""A small ontology with one of everything, built without the product's methods."""

from lexlattice.model.ontology import PART_OF, Ontology, Property, Relation
from lexlattice.model.taxonomy import Link, Term

HORMONAL = "gland that secretes hormone"
SHARED_SENTENCE = "Insulin is a hormone, as is glucagon."


def ontology():
    plain = [
        "organ",
        "gland",
        "hormone",
        "bone",
        "skull",
        "liver",
        "thyroid",
        "body",
        "person",
        "substance",
        "glucagon",
    ]
    terms = [
        Term(
            "pancreas",
            ("pancreas", "sweetbread"),
            12,
            "The pancreas is a gland behind the stomach.",
            "noun",
            0.9,
            ("pancreas", "pancreata"),
            "glands.pdf, page 3",
            ("The pancreas secretes insulin. (glands.pdf, page 3)",),
            matches=("http://example.org/background#Pancreas", "WN:05388805"),
        ),
        Term("insulin", ("insulin",), definition=SHARED_SENTENCE),
        Term("Banting", ("Banting",), individual=True),
        Term("Best", ("Best",), individual=True),
        Term("islet", ("islet",), iri="http://example.org/kept#X7"),
        Term(HORMONAL, (HORMONAL,), status="proposed"),
        Term("thing", ("thing",), status="discarded"),
        *(Term(w, (w,), definition=SHARED_SENTENCE * (w == "glucagon")) for w in plain),
    ]
    links = [
        Link("pancreas", "gland", 0.9, ("is a",), ("The pancreas is a gland.",), "acquired"),
        Link("thyroid", "gland"),
        Link("gland", "organ"),
        Link("liver", "organ"),
        Link("liver", "gland", 0.4, status="proposed"),
        Link("insulin", "hormone"),
        Link("glucagon", "hormone"),
        Link("hormone", "substance"),
        Link("organ", "thing"),
        Link("Banting", "person"),
        Link("Best", "person"),
        Link(HORMONAL, "gland", 0.5, status="proposed"),
        Link("pancreas", HORMONAL, 0.5, status="proposed"),
    ]
    said = ("The pancreas secretes insulin. (glands.pdf, page 3)",)
    relations = [
        Relation("pancreas", "secretes", "insulin", 0.9, "both", ("stated",), said, "acquired"),
        Relation("thyroid", "secretes", "hormone"),
        Relation("liver", "secretes", "insulin", 0.3, status="proposed"),
        Relation("bone", PART_OF, "skull", 0.8, "object", status="acquired"),
        Relation("islet", PART_OF, "pancreas"),
        Relation("pancreas", PART_OF, "body", status="accepted"),
        Relation("skull", PART_OF, "liver", status="discarded"),
        Relation("Banting", "isolates", "insulin", holds_for="both"),
        Relation("Banting", "trains", "Best"),
        Relation(HORMONAL, "secretes", "hormone", 0.5, status="proposed", defining=True),
    ]
    properties = [
        Property("secretes", ("releases",), "gland", "hormone", "is secreted by"),
        Property("isolates", inverse="is isolated by"),
    ]
    return Ontology(terms, links, "nouns", "en", (), relations, properties)
