// Pairs of frames that the same verbs take, with the share of each frame's verbs that take both.
// $dataset (lexicon|classes|lattice): a lexicon, or something computed from one
// $limit (integer) = 20: how many rows
MATCH (d:Dataset {lxid: $dataset}), (v:Verb)-[h:HAS_FRAME]->(f:Frame)
WHERE h.dataset = d.key
WITH d.key AS key, f, count(*) AS holders
MATCH (f)<-[h:HAS_FRAME]-(v:Verb)-[k:HAS_FRAME]->(g:Frame)
WHERE h.dataset = key AND k.dataset = key AND f.name < g.name
WITH key, f.name AS frame, holders, g, count(*) AS verbs, min(v.lemma) AS example
MATCH (:Verb)-[h:HAS_FRAME]->(g)
WHERE h.dataset = key
WITH frame, holders, g.name AS other, verbs, example, count(*) AS other_holders
RETURN frame, other, verbs, 1.0 * verbs / holders AS of_frame,
       1.0 * verbs / other_holders AS of_other, example
ORDER BY verbs DESC, frame, other
LIMIT $limit
