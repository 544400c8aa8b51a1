// The example sentences behind a verb and a noun, with their sources.
// $dataset (corpus): a corpus
// $verb (word): a lemma
// $noun (word): a lemma
MATCH (d:Dataset {lxid: $dataset}), (:Verb {lxid: $verb})-[pair:TAKES]->(:Noun {lxid: $noun})
WHERE pair.dataset = d.key
UNWIND [pair.example1, pair.example2, pair.example3] AS example
WITH d.key AS key, pair.relation AS relation, pair.count AS count, example
MATCH (sentence:Sentence)
WHERE sentence.id = example AND sentence.dataset = key
WITH relation, count, example, sentence.text AS text, sentence.source AS source
RETURN relation, count, text AS sentence, source
ORDER BY count DESC, relation, example
