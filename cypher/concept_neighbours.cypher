// The concepts just above and just below a concept in the Hasse graph.
// $dataset (lattice|classes): a lattice, or a set of classes
// $concept (text): a concept's id
MATCH (d:Dataset {lxid: $dataset}), (c:Concept {id: $concept})-[:SUBCONCEPT_OF]-(other:Concept)
WHERE c.dataset = d.key
RETURN CASE WHEN other.extent_size > c.extent_size THEN 'above' ELSE 'below' END AS side,
       other.id AS concept, other.extent_size AS objects, other.intent AS intent,
       other.stability AS stability
ORDER BY side, objects DESC, concept
