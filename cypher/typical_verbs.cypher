// The verbs that a noun typically goes with, in any relation, by logDice.
// $dataset (corpus): a corpus
// $noun (word): a lemma
// $limit (integer) = 20: how many rows
MATCH (d:Dataset {lxid: $dataset}), (v:Verb)-[pair:TAKES]->(:Noun {lxid: $noun})
WHERE pair.dataset = d.key
RETURN v.lemma AS verb, pair.relation AS relation, pair.count AS count, pair.logdice AS logdice
ORDER BY logdice DESC, verb, relation
LIMIT $limit
