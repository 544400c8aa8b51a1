// The verbs that have a frame, with any linguist's verdict.
// $dataset (lexicon|classes|lattice): a lexicon, or something computed from one
// $frame (word): a frame, such as SUJ:NP,OBJ:NP
// $rejected (review): the [verb, frame] pairs that a linguist removed
// $accepted (review): those confirmed or added
MATCH (d:Dataset {lxid: $dataset}), (v:Verb)-[h:HAS_FRAME]->(f:Frame {lxid: $frame})
WHERE h.dataset = d.key
WITH collect([v.lemma, f.name]) + $accepted AS pairs
UNWIND pairs AS pair
WITH DISTINCT pair, pair[-2] AS verb, pair[-1] AS frame
WHERE frame = $frame
MATCH (d:Dataset {lxid: $dataset})
OPTIONAL MATCH (:Verb {lxid: verb})-[h:HAS_FRAME]->(:Frame {lxid: frame})
WHERE h.dataset = d.key
RETURN verb, h.status AS status,
       CASE WHEN pair IN $rejected THEN 'reject' WHEN pair IN $accepted THEN 'accept' END AS verdict
ORDER BY verb
