// The most stable concepts that have any object.
// $dataset (lattice|classes): a lattice, or a set of classes
// $limit (integer) = 20: how many rows
MATCH (d:Dataset {lxid: $dataset}), (c:Concept)
WHERE c.dataset = d.key AND c.extent_size > 0
RETURN c.id AS concept, c.extent_size AS objects, c.intent AS intent,
       c.stability AS stability, c.log_stability AS log_stability
ORDER BY log_stability DESC, concept
LIMIT $limit
