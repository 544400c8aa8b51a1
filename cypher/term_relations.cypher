// What a term does, then what is done to it. Proposals come last.
// $dataset (ontology): an ontology
// $term (word): one of the term's names or spellings
// $limit (integer) = 100: how many rows
MATCH (d:Dataset {lxid: $dataset}), (s:Term)-[r:RELATED|PROPOSED_RELATED]->(o:Term)
WHERE s.dataset = d.key AND r.relation <> 'part of' AND r.status <> 'discarded'
WITH s, r, o, ($term IN s.labels OR $term IN s.forms) AS does
WHERE does OR $term IN o.labels OR $term IN o.forms
WITH s, r, o, CASE WHEN r.status = 'proposed' THEN 2 WHEN does THEN 0 ELSE 1 END AS place
RETURN s.label AS subject, r.relation AS relation, o.label AS object, r.holds_for AS holds_for,
       r.score AS score, r.status AS status
ORDER BY place, score DESC, subject, relation, object
LIMIT $limit
