"""What OWL's axioms say outright about named classes. No reasoner is run."""

from collections.abc import Iterator

from lexlattice.model.hierarchy import Hierarchy
from lexlattice.readers.ontologies.statements import (
    CLASS,
    EQUIVALENT,
    OWL,
    RDF,
    SUBCLASS_OF,
    Pairs,
    Statements,
    is_blank,
)


def subsumptions(statements: Statements) -> Pairs:
    """Pairs of a class and one above it. Either may be an expression, such as a restriction.

    An intersection is below each of its operands, and a union above each.
    """
    links = statements.links
    equivalent = {pair for one, other in links[EQUIVALENT] for pair in ((one, other), (other, one))}
    pairs = {*links[SUBCLASS_OF], *(pair for pair in equivalent if any(map(is_blank, pair)))}
    pairs.update(_operands(statements, "intersectionOf"))
    pairs.update(pair[::-1] for pair in _operands(statements, "unionOf", "disjointUnionOf"))
    restrictions = {node for node, _ in links[f"{OWL}onProperty"]}
    expressed = {pair for pair in pairs if is_blank(pair[0]) or is_blank(pair[1])}
    through = Hierarchy.of(expressed)
    pairs -= expressed
    for iri in through.parents:
        if not is_blank(iri):
            above = through.nearest_above(iri, lambda n: n in restrictions or not is_blank(n))
            pairs.update((iri, upper) for upper in above)
    same = {pair for pair in equivalent if not any(map(is_blank, pair))}
    return pairs | _shared(pairs, same, statements.typed({CLASS})) if same else pairs


def _operands(statements: Statements, *operators: str) -> Iterator[tuple[str, str]]:
    first, rest = (dict(statements.links[RDF + name]) for name in ("first", "rest"))
    for operator in operators:
        for expression, cell in statements.links[OWL + operator]:
            while cell in first:  # popped, so that a list that loops comes to an end
                yield expression, first.pop(cell)
                cell = rest.get(cell, "")


def _shared(pairs: Pairs, equivalent: Pairs, declared: set[str]) -> Pairs:
    """Equivalent classes have the same parents. One that is not declared is another ontology's."""
    same, stated = Hierarchy.of(equivalent), Hierarchy.of(pairs)
    shared: Pairs = set()
    for iri in declared.intersection(same.parents):
        others = same.ancestors(iri)
        uppers = {upper for other in others for upper in stated.parents.get(other, ())}
        shared.update((iri, upper) for upper in uppers.difference(others))
    return shared
