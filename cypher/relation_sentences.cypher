// Where the text, or the background, says that two terms are related, in either direction.
// $dataset (ontology): an ontology
// $term (word): one of a term's names
// $other (word): one of the other's
MATCH (d:Dataset {lxid: $dataset}), (s:Term)-[r:RELATED|PROPOSED_RELATED]->(o:Term)
WHERE s.dataset = d.key AND r.status <> 'discarded'
  AND (($term IN s.labels AND $other IN o.labels) OR ($other IN s.labels AND $term IN o.labels))
RETURN s.label AS subject, r.relation AS relation, o.label AS object, r.score AS score,
       r.status AS status, r.examples AS sentences, r.evidence AS evidence
ORDER BY score DESC, subject, relation, object
