// Every link above a term, nearest first.
// $dataset (taxonomy): a taxonomy or a loaded reference
// $term (word): one of the term's labels
MATCH (d:Dataset {lxid: $dataset}), (start:Term)
WHERE start.dataset = d.key AND $term IN start.labels
UNWIND start.ancestors + [start.id] AS id
WITH DISTINCT d.key AS key, id
MATCH (child:Term)-[link:BROADER]->(parent:Term)
WHERE child.dataset = key AND child.id = id
WITH child, parent, link, size(child.ancestors) AS depth
RETURN child.label AS term, parent.label AS broader, link.score AS score, depth, parent.id AS id
ORDER BY depth DESC, term, score DESC, id
