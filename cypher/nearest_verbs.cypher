// The verbs whose frames are most like a verb's, by Jaccard similarity.
// $dataset (lexicon|classes|lattice): a lexicon, or something computed from one
// $verb (word): a verb's lemma
// $limit (integer) = 20: how many rows
MATCH (d:Dataset {lxid: $dataset}), (v:Verb)-[h:HAS_FRAME]->(f:Frame)
WHERE h.dataset = d.key
WITH v.lemma AS verb, f.name AS frame
WITH collect([verb, frame]) AS pairs, collect(CASE WHEN verb = $verb THEN frame END) AS own
UNWIND pairs AS pair
WITH pair[-2] AS verb, size(own) AS own_count, count(*) AS frames,
     count(CASE WHEN pair[-1] IN own THEN 1 END) AS shared
WHERE shared > 0 AND verb <> $verb
RETURN verb, shared, frames, 1.0 * shared / (own_count + frames - shared) AS similarity
ORDER BY similarity DESC, verb
LIMIT $limit
