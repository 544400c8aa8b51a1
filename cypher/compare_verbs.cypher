// The frames that two verbs share, and those where they differ.
// $dataset (lexicon|classes|lattice): a lexicon, or something computed from one
// $verb (word): a verb's lemma
// $other (word): another verb's lemma
// $rejected (review): the [verb, frame] pairs that a linguist removed
// $accepted (review): those confirmed or added
MATCH (d:Dataset {lxid: $dataset}), (v:Verb)-[h:HAS_FRAME]->(f:Frame)
WHERE h.dataset = d.key AND v.lxid IN [$verb, $other]
  AND NOT [v.lemma, f.name] IN $rejected
WITH collect([v.lemma, f.name]) + $accepted AS pairs
UNWIND pairs AS pair
WITH DISTINCT pair[-2] AS verb, pair[-1] AS frame
WHERE verb IN [$verb, $other]
WITH frame, count(*) AS holders, min(verb) AS holder
RETURN frame, holders = 2 AS shared, CASE WHEN holders = 2 THEN '' ELSE holder END AS only_with
ORDER BY only_with, frame
