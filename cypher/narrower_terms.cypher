// The terms below a term: its children, then the rest of its descendants.
// $dataset (taxonomy): a taxonomy or a loaded reference
// $term (word): one of the term's labels
// $limit (integer) = 100: how many rows
// $cut_off (review): the ids of the terms that only a rejected link ties to this one
MATCH (d:Dataset {lxid: $dataset}), (start:Term)
WHERE start.dataset = d.key AND $term IN start.labels
WITH d.key AS key, collect(start.id) AS senses
MATCH (child:Term)-[link:BROADER]->(parent:Term)
WHERE parent.dataset = key AND NOT parent.id IN $cut_off
  AND (parent.id IN senses OR any(above IN parent.ancestors WHERE above IN senses))
WITH child, parent, link, parent.id IN senses AS direct
OPTIONAL MATCH (n:Decision)
WHERE n.lxid IS NOT NULL AND n.dataset_name = $dataset
  AND n.subject = child.id AND n.item = parent.id
RETURN child.label AS term, parent.label AS broader, link.score AS score, n.verdict AS verdict,
       direct, child.id AS id
ORDER BY direct DESC, score DESC, term, broader, id
LIMIT $limit
