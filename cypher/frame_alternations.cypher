// Pairs of frames that the same verbs take, with the share of each frame's verbs that take both.
// $dataset (lexicon|classes|lattice): a lexicon, or something computed from one
// $limit (integer) = 20: how many rows
MATCH (d:Dataset {lxid: $dataset}), (v:Verb)-[h:HAS_FRAME]->(f:Frame)
WHERE h.dataset = d.key
WITH f.name AS frame, collect(v.lemma) AS holders
UNWIND holders AS verb
WITH verb, collect({name: frame, holders: size(holders)}) AS frames
UNWIND frames AS f
UNWIND frames AS g
WITH verb, f.name AS frame, f.holders AS holders, g.name AS other, g.holders AS other_holders
WHERE frame < other
WITH frame, holders, other, other_holders, count(*) AS verbs, min(verb) AS example
RETURN frame, other, verbs, 1.0 * verbs / holders AS of_frame,
       1.0 * verbs / other_holders AS of_other, example
ORDER BY verbs DESC, frame, other
LIMIT $limit
