"""A reference that says what is part of what is an ontology, and not a taxonomy alone."""

from collections.abc import Set

from lexlattice.model.ontology import PART_OF, Ontology, Property, Relation
from lexlattice.model.taxonomy import Taxonomy

type _Pairs = Set[tuple[str, str]]


def with_parts(taxonomy: Taxonomy, of_parts: _Pairs, of_wholes: _Pairs) -> Taxonomy:
    """Each pair is a part and its whole, and is true of every such part, or of every whole."""
    ids = {term.id for term in taxonomy.terms}
    relations = []
    for pair in sorted(of_parts | of_wholes):
        if pair[0] != pair[1] and ids.issuperset(pair):
            relation = Relation(pair[0], PART_OF, pair[1], holds_for="subject")
            if pair in of_wholes:
                relation = relation._replace(holds_for="both" if pair in of_parts else "object")
            relations.append(relation)
    if not relations:
        return taxonomy
    return Ontology(**vars(taxonomy), relations=relations, properties=[Property(PART_OF)])
