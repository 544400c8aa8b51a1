// Why a term was placed under its parents.
// $dataset (taxonomy): a taxonomy
// $term (word): the narrower term
MATCH (d:Dataset {lxid: $dataset}), (child:Term)-[link:BROADER]->(parent:Term)
WHERE child.dataset = d.key AND $term IN child.labels
OPTIONAL MATCH (n:Decision)
WHERE n.lxid IS NOT NULL AND n.dataset_name = $dataset
  AND n.subject = child.id AND n.item = parent.id
RETURN child.label AS term, parent.label AS broader, link.score AS score,
       link.status AS status, n.verdict AS verdict, link.evidence AS evidence
ORDER BY score DESC, term, broader
