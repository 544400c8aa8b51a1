// The classes proposed between a class and some of its children, with their definitions.
// $dataset (ontology): an ontology
// $limit (integer) = 100: how many rows
MATCH (d:Dataset {lxid: $dataset}), (m:Term)-[:BROADER|PROPOSED_BROADER]->(t:Term {status: 'proposed'})
WHERE t.dataset = d.key
RETURN t.label AS proposed, t.definition AS definition, t.score AS stability, m.label AS member
ORDER BY stability DESC, proposed, member
LIMIT $limit
