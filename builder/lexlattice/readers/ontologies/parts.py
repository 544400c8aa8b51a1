"""An ontology's part-of axioms, whatever it calls the property."""

from lexlattice.languages.tables import words_for
from lexlattice.model.hierarchy import Hierarchy
from lexlattice.readers.ontologies.labels import local_name
from lexlattice.readers.ontologies.statements import LABEL, OBO, OWL, RDFS, Pairs, Statements
from lexlattice.readers.tables.columns import heading

_STANDARD = {"part of": f"{OBO}BFO_0000050", "has part": f"{OBO}BFO_0000051"}


def restricted(statements: Statements, subsumptions: Pairs, meaning: str) -> Pairs:
    """Each class that is `part of` some other, or else that `has part` some, with that other."""
    links = statements.links
    properties = _properties(statements, meaning)
    least = ("minQualifiedCardinality", "qualifiedCardinality")
    counted = {node for name in least for node, n in statements.texts[OWL + name] if n.value != "0"}
    fillers = {node: filler for node, filler in links[f"{OWL}onClass"] if node in counted}
    fillers.update(links[f"{OWL}someValuesFrom"])
    wanted = {
        node for node, on in links[f"{OWL}onProperty"] if on in properties and node in fillers
    }
    return {(iri, fillers[upper]) for iri, upper in subsumptions if upper in wanted}


def _properties(statements: Statements, meaning: str) -> set[str]:
    """Those with the standard IRI or a usual name, and their subproperties."""
    under = Hierarchy.of(statements.links[f"{RDFS}subPropertyOf"])
    used = {on for _, on in statements.links[f"{OWL}onProperty"]}.union(under.parents)
    names = [(iri, local_name(iri)) for iri in used]
    names += [(iri, text.value) for iri, text in statements.texts[LABEL] if iri in used]
    named = [iri for iri, name in names if heading(name) in words_for(meaning)]
    named.append(_STANDARD[meaning])
    return {*named, *under.descendants(*named)}
