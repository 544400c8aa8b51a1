// A verb's frames, with where each comes from.
// $dataset (lexicon|classes|lattice): a lexicon, or something computed from one
// $verb (word): a verb's lemma
MATCH (d:Dataset {lxid: $dataset}), (:Verb {lxid: $verb})-[h:HAS_FRAME]->(f:Frame)
WHERE h.dataset = d.key
RETURN f.name AS frame, h.status AS status, h.confidence AS confidence,
       CASE WHEN h.status = 'accepted' THEN 'accept' END AS verdict
ORDER BY frame
