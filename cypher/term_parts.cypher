// The parts of a term, then the wholes that it is a part of. Proposals come last.
// $dataset (ontology): an ontology
// $term (word): one of the term's names or spellings
// $limit (integer) = 100: how many rows
MATCH (d:Dataset {lxid: $dataset}), (p:Term)-[r:RELATED|PROPOSED_RELATED {relation: 'part of'}]->(w:Term)
WHERE p.dataset = d.key AND r.status <> 'discarded'
WITH p, r, w, ($term IN w.labels OR $term IN w.forms) AS has
WHERE has OR $term IN p.labels OR $term IN p.forms
WITH p, r, w, CASE WHEN r.status = 'proposed' THEN 2 WHEN has THEN 0 ELSE 1 END AS place
RETURN p.label AS part, w.label AS whole,
       CASE r.holds_for WHEN 'subject' THEN 'part' WHEN 'object' THEN 'whole' ELSE 'both' END
         AS true_of_every,
       r.score AS score, r.status AS status
ORDER BY place, score DESC, part, whole
LIMIT $limit
