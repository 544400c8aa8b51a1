// A noun's commonest adjectives.
// $dataset (corpus): a corpus
// $noun (word): a lemma
// $limit (integer) = 20: how many rows
MATCH (d:Dataset {lxid: $dataset}), (n:NounAdjectives {noun: $noun})
WHERE n.dataset = d.key
// Lists are counted from the end, where both databases agree.
UNWIND range(1, size(n.count)) AS i
RETURN n.adjective[-i] AS adjective, n.relation[-i] AS relation, n.count[-i] AS count
ORDER BY count DESC, adjective, relation
LIMIT $limit
