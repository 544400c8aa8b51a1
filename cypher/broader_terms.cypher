// Every link above a term, nearest first.
// $dataset (taxonomy|ontology): a taxonomy or a loaded reference
// $term (word): one of the term's labels
MATCH (d:Dataset {lxid: $dataset}), (start:Term)
WHERE start.dataset = d.key AND $term IN start.labels
OPTIONAL MATCH way = (start)-[:BROADER*1..]->(above:Term)
WITH start, above, min(length(way)) AS far
UNWIND [start.lxid, above.lxid] AS number
WITH number, min(CASE WHEN number = start.lxid THEN 1 ELSE far + 1 END) AS steps
MATCH (child:Term)-[link:BROADER]->(parent:Term)
WHERE child.lxid = number
RETURN child.label AS term, parent.label AS broader, link.score AS score,
       CASE WHEN link.status = 'accepted' THEN 'accept' END AS verdict, steps, parent.id AS id
ORDER BY steps, term, score DESC, id
