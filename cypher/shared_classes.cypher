// The classes that hold both of two verbs, smallest first.
// $dataset (classes): a set of classes
// $verb (word): a verb's lemma
// $other (word): another verb's lemma
MATCH (d:Dataset {lxid: $dataset}), (:Verb {lxid: $verb})-[:MEMBER_OF]->(c:VerbClass)
WHERE c.dataset = d.key
MATCH (:Verb {lxid: $other})-[:MEMBER_OF]->(c)
RETURN c.id AS class, c.label AS label, c.verb_count AS verbs, c.frames AS frames
ORDER BY verbs, class
