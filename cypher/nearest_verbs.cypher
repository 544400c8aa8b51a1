// The verbs whose frames are most like a verb's, by Jaccard similarity.
// $dataset (lexicon|classes|lattice): a lexicon, or something computed from one
// $verb (word): a verb's lemma
// $limit (integer) = 20: how many rows
MATCH (d:Dataset {lxid: $dataset}), (:Verb {lxid: $verb})-[h:HAS_FRAME]->(f:Frame)
WHERE h.dataset = d.key
WITH d.key AS key, collect(f.name) AS own
MATCH (other:Verb)-[h:HAS_FRAME]->(f:Frame)
WHERE h.dataset = key AND other.lemma <> $verb
WITH other.lemma AS verb, size(own) AS own_count, count(*) AS frames,
     count(CASE WHEN f.name IN own THEN 1 END) AS shared
WHERE shared > 0
RETURN verb, shared, frames, 1.0 * shared / (own_count + frames - shared) AS similarity
ORDER BY similarity DESC, verb
LIMIT $limit
