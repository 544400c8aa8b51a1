// Alternations: the verbs that take one frame mostly take the other. The most mutual come first.
// $dataset (rules): a set of rules
// $min_support (integer) = 5: the fewest verbs
// $limit (integer) = 20: how many rows
MATCH (d:Dataset {lxid: $dataset}), (r:Rule)-[:REQUIRES]->(f:Frame)
WHERE r.dataset = d.key AND size(r.antecedent) = 1 AND r.support >= $min_support
MATCH (r)-[:CONCLUDES]->(g:Frame)
WITH d.key AS key, f, g, max(r.support) AS verbs, max(r.confidence) AS confidence
MATCH (:Verb)-[h:HAS_FRAME]->(g)
WHERE h.dataset = key
WITH key, f, g, verbs, confidence, count(*) AS takers
MATCH (f)<-[h:HAS_FRAME]-(v:Verb)-[k:HAS_FRAME]->(g)
WHERE h.dataset = key AND k.dataset = key
RETURN f.name AS frame, g.name AS other, verbs, confidence, 1.0 * verbs / takers AS converse,
       min(v.lemma) AS example
ORDER BY converse DESC, frame, other
LIMIT $limit
