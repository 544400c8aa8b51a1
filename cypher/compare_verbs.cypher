// The frames that two verbs share, and those where they differ.
// $dataset (lexicon|classes|lattice): a lexicon, or something computed from one
// $verb (word): a verb's lemma
// $other (word): another verb's lemma
MATCH (d:Dataset {lxid: $dataset}), (v:Verb)-[h:HAS_FRAME]->(f:Frame)
WHERE h.dataset = d.key AND v.lxid IN [$verb, $other]
WITH f.name AS frame, count(*) AS holders, min(v.lemma) AS holder
RETURN frame, holders = 2 AS shared, CASE WHEN holders = 2 THEN '' ELSE holder END AS only_with
ORDER BY only_with, frame
