// A verb's frames, with where each comes from and any linguist's verdict on it.
// $dataset (lexicon|classes|lattice): a lexicon, or something computed from one
// $verb (word): a verb's lemma
MATCH (d:Dataset {lxid: $dataset}), (v:Verb {lxid: $verb})-[h:HAS_FRAME]->(f:Frame)
WHERE h.dataset = d.key
OPTIONAL MATCH (n:Decision)
WHERE n.lxid IS NOT NULL AND n.dataset_name = d.name AND n.subject = v.lemma AND n.item = f.name
RETURN f.name AS frame, h.status AS status, h.confidence AS confidence, n.verdict AS verdict
ORDER BY frame
