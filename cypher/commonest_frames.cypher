// Frames by the number of verbs that have them.
// $dataset (lexicon|classes|lattice): a lexicon, or something computed from one
// $limit (integer) = 20: how many rows
MATCH (d:Dataset {lxid: $dataset}), (v:Verb)-[h:HAS_FRAME]->(f:Frame)
WHERE h.dataset = d.key
RETURN f.name AS frame, count(*) AS verbs
ORDER BY verbs DESC, frame
LIMIT $limit
