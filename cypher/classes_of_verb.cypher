// The classes that a verb belongs to, smallest first.
// $dataset (classes): a set of classes
// $verb (word): a verb's lemma
MATCH (d:Dataset {lxid: $dataset}), (:Verb {lxid: $verb})-[:MEMBER_OF]->(c:VerbClass)
WHERE c.dataset = d.key
RETURN c.id AS class, c.label AS label, c.verb_count AS verbs, c.frames AS frames,
       c.features AS features, c.stability AS stability
ORDER BY verbs, class
