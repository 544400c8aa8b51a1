// Frames by the number of verbs that have them.
// $dataset (lexicon|classes|lattice): a lexicon, or something computed from one
// $limit (integer) = 20: how many rows
// $rejected (review): the [verb, frame] pairs that a linguist removed
// $accepted (review): those confirmed or added
MATCH (d:Dataset {lxid: $dataset}), (v:Verb)-[h:HAS_FRAME]->(f:Frame)
WHERE h.dataset = d.key AND NOT [v.lemma, f.name] IN $rejected
WITH collect([v.lemma, f.name]) + $accepted AS pairs
UNWIND pairs AS pair
WITH DISTINCT pair[-2] AS verb, pair[-1] AS frame
RETURN frame, count(*) AS verbs
ORDER BY verbs DESC, frame
LIMIT $limit
