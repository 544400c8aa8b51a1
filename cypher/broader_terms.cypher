// Every link above a term, nearest first.
// $dataset (taxonomy): a taxonomy or a loaded reference
// $term (word): one of the term's labels
// $cut_off (review): the ids of the terms that only a rejected link ties to this one
MATCH (d:Dataset {lxid: $dataset}), (start:Term)
WHERE start.dataset = d.key AND $term IN start.labels
UNWIND start.ancestors + [start.id] AS above
WITH DISTINCT d.key AS key, above
MATCH (child:Term)-[link:BROADER]->(parent:Term)
WHERE child.dataset = key AND child.id = above AND NOT above IN $cut_off
OPTIONAL MATCH (n:Decision)
WHERE n.lxid IS NOT NULL AND n.dataset_name = $dataset
  AND n.subject = child.id AND n.item = parent.id
RETURN child.label AS term, parent.label AS broader, link.score AS score, n.verdict AS verdict,
       size(child.ancestors) AS ancestors, parent.id AS id
ORDER BY ancestors DESC, term, score DESC, id
