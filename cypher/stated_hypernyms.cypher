// What the text itself says a noun is, in phrases like "such as" and "and other".
// $dataset (corpus): a corpus
// $noun (word): a lemma or a multi-word term
// $limit (integer) = 20: how many rows
MATCH (d:Dataset {lxid: $dataset}), (:Noun {lxid: $noun})-[said:SAID_TO_BE]->(broader:Noun)
WHERE said.dataset = d.key
RETURN broader.lemma AS hypernym, said.pattern AS pattern, said.count AS count
ORDER BY count DESC, hypernym, pattern
LIMIT $limit
