// The terms below a term: its children, then the rest of its descendants.
// $dataset (taxonomy|ontology): a taxonomy or a loaded reference
// $term (word): one of the term's labels
// $limit (integer) = 100: how many rows
MATCH (d:Dataset {lxid: $dataset}), (start:Term)
WHERE start.dataset = d.key AND $term IN start.labels
OPTIONAL MATCH (start)<-[:BROADER*1..]-(below:Term)
WITH DISTINCT start.lxid AS top, below.lxid AS lower
UNWIND [top, lower] AS number
WITH number, max(CASE WHEN number = top THEN 1 ELSE 0 END) = 1 AS direct
MATCH (child:Term)-[link:BROADER]->(parent:Term)
WHERE parent.lxid = number
RETURN child.label AS term, parent.label AS broader, link.score AS score,
       CASE WHEN link.status = 'accepted' THEN 'accept' END AS verdict, direct, child.id AS id
ORDER BY direct DESC, score DESC, term, broader, id
LIMIT $limit
