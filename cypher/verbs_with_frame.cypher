// The verbs that have a frame, with any linguist's verdict.
// $dataset (lexicon|classes|lattice): a lexicon, or something computed from one
// $frame (word): a frame, such as SUJ:NP,OBJ:NP
MATCH (d:Dataset {lxid: $dataset}), (v:Verb)-[h:HAS_FRAME]->(f:Frame {lxid: $frame})
WHERE h.dataset = d.key
OPTIONAL MATCH (n:Decision)
WHERE n.lxid IS NOT NULL AND n.dataset_name = d.name AND n.subject = v.lemma AND n.item = f.name
RETURN v.lemma AS verb, h.status AS status, n.verdict AS verdict
ORDER BY verb
