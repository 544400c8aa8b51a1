// A verb's typical subjects and objects, by logDice.
// $dataset (corpus): a corpus
// $verb (word): a lemma
// $relations (list) = subject;object: any of subject, object, indirect object and the prepositions
// $limit (integer) = 20: how many rows
MATCH (d:Dataset {lxid: $dataset}), (:Verb {lxid: $verb})-[pair:TAKES]->(n:Noun)
WHERE pair.dataset = d.key AND pair.relation IN $relations
RETURN n.lemma AS noun, pair.relation AS relation, pair.count AS count, pair.logdice AS logdice
ORDER BY logdice DESC, noun, relation
LIMIT $limit
