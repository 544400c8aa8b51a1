// The verbs that have a frame.
// $dataset (lexicon|classes|lattice): a lexicon, or something computed from one
// $frame (word): a frame, such as SUJ:NP,OBJ:NP
MATCH (d:Dataset {lxid: $dataset}), (v:Verb)-[h:HAS_FRAME]->(:Frame {lxid: $frame})
WHERE h.dataset = d.key
RETURN v.lemma AS verb, h.status AS status,
       CASE WHEN h.status = 'accepted' THEN 'accept' END AS verdict
ORDER BY verb
