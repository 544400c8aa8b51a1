// A verb's frames, with where each comes from and any linguist's verdict on it.
// $dataset (lexicon|classes|lattice): a lexicon, or something computed from one
// $verb (word): a verb's lemma
// $rejected (review): the [verb, frame] pairs that a linguist removed
// $accepted (review): those confirmed or added
MATCH (d:Dataset {lxid: $dataset}), (v:Verb {lxid: $verb})-[h:HAS_FRAME]->(f:Frame)
WHERE h.dataset = d.key
WITH collect([v.lemma, f.name]) + $accepted AS pairs
UNWIND pairs AS pair
WITH DISTINCT pair, pair[-2] AS verb, pair[-1] AS frame
WHERE verb = $verb
MATCH (d:Dataset {lxid: $dataset})
OPTIONAL MATCH (:Verb {lxid: verb})-[h:HAS_FRAME]->(:Frame {lxid: frame})
WHERE h.dataset = d.key
RETURN frame, h.status AS status, h.confidence AS confidence,
       CASE WHEN pair IN $rejected THEN 'reject' WHEN pair IN $accepted THEN 'accept' END AS verdict
ORDER BY frame
